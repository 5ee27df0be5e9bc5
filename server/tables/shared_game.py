"""The game at a shared table: whose moves count, the turn clock, and bots for the absent."""

import asyncio
from collections import Counter
from collections.abc import Collection
from dataclasses import replace as replaced
from time import time
from typing import Protocol

from msgspec.structs import replace

from tapete.core.bots import bot_maker
from tapete.core.clocked_table import table_kind
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.saves.club.table_results import FORGIVEN_MOVES, TableSnapshot
from tapete.saves.club.tables import StoredTable
from tapete.saves.games.autosave import Stopwatch
from tapete.saves.games.unfinished import now
from tapete.server.limits import Limits
from tapete.server.log import logger
from tapete.server.tables.absences import Absences
from tapete.server.timer import Timer

# Screens show each move for a moment, and that time isn't taken from the next player's clock.
READING_SECONDS = 1.2
MOST_READING_SECONDS = 20
RETRY_SECONDS = 5
DAY = 24 * 60 * 60


class Listener(Protocol):
    def game_moved(self) -> None: ...

    def refresh(self) -> None: ...

    def time_ran_out(self, seats: Collection[int]) -> None: ...

    async def saved(self) -> None: ...


class SharedGame:
    def __init__(self, stored: StoredTable, game: Game, limits: Limits, listener: Listener) -> None:
        self.game = game
        self.table = table_kind(game)(game, stored.record.seats, self._moved, listener.saved)
        self.turn = 0
        self._choices = self._choices_now()
        self.forfeits = set(stored.forfeits)
        self.deadline: float | None = None  # of the turn, if players are shown one
        self._stored = stored
        self._terms = terms = stored.terms
        self._limits = limits
        self._listener = listener
        grace = limits.forfeit_seconds if terms.tournament else limits.grace_seconds
        self.absences = Absences(grace, self._someone_became_absent)
        self._stand_in_moves = Counter(stored.stand_in_moves)
        self._out = set(self.table.mine) - self.live
        self._person_moving = False
        self._moved_at = stored.record.saved or now()
        self._stopwatch = Stopwatch()
        self._clock = Timer()
        self._late: tuple[int, ...] = ()  # the seats whose time for this turn has run out
        self._read_by = 0.0
        self._paused = False
        self._start_turn()

    @property
    def live(self) -> set[int]:
        """The people who are still in the game."""
        return {seat for seat in self.table.mine if self.game.result(seat) is None}

    @property
    def stand_ins(self) -> set[int]:
        """The absent people for whom a bot is playing."""
        return set() if self._terms.tournament else self.live & self.absences.absent

    @property
    def overdue(self) -> set[int]:
        """The people from whom a rival may claim the game."""
        staying = {self.game.team(seat) for seat in self.live - self.stand_ins}
        abandoned = {seat for seat in self.stand_ins if self.game.team(seat) not in staying}
        return abandoned if self._clock_runs else abandoned | self.live.intersection(self._late)

    @property
    def _clock_runs(self) -> bool:
        return bool(self._terms.clock) and not self._paused

    def play(self, seat: int, turn: int, move: str) -> None:
        if move != RESIGN and turn != self.turn:
            return  # sent twice, or a partner or the clock answered first
        if seat not in self.live:
            raise Refusal("the game is over")
        self._play_for_person(seat, move)

    def claim(self, seat: int) -> None:
        rivals = {other for other in self.overdue if self.game.team(other) != self.game.team(seat)}
        if seat not in self.live or not rivals:
            raise Refusal("nobody has kept you waiting long enough for that")
        self._forfeit(rivals)

    def attend(self, away: set[int], gone: set[int]) -> None:
        """Say who isn't here, and which of them can never come back."""
        if self._terms.days:
            return
        # After a restart, or once both have left, neither of two people is the one who walked out.
        waits = away != gone and not self._terms.tournament
        everyone_away = waits and away == self.live
        if everyone_away and len(self.table.mine) == 2:
            self.absences.excused = away - gone - self.absences.absent
        paused = everyone_away or bool(self.absences.excused & away - gone)
        self.absences.update(away, gone, paused)
        if paused != self._paused:
            self._paused = paused
            self._start_turn()
        self._seat_bots()

    async def run(self) -> None:
        """Plays the bots. One's fault is logged and it thinks again, so nobody waits for ever."""
        try:
            while True:
                try:
                    await self.table.run()
                except Exception:
                    logger.exception("error in a bot")
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._clock.cancel()
            self.absences.update(set(), set(), paused=True)

    def snapshot(self) -> TableSnapshot:
        seconds = self._stored.record.seconds + self._stopwatch.lap()
        stored = replaced(
            self._stored,
            record=replace(self.game.record(), saved=self._moved_at, seconds=seconds),
            stand_in_moves=dict(self._stand_in_moves),
            forfeits=frozenset(self.forfeits),
        )
        return TableSnapshot.of(stored, self.game)

    def _play_for_person(self, seat: int, move: str) -> None:
        self._person_moving = True
        try:
            self.table.play(seat, move)
        finally:
            self._person_moving = False

    def _forfeit(self, seats: Collection[int]) -> None:
        self.forfeits.update(seats)
        for seat in sorted(seats):
            if seat in self.live:
                self._play_for_person(seat, RESIGN)

    def _choices_now(self) -> dict[int, set[str]]:
        """The first word of each move that each seat may make."""
        game = self.game
        return {seat: {move.split()[0] for move in game.legal_moves(seat)} for seat in game.to_move}

    def _moved(self, game: Game) -> None:
        mover, move = game.read_move(game.record().moves[-1])
        before, self._choices = self._choices, self._choices_now()
        # Table talk and señas take no turn, so they restart no clock and make no move late.
        took_turn = (
            move.split()[0] in before.get(mover, ()) or before.keys() != self._choices.keys()
        )
        if took_turn and mover in self.table.mine and not self._person_moving:
            self._stand_in_moves[mover] += 1
        self._note_forfeits()
        if took_turn:
            self.turn, self._moved_at = self.turn + 1, now()
            reading = max(self._read_by - time(), 0) + READING_SECONDS
            self._read_by = time() + min(reading, MOST_READING_SECONDS)
            self._start_turn()
        self._seat_bots()
        self._listener.game_moved()

    def _note_forfeits(self) -> None:
        just_out = set(self.table.mine) - self.live - self._out
        self._out |= just_out
        self.forfeits.update(filter(self._abandoned, just_out))

    def _abandoned(self, seat: int) -> bool:
        """A bot finished the game for them, or made most of their moves."""
        by_bot = self._stand_in_moves[seat]
        made = sum(self.game.read_move(line)[0] == seat for line in self.game.record().moves)
        if seat in self.absences.absent:
            return by_bot > 0
        return by_bot > max(made / 2, FORGIVEN_MOVES)

    def _start_turn(self) -> None:
        self._clock.cancel()
        self._late, self.deadline = (), None
        if not self.live.intersection(self.game.to_move):
            return
        if self._terms.days or self._paused:
            due = self._moved_at.timestamp() + (self._terms.days or 1) * DAY
        else:
            due = max(self._read_by, time()) + (self._terms.clock or self._limits.forfeit_seconds)
        if self._terms.days or self._clock_runs:
            self.deadline = due
        self._clock.set(due - time(), self._time_ran_out)

    def _time_ran_out(self) -> None:
        self._late = self.game.to_move
        late = self.live.intersection(self._late)
        if self._clock_runs:
            self._listener.time_ran_out(late)
            self._seat_bots()
        elif self._terms.tournament and self._terms.days:
            self._forfeit(late)
        self._listener.refresh()

    def _someone_became_absent(self) -> None:
        if self._terms.tournament:
            self._forfeit(self.absences.away)
        self._seat_bots()
        self._listener.refresh()

    def _seat_bots(self) -> None:
        late = self.live.intersection(self._late) if self._clock_runs else set()
        seats = set() if self._paused else self.stand_ins | late
        self.table.stand_in(dict.fromkeys(seats, bot_maker(self.game.name, self._terms.level)))
