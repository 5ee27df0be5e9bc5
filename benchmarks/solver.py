"""The solitaire solver: how many deals it decides, at what cost, and whether a key feels it.

python -m benchmarks.solver [--deals N] [--seed TEXT] [--only deals|keys]
"""

import argparse
import asyncio
import os
import resource
import tempfile
from collections import Counter
from contextlib import suppress
from functools import partial
from statistics import median, quantiles
from time import perf_counter, process_time

from textual.events import Key

from tapete.core.game import Game
from tapete.core.shuffle import fresh_seed
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.position import VARIANTS
from tapete.core.solitaire.solver import Verdict
from tapete.tui.screens.solitaire.background import in_background
from tests.pilot import window

HARD_SEED = "7"  # a classic deal that uses up the whole budget
KEYS = 200


def decide(variant: str, deals: int, seed: str) -> str:
    verdicts: Counter[Verdict] = Counter()
    seconds = []
    for number in range(deals):
        game = Game.new("solitaire", f"{seed}:{number}", {"variant": variant})
        began = process_time()
        answer = Oracle().answer(game.record())
        seconds.append(process_time() - began)
        verdicts[answer.verdict] += 1
        for move in answer.moves:
            game.play(0, move)
        assert game.view(0).won == (answer.verdict is Verdict.WINNABLE)
    counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
    decided = 1 - verdicts[Verdict.UNKNOWN] / deals
    return (
        f"{variant}: {decided:.1%} decided ({counts}); "
        f"CPU median {median(seconds) * 1000:.0f} ms, worst {max(seconds):.2f} s"
    )


async def key_times(app) -> list[float]:
    """From an arrow key to the cursor's being drawn in its new place."""
    times = []
    for _ in range(KEYS):
        before, began = app.find("▲"), perf_counter()
        app.app.post_message(Key("right", None))
        while app.find("▲") == before:
            await asyncio.sleep(0.001)
        times.append(perf_counter() - began)
        await asyncio.sleep(0.04)
    return times


async def keys() -> None:
    game = Game.new("solitaire", HARD_SEED)

    def answer(breathe=lambda: None):
        return Oracle().answer(game.record(), breathe)

    async def for_ever(job):
        while True:
            await job()

    # A plain thread can't be stopped, so it goes last.
    beside = {
        "idle": partial(asyncio.sleep, 1),
        "searching": partial(in_background, answer),
        "searching in a plain thread": partial(asyncio.to_thread, answer),
    }
    times: dict[str, list[float]] = {}
    async with window(game) as app:
        for name, job in beside.items():
            task = asyncio.create_task(for_ever(job))
            times[name] = await key_times(app)
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
    for name, taken in times.items():
        print(
            f"a key, {name}: median {median(taken) * 1000:.0f} ms "
            f"({median(taken) / median(times['idle']):.2f} times idle), "
            f"99th percentile {quantiles(taken, n=100)[-1] * 1000:.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", default=fresh_seed()[:8])
    parser.add_argument("--only", choices=("deals", "keys"))
    arguments = parser.parse_args()
    if arguments.only != "keys":
        print(f"{arguments.deals} deals of each variant, from --seed {arguments.seed}")
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        for variant in VARIANTS:
            print(decide(variant, arguments.deals, arguments.seed), flush=True)
        grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
        print(f"peak memory grew by {grown // 1024} MiB")
    if arguments.only != "deals":
        with tempfile.TemporaryDirectory() as home:
            os.environ["TAPETE_HOME"] = home
            asyncio.run(keys())


if __name__ == "__main__":
    main()
