"""From a key to the screen's first answer, on a real pty: `python -m benchmarks.keys`.

The keys make real moves, with saving, bots and gliding cards all going on as usual.
"""

import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.figures import Figure, p95, report
from benchmarks.startup import MINIMAL, scratch_environment
from tests.terminal import ENTER, TAPETE, Terminal

KEYS = 200
QUIET_SECONDS = 0.12
GAMES = {
    "Truco": ("truco --option target=30", ["1", "q"]),
    "poker duel": ("poker --option rounds=99", ["1", ENTER, ENTER]),
    "hold'em": ("poker --option variant=holdem --option players=6", ["x", ENTER]),
    "solitaire": ("solitaire", [" ", " ", "u", "u"]),
    "Snake (pause)": ("snake --option wrap=true --option speed=1", [" "]),
}


def key_times(command, keys, count=KEYS):
    """Milliseconds for each key that changed the screen. A finished game is started again."""
    times, random = [], Random(0)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_text('pace = "instant"')
        with Terminal(*command, env=scratch_environment(folder)) as terminal:
            terminal.until(lambda: b"Ready" in terminal.output or b"Menu" in terminal.output)
            for key, _bound in zip(cycle(keys), range(5 * count), strict=False):
                if b"Play again" in terminal.output:
                    terminal.output.clear()
                    terminal.send("a")
                # A random wait, so that keys don't fall in step with the frame timer.
                while terminal.read(QUIET_SECONDS + random.random() / 60):
                    pass
                start = time.perf_counter()
                terminal.send(key)
                if terminal.read(0.5):
                    times.append((time.perf_counter() - start) * 1000)
                if len(times) == count:
                    return times
    raise RuntimeError(f"too few keys changed the screen of {command}")


def game_key_times(name):
    arguments, keys = GAMES[name]
    return key_times([TAPETE, "play", *arguments.split(), "--seed", "bench"], keys)


def figures():
    least, games = [], {}
    for name in GAMES:  # in turns, so that a busy spell falls on both
        least += key_times(MINIMAL, ["a", "b"], KEYS // 3)
        games[name] = p95(game_key_times(name))
    floor = p95(least)
    for name, own in games.items():
        yield Figure(f"Key in {name}, 95th percentile", own, "ms", "minimal Textual app", floor, 3)


if __name__ == "__main__":
    sys.exit(report(figures()))
