"""One browser's socket: it hands what the player does to a session, and carries the answers.

A binary frame is the session's input or output. A text frame is one of the messages below, as JSON.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Meta, Struct

from tapete.core.message import Message
from tapete.server.rate_limit import RateLimit
from tapete.server.sessions.heartbeat import Heartbeat
from tapete.server.sessions.opening import AnySession
from tapete.server.web.entrance import Question

MAX_UNSENT = 2**16  # bytes, past which the player's process is no longer read
MAX_FRAMES = 500  # a second
PING_SECONDS = 4  # so that the page can tell a quiet table from a dead connection
PARTING_SECONDS = 2

Cells = Annotated[int, Meta(ge=1, lt=2**16)]


class Resize(Struct, tag="resize"):
    columns: Cells
    rows: Cells


class Pong(Struct, tag="pong"):
    pass


class Ping(Struct, tag="ping"):
    pass


class PageQuestion(Struct, tag="ask"):
    """No session is opened until the page has sent an answer."""

    question: Question


class End(Struct, tag="end"):
    words: str
    reconnect: bool


_read_message = msgspec.json.Decoder(Resize | Pong).decode


class WebChannel:
    def __init__(self, socket: web.WebSocketResponse, should_reconnect: Callable[[], bool]) -> None:
        self.session: AnySession | None = None
        self.closed = asyncio.Event()
        self._socket = socket
        self._should_reconnect = should_reconnect
        self._unsent = bytearray()
        self._end: End | None = None
        self._lost = False
        self._more = asyncio.Event()
        self._answered = asyncio.Event()
        self._heartbeat = Heartbeat(self._ping)

    async def carry(self, session: AnySession, stall_seconds: float) -> None:
        """Until the session has ended, and has saved its games."""
        self.session = session
        jobs = (self._receive(session), self._send(session), self._keep_alive(stall_seconds))
        tasks = [asyncio.create_task(job) for job in jobs]
        for task in tasks:
            task.add_done_callback(lambda task: self._hang_up(session))
        try:
            await self.closed.wait()
            await asyncio.wait(tasks, timeout=PARTING_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()

    def _hang_up(self, session: AnySession) -> None:
        self._lost = True  # if the page was only asleep, it is to come back by itself
        session.end(Message("the connection closed"))

    # From the browser

    async def _receive(self, session: AnySession) -> None:
        frames = RateLimit(MAX_FRAMES, 4 * MAX_FRAMES)
        with suppress(msgspec.DecodeError, ConnectionError):
            async for frame in self._socket:
                if frame.type not in {WSMsgType.BINARY, WSMsgType.TEXT} or not frames.spend():
                    break
                if frame.type is WSMsgType.BINARY:
                    session.take_input(frame.data)
                elif isinstance(message := _read_message(frame.data), Resize):
                    session.resize(message.columns, message.rows)
                else:
                    self._answered.set()

    async def _ping(self) -> None:
        """The page's script answers, so a tab that is frozen counts as silent."""
        self._answered.clear()
        await send(self._socket, Ping())
        await self._answered.wait()

    async def _keep_alive(self, stall_seconds: float) -> None:
        with suppress(TimeoutError):
            while True:
                await asyncio.sleep(PING_SECONDS)
                await asyncio.wait_for(self._ping(), stall_seconds)

    # From the session

    async def _send(self, session: AnySession) -> None:
        with suppress(ConnectionError):
            while self._unsent or not self._end:
                await self._more.wait()
                self._more.clear()
                data, self._unsent = bytes(self._unsent), bytearray()
                if len(data) > MAX_UNSENT:
                    session.resume_output()
                if data:
                    await self._socket.send_bytes(data)
            await send(self._socket, self._end)

    def write(self, data: bytes) -> None:
        before = len(self._unsent)
        self._unsent += data
        self._more.set()
        self._heartbeat.note_output()
        if self.session and before <= MAX_UNSENT < len(self._unsent):
            self.session.pause_output()

    write_error = write

    def close(self, status: int, parting_words: str = "") -> None:
        self._end = End("", True) if self._lost else End(parting_words, self._should_reconnect())
        self._more.set()
        self.closed.set()

    async def watch_silence(self, changed: Callable[[bool], None]) -> None:
        await self._heartbeat.run(changed)


async def send(socket: web.WebSocketResponse, message: Ping | PageQuestion | End) -> None:
    with suppress(ConnectionError):
        await socket.send_str(msgspec.json.encode(message).decode())
