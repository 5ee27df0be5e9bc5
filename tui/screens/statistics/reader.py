"""Reading the history off the event loop, for a screen that may change its mind."""

import asyncio
from collections.abc import Callable
from functools import partial
from threading import Event

from tapete.saves.archive import Archive, Order, Query, Report, glance
from tapete.saves.totals import Progress
from tapete.tui.player import Player

PATIENCE = 0.25  # seconds before a wait is worth mentioning, and between news of it


class _Unwanted(Exception):
    """Ends a count in its thread, which would else hold up the next, and quitting too."""


class Reader:
    def __init__(self, player: Player, changed: Callable[[], None]) -> None:
        self.done: float | None = None  # the share counted, once a count has proved slow
        self._player = player
        self._archive = Archive(player.home)
        self._changed = changed
        self._latest: tuple[tuple[Query, Order], Report] | None = None

    async def glance(self) -> Report:
        def read(progress: Progress) -> Report:
            self._player.flush()
            return glance(self._player.home, progress)

        return await self._count(read)

    async def report(self, query: Query, order: Order) -> Report:
        if self._latest is None or self._latest[0] != (query, order):
            report = await self._count(partial(self._archive.report, query, order))
            self._latest = (query, order), report
        return self._latest[1]

    async def _count(self, read: Callable[[Progress], Report]) -> Report:
        unwanted, done = Event(), 0.0

        def progress(share: float) -> None:
            nonlocal done
            done = share
            if unwanted.is_set():
                raise _Unwanted

        counting = asyncio.ensure_future(asyncio.to_thread(read, progress))
        try:
            while not (await asyncio.wait([counting], timeout=PATIENCE))[0]:
                self.done = done
                self._changed()
            return counting.result()
        finally:
            self.done = None
            unwanted.set()
            counting.cancel()
