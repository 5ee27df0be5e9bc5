"""A moment of Snake. Nothing is hidden but where the next food will land."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tapete.core.engine import View
from tapete.core.snake.maze import Cell, Heading, Maze
from tapete.core.snake.options import Options


class Body:
    """The snake, tail first: a window on the trail of every cell that its head has entered.

    A trail only ever grows, so a window stays true without copying a cell.
    """

    __slots__ = ("_skipped", "_trail", "steps")

    def __init__(self, trail: list[Cell], steps: range, skipped: int = 0) -> None:
        self.steps = steps  # its places along the trail
        self._trail = trail
        self._skipped = skipped  # how much of the trail's beginning this copy lacks

    def at(self, step: int) -> Cell:
        return self._trail[step - self._skipped]

    @property
    def head(self) -> Cell:
        return self.at(self.steps[-1])

    def follows(self, earlier: "Body") -> bool:
        """Whether this is that snake a little further on, so that only its ends differ."""
        return (
            self._trail is earlier._trail
            and self.steps.start in earlier.steps
            and self.steps.stop >= earlier.steps.stop
        )

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Cell]:
        return map(self.at, self.steps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Body) and self.steps == other.steps and [*self] == [*other]

    def __hash__(self) -> int:
        return hash((self.steps, self.head))

    def __repr__(self) -> str:
        return f"Body({[*self]})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Body, ([*self], self.steps, self.steps.start)


@dataclass(frozen=True, slots=True)
class Bonus:
    cell: Cell
    points: int
    appeared: int
    expires: int  # the last tick on which it can be eaten


@dataclass(frozen=True, slots=True, kw_only=True)
class SnakeView(View):
    options: Options
    variant: str
    maze: Maze
    tick: int
    speed: int  # ticks a second, just now
    score: int
    body: Body
    heading: Heading
    turns_waiting: int
    food: Cell | None  # None once the maze is full
    bonus: Bonus | None
