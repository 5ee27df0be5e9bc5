"""The process that imports the whole app once. Each player's is forked from it, and shares that."""

import asyncio
import multiprocessing
import os
import shutil
import signal
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, chdir
from multiprocessing import resource_tracker
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FORKS = multiprocessing.get_context("forkserver")
# Relative to the server's folder: the system may clean its temporary folder at any time, and an
# absolute path may be too long for a socket.
SOCKETS = Path(".run")
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)

_THREAD = ThreadPoolExecutor(1, "forking")


async def call(job: Callable[[], T]) -> T:
    """Calls to multiprocessing wait on the fork server, and aren't safe across threads."""
    return await asyncio.wrap_future(_THREAD.submit(job))


@asynccontextmanager
async def running(folder: Path, preload: str) -> AsyncIterator[None]:
    """Meanwhile, the server's folder is the working folder."""
    for name in [name for name in os.environ if name.startswith("TEXTUAL")]:
        del os.environ[name]
    os.environ["PYTHONSAFEPATH"] = "1"  # it starts with -c, which would import from that folder
    with chdir(folder):
        shutil.rmtree(SOCKETS, ignore_errors=True)
        SOCKETS.mkdir(mode=0o700)
        multiprocessing.current_process()._config["tempdir"] = str(SOCKETS)  # type: ignore[attr-defined]
        FORKS.set_forkserver_preload([preload])
        try:
            await call(_start)
            yield
        finally:
            shutil.rmtree(SOCKETS, ignore_errors=True)


def _start() -> None:
    """`kill %1` signals the whole job, and without the fork server every session would seem to have
    crashed. So it inherits these signals blocked, and ends when the server does."""
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    resource_tracker.ensure_running()  # which unblocks some of them
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    first = FORKS.Process()
    first.start()
    first.join()
