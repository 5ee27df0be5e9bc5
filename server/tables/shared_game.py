"""The game at a shared table: who is there to play it, bots for the absent, and forfeits."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from dataclasses import replace as replaced
from math import inf
from typing import Protocol

from msgspec.structs import replace

from tapete.core.bots import bot_maker
from tapete.core.clocked_table import table_kind
from tapete.core.engine import RESIGN, View
from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.club.table_results import FORGIVEN_MOVES, TableSnapshot
from tapete.saves.club.tables import StoppedClock, StoredTable
from tapete.saves.games.autosave import Stopwatch
from tapete.saves.games.unfinished import now
from tapete.server.limits import Limits
from tapete.server.tables.absences import Absences

RETRY_SECONDS = 5


class GameListener(Protocol):
    def game_moved(self) -> None: ...

    def refresh(self) -> None: ...

    def remark(self, message: Message) -> None: ...

    async def saved(self) -> None: ...


class SharedGame(ABC):
    """It is a game of turns (`TurnGame`), or one that runs by itself (`ClockedGame`)."""

    def __init__(
        self, stored: StoredTable, game: Game, limits: Limits, listener: GameListener
    ) -> None:
        self.game = game
        self.table = table_kind(game)(game, stored.record.seats, self._moved, listener.saved)
        self.turn = 0
        self.forfeits = set(stored.forfeits)
        self.paused = False  # no bot plays for anyone, and no turn is timed
        self._stored = stored
        self._terms = terms = stored.terms
        self._listener = listener
        self._bot = bot_maker(game.name, terms.level)
        grace = limits.forfeit_seconds if terms.tournament else limits.grace_seconds
        self.absences = Absences(inf if terms.days else grace, self._someone_became_absent)
        if not terms.days:
            self.absences.wait(stored.stopped_clock)
        self._gone: set[int] = set()
        self._stand_in_moves = Counter(stored.stand_in_moves)
        self._out = set(self.table.mine) - self.live
        self._moved_at = stored.record.saved or now()
        self._stopwatch = Stopwatch()

    @property
    def live(self) -> set[int]:
        """The people who are still in the game."""
        return {seat for seat in self.table.mine if self.game.result(seat) is None}

    @property
    @abstractmethod
    def stand_ins(self) -> set[int]:
        """The people whose seats are being played for them."""

    @property
    def sitting_out(self) -> set[int]:
        """Those of them for whom nothing is staked."""
        return set()

    @property
    def deadline(self) -> float | None:
        """Of the turn, if players are shown one."""
        return None

    @property
    def overdue(self) -> set[int]:
        """The people from whom a rival may claim the game. Among three sides, none could."""
        return self.live & self._keeping_rival_waiting if self.game.sides == 2 else set()

    @property
    def _keeping_rival_waiting(self) -> set[int]:
        staying = {self.game.team(seat) for seat in self.live - self.absences.absent}
        return {seat for seat in self.absences.absent if self.game.team(seat) not in staying}

    @abstractmethod
    def play(self, seat: int, turn: int, move: str) -> None: ...

    @abstractmethod
    async def run(self) -> None:
        """Until cancelled. A fault is logged and tried again, so that nobody waits for ever."""

    def must_be_saved(self, view: View) -> bool:
        """Whether it is held back until the game is on disk."""
        return True

    def claim(self, seat: int) -> None:
        rivals = {other for other in self.overdue if self.game.team(other) != self.game.team(seat)}
        if seat not in self.live or not rivals:
            raise Refusal("nobody has kept you waiting long enough for that")
        self._forfeit(rivals)

    def attend(self, away: set[int], gone: set[int]) -> None:
        """Say who isn't here, and which of them can never come back."""
        terms, absences, here = self._terms, self.absences, self.live - away
        # Once all have left, none is the one who walked out. But a tournament must go on.
        if not (here or absences.waiting or terms.days or terms.tournament):
            absences.wait()
        absences.update(here, away, gone)
        players = self.live - absences.absent if terms.days else here
        self.paused = absences.waiting or (not players and away != gone)
        self._gone = gone

    def stopped_clock(self) -> StoppedClock | None:
        return self.absences.stopped_clock()

    def close(self) -> None:
        self.absences.close()

    def snapshot(self, stopped_clock: StoppedClock | None = None) -> TableSnapshot:
        seconds = self._stored.record.seconds + self._stopwatch.lap()
        record = replace(self.game.record(), seats=self.table.seats)
        stored = replaced(
            self._stored,
            record=replace(record, saved=self._moved_at, seconds=seconds),
            stand_in_moves=dict(self._stand_in_moves),
            forfeits=frozenset(self.forfeits),
            stopped_clock=stopped_clock,
        )
        return TableSnapshot.of(stored, self.game)

    def _moved(self, game: Game) -> None:
        just_out = set(self.table.mine) - self.live - self._out
        self._out |= just_out
        self.forfeits.update(filter(self._abandoned, just_out))
        self._listener.game_moved()

    def _abandoned(self, seat: int) -> bool:
        """A bot finished the game for them, or made most of their moves."""
        by_bot = self._stand_in_moves[seat]
        made = sum(self.game.read_move(line)[0] == seat for line in self.game.record().moves)
        if seat in self.absences.absent:
            return by_bot > 0
        return by_bot > max(made / 2, FORGIVEN_MOVES)

    def _forfeit(self, seats: Collection[int]) -> None:
        self.forfeits.update(seats)
        for seat in sorted(seats):
            if seat in self.live:
                self.play(seat, self.turn, RESIGN)

    def _someone_became_absent(self) -> None:
        if self._terms.tournament:
            self._forfeit(self.absences.absent)
        self._listener.refresh()
