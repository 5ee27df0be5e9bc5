"""A shared game that moves on by ticks, which the server keeps."""

import asyncio

from tapete.core.bots import bot_maker
from tapete.core.clocked_table import ClockedTable
from tapete.core.game import Game
from tapete.saves.club.tables import StoredTable
from tapete.saves.games.unfinished import now
from tapete.server.limits import Limits
from tapete.server.log import logger
from tapete.server.protocol.requests import AWAY
from tapete.server.tables.shared_game import RETRY_SECONDS, Listener, SharedGame
from tapete.server.timer import Timer

LEAD_IN_SECONDS = 2  # before the countdown, for everyone's screen to open
REJOIN_SECONDS = 20  # that a paused game waits for the others, once one player is back


class ClockedGame(SharedGame):
    """Nobody can be waited for in mid-tick, so a bot takes a dropped player's seat at once.

    It keeps the seat until that player moves again. The game pauses only if everyone is away.
    """

    table: ClockedTable

    def __init__(self, stored: StoredTable, game: Game, limits: Limits, listener: Listener) -> None:
        super().__init__(stored, game, limits, listener)
        self._unattended: set[int] = set()
        self._waiting_for: set[int] | None = None
        self._start_timer = Timer()
        self._started = asyncio.Event()

    @property
    def stand_ins(self) -> set[int]:
        return self.live & self._unattended

    @property
    def overdue(self) -> set[int]:
        absent = self.live & self.absences.absent
        return set() if self._terms.tournament else absent

    def play(self, seat: int, turn: int, move: str) -> None:
        """A turn is never too late: the table dates it to the present tick."""
        if (move == AWAY) != (seat in self._unattended):
            self._unattended ^= {seat}
            self._seat_bots()
            self._listener.refresh()
        if move != AWAY and seat in self.live:
            self.table.play(seat, move)

    def attend(self, away: set[int], gone: set[int]) -> None:
        deserted = away == self.live and away != gone
        self.absences.update(away, gone, paused=deserted and not self._terms.tournament)
        if deserted:
            self._start_timer.cancel()
            self._waiting_for = None
            self._unattended.clear()
            self.table.pause()
        elif self.table.beat_seconds:
            self._unattended |= away
        elif self.live and self._waiting_for != away - gone:
            self._waiting_for = away - gone
            seconds = REJOIN_SECONDS if self._waiting_for else LEAD_IN_SECONDS
            self._start_timer.set(seconds, self._start)
        self._seat_bots()

    async def run(self) -> None:
        try:
            while True:
                await self._started.wait()
                try:
                    await self._keep_time()
                except Exception:
                    logger.exception("error in a tick")
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._start_timer.cancel()
            self.absences.update(set(), set(), paused=True)

    def _start(self) -> None:
        self.table.start()
        self._started.set()
        self._listener.refresh()

    async def _keep_time(self) -> None:
        """Each beat is timed from when the last was due. Lost time is never made up in a rush."""
        clock = asyncio.get_running_loop().time
        due = clock()
        while seconds := self.table.beat_seconds:
            due = max(due + seconds, clock())
            await asyncio.sleep(due - clock())
            self._beat()
        self._started.clear()

    def _beat(self) -> None:
        if not (stand_ins := self.stand_ins):
            self.table.beat()
            return
        before = len(self.game.record().moves)
        self.table.beat()
        movers = (self.game.read_move(line)[0] for line in self.game.record().moves[before:])
        self._stand_in_moves.update(seat for seat in movers if seat in stand_ins)

    def _moved(self, game: Game) -> None:
        """Called every few seconds, at a pause, and when someone's game ends."""
        self._moved_at = now()
        self._note_forfeits()
        self._listener.game_moved()

    def _start_turn(self) -> None:
        """Nor is there a turn clock."""

    def _seat_bots(self) -> None:
        self.table.stand_in(
            dict.fromkeys(self.stand_ins, bot_maker(self.game.name, self._terms.level))
        )
