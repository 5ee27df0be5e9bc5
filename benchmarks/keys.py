"""What a move costs, on a real pty: `python -m benchmarks.keys [OTHER]`.

Each key is chosen from the saved game, and must change it. Saving, bots and gliding cards all go
on as usual, and no answer is left out, however slow. OTHER is the `tapete` command of another
checkout, to set a whole move's CPU and bytes beside.
"""

import re
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.figures import Figure, p95, report
from benchmarks.startup import STOCK, scratch_environment
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.home import Home
from tapete.tui.games.poker.table import REACTION_SECONDS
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
    "hold'em": (f"poker --option variant=holdem --option players=6 {DEEP}", lambda view, n: "x"),
    "solitaire": ("solitaire", lambda view, number: "  uu"[number % 4]),
}
# How many widgets a key updates in each, and the most that a move may cost beside OTHER's.
TARGETS = {"Truco": (11, 0.5), "hold'em": (11, 0.75), "solitaire": (6, 0.5)}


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


def floor_times(widgets, count):
    random = Random(0)
    with (
        tempfile.TemporaryDirectory() as folder,
        Terminal(*STOCK, str(widgets), env=scratch_environment(folder)) as terminal,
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


class Moves(NamedTuple):
    first_frames: list[float]  # in milliseconds
    cpu: float  # milliseconds for a whole move, with its glides and the bots' replies
    written: float  # bytes, likewise


def play(name, count=KEYS, command=TAPETE):
    arguments, key_for = GAMES[name]
    times, random = [], Random(0)
    with tempfile.TemporaryDirectory() as folder:
        home, env = Home(Path(folder)), scratch_environment(folder)
        Path(folder, "settings.toml").write_text('pace = "instant"')
        with Terminal(command, "play", *arguments.split(), "--seed", "bench", env=env) as terminal:
            terminal.sees("Menu")
            save, process = own_turn(terminal, home), psutil.Process(terminal.process.pid)
            cpu, written = sum(process.cpu_times()[:2]), len(terminal.output)
            for number in range(count):
                if getattr(save.game.view(0), "owed", 0):  # a quicker call is asked about
                    terminal.listen(REACTION_SECONDS)
                times.append(answer_time(terminal, key_for(save.game.view(0), number), random))
                after = load_unfinished(home).saves
                if after and after[0].record.moves == save.record.moves:
                    raise RuntimeError(f"the answer came before a saved move:\n{terminal.text}")
                save = own_turn(terminal, home)
            cpu, written = sum(process.cpu_times()[:2]) - cpu, len(terminal.output) - written
    return Moves(times, cpu * 1000 / count, written / count)


def figures(other=None):
    for name, (widgets, share) in TARGETS.items():
        floor, own = floor_times(widgets, KEYS), play(name)
        beside = f"a stock app, {widgets} widgets"
        for label, measure in (("median", median), ("95th percentile", p95)):
            ours, theirs = measure(own.first_frames), measure(floor)
            yield Figure(f"Key in {name}, {label}", ours, "ms", beside, theirs, 2.5)
        if other:
            theirs, what = play(name, command=other), f"Whole move in {name}"
            yield Figure(what, own.cpu, "ms CPU", "the other checkout", theirs.cpu, share)
            yield Figure(what, own.written, "bytes", "the other checkout", theirs.written, share)


if __name__ == "__main__":
    sys.exit(report(figures(*sys.argv[1:])))
