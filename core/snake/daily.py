"""The daily maze: drawn from the date alone, so it is the same for everyone."""

from datetime import date
from itertools import product

from tapete.core.daily import DAILY, named_day
from tapete.core.fields import write_fields
from tapete.core.record import Record
from tapete.core.shuffle import Stream
from tapete.core.snake.maze import Cell
from tapete.core.snake.options import Options

WIDTH, HEIGHT = 38, 20
START = (4, 10)
LANE = 2  # the clear cells kept around every piece, so that all of the floor connects
TRIES = 40
PIECES = (
    "######",
    "####",
    "#/#/#/#",
    "#/#/#/#/#/#",
    "##/##",
    "####/####",
    "#####/#/#",
    "#####/....#/....#",
    "#/#/#####",
    "....#/....#/#####",
    "#####/..#/..#",
    "..#/#####/..#",
    "###/..#/..###",
)


def daily_text(name: str) -> str:
    """Pieces scattered over one quarter of the board, and mirrored into the other three."""
    stream = Stream(name, 0)
    quarter: set[Cell] = set()
    for _ in range(TRIES):
        left, top = LANE + stream.below(WIDTH // 2 - LANE), LANE + stream.below(HEIGHT // 2 - LANE)
        rows = PIECES[stream.below(len(PIECES))].split("/")
        piece = {
            (x, y)
            for y, row in enumerate(rows, top)
            for x, mark in enumerate(row, left)
            if mark == "#"
        }
        if all(_has_room(cell, quarter) for cell in piece):
            quarter |= piece
    marks = {START: "@"}
    for x, y in quarter:
        marks |= dict.fromkeys(product((x, WIDTH - 1 - x), (y, HEIGHT - 1 - y)), "#")
    grid = ("".join(marks.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT))
    return "\n".join((f"name = {name}", "start", *grid, "end", ""))


def _has_room(cell: Cell, walls: set[Cell]) -> bool:
    x, y = cell
    clear_of_mirrors = x < (WIDTH - LANE) // 2 and y < (HEIGHT - LANE) // 2
    return clear_of_mirrors and all(max(abs(x - a), abs(y - b)) > LANE for a, b in walls)


def challenge_day(record: Record) -> date | None:
    """Only a game with that day's maze, its seed and the usual options is the challenge."""
    usual = write_fields(Options(maze=record.seed))
    is_usual = write_fields(Options()) | record.options == usual
    return named_day(record.seed) if is_usual and DAILY.fullmatch(record.seed) else None
