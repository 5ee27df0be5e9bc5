"""What a tick of Snake costs, in bytes and in CPU: `python -m benchmarks.snake`.

The real app runs on a real pty. A player inside it steers, so that no turn is ever late.
"""

import json
import re
import shutil
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure, report
from tapete.client.games.snake.records import keep_ghost
from tapete.client.player import Player
from tapete.client.setup import NewGame
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.saves.home import Home
from tapete.tui.games.snake import maze_widget
from tapete.tui.games.snake.controls import SnakeControls
from tapete.tui.launch import launch
from tapete.tui.widgets import glide
from tests.core.snake.steering import round_the_board, snake, step, to_food, views
from tests.terminal import ENTER, Terminal

TICKS = 600
SPEED = 30
ENGINE_ROUNDS, APP_ROUNDS = 10, 2
MOST_BYTES = 400
MOST_RATIO = 1.25  # of a tick's CPU at length 500 to that at length 5
# A size, COLORTERM, whether a ghost races too, and the bytes that a tick may take.
TERMINALS = (
    ((80, 24), "", False, 110),
    ((80, 24), "truecolor", False, 150),
    ((80, 24), "", True, 150),
    ((120, 40), "", False, MOST_BYTES),
    ((120, 40), "truecolor", True, MOST_BYTES),
)
STEERING = {"food": to_food, "circuit": round_the_board}
MARK = re.compile(rb"\x1b\]0;(\d+\.\d+)\x07")  # a window title that carries the CPU used so far
NSNAKE = shutil.which("nsnake") or shutil.which("nsnake", path="/usr/games")
NSNAKE_KEYS = {(0, -1): "\x1bOA", (0, 1): "\x1bOB", (1, 0): "\x1bOC", (-1, 0): "\x1bOD"}


class Cost(NamedTuple):
    cpu: float  # milliseconds a tick
    written: float  # bytes a tick


def grown_to(length):
    game = snake(seed="bench", speed=SPEED)
    while len(game.view(0).own.body) < length:
        step(game, round_the_board)
    return game.record()


def play_inside(record_file, steering, drawing):
    """The program on the pty: Tapete, with a player that turns just before each tick."""
    game = Game(Record.from_table(json.loads(Path(record_file).read_text())))
    first, tick = game.view(0).tick + 1, SnakeControls.beat

    def steered_tick(controls):
        view = controls.widget.scene.view
        if view.tick in (first, first + TICKS):
            controls.app._driver.write(f"\x1b]0;{time.process_time():.6f}\x07")
        if (heading := STEERING[steering](view)) != view.own.heading:
            controls.aids.table.play(0, f"{view.tick} {heading}")
        tick(controls)

    SnakeControls.beat = steered_tick
    if drawing != "bypass":
        maze_widget.place_in_plain_sight = lambda widget: None
    if drawing == "stock":
        glide.render_sparsely = lambda screen: None
    launch(Player(Home.find()), lambda app: app.start(NewGame(game, (Seat(),))))


def on_a_pty(record, steering, size=(80, 24), colours="", ghost=None, drawing="bypass"):
    with tempfile.TemporaryDirectory() as folder:
        if ghost:
            keep_ghost(Home(Path(folder)), ghost)
        file = Path(folder, "record.json")
        file.write_text(json.dumps(record.to_table()))
        command = sys.executable, "-m", "benchmarks.snake", "--inside", str(file), steering, drawing
        env = {"TAPETE_HOME": folder, "TERM": "xterm-256color", "COLORTERM": colours}
        with Terminal(*command, size=size, env=env) as terminal:
            terminal.sees("Score")
            terminal.send(" ")
            terminal.until(lambda: terminal.output.count(b"\x1b]0;") == 2, 10 * TICKS / SPEED)
            start, end = MARK.finditer(bytes(terminal.output))
    return Cost(
        (float(end[1]) - float(start[1])) * 1000 / TICKS, (end.start() - start.end()) / TICKS
    )


def in_the_engine(record):
    """CPU microseconds for a tick and its view."""
    game = Game(record)
    start = time.process_time()
    ticks = sum(1 for _ in views(game, round_the_board, TICKS))
    return (time.process_time() - start) * 1e6 / ticks


def nsnake_bytes(ticks=200):
    """nsnake in its open arena, steered to its food by what its screen shows."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, ".local/share/nsnake/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("[game]\nstarting_speed=7\nteleport=1\n")
        with Terminal(NSNAKE, env={"HOME": folder, "TERM": "xterm-256color"}) as terminal:
            terminal.sees("Arcade")
            terminal.send(ENTER)
            head = terminal.until(lambda: find(terminal, "$") and find(terminal, "@"))
            before, moved = len(terminal.output), 0
            while moved < ticks and "Game Over" not in terminal.text:
                terminal.read(1)
                now, food = find(terminal, "@"), find(terminal, "$")
                if now and food and now != head:
                    steps = abs(now[0] - head[0]) + abs(now[1] - head[1])
                    moved += steps if steps < 10 else 1  # any further, and it has wrapped
                    terminal.send(NSNAKE_KEYS[towards(food, now, head)])
                    head, written = now, len(terminal.output) - before
            return written / moved


def find(terminal, mark):
    return next(((row.index(mark), y) for y, row in enumerate(terminal.lines) if mark in row), None)


def towards(food, head, neck):
    steps = [(x, y) for x, y in NSNAKE_KEYS if (head[0] + x, head[1] + y) != neck]
    return min(steps, key=lambda s: abs(head[0] + s[0] - food[0]) + abs(head[1] + s[1] - food[1]))


def bytes_by_terminal(pool):
    """All at once: they mostly wait for their next tick."""
    fresh, ghost = snake(seed="bench", speed=SPEED).record(), grown_to(10)
    peer = pool.submit(nsnake_bytes) if NSNAKE else None
    runs = [
        pool.submit(on_a_pty, fresh, "food", size, colours, ghost if racing else None)
        for size, colours, racing, _budget in TERMINALS
    ]
    for ((width, height), colours, racing, budget), run in zip(TERMINALS, runs, strict=True):
        what = f"Snake tick, {width}x{height}{', true colour' * bool(colours)}{', ghost' * racing}"
        if peer and run is runs[0]:
            yield Figure(what, run.result().written, "bytes", "nsnake", peer.result())
        yield Figure(what, run.result().written, "bytes", "budget", budget, at_most=1)


def cost_by_length(pool):
    """The two lengths go side by side, so that a busy spell falls on both. The least counts."""
    records = grown_to(5), grown_to(500)
    what = "Snake tick at length 500"
    engine = [[in_the_engine(record) for record in records] for _ in range(ENGINE_ROUNDS)]
    short, long = map(min, zip(*engine, strict=True))
    yield Figure(f"{what}, engine", long, "µs", "length 5", short, at_most=MOST_RATIO)
    app = [list(pool.map(on_a_pty, records, ["circuit"] * 2)) for _ in range(APP_ROUNDS)]
    short, long = map(min, zip(*app, strict=True))
    yield Figure(f"{what}, whole app", long.cpu, "ms", "length 5", short.cpu, at_most=MOST_RATIO)
    yield Figure(what, long.written, "bytes", "budget", MOST_BYTES, at_most=1)


def cost_of_the_compositor(pool):
    """Side by side: a tick written straight to the terminal, one drawn by our compositor, and one
    drawn by Textual's own.
    """
    fresh, ways = snake(seed="bench", speed=SPEED).record(), ("bypass", "sparse", "stock")
    runs = [pool.submit(on_a_pty, fresh, "circuit", drawing=way) for way in ways]
    bypass, sparse, stock = (run.result() for run in runs)
    what = "Snake tick past the compositor"
    yield Figure(what, bypass.cpu, "ms", "through ours", sparse.cpu, at_most=0.8)
    what = "Snake tick through our compositor"
    yield Figure(what, sparse.cpu, "ms", "through Textual's", stock.cpu, at_most=0.8)
    yield Figure(what, sparse.written, "bytes", "through Textual's", stock.written, at_most=0.8)


def figures():
    with ProcessPoolExecutor(len(TERMINALS) + 1) as pool:
        yield from bytes_by_terminal(pool)
        yield from cost_of_the_compositor(pool)
        yield from cost_by_length(pool)


def main():
    return report(figures())


if __name__ == "__main__":
    if sys.argv[1:2] == ["--inside"]:
        play_inside(*sys.argv[2:])
    else:
        sys.exit(main())
