"""Running the solver beside the screen, without the screen feeling it."""

import asyncio
import time
from collections.abc import Callable
from threading import Event
from typing import TypeVar

T = TypeVar("T")


class Unwanted(Exception):
    """Unwinds a search whose answer nobody is waiting for."""


def give_way() -> None:
    """Offer the GIL. Left alone, a busy thread keeps it for 5 ms each time the event loop wants
    it, and one key press wants it many times.
    """
    time.sleep(0)


async def in_background(search: Callable[[Callable[[], None]], T]) -> T:
    """Run a search, giving it a `breathe` to call. Cancelling the wait ends the search."""
    unwanted = Event()

    def breathe() -> None:
        if unwanted.is_set():
            raise Unwanted
        give_way()

    try:
        return await asyncio.to_thread(search, breathe)
    finally:
        unwanted.set()
