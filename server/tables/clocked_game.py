"""A shared game that moves on by ticks, which the server keeps."""

import asyncio

from tapete.core.clocked_table import ClockedTable
from tapete.core.engine import View
from tapete.core.game import Game
from tapete.saves.club.tables import StoredTable
from tapete.saves.games.unfinished import now
from tapete.server.limits import Limits
from tapete.server.log import logger
from tapete.server.protocol.requests import AWAY
from tapete.server.tables.shared_game import RETRY_SECONDS, GameListener, SharedGame
from tapete.server.timer import Timer

LEAD_IN_SECONDS = 2  # before the countdown, for everyone's screen to open


class ClockedGame(SharedGame):
    """Nobody can be waited for in mid-tick, so a bot takes a dropped player's seat at once.

    It keeps the seat until that player moves again.
    """

    table: ClockedTable

    def __init__(
        self, stored: StoredTable, game: Game, limits: Limits, listener: GameListener
    ) -> None:
        super().__init__(stored, game, limits, listener)
        self._unattended: set[int] = set()
        self._lead_in = Timer()
        self._started = asyncio.Event()

    @property
    def stand_ins(self) -> set[int]:
        return self.live & self._unattended

    def play(self, seat: int, turn: int, move: str) -> None:
        """A turn is never too late: the table dates it to the present tick."""
        if (move == AWAY) != (seat in self._unattended):
            self._unattended ^= {seat}
            self._listener.refresh()
        if move != AWAY and seat in self.live:
            self.table.play(seat, move)

    def must_be_saved(self, view: View) -> bool:
        """A tick reveals nothing, and waiting for a save would make the game stutter."""
        return bool(view.result or view.outcome)

    def attend(self, away: set[int], gone: set[int]) -> None:
        super().attend(away, gone)
        if self.paused:
            self._lead_in.cancel()
            self._unattended.clear()
            self.table.pause()
        elif self.table.beat_seconds:
            self._unattended |= away
        elif self.live and not self._lead_in.deadline:
            self._lead_in.set(LEAD_IN_SECONDS, self._start)
        self.table.stand_in(dict.fromkeys(self.stand_ins, self._bot))

    async def run(self) -> None:
        while True:
            await self._started.wait()
            try:
                await self._keep_time()
            except Exception:
                logger.exception("error in a tick")
                await asyncio.sleep(RETRY_SECONDS)

    def close(self) -> None:
        super().close()
        self._lead_in.cancel()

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
        super()._moved(game)
