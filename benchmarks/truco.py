"""Truco's bots against each other, and against a range of styles."""

import argparse
import time
from collections import Counter
from random import Random
from statistics import fmean, quantiles

from benchmarks.truco_sparring import SPARRING
from tapete.core.arena import Arena, interval
from tapete.core.bots import BotTurn
from tapete.core.game import Game
from tapete.core.truco.bots import BOTS
from tapete.core.truco.calls import BET_OF, Bet

EVERYONE = {
    **BOTS,
    **SPARRING,
}
OPTIONS = ({"target": 30}, {"flor": True}, {"bets": "basic"}, {"envido": "first_trick"})
BOUTS = {
    "levels": [("hard", rival, {}) for rival in ("normal", "easy")] + [("normal", "easy", {})],
    "styles": [("hard", style, {}) for style in SPARRING],
    "options": [("hard", "normal", options) for options in OPTIONS],
    "teams": [("hard", rival, {"players": n}) for n in (4, 6) for rival in ("normal", "easy")],
}
SEED = "measure"  # no setting was chosen on these deals


def win_rate(first, second, options, matches, seed=SEED):
    arena = Arena("truco", (first, second), options, seed)
    wins = sum(arena.winner(match) == 0 for match in range(matches))
    low, high = interval(wins, matches)
    return f"{wins / matches:.1%} ({low:.1%} to {high:.1%}) of {matches:,}"


def self_play(level, players, matches):
    """Every move of some matches, with the mover's view and the CPU time that it took."""
    for match in range(matches):
        game = Game.new("truco", f"{SEED} {match}", {"players": players})
        bots = {seat: EVERYONE[level](Random(f"{match} {seat}")) for seat in range(players)}
        while game.outcome is None:
            turn, start = BotTurn(game, bots), time.process_time()
            seat, move = turn.decide()
            yield time.process_time() - start, game.view(seat), move
            game.play(seat, move)


def thinking(level, players, matches):
    times = [1000 * seconds for seconds, _, _ in self_play(level, players, matches)]
    slowest = quantiles(times, n=100)[-1]
    return f"{level:7}{players} players: mean {fmean(times):.2f} ms, 99% under {slowest:.2f} ms"


def openers(players, matches):
    by_pie = Counter(
        view.seat == view.pie(view.team)
        for _, view, move in self_play("hard", players, matches)
        if view.envido_open and not view.duel and BET_OF.get(move) is Bet.ENVIDO
    )
    return f"{players} players: the pies open {by_pie[True]} of {by_pie.total()} envidos"


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.truco", description=__doc__)
    parser.add_argument("part", choices=[*BOUTS, "custom", "speed"], nargs="?", default="speed")
    parser.add_argument("--against", help="play only this rival's bouts")
    parser.add_argument("--matches", type=int, default=4000)
    parser.add_argument("--seed", default=SEED, help="use another when choosing settings")
    arguments = parser.parse_args()
    if arguments.part == "speed":
        for level, players in (("normal", 2), ("hard", 2), ("hard", 4), ("hard", 6)):
            print(thinking(level, players, 40), flush=True)
    if arguments.part == "custom":
        for players in (4, 6):
            print(openers(players, 100), flush=True)
    for first, second, options in BOUTS.get(arguments.part, ()):
        if arguments.against not in (None, second):
            continue
        rate = win_rate(
            EVERYONE[first], EVERYONE[second], options, arguments.matches, arguments.seed
        )
        print(f"{first:7}{second:9}{rate} {options or ''}", flush=True)


if __name__ == "__main__":
    main()
