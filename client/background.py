"""Running the solver in a thread, without slowing the keys."""

import asyncio
import gc
import time
from collections.abc import Callable
from threading import Event, Lock
from typing import TypeVar

from tapete.core.solitaire.solver import Checkpoint

T = TypeVar("T")

_one_at_a_time = Lock()  # which bounds the memory, too


class SearchCancelled(Exception):
    """Unwinds a search whose answer nobody is waiting for."""


def give_way() -> None:
    """Offer the GIL. Left alone, a busy thread keeps it for 5 ms each time the event loop wants
    it, and one key press wants it many times.
    """
    time.sleep(0)


async def in_background(search: Callable[[Checkpoint], T]) -> T:
    """Run a search, giving it a `checkpoint` to call. Cancelling the wait ends the search."""
    cancelled = Event()

    def checkpoint() -> None:
        if cancelled.is_set():
            cancelled.clear()  # the search calls this again while it frees its memory
            raise SearchCancelled
        give_way()

    def run() -> T:
        # A search makes no cycles, and a collection that walked its tables would freeze the screen.
        with _one_at_a_time:
            gc.disable()
            try:
                return search(checkpoint)
            finally:
                gc.enable()

    try:
        return await asyncio.to_thread(run)
    finally:
        cancelled.set()
