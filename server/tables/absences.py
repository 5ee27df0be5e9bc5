"""Who is away from a table, and for how long that may go on."""

import asyncio
from collections.abc import Callable

from tapete.saves.club.tables import StoppedClock, seconds_after
from tapete.server.timer import Timer

DAY = 24 * 60 * 60


class Absences:
    """Each absence has a clock of its own, which runs for the grace time.

    After an interruption the table waits for its people instead, and none of those clocks runs.
    The wait ends when they are all here at once, or after a day.
    """

    def __init__(self, grace: float, became_absent: Callable[[], None]) -> None:
        self.away: set[int] = set()
        self.absent: set[int] = set()  # away for longer than they may be
        self._grace = grace
        self._became_absent = became_absent
        self._due: dict[int, float] = {}  # when each one's grace ends, by the loop's clock
        self._grace_timer, self._wait_timer = Timer(), Timer()
        self._back: set[int] = set()  # those who have come at some time during the wait

    @property
    def waiting(self) -> bool:
        return self._wait_timer.deadline is not None

    @property
    def deadline(self) -> float | None:
        """When someone will next become absent, in Unix time."""
        return self._wait_timer.deadline or self._grace_timer.deadline

    def wait(self, stopped: StoppedClock | None = None) -> None:
        """Begin the wait, or go on with one that the server's stop cut short."""
        self._back = set(stopped.back if stopped else ())
        self._wait_timer.set(seconds_after(stopped, DAY), self._wait_ran_out)
        self._time(set())

    def shorten_wait(self, seconds: float) -> None:
        if self._wait_timer.seconds_left > seconds:
            self._wait_timer.set(seconds, self._wait_ran_out)

    def update(self, here: set[int], away: set[int], gone: set[int]) -> None:
        """Those who are `gone` can never come back, so they get no grace."""
        self.away = away
        self.absent = self.absent & away | gone
        self._back |= here
        if away == self.absent:
            self._wait_timer.cancel()
        self._time(set() if self.waiting else away - self.absent)

    def stopped_clock(self) -> StoppedClock | None:
        if not self.waiting:
            return None
        return StoppedClock.now(self._wait_timer.seconds_left, self._back)

    def close(self) -> None:
        self._wait_timer.cancel()
        self._time(set())

    def _time(self, seats: set[int]) -> None:
        if seats == self._due.keys():
            return
        moment = asyncio.get_running_loop().time()
        self._due = {seat: self._due.get(seat, moment + self._grace) for seat in seats}
        self._grace_timer.cancel()
        if seats:
            self._grace_timer.set(min(self._due.values()) - moment, self._grace_ran_out)

    def _grace_ran_out(self) -> None:
        first = min(self._due.values())
        self._count_absent({seat for seat, due in self._due.items() if due == first})

    def _wait_ran_out(self) -> None:
        self._count_absent(self.away - self._back)

    def _count_absent(self, seats: set[int]) -> None:
        self.absent |= seats
        self._time(self.away - self.absent)
        self._became_absent()
