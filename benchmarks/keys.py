"""From a key to the screen's first answer, on a real pty: `python -m benchmarks.keys`.

Each key is chosen from the saved game, and must change it. Saving, bots and gliding cards all go
on as usual, and no answer is left out, however slow.
"""

import os
import re
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.figures import Figure, p95, report
from benchmarks.startup import MINIMAL, scratch_environment
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.home import Home
from tests.terminal import ENTER, TAPETE, Terminal

KEYS = 100
QUIET_SECONDS = 0.15
PATIENCE_SECONDS = 10
ESCAPES = re.compile(rb"\x1b\[[0-9;?]*\w")
CLOCK_ALONE = re.compile(rb"[ 0-9]+:[ 0-9:]+")
DEEP = "--option stack=1000000 --option hands_per_level=10000"  # so that no call is all-in


def truco_key(view, number):
    return "q" if view.pending else str(view.dealt.index(view.cards[0]) + 1)


# Each game's arguments, and the key that makes a move from a view.
GAMES = {
    "Truco": ("truco --option target=30", truco_key),
    "poker duel": ("poker --option rounds=99", lambda view, number: "x"),
    "hold'em": (f"poker --option variant=holdem --option players=6 {DEEP}", lambda view, n: "x"),
    "solitaire": ("solitaire", lambda view, number: "  uu"[number % 4]),
}


def answer_time(terminal, key, random):
    """In milliseconds. A random wait comes first, so that keys don't fall in step with frames."""
    while terminal.read(QUIET_SECONDS + random.random() / 60):
        pass
    start = time.perf_counter()
    terminal.send(key)
    answer = terminal.read(PATIENCE_SECONDS)
    if CLOCK_ALONE.fullmatch(ESCAPES.sub(b"", answer)):  # a tick of the clock is no answer
        answer = terminal.read(PATIENCE_SECONDS)
    if not answer:
        raise RuntimeError(f"no answer to {key!r}, on this screen:\n{terminal.text}")
    return (time.perf_counter() - start) * 1000


def floor_times(count):
    random = Random(0)
    with (
        tempfile.TemporaryDirectory() as folder,
        Terminal(*MINIMAL, env=scratch_environment(folder)) as terminal,
    ):
        terminal.until(lambda: b"Ready" in terminal.output)
        return [answer_time(terminal, "ab"[number % 2], random) for number in range(count)]


def own_turn(terminal, home):
    """The saved game, once it waits for the player. A finished game is started again."""
    deadline = time.monotonic() + 6 * PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while terminal.read(QUIET_SECONDS):
            pass
        saves = load_unfinished(home).saves
        if not saves:
            terminal.sees("Play again")
            terminal.send("a")
            terminal.until(lambda: "Play again" not in terminal.text)
        elif "Enter Continue" in terminal.text:
            terminal.send(ENTER)
        elif 0 in saves[0].game.to_move:
            return saves[0]
    raise RuntimeError(f"the turn never came, on this screen:\n{terminal.text}")


def game_key_times(name, count=KEYS):
    arguments, key_for = GAMES[name]
    times, random = [], Random(0)
    with tempfile.TemporaryDirectory() as folder:
        home, env = Home(Path(folder)), scratch_environment(folder)
        Path(folder, "settings.toml").write_text('pace = "instant"')
        with Terminal(TAPETE, "play", *arguments.split(), "--seed", "bench", env=env) as terminal:
            terminal.sees("Menu")
            for number in range(count):
                save = own_turn(terminal, home)
                times.append(answer_time(terminal, key_for(save.game.view(0), number), random))
                after = load_unfinished(home).saves
                if after and after[0].record.moves == save.record.moves:
                    raise RuntimeError(f"the answer came before a saved move:\n{terminal.text}")
    return times


def sync_times(count=KEYS):
    """The disk's own share: writing a small file and syncing it and its folder, as a save does."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(count):
            start = time.perf_counter()
            Path(folder, "draft").write_bytes(bytes(2000))
            for path in (Path(folder, "draft"), folder):
                handle = os.open(path, os.O_RDONLY)
                os.fsync(handle)
                os.close(handle)
            Path(folder, "draft").replace(Path(folder, "save"))
            times.append((time.perf_counter() - start) * 1000)
    return times


def figures():
    least, games = [], {}
    for name in GAMES:  # in turns, so that a busy spell falls on both
        least += floor_times(KEYS // 2)
        games[name] = p95(game_key_times(name))
    floor, beside = p95(least), "minimal Textual app"
    for name, own in games.items():
        yield Figure(f"Key in {name}, 95th percentile", own, "ms", beside, floor, 3)
    yield Figure("Of that, the disk's own sync", p95(sync_times()), "ms", beside, floor)


if __name__ == "__main__":
    sys.exit(report(figures()))
