"""How often `hard` wins at poker, with mirrored deals: `python -m benchmarks.poker_bots`."""

import argparse
import time
from math import sqrt
from statistics import fmean, stdev

from benchmarks.poker_luck import result_without_luck
from benchmarks.poker_styles import HELD_OUT, TRICKS, TUNING
from tapete.core.arena import Z_95, Arena, interval
from tapete.core.bots import bot_characters, bot_levels, bot_maker

TABLES = {
    "holdem": {"variant": "holdem"},
    "draw": {"variant": "draw"},
    "three-a-side": {"variant": "holdem", "players": 6},
}
CHARACTERS = {name: character.maker for name, character in bot_characters("poker").items()}
GROUPS = {
    "held-out": HELD_OUT,
    "tuning": TUNING,
    "tricks": TRICKS,
    "levels": {level: bot_levels("poker")[level] for level in ("easy", "normal")},
    "characters": CHARACTERS,
}
# The least share of the tournaments that `hard` should win.
USUAL_TARGET = 0.55
TARGETS = {
    "easy": 0.75,
    "normal": 0.56,
    "always all-in": 0.62,
    "always calls": 0.62,
} | dict.fromkeys(CHARACTERS, 0)


def play(arena, match):
    """Whether the first side won, and its result without the luck of the cards."""
    game = arena.play(match)
    side = set(range(match % 2, game.seats, 2))
    return game.outcome.winner in side, result_without_luck(game, side)


def summary(results):
    won, fair = zip(*results, strict=True)
    low, high = interval(sum(won), len(won))
    pairs = [fmean(pair) for pair in zip(fair[::2], fair[1::2], strict=False)]
    return (
        f"won {fmean(won):.1%} ({low:.1%} to {high:.1%}) of {len(won)},"
        f" without luck {fmean(pairs):.1%} ± {Z_95 * stdev(pairs) / sqrt(len(pairs)):.1%}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=GROUPS, help=", ".join(GROUPS))
    parser.add_argument("--matches", type=int, default=1000, help="4 or more, and even")
    parser.add_argument("--seed", default="measure")
    parser.add_argument("--tables", nargs="+", default=TABLES, choices=TABLES)
    parser.add_argument("--bot", default="hard", help="the level or character to measure")
    parser.add_argument("--only", nargs="+", help="these rivals alone")
    arguments = parser.parse_args()
    bot, matches, short = bot_maker("poker", arguments.bot), arguments.matches, False
    for table in arguments.tables:
        for rivals in (GROUPS[group] for group in arguments.groups):
            for name in (name for name in rivals if name in (arguments.only or rivals)):
                arena = Arena("poker", (bot, rivals[name]), TABLES[table], arguments.seed)
                start = time.process_time()
                results = [play(arena, match) for match in range(matches)]
                target = TARGETS.get(name, USUAL_TARGET)
                short |= fmean(fair for _, fair in results) < target
                print(
                    f"{table:13}{name:21} {summary(results)},"
                    f" target {target:.0%}, {time.process_time() - start:.0f} s of CPU",
                    flush=True,
                )
    return int(short)


if __name__ == "__main__":
    raise SystemExit(main())
