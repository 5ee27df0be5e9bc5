"""A moment of Snake. Nothing is hidden but where the next food will land."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from tapete.core.clock import ClockedView
from tapete.core.engine import RESIGN
from tapete.core.snake.maze import Cell, Heading, Maze
from tapete.core.snake.options import Options


class Cause(StrEnum):
    """Why a snake stopped, or a game did."""

    WALL = "wall"
    EDGE = "edge"
    BITE = "bite"
    RIVAL = "rival"  # ran into another's body
    HEAD_ON = "head_on"
    RESIGNED = RESIGN
    TIME = "time"  # as long a game as a record can hold
    GOAL = "goal"
    FULL = "full"
    ROUNDS = "rounds"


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
        return iter(self._trail[self.steps.start - self._skipped : self.steps.stop - self._skipped])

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


class Crash(NamedTuple):
    cause: Cause
    tick: int


class RoundEnded(NamedTuple):
    winner: int | None  # None if the last snakes crashed together


class SnakeState(NamedTuple):
    body: Body
    heading: Heading
    growing: int  # the ticks for which its tail will stay put
    turns_waiting: int
    crash: Crash | None  # once it has crashed, its body is no obstacle
    score: int
    rounds_won: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SnakeView(ClockedView):
    events: tuple[RoundEnded, ...]
    options: Options
    variant: str
    maze: Maze
    snakes: tuple[SnakeState, ...]  # by seat
    foods: tuple[Cell, ...]
    bonus: Bonus | None
    round: int  # counted from 1

    @property
    def own(self) -> SnakeState:
        """This seat's snake. A spectator follows the first."""
        return self.snakes[self.seat or 0]

    @property
    def round_over(self) -> bool:
        return len(self.events) == self.round
