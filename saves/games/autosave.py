"""Writing one game to disk as it is played."""

import time
from collections.abc import Callable
from threading import Condition, Thread

from tapete.core.clocked_table import clock_of
from tapete.core.game import Game
from tapete.core.table import TakenOver
from tapete.saves.games.ownership import Ownership, Snapshot

WAIT_SECONDS = 0.5  # a slower disk gets a warning, and play goes on
POLL_SECONDS = 0.5
AWAY_SECONDS = 120  # a longer gap between moves isn't playing time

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
    """Writes the latest snapshot of one game, tries again while the disk fails, and notices when
    another window takes the game. It writes in a thread, so that a disk that hangs can be left to
    it. `report` is called, from either thread, when the trouble changes.
    """

    def __init__(self, ownership: Ownership, report: Callable[[Trouble | None], None]) -> None:
        self.ownership = ownership
        self.trouble: Trouble | None = None
        self._report = report
        self._state = Condition()
        self._unsaved: Snapshot | None = None
        self._tried = True  # whether a write of the latest snapshot has ended, well or badly
        self._on_screen = True
        self._running = False
        game = ownership.save.game
        self._stopwatch = TickCounter(game) if game.spec.clocked else Stopwatch()
        self.reopen()

    @property
    def seconds(self) -> int:
        """The game's whole playing time, as a save made now would have it."""
        return self.ownership.save.record.seconds + self._stopwatch.seconds

    @property
    def done(self) -> bool:
        return not self._running

    @property
    def unsaved(self) -> Snapshot | None:
        """The game as it stands, while the disk is behind."""
        return self._unsaved

    def keep(self) -> None:
        """Save the game, and return once it is on disk, or the disk has failed or proved slow.

        Raises TakenOver if the game is now another window's. A clocked game is waited for only at
        its end, since a wait would make it stutter.
        """
        with self._state:
            self._queue_snapshot()
            is_running_clock = self.ownership.save.game.spec.clocked and not self.ownership.over
            must_wait = not (is_running_clock or isinstance(self.trouble, TimeoutError))
            if must_wait and not self._state.wait_for(self._has_tried, WAIT_SECONDS):
                self._set_trouble(TimeoutError())
            if isinstance(self.trouble, TakenOver):
                raise TakenOver

    def release(self) -> None:
        """The player has left the game. What is still unsaved will be written when it can be."""
        with self._state:
            if not self.ownership.over:
                self._queue_snapshot()  # for the playing time, and a clocked game's last ticks
            self._on_screen = False
            self._state.notify_all()

    def reopen(self) -> None:
        """The player has come back to the game."""
        with self._state:
            self._on_screen = True
            if not self._running:
                self._running = True
                Thread(target=self._work, name="autosave", daemon=True).start()

    def abandon(self) -> None:
        """Write no more, and return once no write is under way."""
        with self._state:
            self._unsaved, self._on_screen, self._tried = None, False, False
            self._state.notify_all()
            self._state.wait_for(lambda: self.done)
            self.trouble = None

    def flush(self) -> bool:
        """Wait for one try at writing what is unsaved, and say whether nothing is left."""
        with self._state:
            self._tried = self._unsaved is None
            self._state.notify_all()
            self._state.wait_for(self._has_tried)
            return self._unsaved is None

    def _has_tried(self) -> bool:
        return self._tried or self.done

    def _queue_snapshot(self) -> None:
        if self._running:
            self._unsaved, self._tried = self.ownership.snapshot(self._stopwatch.lap()), False
            self._state.notify_all()

    def _set_trouble(self, trouble: Trouble | None) -> None:
        changed = type(trouble) is not type(self.trouble)
        self.trouble = trouble
        if changed:
            self._report(trouble)

    def _work(self) -> None:
        try:
            while self._write_or_check():
                pass
        except BaseException:
            with self._state:
                self._set_trouble(OSError())
                self._stop()
            raise

    def _write_or_check(self) -> bool:
        """Returns whether to go on."""
        with self._state:
            self._state.wait_for(lambda: not self._tried, POLL_SECONDS)
            snapshot = self._unsaved
            if snapshot is None and not self._on_screen:
                return self._stop()
        trouble = self._try(snapshot)
        with self._state:
            if isinstance(trouble, TakenOver):
                self._unsaved = None
                self._set_trouble(trouble)
                return self._stop()
            if self._unsaved is snapshot:  # else there is already a later one to write
                self._unsaved, self._tried = snapshot if trouble else None, True
                self._set_trouble(trouble)
                self._state.notify_all()
                if snapshot and snapshot.entry and not trouble:
                    return self._stop()
            return True

    def _stop(self) -> bool:
        self._running = False
        self._state.notify_all()
        return False

    def _try(self, snapshot: Snapshot | None) -> Trouble | None:
        try:
            if snapshot:
                self.ownership.write(snapshot)
            else:
                self.ownership.check()
        except (OSError, TakenOver) as trouble:
            return trouble
        return None
