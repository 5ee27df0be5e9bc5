"""What a tick of Snake costs, in bytes and in CPU: `python -m benchmarks.snake`.

The real app runs on a real pty. A player inside it steers, so that no turn is ever late.
"""

import json
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.saves.ghosts import keep_ghost
from tapete.saves.home import Home
from tapete.tui.launch import launch
from tapete.tui.player import Player
from tapete.tui.screens.snake.screen import SnakeScreen
from tests.core.snake.steering import round_the_board, snake, step, to_food, views
from tests.terminal import ENTER, Terminal

TICKS = 600
SPEED = 30
ROUNDS = 3
LENGTHS = (5, 50, 500)  # from 50 on, the head and the tail are on different rows
MOST_BYTES = 400
MOST_RATIO = 1.25  # of a tick's CPU at length 500 to that at length 5
# A size, COLORTERM, and whether a ghost races too.
TERMINALS = (
    ((80, 24), "", False),
    ((80, 24), "truecolor", False),
    ((80, 24), "", True),
    ((120, 40), "", False),
    ((120, 40), "truecolor", False),
    ((120, 40), "truecolor", True),
)
STEERING = {"food": to_food, "circuit": round_the_board}
MARK = re.compile(rb"\x1b\]0;(\d+\.\d+)\x07")  # a window title that carries the CPU used so far
NSNAKE = shutil.which("nsnake") or shutil.which("nsnake", path="/usr/games")
NSNAKE_KEYS = {(0, -1): "\x1bOA", (0, 1): "\x1bOB", (1, 0): "\x1bOC", (-1, 0): "\x1bOD"}


def grown_to(length):
    game = snake(seed="bench", speed=SPEED)
    while len(game.view(0).body) < length:
        step(game, round_the_board)
    return game.record()


def play_inside(record_file, steering):
    """The program on the pty: Tapete, with a player that turns just before each tick."""
    game = Game(Record.from_table(json.loads(Path(record_file).read_text())))
    first, tick = game.view(0).tick + 1, SnakeScreen.tick

    def steered_tick(screen):
        view = screen.view
        if view.tick in (first, first + TICKS):
            screen.app._driver.write(f"\x1b]0;{time.process_time():.6f}\x07")
        if (heading := STEERING[steering](view)) != view.heading:
            screen.play(f"{view.tick} {heading}")
        tick(screen)

    SnakeScreen.tick = steered_tick
    launch(Player(Home.find()), lambda app: app.start(game, (Seat(),)))


def on_a_pty(record, steering, size=(80, 24), colours="", ghost=None):
    """Bytes and CPU milliseconds a tick."""
    with tempfile.TemporaryDirectory() as folder:
        if ghost:
            keep_ghost(Home(Path(folder)), ghost)
        file = Path(folder, "record.json")
        file.write_text(json.dumps(record.to_table()))
        command = sys.executable, "-m", "benchmarks.snake", "--inside", str(file), steering
        env = {"TAPETE_HOME": folder, "TERM": "xterm-256color", "COLORTERM": colours}
        with Terminal(*command, size=size, env=env) as terminal:
            terminal.sees("Score")
            terminal.send(" ")
            terminal.until(lambda: terminal.output.count(b"\x1b]0;") == 2, 10 * TICKS / SPEED)
            start, end = MARK.finditer(bytes(terminal.output))
    return (end.start() - start.end()) / TICKS, (float(end[1]) - float(start[1])) * 1000 / TICKS


def in_the_engine(record):
    """CPU microseconds for a tick and its view."""
    game = Game(record)
    start = time.process_time()
    ticks = sum(1 for _ in views(game, round_the_board, TICKS))
    return (time.process_time() - start) * 1e6 / ticks


def nsnake_bytes(ticks=300):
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
            return written / moved, moved


def find(terminal, mark):
    return next(((row.index(mark), y) for y, row in enumerate(terminal.lines) if mark in row), None)


def towards(food, head, neck):
    steps = [(x, y) for x, y in NSNAKE_KEYS if (head[0] + x, head[1] + y) != neck]
    return min(steps, key=lambda s: abs(head[0] + s[0] - food[0]) + abs(head[1] + s[1] - food[1]))


def bytes_by_terminal():
    floor = None
    if NSNAKE:
        floor, ticks = nsnake_bytes()
        print(f"nsnake, 80x24, over {ticks} ticks: {floor:.0f} bytes a tick")
    fresh, ghost = snake(seed="bench", speed=SPEED).record(), grown_to(10)
    for size, colours, racing in TERMINALS:
        written, _ = on_a_pty(fresh, "food", size, colours, ghost if racing else None)
        terminal = f"{size[0]}x{size[1]}, {colours or '256 colours'}{', with a ghost' * racing}"
        beside = f", {written / floor:.1f} times nsnake" if floor else ""
        print(f"Tapete, {terminal}: {written:.0f} bytes a tick{beside}")
        yield written


def least_of(rounds, measure, records):
    """By length. The lengths take turns, so that a busy spell falls on them all."""
    runs = [{length: measure(record) for length, record in records.items()} for _ in range(rounds)]
    return {length: min(run[length] for run in runs) for length in records}


def main():
    written = list(bytes_by_terminal())
    records = {length: grown_to(length) for length in LENGTHS}
    engine = least_of(5 * ROUNDS, in_the_engine, records)
    app = least_of(ROUNDS, lambda record: on_a_pty(record, "circuit")[::-1], records)
    for length, (cpu, size) in app.items():
        written.append(size)
        print(
            f"length {length}: {size:.0f} bytes, app {cpu:.2f} ms, engine {engine[length]:.1f} µs"
        )
    ratios = app[500][0] / app[5][0], engine[500] / engine[5]
    print(f"length 500 to length 5: {ratios[0]:.2f} in the app, {ratios[1]:.2f} in the engine")
    return int(max(written) > MOST_BYTES or max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--inside"]:
        play_inside(*sys.argv[2:])
    else:
        sys.exit(main())
