"""The table for a game that moves on by ticks. It reads no time: its owner's timer drives it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tapete.core.bot import Bot
from tapete.core.clock import COUNT_FROM, COUNT_SECONDS, ClockedEngine, ClockedView, Phase
from tapete.core.engine import RESIGN, View
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.table import LocalTable

FAST_FORWARD = 6  # ticks a beat, once only bots have been able to move for a second
SAVE_SECONDS = 3


def clock_of(game: Game) -> ClockedEngine[Any, Any]:
    if not isinstance(game.engine, ClockedEngine):
        raise TypeError(f"{game.name} has no clock")
    return game.engine


def play_tick(game: Game, bots: Mapping[int, Bot[Any]]) -> None:
    """Every bot decides before any of them moves."""
    moves = [
        (seat, bot.choose(game.view(seat))) for seat, bot in bots.items() if game.legal_moves(seat)
    ]
    for seat, move in moves:
        if move and game.outcome is None:
            game.play(seat, move)
    clock = clock_of(game)
    clock.run_to(clock.tick + 1)


def table_kind(game: Game) -> type[LocalTable]:
    return ClockedTable if game.spec.clocked else LocalTable


class ClockedTable(LocalTable):
    """It is saved every few seconds, at a pause and at the end, and not at every move."""

    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        keep: Callable[[Game], None] = lambda game: None,
        ready: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        super().__init__(game, seats, keep, ready)
        self._clock = clock_of(game)
        self._phase = Phase.PAUSED if self._clock.tick else Phase.READY
        self._countdown = 0
        self._saved_tick = self._clock.tick
        self._beats_watching = 0

    @property
    def beat_seconds(self) -> float | None:
        """How often a timer must call `beat`, or None while the clock stands still."""
        if self.over or self._phase in (Phase.READY, Phase.PAUSED):
            return None
        return COUNT_SECONDS if self._countdown else 1 / self._clock.speed

    def start(self, at_once: bool = False) -> None:
        """After a countdown, which only a game that has not begun may skip."""
        if self._phase in (Phase.READY, Phase.PAUSED):
            self._count(0 if at_once and self._phase is Phase.READY else COUNT_FROM)
            self._show()

    def pause(self) -> None:
        if self.beat_seconds:
            self._phase, self._countdown = Phase.PAUSED, 0
            self.save()
            self._show()

    def beat(self) -> None:
        """Count down by one; or let the bots steer, and run a tick."""
        if not self.beat_seconds:
            return
        if self._countdown:
            self._count(self._countdown - 1)
        else:
            self._beats_watching = self._beats_watching + 1 if self._only_bots_can_move else 0
            for _ in range(FAST_FORWARD if self._beats_watching > self._clock.speed else 1):
                play_tick(self._game, self._bots)
        self._announce()

    def play(self, seat: int, move: str) -> None:
        """A late turn is taken on the next tick, and shown with it."""
        if self._taken_over:
            return
        if timely := move if move == RESIGN else self._clock.retimed(seat, move):
            self._game.play(seat, timely)
            if self._game.result(seat):
                self._announce()

    def save(self) -> None:
        self._saved_tick = self._clock.tick
        super().save()

    async def run(self) -> None:
        """The bots move in `beat`."""

    @property
    def _only_bots_can_move(self) -> bool:
        moves = self._game.legal_moves
        return any(map(moves, self._bots)) and not any(map(moves, self.mine))

    def _count(self, number: int) -> None:
        self._phase, self._countdown = Phase.COUNTING if number else Phase.RUNNING, number

    def _announce(self) -> None:
        if self.over or self._clock.tick >= self._saved_tick + SAVE_SECONDS * self._clock.speed:
            self.save()
        self._show()

    def _view(self, seat: int | None) -> View:
        view = self._game.view(seat)
        if self._phase is Phase.RUNNING or self.over:
            return view
        return replace(view.as_a(ClockedView), phase=self._phase, countdown=self._countdown)
