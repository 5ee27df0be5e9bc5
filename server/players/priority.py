"""On a server, one player's review, coach or solver gives way to everybody's play."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

NICENESS = 15
# Where Linux shares the cores by session, a thread's niceness counts only within its own.
SESSION_NICENESS = Path("/proc/self/autogroup")
SECONDS_BETWEEN_CHANGES = 0.1  # of a session's niceness; the kernel refuses more


class _Thinking:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(initializer=partial(os.nice, NICENESS))
        self._jobs = self._niceness = 0

    async def run(self, job: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        self._jobs += 1
        loop.call_later(SECONDS_BETWEEN_CHANGES, self._renice_session)
        try:
            return await loop.run_in_executor(self._threads, copy_context().run, job)
        finally:
            self._jobs -= 1
            self._renice_session()

    def _renice_session(self) -> None:
        wanted = NICENESS if self._jobs else 0
        if wanted != self._niceness:
            try:
                SESSION_NICENESS.write_text(str(wanted))
                self._niceness = wanted
            except BlockingIOError:
                asyncio.get_running_loop().call_later(SECONDS_BETWEEN_CHANGES, self._renice_session)
            except OSError:  # this kernel has no such groups
                pass


_thinking: _Thinking | None = None


def lower_thinking_priority() -> None:
    """For a process that leads its own session. Only Linux gives a thread its own niceness."""
    global _thinking
    if sys.platform == "linux":
        _thinking = _Thinking()


async def think(job: Callable[..., T], *arguments: object) -> T:
    """`asyncio.to_thread`, for work that no move waits on."""
    run = _thinking.run if _thinking else asyncio.to_thread
    return await run(partial(job, *arguments))
