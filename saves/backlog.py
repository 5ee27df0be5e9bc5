"""Moves on their way to the disk. Play keeps within one of it, so a crash can cost only that."""

import asyncio
from collections import deque
from time import monotonic

PATIENCE = 0.5  # seconds: a disk that is slower than this is not waited for
POLL_SECONDS = 0.002
FRAME_SECONDS = 0.015  # a lone move is drawn first: writing it meanwhile would slow the drawing


class Backlog:
    """The event loop adds to it, and the thread that writes takes away."""

    def __init__(self) -> None:
        self._made: deque[float] = deque()

    def __len__(self) -> int:
        return len(self._made)

    def add(self) -> None:
        self._made.append(monotonic())

    def remove(self, count: int) -> None:
        """The oldest have been written, or have failed to be."""
        for _ in range(count):
            self._made.popleft()

    def over(self, count: int) -> bool:
        """Whether there are more than that many, and they are still worth waiting for."""
        made = self._made.copy()
        return len(made) > count and monotonic() - made[0] < PATIENCE

    async def down_to(self, count: int = 0) -> None:
        while self.over(count):
            await asyncio.sleep(POLL_SECONDS)
