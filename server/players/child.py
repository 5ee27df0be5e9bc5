"""The start of a player's process: it takes its terminal, then runs the app that it was handed."""

import fcntl
import multiprocessing
import os
import resource
import signal
import socket
import sys
import termios
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from threading import Event, Thread

from tapete.server.players.context import PlayerContext
from tapete.server.players.fork_server import STOP_SIGNALS
from tapete.server.players.priority import lower_thinking_priority

# It is given its socket to the lobby, and returns 0 only if every game is saved.
PlayerMain = Callable[[PlayerContext, socket.socket], int]

OUT_OF_MEMORY = 75  # exit statuses
OUT_OF_MEMORY_UNSAVED = 76
SECONDS_TO_SAVE = 5


def run(
    main: PlayerMain, context: PlayerContext, terminal: Connection, link: socket.socket
) -> None:
    too_big = confine(context)
    lower_thinking_priority()
    try:
        take_terminal(terminal)
    except OSError:  # the client has already gone
        os._exit(0)
    status = main(context, link)
    if too_big.is_set():
        status = OUT_OF_MEMORY_UNSAVED if status else OUT_OF_MEMORY
    os._exit(status)


def confine(context: PlayerContext) -> Event:
    """Take the player's environment and limits. The event is set if memory runs out."""
    os.setsid()  # so that the host's Ctrl+C is for the server alone
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # nohup is for the server alone too
    signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    home = context.folder.home_of(context.account)
    os.environ.clear()
    os.environ.update(context.environment, TAPETE_HOME=str(home.path))
    too_big = Event()
    Thread(target=_guard, args=(context.limits.memory_mb, too_big), daemon=True).start()
    return too_big


def take_terminal(terminal: Connection) -> None:
    with terminal:
        for descriptor in range(3):
            os.dup2(terminal.fileno(), descriptor)
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)  # type: ignore[misc]
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", 1, "utf-8", closefd=False)  # type: ignore[misc]
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, "utf-8", closefd=False)  # type: ignore[misc]
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


def _guard(memory_mb: int, too_big: Event) -> None:
    """End the process, even a stuck one, if it outgrows its memory or the server dies."""
    server = multiprocessing.parent_process()
    assert server is not None
    unit = 1 if sys.platform == "darwin" else 1024
    while server.is_alive() and not too_big.is_set():
        server.join(1)
        if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit > memory_mb * 2**20:
            too_big.set()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(SECONDS_TO_SAVE)
    os._exit(OUT_OF_MEMORY_UNSAVED if too_big.is_set() else 1)
