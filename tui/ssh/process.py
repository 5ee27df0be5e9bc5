"""A player's process and its pty, seen from the server."""

import asyncio
import multiprocessing
import os
import socket
import termios
import tty
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from tapete.core.refusal import Refusal
from tapete.tui.ssh import child
from tapete.tui.ssh.link import ServerEnd
from tapete.tui.ssh.visit import Visit

_FORKS = multiprocessing.get_context("forkserver")
# Starting a process waits on the fork server, and multiprocessing isn't safe across threads.
_FORKING = ThreadPoolExecutor(1, "forking")


async def start_fork_server() -> None:
    """It imports the whole app once, so that each player's process starts warm and shares it."""
    for name in [name for name in os.environ if name.startswith("TEXTUAL")]:
        del os.environ[name]
    _FORKS.set_forkserver_preload(["tapete.tui.ssh.preload"])
    first = _FORKS.Process()
    for step in (first.start, first.join):
        await asyncio.wrap_future(_FORKING.submit(step))


class PlayerProcess:
    def __init__(self, output: Callable[[bytes], None]) -> None:
        self._output = output
        self._loop = asyncio.get_running_loop()
        self._hung_up = asyncio.Event()
        try:
            self._pty, app_end = os.openpty()
            near, self._far = socket.socketpair()
        except OSError:
            raise Refusal("the server is full; try again in a while") from None
        self.link = ServerEnd(near)
        self._app_end = Connection(app_end)  # the wrapper lets a descriptor cross to the child
        os.set_blocking(self._pty, False)
        _take_keys_as_typed(app_end)
        self.resume()

    async def run(self, visit: Visit) -> int:
        """Until the process ends, by itself or after `hang_up`. Returns its exit status."""
        process = _FORKS.Process(target=child.main, args=(visit, self._app_end, self._far))
        try:
            with self._app_end, self._far:
                await asyncio.wrap_future(_FORKING.submit(process.start))
        except (OSError, EOFError):
            self.hang_up()
            return -1
        ended = asyncio.Event()
        self._loop.add_reader(process.sentinel, ended.set)
        killing = asyncio.create_task(self._kill_if_it_lingers(process.kill))
        await ended.wait()
        killing.cancel()
        self._loop.remove_reader(process.sentinel)
        while self._pass_output():
            pass
        self.hang_up()
        status = await asyncio.wrap_future(_FORKING.submit(lambda: process.exitcode))
        return -1 if status is None else status

    async def _kill_if_it_lingers(self, kill: Callable[[], None]) -> None:
        await self._hung_up.wait()
        await asyncio.sleep(child.SECONDS_TO_SAVE)
        kill()

    def hang_up(self) -> None:
        if not self._hung_up.is_set():
            self.pause()
            self._hung_up.set()
            os.close(self._pty)

    def type(self, keys: bytes) -> None:
        if not self._hung_up.is_set():
            with suppress(OSError):  # what the app is too far behind to take is dropped
                os.write(self._pty, keys)

    def resize(self, columns: int, rows: int) -> None:
        if not self._hung_up.is_set():
            termios.tcsetwinsize(self._pty, (rows, columns))

    def pause(self) -> None:
        if not self._hung_up.is_set():
            self._loop.remove_reader(self._pty)

    def resume(self) -> None:
        if not self._hung_up.is_set():
            self._loop.add_reader(self._pty, self._pass_output)

    def _pass_output(self) -> bool:
        try:
            data = b"" if self._hung_up.is_set() else os.read(self._pty, 1 << 16)
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        if data:
            self._output(data)
        else:
            self.pause()
        return bool(data)


def _take_keys_as_typed(terminal: int) -> None:
    """Keys may come before the app is up, and must not be echoed, edited or made into signals."""
    modes = termios.tcgetattr(terminal)
    modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN)
    modes[tty.IFLAG] &= ~(termios.ICRNL | termios.IXON)
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
