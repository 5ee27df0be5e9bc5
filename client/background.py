"""Long work in a thread, which can be cancelled and doesn't slow the keys."""

import asyncio
import gc
import time
from collections.abc import Callable
from threading import Event, Lock
from typing import TypeVar

from tapete.server.players.priority import think

T = TypeVar("T")
Progress = Callable[[float], None]  # told the share that is done
PATIENCE = 0.25  # seconds before a wait is worth mentioning, and between news of it

_one_search_at_a_time = Lock()  # which bounds the memory, too


class _Cancelled(Exception):
    """Unwinds a job whose answer nobody is waiting for."""


def give_way() -> None:
    """Offer the GIL. Left alone, a busy thread keeps it for 5 ms each time the event loop wants
    it, and one key press wants it many times.
    """
    time.sleep(0)


async def with_progress(job: Callable[[Progress], T], waiting: Progress = lambda share: None) -> T:
    """Cancelling the wait ends the job at its next report. `waiting` hears of a slow one."""
    cancelled, done = Event(), 0.0

    def progress(share: float) -> None:
        nonlocal done
        done = share
        if cancelled.is_set():
            cancelled.clear()  # a job may report again while it frees its memory
            raise _Cancelled
        give_way()

    running = asyncio.ensure_future(think(job, progress))
    try:
        while not (await asyncio.wait([running], timeout=PATIENCE))[0]:
            waiting(done)
        return running.result()
    finally:
        cancelled.set()
        running.cancel()


async def in_background(search: Callable[[Callable[[], None]], T]) -> T:
    """Run a search, giving it a checkpoint to call."""

    def run(progress: Progress) -> T:
        # A search makes no cycles, and a collection that walked its tables would freeze the screen.
        with _one_search_at_a_time:
            gc.disable()
            try:
                return search(lambda: progress(0))
            finally:
                gc.enable()

    return await with_progress(run)
