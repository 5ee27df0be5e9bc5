"""People and bots seated at a game. A screen talks to its table and to nothing else."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from random import Random
from typing import Any

from tapete.core.bot import BotMaker
from tapete.core.bots import BotTurn, bot_maker, new_bot
from tapete.core.engine import View
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.core.refusal import Refusal

USUAL_LEVEL = "normal"

Watcher = Callable[[View], None]


class TakenOver(Exception):
    """Another window has opened, finished or deleted this game."""


def seat_alone(game: Game, level: str | None = None) -> tuple[Seat, ...]:
    """One person, and bots in any other seats."""
    if level:
        bot_maker(game.name, level)  # refuses a level that doesn't exist, even with no seat for it
    return (Seat(), *[Seat(bot=level or USUAL_LEVEL)] * (game.seats - 1))


def check_seats(game: Game, seats: Sequence[Seat]) -> None:
    if len(seats) != game.seats:
        raise Refusal("the game has {count} seats, not {given}", count=game.seats, given=len(seats))
    if all(seat.bot for seat in seats):
        raise Refusal("every seat is a bot's")
    for seat in seats:
        if seat.bot:
            bot_maker(game.name, seat.bot)


class Table(ABC):
    """Sends views as fast as moves are made; how long each one is shown is up to the screen."""

    name: str  # of the game
    seats: tuple[Seat, ...]
    mine: tuple[int, ...]  # the seats played from this keyboard
    shared = False  # with people at other keyboards: then there is no coach, nor any other help

    @property
    def assisted(self) -> bool:
        return False

    @abstractmethod
    def watch(self, seat: int | None, watcher: Watcher) -> None:
        """Send the watcher that seat's view, now and at every change, in place of any other."""

    @abstractmethod
    def play(self, seat: int, move: str) -> None: ...

    @abstractmethod
    def assist(self) -> None:
        """Mark the game as played with help."""

    @abstractmethod
    async def run(self) -> None:
        """Bring in the other seats' moves, until cancelled."""


class LocalTable(Table):
    """A table whose game is in this process.

    `keep` saves the game, and no view of a move is sent before it has returned. If it raises
    TakenOver, the move was never saved, so the table shows nothing more. A bot awaits `ready`
    before it thinks, so that the last move reaches the disk or the screen first.
    """

    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        keep: Callable[[Game], None] = lambda game: None,
        ready: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        check_seats(game, seats)
        self.name, self.variant = game.name, game.variant
        self.seats = tuple(seats)
        self.mine = tuple(number for number, seat in enumerate(seats) if not seat.bot)
        self._game = game
        self._keep = keep
        self._ready = ready
        self._bots = {
            number: new_bot(game.name, seat.bot) for number, seat in enumerate(seats) if seat.bot
        }
        self._stand_ins: Mapping[int, BotMaker] = {}
        self._watchers: dict[Watcher, int | None] = {}
        self._changed = asyncio.Event()
        self._idle = asyncio.Event()
        self._idle.set()
        self._unsent: deque[tuple[Watcher, Any]] = deque()
        self._taken_over = False
        self._has_unsaved_move = False
        game.on_linger(self._queue_views)

    @property
    def over(self) -> bool:
        """Bots don't play on among themselves once the last person is out."""
        return all(map(self._game.result, self.mine))

    @property
    def assisted(self) -> bool:
        return self._game.assisted

    @property
    def can_undo(self) -> bool:
        return self._game.can_undo

    @property
    def can_redo(self) -> bool:
        return self._game.can_redo

    def record(self) -> Record:
        """It holds the hidden cards: only for aids that are marked as peeking."""
        return self._game.record()

    def watch(self, seat: int | None, watcher: Watcher) -> None:
        self.unwatch(watcher)
        self._watchers[watcher] = seat
        if not self._has_unsaved_move:
            watcher(self._view(seat))

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.pop(watcher, None)
        self._unsent = deque(unsent for unsent in self._unsent if unsent[0] != watcher)

    def stand_in(self, makers: Mapping[int, BotMaker]) -> None:
        """Have such bots play for just these people."""
        if makers != self._stand_ins:
            own = {seat: bot for seat, bot in self._bots.items() if seat not in self.mine}
            self._bots = own | {seat: make(Random()) for seat, make in makers.items()}
            self._stand_ins = makers
            self._changed.set()

    def play(self, seat: int, move: str) -> None:
        if not self._taken_over:  # even a refusal could tell of the unsaved move
            self._game.play(seat, move)
            self._announce()

    def undo(self, moves: int = 1) -> None:
        """Take back that many moves, or all that there are."""
        self._game.undo()
        while (moves := moves - 1) > 0 and self._game.can_undo:
            self._game.undo()
        self._announce()

    def redo(self) -> None:
        self._game.redo()
        self._announce()

    def assist(self) -> None:
        if not self._game.assisted and not self.over:
            self._game.assisted = True
            self.save()

    def save(self) -> None:
        try:
            self._keep(self._game)
        except TakenOver:
            self._taken_over = True

    async def run(self) -> None:
        while True:
            if self._ready:
                await self._ready()
            self._changed.clear()
            self._idle.clear()
            resting = all(map(self._game.engine.rests, self.mine))  # bots would play for ever
            stopped = self.over or resting or self._game.full
            turn = None if stopped else BotTurn(self._game, self._bots)
            move = await asyncio.to_thread(turn.decide) if turn else None
            # A move thought out for a position that has since changed is dropped.
            if move and not self._changed.is_set():
                self.play(*move)
            if not self._changed.is_set():
                self._idle.set()
            await self._changed.wait()

    async def settled(self) -> None:
        """Until the bots have nothing more to play or say."""
        await asyncio.sleep(0)  # in which `run` wakes, if a move has just been made
        await self._idle.wait()

    def _announce(self) -> None:
        self._changed.set()
        self.save()
        self._show()

    def _show(self) -> None:
        self._has_unsaved_move = self._taken_over
        if self._taken_over:
            self._unsent.clear()
            return
        self._queue_views()
        while self._unsent:
            watcher, view = self._unsent.popleft()
            watcher(view)

    def _queue_views(self) -> None:
        views = ((watcher, self._view(seat)) for watcher, seat in self._watchers.items())
        self._unsent.extend(views)

    def _view(self, seat: int | None) -> View:
        return self._game.view(seat)
