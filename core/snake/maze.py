"""A maze: its walls and portals, where a snake starts, and where it can get to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

Cell = tuple[int, int]  # across and down, from the top left
START_LENGTH = 3


class Heading(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


STEPS = {Heading.UP: (0, -1), Heading.DOWN: (0, 1), Heading.LEFT: (-1, 0), Heading.RIGHT: (1, 0)}
OPPOSITE = {
    Heading.UP: Heading.DOWN,
    Heading.DOWN: Heading.UP,
    Heading.LEFT: Heading.RIGHT,
    Heading.RIGHT: Heading.LEFT,
}


class StartPlace(NamedTuple):
    head: Cell
    heading: Heading


@dataclass(frozen=True, kw_only=True)
class Maze:
    width: int
    height: int
    walls: frozenset[Cell] = field(repr=False)
    start: Cell
    heading: Heading = Heading.RIGHT
    portals: tuple[tuple[Cell, Cell], ...] = ()
    name: str = ""
    author: str = ""
    comment: str = ""
    text: str = field(default="", repr=False)  # as it was written, which is what a record keeps

    @cached_property
    def fingerprint(self) -> str:
        """The same for two mazes that play the same, whatever their names and comments."""
        layout = (self.width, self.height, self.start, self.heading.value, sorted(self.walls))
        return blake2b(repr((*layout, *self.portals)).encode(), digest_size=3).hexdigest()

    @cached_property
    def twins(self) -> dict[Cell, Cell]:
        """The other end of each portal."""
        return dict(self.portals) | {second: first for first, second in self.portals}

    def beyond(self, cell: Cell, heading: Heading, wrap: bool) -> Cell | None:
        """The next cell that way, or None past the edge. A portal leads on from its twin."""
        across, down = STEPS[heading]
        x, y = cell[0] + across, cell[1] + down
        if wrap:
            x, y = x % self.width, y % self.height
        elif not (0 <= x < self.width and 0 <= y < self.height):
            return None
        if self.portals and (x, y) in self.twins:
            return self.beyond(self.twins[x, y], heading, wrap)
        return x, y

    def exits(self, cell: Cell, wrap: bool) -> Iterator[Cell]:
        for heading in STEPS:
            neighbour = self.beyond(cell, heading, wrap)
            if neighbour and neighbour not in self.walls:
                yield neighbour

    def first_body(self, start: StartPlace | None = None) -> list[Cell]:
        """As much of a new snake as fits behind the start, tail first."""
        head, heading = start or (self.start, self.heading)
        body = [head]
        while len(body) < START_LENGTH:
            behind = self.beyond(body[0], OPPOSITE[heading], wrap=False)
            if behind is None or behind in self.walls or behind in body:
                break
            body.insert(0, behind)
        return body

    def reachable(self, wrap: bool) -> set[Cell]:
        found, frontier = {self.start}, [self.start]
        while frontier:
            fresh = [cell for cell in self.exits(frontier.pop(), wrap) if cell not in found]
            found.update(fresh)
            frontier += fresh
        return found

    def without_dead_ends(self, cells: set[Cell], wrap: bool) -> set[Cell]:
        """The cells that a snake can both enter and leave."""
        kept, doubtful = set(cells), list(cells)
        while doubtful:
            cell = doubtful.pop()
            ways = [way for way in self.exits(cell, wrap) if way in kept]
            if cell in kept and len(ways) < 2:
                kept.remove(cell)
                doubtful += ways
        return kept
