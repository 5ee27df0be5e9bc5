"""Trying to lose something: `python -m benchmarks.faults [kills | serve | monkeys] [--seed N]`.

These are the runs of tests/proof/, at full length. The first thing that goes wrong stops it.
"""

import argparse
import asyncio
import os
import tempfile
from pathlib import Path

from tests.proof.haunts import haunt_home, haunt_server
from tests.proof.kills import Tally, kill_locally
from tests.proof.served import Served, kill_under_serve

FOLDERS, KILLS_A_FOLDER = 8, 54
SERVERS, ROUNDS_A_SERVER = 3, 4  # a round is each of four blows, twice
MONKEY_STEPS = 200


def kills(folder, seed):
    tally = Tally()
    for number in range(FOLDERS):
        kill_locally(folder / str(number), KILLS_A_FOLDER, f"{seed} {number}", tally)
    report(tally)
    print(f"{tally.mid_write:6} of them left a write or a finish half done")
    tally.check()


def serve(folder, seed):
    tally = Tally()
    for number in range(SERVERS):
        blows = Served.BLOWS * ROUNDS_A_SERVER
        kill_under_serve(folder / str(number), blows, f"{seed} {number}", tally)
    report(tally)
    tally.check()


def report(tally):
    print(f"{tally.moves_shown:6} moves and ticks shown")
    print(f"{tally.results:6} results, each counted once")
    print(f"{tally.most_ticks_missing:6} ticks of Snake missing, at most")
    for blow, count in sorted(tally.blows.items()):
        print(f"{count:6} times: {blow}")
    for moves, count in sorted(tally.moves_missing.items()):
        print(f"{count:6} of them left {moves} of the card moves shown missing")


def monkeys(folder, seed):
    os.environ["TAPETE_HOME"] = str(folder / "home")
    let_loose = [
        asyncio.run(haunt_home(folder / "home", seed, MONKEY_STEPS)),
        *asyncio.run(haunt_server(folder / "server", seed, MONKEY_STEPS)),
    ]
    screens = set().union(*(monkey.screens for monkey in let_loose))
    steps = sum(monkey.steps for monkey in let_loose)
    print(f"{steps:6} steps on {len(screens)} screens, no crash")


RUNS = {"kills": kills, "serve": serve, "monkeys": monkeys}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("run", nargs="?", choices=RUNS)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    for name in [arguments.run] if arguments.run else RUNS:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            RUNS[name](Path(folder), arguments.seed)


if __name__ == "__main__":
    main()
