"""A table's news, held back until the moves that it reveals are on disk."""

import asyncio
from collections.abc import Awaitable, Callable

from tapete.core.engine import View
from tapete.server.clients import Client
from tapete.server.protocol.news import Seen, TableNews, TableState
from tapete.server.tables.shared_game import SharedGame


class Outbox:
    def __init__(self, saved: Callable[[], Awaitable[None]]) -> None:
        self._saved = saved
        self._held: list[tuple[Attendee, TableNews]] = []
        self._sending: asyncio.Task[None] | None = None

    @property
    def empty(self) -> bool:
        return self._sending is None

    def post(self, attendee: "Attendee", news: TableNews) -> None:
        if isinstance(news, TableState):
            self._drop_outdated_state(attendee)
        # It is sent from a task, so that a move's views wait for the write that the move asks for.
        self._held.append((attendee, news))
        self._sending = self._sending or asyncio.create_task(self._send())

    def _drop_outdated_state(self, attendee: "Attendee") -> None:
        """So that whoever takes the last seat goes to the game, and not by the waiting room."""
        own = [index for index, held in enumerate(self._held) if held[0] is attendee]
        if own and isinstance(self._held[own[-1]][1], TableState):
            del self._held[own[-1]]

    async def _send(self) -> None:
        while self._held:
            batch, self._held = self._held, []
            await self._saved()
            for attendee, news in batch:
                if attendee.present:
                    attendee.client.send(news)
        self._sending = None


class Attendee:
    """One client's stay at one table, as a player or a spectator."""

    def __init__(self, client: Client, outbox: Outbox) -> None:
        self.client = client
        self.present = True
        self.wants_rematch = False
        self._outbox = outbox
        self._game: SharedGame | None = None
        self._last_view: View | None = None

    def tell(self, news: TableNews) -> None:
        self._outbox.post(self, news)

    def watch(self, game: SharedGame, seat: int | None) -> None:
        self._game = game
        game.table.watch(seat, self._see)

    def leave(self) -> None:
        self.present = False
        if self._game:
            self._game.table.unwatch(self._see)

    def _see(self, view: View) -> None:
        # A move that this seat can't see, such as a rival's seña, must send nothing at all.
        if (game := self._game) and view != self._last_view:
            seen = Seen.after(self._last_view, view, game.turn)
            if self._outbox.empty and not game.must_be_saved(view):
                self.client.send(seen)
            else:
                self.tell(seen)
            self._last_view = view
