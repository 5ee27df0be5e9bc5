"""Where several snakes start, and where added portals go. Both depend on the maze alone.

Records rely on these rules: changing one changes how a stored game replays.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product

from tapete.core.refusal import Refusal
from tapete.core.snake.maze import START_LENGTH, Cell, Heading, Maze, StartPlace

RUNWAYS = (10, 6, 3)  # clear cells ahead of a new snake: the longest that all the snakes can have
# A place is given in hundredths of the maze's width and height. Places come in opposite pairs.
START_PLACES = (
    (20, 15, Heading.RIGHT),
    (80, 85, Heading.LEFT),
    (20, 65, Heading.RIGHT),
    (80, 35, Heading.LEFT),
)
PORTAL_PLACES = ((12, 30), (88, 70), (62, 25), (38, 75))


@lru_cache(maxsize=32)
def starts(maze: Maze, snakes: int) -> tuple[StartPlace, ...]:
    """One snake starts on the maze's own mark. Several get lanes that don't cross."""
    if snakes == 1:
        return (StartPlace(maze.start, maze.heading),)
    floor = maze.reachable(wrap=False)
    for runway in RUNWAYS:
        if found := _lanes(maze, set(floor), snakes, runway):
            return found
    raise Refusal("this maze has no room for {count} snakes", count=snakes)


def _lanes(maze: Maze, free: set[Cell], snakes: int, runway: int) -> tuple[StartPlace, ...] | None:
    found = []
    for across, down, preferred in START_PLACES[:snakes]:
        cells = _nearest_first(maze, free, across, down)
        for heading, cell in product(dict.fromkeys((preferred, *Heading)), cells):
            lane = _lane(maze, StartPlace(cell, heading), runway)
            if len(lane) == START_LENGTH + runway and lane <= free:
                found.append(StartPlace(cell, heading))
                free -= lane
                break
        else:
            return None
    return tuple(found)


def _lane(maze: Maze, start: StartPlace, runway: int) -> set[Cell]:
    """A new snake's body and the cells ahead of it, as far as they lie inside the maze."""
    cells = maze.first_body(start)
    for _ in range(runway):
        if ahead := maze.beyond(cells[-1], start.heading, wrap=False):
            cells.append(ahead)
    return set(cells)


@lru_cache(maxsize=32)
def with_portals(maze: Maze) -> Maze:
    """Up to two pairs, each end on open floor so that it blocks no passage."""
    if maze.portals:
        return maze
    free = maze.reachable(wrap=False) - _lane(
        maze, StartPlace(maze.start, maze.heading), RUNWAYS[0]
    )
    ends: list[Cell] = []
    for across, down in PORTAL_PLACES:
        cells = _nearest_first(maze, free, across, down)
        if end := next((cell for cell in cells if _around(cell) <= free), None):
            ends.append(end)
            free -= _around(end)
    if len(ends) < 2:
        raise Refusal("this maze has no room for portals")
    return replace(maze, portals=tuple(zip(ends[::2], ends[1::2], strict=False)))


def _around(cell: Cell) -> set[Cell]:
    return {(cell[0] + x, cell[1] + y) for x, y in product((-1, 0, 1), repeat=2)}


def _nearest_first(maze: Maze, cells: Iterable[Cell], across: int, down: int) -> list[Cell]:
    """Opposite places break ties in opposite ways, so that a symmetrical maze stays fair."""
    x, y = across * (maze.width - 1), down * (maze.height - 1)
    in_order = sorted(cells, reverse=across > 50)
    return sorted(in_order, key=lambda cell: (100 * cell[0] - x) ** 2 + (100 * cell[1] - y) ** 2)
