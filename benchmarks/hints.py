"""How many winnable deals are won by following the hints alone.

`python -m benchmarks.hints [VARIANT...]`
"""

import sys
from collections import Counter
from functools import partial

from benchmarks.figures import Figure, report
from benchmarks.solver import milliseconds
from tapete.client.games.solitaire.setup import safe_up
from tapete.core.game import Game
from tapete.core.solitaire.deals import TOO_HARD_TO_FILTER, winnable_deal
from tapete.core.solitaire.hints import Hint, Hinter
from tapete.core.solitaire.shortcuts import safe_move
from tapete.core.solitaire.solver import Verdict
from tapete.core.solitaire.variants import VARIANTS

DEALS = 200
LEAST_WON = {"freecell": 0.98, "spider_one": 0.9, "klondike": 0.45}
MOST_WAIT = 500  # milliseconds


def follow_hints(game, waits):
    """How the game ends. Safe cards go up by themselves where they do for a new player."""
    hinter, been = Hinter(), set()
    while not (view := game.view(0)).won:
        if (place := (view.position, view.unseen_stock)) in been:
            return "loop"
        been.add(place)
        if safe_up(view.rules, {}) and (move := safe_move(view)):
            game.play(0, move)
            continue
        hint, spent = milliseconds(partial(hinter.hint, view))
        waits.append(spent)
        if not isinstance(hint, Hint):
            return "lost" if hint is Verdict.LOST else "silence"
        game.play(0, hint.move)
    return "won"


def variant_figures(variant):
    seeds = [winnable_deal(variant).seed for _ in range(DEALS)]
    games = (Game.new("solitaire", seed, {"variant": variant}) for seed in seeds)
    waits = []
    ends = Counter(follow_hints(game, waits) for game in games)
    won, least = ends["won"], LEAST_WON.get(variant)
    yield Figure(f"Won by hints, {variant}", won, "", "deals", DEALS, at_least=least)
    stranded = ends["loop"] + ends["silence"]
    yield Figure(f"Hints loop or fall silent, {variant}", stranded, "", "deals", DEALS, at_most=0)
    slow = sum(wait > MOST_WAIT for wait in waits)
    yield Figure(f"Hints over half a second, {variant}", slow, "", "hints", len(waits))
    yield Figure(f"Slowest hint, {variant}", max(waits), "ms CPU", "limit", MOST_WAIT, at_most=1)


def figures(variants=()):
    for variant in variants or (name for name in VARIANTS if name not in TOO_HARD_TO_FILTER):
        yield from variant_figures(variant)


if __name__ == "__main__":
    sys.exit(report(figures(sys.argv[1:])))
