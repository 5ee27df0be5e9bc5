"""A shared game of turns: whose moves count, and what happens when a turn's time runs out."""

import asyncio

from tapete.core.bots import sitting_out
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.club.tables import StoppedClock, StoredTable, seconds_after
from tapete.saves.games.unfinished import now
from tapete.server.limits import Limits
from tapete.server.log import logger
from tapete.server.tables.absences import DAY
from tapete.server.tables.shared_game import RETRY_SECONDS, GameListener, SharedGame
from tapete.server.timer import Timer

# Screens show each move for a moment, and that time isn't taken from the next player's clock.
READING_SECONDS = 1.2
MOST_READING_SECONDS = 20
IDLE_TURN_SECONDS = 15  # with no clock, for someone who let their last turn run out


class TurnGame(SharedGame):
    def __init__(
        self, stored: StoredTable, game: Game, limits: Limits, listener: GameListener
    ) -> None:
        super().__init__(stored, game, limits, listener)
        self._untimed_seconds = limits.forfeit_seconds
        self._is_timed = bool(self._terms.clock or self._terms.days)
        goes_on = game.sides > 2 or game.engine.open_ended  # without any one of its players
        self._moves_for_the_late = bool(self._terms.clock) or goes_on
        self._sit_out = sitting_out(game) if goes_on else None
        self._choices = self._choices_now()
        self._person_moving = False
        self._clock = Timer()
        self._time = asyncio.get_running_loop().time
        self._read_by = self._time()
        self._late: set[int] = set()  # their time for this turn has run out
        self._idle: set[int] = set()  # since they were late, they have not moved or come back
        self._start_turn(stored.stopped_clock)

    @property
    def stand_ins(self) -> set[int]:
        return set() if self._terms.tournament else self.live & self.absences.absent

    @property
    def sitting_out(self) -> set[int]:
        return set(filter(self._sits_out, self.stand_ins))

    @property
    def deadline(self) -> float | None:
        hurried = self._idle.intersection(self.game.to_move)
        return self._clock.deadline if self._is_timed or hurried else None

    @property
    def _keeping_rival_waiting(self) -> set[int]:
        return super()._keeping_rival_waiting | (set() if self._moves_for_the_late else self._late)

    def play(self, seat: int, turn: int, move: str) -> None:
        if move != RESIGN and turn != self.turn:
            return  # sent twice, or a partner or the clock answered first
        if seat not in self.live:
            raise Refusal("the game is over")
        self._idle.discard(seat)
        self._person_moving = True
        try:
            self.table.play(seat, move)
        finally:
            self._person_moving = False

    async def run(self) -> None:
        while True:
            try:
                await self.table.run()
            except Exception:
                logger.exception("error in a bot")
                await asyncio.sleep(RETRY_SECONDS)

    def attend(self, away: set[int], gone: set[int]) -> None:
        was_paused, back = self.paused, self._idle & self.absences.away - away
        self._idle -= back
        super().attend(away, gone)
        if self.paused != was_paused or (back & {*self.game.to_move} and not self._is_timed):
            self._start_turn()
        self._seat_bots()

    def stopped_clock(self) -> StoppedClock | None:
        if self._terms.days:
            return None if self.paused else StoppedClock.now(self._clock.seconds_left)
        return super().stopped_clock()

    def close(self) -> None:
        super().close()
        self._clock.cancel()

    def _choices_now(self) -> dict[int, set[str]]:
        """The first word of each move that each seat may make."""
        game = self.game
        return {seat: {move.split()[0] for move in game.legal_moves(seat)} for seat in game.to_move}

    def _moved(self, game: Game) -> None:
        mover, move = game.read_move(game.record().moves[-1])
        before, self._choices = self._choices, self._choices_now()
        # Table talk and señas take no turn, so they restart no clock and make no move late.
        if move.split()[0] in before.get(mover, ()) or before.keys() != self._choices.keys():
            if mover in self.table.mine and not (self._person_moving or self._sits_out(mover)):
                self._stand_in_moves[mover] += 1
            self.turn, self._moved_at = self.turn + 1, now()
            reading = min(self._reading_seconds + READING_SECONDS, MOST_READING_SECONDS)
            self._read_by = self._time() + reading
            self._start_turn()
        super()._moved(game)

    @property
    def _reading_seconds(self) -> float:
        return max(self._read_by - self._time(), 0)

    def _start_turn(self, stopped: StoppedClock | None = None) -> None:
        self._clock.cancel()
        self._late = set()
        movers = self.live.intersection(self.game.to_move)
        if self.paused or not movers:
            return
        if self._terms.days:
            seconds = seconds_after(stopped, self._terms.days * DAY)
        else:
            untimed = IDLE_TURN_SECONDS if movers <= self._idle else self._untimed_seconds
            seconds = self._reading_seconds + (self._terms.clock or untimed)
        self._clock.set(seconds, self._time_ran_out)

    def _time_ran_out(self) -> None:
        self._late = late = self.live.intersection(self.game.to_move)
        if self._moves_for_the_late:
            self._idle |= late
            if self._terms.days:  # else the others would wait as long again at each of their turns
                self.absences.absent |= late & self.absences.away
            self._listener.remark(self._lateness())
        elif self._terms.tournament and self._terms.days:
            self._forfeit(late)
        self._listener.refresh()

    def _lateness(self) -> Message:
        names = ", ".join(self.table.seats[seat].name or "" for seat in sorted(self._late))
        if self._sit_out:
            return Message("time ran out for {name}", name=names)
        return Message("time ran out, and a bot moved for {name}", name=names)

    def _sits_out(self, seat: int) -> bool:
        """No bot stakes the chips of someone who may come back for them."""
        return self._sit_out is not None and seat not in self._gone

    def _seat_bots(self) -> None:
        late = self._late if self._moves_for_the_late else set()
        seats = set() if self.paused else self.stand_ins | late
        self.table.stand_in(
            {seat: (self._sits_out(seat) and self._sit_out) or self._bot for seat in seats}
        )
