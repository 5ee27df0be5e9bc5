"""The fault run: `python -m benchmarks.faults [kills | serve | monkeys]`.

These are the runs of tests/proof/, at full length. The first thing that goes wrong stops it.
"""

import argparse
import asyncio
import os
import tempfile
from itertools import cycle, islice
from math import ceil
from pathlib import Path

from tests.proof.kills import Tally, kill_locally
from tests.proof.monkey_runs import monkey_locally, monkeys_on_server
from tests.proof.plain_monkey import OPENINGS, monkey_in_plain
from tests.proof.served_kills import Served, kill_under_serve

LOCAL_SHARE = 0.8  # of the kills; the rest are under `tapete serve`
KILLS_A_FOLDER, KILLS_A_SERVER = 50, 40


def batches(total, size):
    return enumerate(min(size, total - done) for done in range(0, total, size))


def kills(folder, arguments):
    tally = Tally()
    for number, count in batches(round(arguments.kills * LOCAL_SHARE), KILLS_A_FOLDER):
        kill_locally(folder / str(number), count, f"{arguments.seed} {number}", tally)
    print(f"{tally.mid_write:6} kills left a write or a finish half done")
    report(tally)


def serve(folder, arguments):
    tally = Tally()
    for number, count in batches(round(arguments.kills * (1 - LOCAL_SHARE)), KILLS_A_SERVER):
        kinds = islice(cycle(Served.KILLS), ceil(count / 2))
        kill_under_serve(folder / str(number), kinds, f"{arguments.seed} {number}", tally)
    report(tally)


def report(tally):
    for kind, count in sorted(tally.kills.items()):
        print(f"{count:6} times: {kind}")
    print(f"{tally.views_shown:6} views shown")
    print(f"{tally.results:6} results, each counted once")
    print(f"{tally.card_moves_lost:6} card moves shown and then lost")
    print(f"{tally.results_lost:6} results shown and then lost")
    print(f"{tally.lost_after_warning:6} views lost that were shown under the warning “Not saved”")
    print(f"{tally.most_ticks_lost:6} ticks of Snake lost, at most")
    tally.check()


def monkeys(folder, arguments):
    seed, steps_each = arguments.seed, arguments.steps
    os.environ["TAPETE_HOME"] = str(folder / "home")
    finished = [
        asyncio.run(monkey_locally(folder / "home", seed, steps_each)),
        *asyncio.run(monkeys_on_server(folder / "server", seed, steps_each)),
    ]
    screens = set().union(*(monkey.screens for monkey in finished))
    steps = sum(monkey.steps for monkey in finished)
    print(f"{steps:6} steps on {len(screens)} screens, no crash")
    for number, opening in enumerate(OPENINGS):
        monkey_in_plain(folder / f"plain{number}", opening, seed, steps_each * 2)
    print(f"{len(OPENINGS) * steps_each * 2:6} lines in plain play, no crash")


RUNS = {"kills": kills, "serve": serve, "monkeys": monkeys}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("run", nargs="?", choices=RUNS)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--steps", type=int, default=200, help="of a monkey on each screen")
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    for name in [arguments.run] if arguments.run else RUNS:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            RUNS[name](Path(folder), arguments)


if __name__ == "__main__":
    main()
