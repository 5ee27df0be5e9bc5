"""The view and the engine of a game that moves on by ticks, whether or not anyone plays."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from tapete.core.engine import RESIGN, Engine, OptionsT, View, ViewT
from tapete.core.record import MAX_MOVES, Record

COUNT_FROM = 3
COUNT_SECONDS = 0.5


class Phase(Enum):
    READY = auto()  # waiting for the first key
    COUNTING = auto()
    RUNNING = auto()
    PAUSED = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class ClockedView(View):
    tick: int
    speed: int  # ticks a second, just now
    phase: Phase = Phase.RUNNING
    countdown: int = 0  # the number to show while counting


class ClockedEngine(Engine[OptionsT, ViewT]):
    """A move starts with its tick, except a lone player's giving up, which comes after the last."""

    @property
    @abstractmethod
    def tick(self) -> int:
        """How many ticks have run."""

    @property
    @abstractmethod
    def speed(self) -> int:
        """Ticks a second, just now."""

    @abstractmethod
    def retimed(self, seat: int, move: str) -> str | None:
        """A live player's move, dated now however late it came; None if it would do nothing."""

    @abstractmethod
    def run_to(self, tick: int) -> None:
        """Let time pass, up to that tick or the end of the game."""

    @property
    def longest_record(self) -> int:
        """The game ends by itself when it gets there, so nobody needs room to give up."""
        return MAX_MOVES + 1

    def give_up(self, seat: int) -> str:
        # Rivals may play on, so the record must say when this seat left.
        return super().give_up(seat) if self.solo else self.play(seat, f"{self.tick} {RESIGN}")

    def catch_up(self, record: Record) -> None:
        self.run_to(record.ticks or 0)

    def retrace(
        self, record: Record, moves: list[tuple[int, str]], play: Callable[[int, str], Any]
    ) -> Iterator[None]:
        """A step is a tick."""
        left = moves[::-1]
        for tick in range(record.ticks or 0):
            while left and left[-1][1].startswith(f"{tick} "):
                play(*left.pop())
            self.run_to(tick + 1)
            yield
        if self.outcome is None and left and left[0][1].endswith(RESIGN):
            for seat, move in reversed(left):
                play(seat, move)
            yield
