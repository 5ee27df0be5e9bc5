"""Writing in the background: the latest write wins, a failure is retried, and waits are brief."""

import time
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass, field
from threading import Condition, Thread

RETRY_SECONDS = 0.5


@dataclass
class _Write:
    job: Callable[[], object]
    due: float
    tried: futures.Future[None] = field(default_factory=futures.Future)


class Writer:
    """Runs jobs one at a time in a thread, so that a disk that hangs can be left to it.

    Each thing that is written has a key. `trouble_changed` is called with it, from any thread,
    when its writes start or stop failing or being slow.
    """

    def __init__(self, trouble_changed: Callable[[str], object]) -> None:
        self.troubles: dict[str, Exception] = {}  # replaced whole, so any thread may read it
        self._trouble_changed = trouble_changed
        self._state = Condition()
        self._waiting: dict[str, _Write] = {}
        self._under_way: dict[str, _Write] = {}
        self._running = False

    def write(self, key: str, job: Callable[[], object], delay: float = 0) -> None:
        """The job runs until it succeeds, or a later one takes its place."""
        with self._state:
            write = _Write(job, time.monotonic() + delay)
            if (replaced := self._waiting.get(key)) and not replaced.tried.done():
                write.due, write.tried = min(write.due, replaced.due), replaced.tried
            self._waiting[key] = write
            self._state.notify()
            if not self._running:
                self._running = True
                Thread(target=self._work, name="writer", daemon=True).start()

    def tried(self, key: str) -> futures.Future[None]:
        """Done once the latest write has ended, well or badly. A slow disk isn't waited for."""
        with self._state:
            write = self._waiting.get(key) or self._under_way.get(key)
            if write and not isinstance(self.troubles.get(key), TimeoutError):
                return write.tried
        at_once = futures.Future[None]()
        at_once.set_result(None)
        return at_once

    def wait(self, key: str, seconds: float) -> None:
        futures.wait([tried := self.tried(key)], seconds)
        self.stop_waiting(key, tried)

    def stop_waiting(self, key: str, tried: futures.Future[None]) -> None:
        with self._state:
            if not tried.done():
                self._set_trouble(key, TimeoutError("the disk is slow"))

    def flush(self) -> None:
        """Wait for one more try at everything, however long it takes."""
        with self._state:
            for key, write in (self._under_way | self._waiting).items():
                if key in self._waiting:
                    self.write(key, write.job)
                elif write.tried.done():  # a retry
                    write.tried = futures.Future()
            writes = [*self._under_way.values(), *self._waiting.values()]
        futures.wait([write.tried for write in writes])

    def stop_retrying(self) -> None:
        with self._state:
            self._waiting = {k: w for k, w in self._waiting.items() if not w.tried.done()}

    def _work(self) -> None:
        while key := self._next_key():
            write, trouble = self._under_way[key], None
            try:
                write.job()
            except Exception as error:  # whatever it is, the player must know that nothing is saved
                trouble = error
            with self._state:
                if trouble or key not in self._waiting:
                    self._set_trouble(key, trouble)
                if trouble:
                    write.due = time.monotonic() + RETRY_SECONDS
                    self._waiting.setdefault(key, write)
                del self._under_way[key]
                if not write.tried.done():  # nobody waits for a retry
                    write.tried.set_result(None)

    def _next_key(self) -> str | None:
        with self._state:
            while self._waiting:
                key = min(self._waiting, key=lambda key: self._waiting[key].due)
                if (early := self._waiting[key].due - time.monotonic()) <= 0:
                    self._under_way[key] = self._waiting.pop(key)
                    return key
                self._state.wait(early)
            self._running = False
            return None

    def _set_trouble(self, key: str, trouble: Exception | None) -> None:
        if type(trouble) is not type(self.troubles.get(key)):
            self.troubles = {k: t for k, t in {**self.troubles, key: trouble}.items() if t}
            self._trouble_changed(key)
