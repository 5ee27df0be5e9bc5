"""The first frame, memory, and an idle menu: `python -m benchmarks.startup`."""

import compileall
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

import tapete
from benchmarks.figures import Figure, report
from tests.terminal import TAPETE, Terminal

ROUNDS = 31
IDLE_SECONDS = 5
STOCK = (sys.executable, str(Path(__file__).with_name("stock_app.py")))
PEERS = str(Path(sys.prefix, "peers", "bin"))  # `make bench` installs them apart
# Each program, and something that it writes only once its first frame is whole.
PROGRAMS = {
    "tapete": ((TAPETE,), b"Quit"),
    "plain": ((TAPETE, "--plain"), b"Quit"),
    "an app of stock widgets": (STOCK, b"Ready"),
    "usolitaire": ((shutil.which("usolitaire", path=PEERS),), b"Switch"),
    "soliterm": ((shutil.which("soliterm", path=PEERS),), b"Klondike"),
}


def scratch_environment(folder):
    names = ("TAPETE_HOME", "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
    return dict.fromkeys(names, folder) | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}


def first_frame(command, mark):
    """Milliseconds to it, and MiB of memory a moment later."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        with Terminal(*command, env=scratch_environment(folder)) as terminal:
            terminal.until(lambda: mark in terminal.output)
            elapsed = time.perf_counter() - start
            while terminal.read(0.3):
                pass
            return elapsed * 1000, psutil.Process(terminal.process.pid).memory_info().rss / 2**20


def idle_bytes(command, mark):
    with (
        tempfile.TemporaryDirectory() as folder,
        Terminal(*command, env=scratch_environment(folder)) as terminal,
    ):
        terminal.until(lambda: mark in terminal.output)
        terminal.listen(1)
        return len(terminal.listen(IDLE_SECONDS))


def compile_sources():
    """As installing does. An editable install under PYTHONDONTWRITEBYTECODE never would."""
    for package in Path(tapete.__file__).parent.iterdir():
        compileall.compile_dir(package, quiet=2)


def figures():
    compile_sources()
    programs = {name: program for name, program in PROGRAMS.items() if program[0][0]}
    runs = {name: [] for name in programs}
    for _ in range(ROUNDS):  # in turns, so that a busy spell falls on all
        for name, program in programs.items():
            runs[name].append(first_frame(*program))
    medians = {name: [*map(median, zip(*runs[name], strict=True))] for name in runs}
    own_time, own_memory = medians.pop("tapete")
    plain_time, _memory = medians.pop("plain")
    if peer := medians.get("soliterm"):
        yield Figure("First lines of plain play", plain_time, "ms", "soliterm", peer[0], 2)
    for name, (elapsed, _memory) in medians.items():
        target = 1.2 if "stock" in name else None
        yield Figure("First frame", own_time, "ms", name, elapsed, target)
    for name, (_elapsed, memory) in medians.items():
        yield Figure("Memory at the menu", own_memory, "MiB", name, memory)
    idle = idle_bytes(*PROGRAMS["tapete"])
    yield Figure(f"Bytes from an idle menu in {IDLE_SECONDS} s", idle, "", "one byte", 1, at_most=0)


if __name__ == "__main__":
    sys.exit(report(figures()))
