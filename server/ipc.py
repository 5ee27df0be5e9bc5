"""The socket between the server and one player's process.

Requests go up as checked JSON. News comes down pickled: only that direction is trusted.
"""

import asyncio
import pickle
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import count
from typing import TypeVar

import msgspec

from tapete.core.refusal import Refusal
from tapete.server.protocol.news import News, Response
from tapete.server.protocol.requests import Ask, Question, Request

MAX_REQUEST = 4096
MAX_BACKLOG = 64 * 2**20
ANSWER_SECONDS = 20

T = TypeVar("T")


class _End:
    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._writer: asyncio.StreamWriter | None = None
        self._early: list[bytes] = []

    def _send(self, data: bytes) -> None:
        frame = len(data).to_bytes(4) + data
        if self._writer is None:
            self._early.append(frame)
        elif self._writer.transport.get_write_buffer_size() > MAX_BACKLOG:
            self._writer.transport.abort()
        elif not self._writer.is_closing():
            self._writer.write(frame)

    async def _frames(self, limit: int = 2**32) -> AsyncIterator[bytes]:
        reader, self._writer = await asyncio.open_connection(sock=self._socket)
        self._writer.write(b"".join(self._early))
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                while (size := int.from_bytes(await reader.readexactly(4))) <= limit:
                    yield await reader.readexactly(size)
        finally:
            self._writer.close()


class ServerEnd(_End):
    def send(self, news: News) -> None:
        self._send(pickle.dumps(news))

    async def requests(self) -> AsyncIterator[Request]:
        """Until the process closes its end. A request that makes no sense is passed over."""
        async for frame in self._frames(MAX_REQUEST):
            with suppress(msgspec.DecodeError, RecursionError):
                yield msgspec.json.decode(frame, type=Request)


class PlayerEnd(_End):
    def __init__(self, connection: socket.socket) -> None:
        super().__init__(connection)
        self._numbers = count()
        self._questions: dict[int, asyncio.Future[object]] = {}

    def send(self, request: Request) -> None:
        self._send(msgspec.json.encode(request))

    async def ask(self, question: Question, kind: type[T]) -> T:
        """The server's answer, or its refusal. Someone must be reading `news` meanwhile."""
        number = next(self._numbers)
        answer = self._questions[number] = asyncio.get_running_loop().create_future()
        self.send(Ask(number, question))
        try:
            value = await asyncio.wait_for(answer, ANSWER_SECONDS)
        except TimeoutError:
            value = None
        finally:
            del self._questions[number]
        if isinstance(value, kind):
            return value
        raise value if isinstance(value, Refusal) else Refusal("the server couldn't do that")

    def send_from_thread(self, request: Request) -> None:
        self._loop.call_soon_threadsafe(self.send, request)

    def ask_from_thread(self, question: Question, kind: type[T]) -> T:
        return asyncio.run_coroutine_threadsafe(self.ask(question, kind), self._loop).result()

    async def news(self) -> AsyncIterator[News]:
        self._loop = asyncio.get_running_loop()
        async for frame in self._frames():
            news = pickle.loads(frame)
            if not isinstance(news, Response):
                yield news
            elif (answer := self._questions.get(news.number)) and not answer.done():
                answer.set_result(news.value)
