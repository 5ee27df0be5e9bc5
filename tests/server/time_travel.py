"""Lets minutes and days go by at once, for a lobby in this process."""

import asyncio
import time
from datetime import timedelta

from tapete.saves.club import tables
from tapete.server import timer

HOUR = 3600
DAY = 24 * HOUR


class TimeTravel:
    def __init__(self, monkeypatch):
        self._skipped = 0
        loop = asyncio.get_running_loop()
        loop_time, now = loop.time, tables.now
        monkeypatch.setattr(loop, "time", lambda: loop_time() + self._skipped)
        monkeypatch.setattr(timer, "time", lambda: time.time() + self._skipped)
        monkeypatch.setattr(tables, "now", lambda: now() + timedelta(seconds=self._skipped))

    async def skip(self, seconds, *people):
        """Those people have heard what came of it by the time that this returns."""
        for person in people:
            await person.settled()
        self._skipped += seconds
        await asyncio.sleep(0.001)
        for person in people:
            await person.settled()
