"""Truco's bots against each other, and `hard` against a range of styles."""

import argparse
import time
from random import Random
from statistics import fmean, quantiles

from benchmarks.truco_sparring import SPARRING
from tapete.core.arena import Arena, interval
from tapete.core.game import Game
from tapete.core.truco.bots import BOTS

EVERYONE = {**BOTS, **SPARRING}
BOUTS = {
    "levels": [("normal", "easy", {}), ("hard", "easy", {}), ("hard", "normal", {})],
    "sparring": [("hard", style, {}) for style in ("maniac", "station", "rock")],
    "styles": [
        ("hard", style, {}) for style in ("shover", "bluffer", "trapper", "turncoat", "coin")
    ],
    "pairs": [("hard", rival, {"players": 4}) for rival in ("easy", "normal")],
    "options": [
        ("hard", rival, options)
        for options in ({"target": 30}, {"flor": True}, {"bets": "basic"})
        for rival in ("easy", "normal")
    ],
}


def bout(first: str, second: str, options: dict[str, object], matches: int) -> str:
    arena = Arena("truco", (EVERYONE[first], EVERYONE[second]), options)
    wins = sum(arena.winner(match) == 0 for match in range(matches))
    low, high = interval(wins, matches)
    return f"{first:7}{second:9}{wins / matches:7.1%} ({low:.1%} to {high:.1%}) {options or ''}"


def thinking(level: str, players: int, matches: int) -> str:
    """CPU time for each decision in self-play, from a cold start."""
    times = []
    for match in range(matches):
        game = Game.new("truco", str(match), {"players": players})
        bot = EVERYONE[level](Random(match))
        while game.outcome is None:
            view = game.view(game.to_move[0])
            start = time.process_time()
            move = bot.choose(view)
            times.append(1000 * (time.process_time() - start))
            game.play(view.seat, move)
    slowest = quantiles(times, n=100)[-1]
    return f"{level:7}{players} players: mean {fmean(times):.2f} ms, 99% under {slowest:.2f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.truco", description=__doc__)
    parser.add_argument("part", choices=[*BOUTS, "speed"], nargs="?", default="speed")
    parser.add_argument("--matches", type=int, default=4000)
    arguments = parser.parse_args()
    if arguments.part == "speed":
        for level, players, matches in (("normal", 2, 200), ("hard", 2, 200), ("hard", 4, 20)):
            print(thinking(level, players, matches), flush=True)
    for first, second, options in BOUTS.get(arguments.part, ()):
        print(bout(first, second, options, arguments.matches), flush=True)


if __name__ == "__main__":
    main()
