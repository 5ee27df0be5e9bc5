"""How many deals the solver decides, and whether a key feels it.

`python -m benchmarks.solver [VARIANT...]`
"""

import asyncio
import gc
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from statistics import median
from time import perf_counter, process_time

from textual.events import Key

from benchmarks.figures import Figure, p95, report
from tapete.client.background import in_background
from tapete.core.game import Game
from tapete.core.solitaire.deals import TOO_HARD_TO_FILTER, fresh_number, winnable_deal
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.solver import Verdict
from tapete.core.solitaire.variants import VARIANTS
from tests.pilot import window

DEALS = 200
FEWER_DEALS = {"spider_four": 30}  # most of them use the whole budget
WINNABLE_DEALS = 20
LEAST_DECIDED = {
    "classic": 0.91,
    "two_passes": 1,
    "draw_two": 1,
    "draw_three": 1,
    "klondike": 0.8,
    "klondike_three": 0.8,
    "freecell": 0.98,
    "spider_one": 0.95,
    "spider_two": 0.75,
}
HARD_SEED = "7"  # a classic deal that takes most of the budget
KEYS = 200


def milliseconds(work):
    """Of CPU, with the garbage collector paused as it is in the game."""
    gc.disable()
    began = process_time()
    result = work()
    spent = process_time() - began
    gc.enable()
    return result, spent * 1000


def decide(game):
    """Whether it was decided, and how quickly. A solution must play out to a win."""
    answer, spent = milliseconds(partial(Oracle().answer, game.record()))
    for move in answer.moves:
        game.play(0, move)
    assert game.view(0).won == (answer.verdict is Verdict.WINNABLE)
    return answer.verdict is not Verdict.UNKNOWN, spent


def fc_solve(game):
    """The same for Freecell Solver, in its default search. Its time includes its start."""

    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) * 1000

    board, began = "\n".join(game.summary()["piles"]).upper() + "\n", spent()
    command = ["fc-solve", "--max-iters", "200000"]
    output = subprocess.run(command, input=board, capture_output=True, text=True).stdout
    return "is solveable" in output or "could not solve" in output, spent() - began


def variant_figures(variant):
    count, options = FEWER_DEALS.get(variant, DEALS), {"variant": variant}
    games = [Game.new("solitaire", fresh_number(), options) for _ in range(count)]
    peer = list(map(fc_solve, games)) if variant == "freecell" and shutil.which("fc-solve") else []
    decided, times = zip(*map(decide, games), strict=True)
    least = LEAST_DECIDED.get(variant)
    yield Figure(f"Solver decides, {variant}", sum(decided), "", "deals", count, at_least=least)
    yield Figure(f"Slowest deal, {variant}", max(times), "ms CPU", "median", median(times))
    if peer:
        theirs, their_times = zip(*peer, strict=True)
        yield Figure("Deals decided, freecell", sum(decided), "", "fc-solve", sum(theirs))
        for name, of in (("Median", median), ("Slowest", max)):
            yield Figure(f"{name} deal, freecell", of(times), "ms CPU", "fc-solve", of(their_times))
    if variant not in TOO_HARD_TO_FILTER:
        deal = partial(winnable_deal, variant)
        waits = [milliseconds(deal)[1] for _ in range(WINNABLE_DEALS)]
        yield Figure(
            f"Slowest winnable deal, {variant}", max(waits), "ms CPU", "median", median(waits)
        )


async def key_times(app):
    """From an arrow key to the cursor's being drawn in its new place."""
    times = []
    for _ in range(KEYS):
        before, began = app.find("["), perf_counter()
        app.app.post_message(Key("right", None))
        while app.find("[") == before:
            await asyncio.sleep(0.001)
        times.append((perf_counter() - began) * 1000)
        await asyncio.sleep(0.04)
    return times


async def keys():
    game = Game.new("solitaire", HARD_SEED)

    async def search():
        while True:
            await in_background(partial(Oracle().answer, game.record()))

    async with window(game) as app:
        idle = await key_times(app)
        searching = asyncio.create_task(search())
        busy = await key_times(app)
        searching.cancel()
        with suppress(asyncio.CancelledError):
            await searching
    return Figure("Key during a search, 95th percentile", p95(busy), "ms", "no search", p95(idle))


def figures(variants=()):
    for variant in variants or VARIANTS:
        yield from variant_figures(variant)
    if not variants:
        with tempfile.TemporaryDirectory() as home:
            os.environ["TAPETE_HOME"] = home
            yield asyncio.run(keys())


if __name__ == "__main__":
    sys.exit(report(figures(sys.argv[1:])))
