"""Writing one game to disk as it is played."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tapete.core.clocked_table import clock_of
from tapete.core.game import Game
from tapete.core.table import TakenOver
from tapete.saves.games.ownership import Ownership, Snapshot
from tapete.saves.writer import Writer

WAIT_SECONDS = 0.5  # a slower disk gets a warning, and play goes on
POLL_SECONDS = 0.5
AWAY_SECONDS = 120  # a longer gap between moves isn't playing time
SAVE, CHECK = "save", "check"

Trouble = OSError | TakenOver


class Stopwatch:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._last = time.monotonic()

    @property
    def seconds(self) -> int:
        return round(self._seconds + min(time.monotonic() - self._last, AWAY_SECONDS))

    def lap(self) -> int:
        """The playing time so far. Call it at every move."""
        moment = time.monotonic()
        self._seconds += min(moment - self._last, AWAY_SECONDS)
        self._last = moment
        return round(self._seconds)


class TickCounter:
    """A stopwatch for a game with a clock of its own, which stands still in a pause."""

    def __init__(self, game: Game) -> None:
        self._clock = clock_of(game)
        self._seconds = 0.0
        self._last = self._clock.tick

    @property
    def seconds(self) -> int:
        return self.lap()

    def lap(self) -> int:
        self._seconds += float((self._clock.tick - self._last) / self._clock.speed)
        self._last = self._clock.tick
        return round(self._seconds)


class Autosave:
    """Keeps one game's file up to date, and notices when another window takes the game.

    `report` is called, from any thread, when the trouble changes.
    """

    def __init__(self, ownership: Ownership, report: Callable[[Trouble | None], None]) -> None:
        self.ownership = ownership
        self._report = report
        self._writer = Writer(lambda key: report(self.trouble))
        self._latest: Snapshot | None = None
        self._written: Snapshot | None = None
        self._taken_over = self._ended = False
        game = ownership.save.game
        self._stopwatch = TickCounter(game) if game.spec.clocked else Stopwatch()
        self.reopen()

    @property
    def seconds(self) -> int:
        """The game's whole playing time, as a save made now would have it."""
        return self.ownership.save.record.seconds + self._stopwatch.seconds

    @property
    def trouble(self) -> Trouble | None:
        if self._taken_over:
            return TakenOver()
        error = self._writer.troubles.get(SAVE)
        return error if error is None or isinstance(error, OSError) else OSError(0, repr(error))

    @property
    def done(self) -> bool:
        return self._ended or not (self._on_screen or self.unsaved)

    @property
    def unsaved(self) -> Snapshot | None:
        """The game as it stands, while the disk is behind."""
        return None if self._ended or self._latest is self._written else self._latest

    def keep(self) -> None:
        """Save the game, and return once it is on disk, or the disk has failed or proved slow.

        Raises TakenOver if the game is now another window's. A clocked game is waited for only at
        its end, since a wait would make it stutter.
        """
        self._queue_snapshot()
        if self.ownership.over or not self.ownership.save.game.spec.clocked:
            self._writer.wait(SAVE, WAIT_SECONDS)
        if self._taken_over:
            raise TakenOver

    def release(self) -> None:
        """The player has left the game. What is still unsaved will be written when it can be."""
        if not self.ownership.over:
            self._queue_snapshot()  # for the playing time, and a clocked game's last ticks
        self._on_screen = False

    def reopen(self) -> None:
        """The player has come back to the game."""
        self._on_screen = True
        self._writer.write(CHECK, self._check, POLL_SECONDS)

    def abandon(self) -> None:
        """Write no more, and return once no write is under way."""
        self._ended = True
        self._writer.flush()

    def flush(self) -> bool:
        """Wait for one try at writing what is unsaved, and say whether nothing is left."""
        if self.unsaved:
            self._writer.flush()
        return not self.unsaved

    def _queue_snapshot(self) -> None:
        self._latest = self.ownership.snapshot(self._stopwatch.lap())
        self._writer.write(SAVE, partial(self._write, self._latest))

    def _write(self, snapshot: Snapshot) -> None:
        if not self._ended:
            try:
                self.ownership.write(snapshot)
            except TakenOver:
                self._give_way()
            self._written = snapshot
            if snapshot.entry:
                self._ended = True

    def _check(self) -> None:
        if self._on_screen and not self._ended:
            try:
                with suppress(OSError):  # the next write will tell of it
                    if not self.unsaved:
                        self.ownership.check()
            except TakenOver:
                self._give_way()
            self._writer.write(CHECK, self._check, POLL_SECONDS)

    def _give_way(self) -> None:
        self._taken_over = self._ended = True
        self._report(self.trouble)
