"""The writer of tables and tournaments, as the event loop sees it."""

import asyncio
from collections.abc import Callable, Collection
from typing import TypeVar

from tapete.saves.writer import Writer
from tapete.server.log import log

PATIENCE = 1.0  # seconds: past it, play goes on with a warning

T = TypeVar("T")


class DiskWriter:
    def __init__(self, trouble_changed: Callable[[str], None]) -> None:
        self._trouble_changed = trouble_changed
        self._writer = Writer(lambda key: self._loop.call_soon_threadsafe(self._report, key))
        self._written_to = False

    @property
    def unsaved(self) -> Collection[str]:
        """The keys whose writes are failing, or too slow."""
        return self._writer.troubles.keys()

    def write(
        self, key: str, job: Callable[[], T], done: Callable[[T], None] = lambda result: None
    ) -> None:
        """The job runs in a thread until it succeeds, and then `done` runs on the loop."""
        self._loop, self._written_to = asyncio.get_running_loop(), True
        self._writer.write(key, lambda: self._loop.call_soon_threadsafe(done, job()))

    async def saved(self, key: str) -> bool:
        """Wait until its latest state is on disk, unless the disk is failing or too slow."""
        tried = self._writer.tried(key)
        await asyncio.wait([asyncio.wrap_future(tried)], timeout=PATIENCE)
        self._writer.stop_waiting(key, tried)
        return key not in self.unsaved

    async def close(self) -> None:
        """Try once more whatever is unsaved."""
        while self._written_to:  # a write's `done` may ask for another
            self._written_to = False
            await asyncio.to_thread(self._writer.flush)
        self._writer.stop_retrying()

    def _report(self, key: str) -> None:
        if trouble := self._writer.troubles.get(key):
            log("error", f"{key} is not saved:", trouble)
        else:
            log("saved", key)
        self._trouble_changed(key)
