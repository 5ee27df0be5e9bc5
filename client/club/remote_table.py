"""A shared table, from a player's side: it holds one seat's views and nothing more."""

from collections.abc import Callable

from tapete.core.engine import View
from tapete.core.record import Seat
from tapete.core.table import Table, Watcher
from tapete.server.protocol.news import Seen, TableState
from tapete.server.protocol.requests import Play, Request


class RemoteTable(Table):
    shared = True

    def __init__(self, state: TableState, send: Callable[[Request], None]) -> None:
        self.name = state.game
        self.view: View | None = None
        self._send = send
        self.turn = 0
        self._watcher: Watcher = lambda view: None
        self.restate(state)

    def restate(self, state: TableState) -> None:
        self.state = state
        self.seats = tuple(Seat(c.name) if c.name else Seat(bot=c.bot) for c in state.chairs)
        self.mine = () if state.seat is None else (state.seat,)

    def see(self, seen: Seen) -> None:
        self.view = seen.whole(self.view.events if self.view else ())
        self.turn = seen.turn
        self._watcher(self.view)

    def watch(self, seat: int | None, watcher: Watcher) -> None:
        self._watcher = watcher
        if self.view:
            watcher(self.view)

    def play(self, seat: int, move: str) -> None:
        self._send(Play(seat, self.turn, move))

    def assist(self) -> None:
        """No help is on offer at a shared table."""

    async def run(self) -> None:
        """The app reads the server's news, for this table and for the lobby alike."""
