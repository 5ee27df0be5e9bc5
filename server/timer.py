"""A call that is due later."""

import asyncio
from collections.abc import Callable
from time import time


class Timer:
    """Setting it again replaces the call that was due."""

    def __init__(self) -> None:
        self.deadline: float | None = None  # Unix time, to show; None unless a call is due
        self._handle: asyncio.TimerHandle | None = None

    @property
    def seconds_left(self) -> float:
        if self._handle is None:
            return 0
        return max(self._handle.when() - asyncio.get_running_loop().time(), 0)

    def set(self, seconds: float, then: Callable[[], None]) -> None:
        self.cancel()
        self.deadline = time() + seconds
        self._handle = asyncio.get_running_loop().call_later(seconds, self._ring, then)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = self.deadline = None

    def _ring(self, then: Callable[[], None]) -> None:
        self.cancel()
        then()
