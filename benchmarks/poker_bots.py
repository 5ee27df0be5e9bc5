"""The poker bots' win rates, heads-up, with mirrored deals: `python -m benchmarks.poker_bots`."""

import argparse
import time

from tapete.core.arena import Arena, interval
from tapete.core.poker.bots import BOTS
from tapete.core.poker.bots.base import raise_to, stay
from tapete.core.poker.bots.easy import Easy


class AllIn(Easy):
    def bet(self, view):
        return raise_to(view.raises[-1]) if view.raises else stay(view)


class Caller(Easy):
    def bet(self, view):
        return stay(view)


PLAYERS = {**BOTS, "all-in": AllIn, "caller": Caller}
# A bot, its rival, and the least share of the tournaments that it should win.
TARGETS = (
    ("normal", "easy", 0.65),
    ("hard", "easy", 0.75),
    ("hard", "normal", 0.56),
    ("hard", "all-in", 0.62),
    ("hard", "caller", 0.62),
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", default="arena")
    parser.add_argument("--variants", nargs="+", default=["draw", "holdem"])
    arguments = parser.parse_args()
    matches, short = arguments.matches, False
    for variant in arguments.variants:
        for bot, rival, target in TARGETS:
            arena = Arena(
                "poker", (PLAYERS[bot], PLAYERS[rival]), {"variant": variant}, arguments.seed
            )
            start = time.process_time()
            wins = matches - sum(map(arena.winner, range(matches)))
            low, high = interval(wins, matches)
            short |= wins < target * matches
            print(
                f"{variant:7}{bot:7}{rival:7} {wins / matches:.1%} ({low:.1%} to {high:.1%}),"
                f" target {target:.0%}, {time.process_time() - start:.0f} s of CPU",
                flush=True,
            )
    return int(short)


if __name__ == "__main__":
    raise SystemExit(main())
