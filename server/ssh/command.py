"""A command that needs no terminal, such as `ssh HOST stats`. No shell ever sees its words."""

import asyncio
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import asyncssh

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import is_guest
from tapete.saves.files import MAX_BYTES
from tapete.server.ipc import ServerEnd
from tapete.server.players import command as command_process
from tapete.server.players.command import Output
from tapete.server.players.context import COMMANDS, PlayerContext
from tapete.server.protocol import requests
from tapete.server.ssh.peer import Peer
from tapete.server.ssh.services import Services

MAX_LENGTH = 200
MAX_SECONDS = 120


def command_words(typed: str | None) -> list[str] | None:
    """None unless the first word is one of the commands."""
    name, *rest = (typed or "")[:MAX_LENGTH].split() or [""]
    return [name.lower(), *rest] if name.lower() in COMMANDS else None


class Command:
    playing = False

    def __init__(
        self,
        services: Services,
        peer: Peer,
        channel: asyncssh.SSHServerChannel[bytes],
        environment: Mapping[str, str],
    ) -> None:
        self.peer = peer
        self._services = services
        self._channel = channel
        self._environment = environment
        self._input = bytearray()
        self._input_ended = asyncio.Event()
        self._work: asyncio.Task[Output] | None = None
        self._ending = Refusal("the server couldn't do that")

    def start(self, words: list[str], context: PlayerContext, done: Callable[[], None]) -> None:
        # The rest of a code may follow in words of its own, if it was typed with spaces.
        code = " ".join(word for word in words[1:] if not word.startswith("-"))
        if words[0] == "link" and code:
            self._work = asyncio.create_task(self._use_code(code))
        else:
            self._work = asyncio.create_task(self._run(words, context))
        self._work.add_done_callback(self._reply)
        self._work.add_done_callback(lambda work: done())

    def take_input(self, data: bytes) -> None:
        self._input += data[: MAX_BYTES + 1 - len(self._input)]
        if len(self._input) > MAX_BYTES:
            self.end_input()

    def end_input(self) -> None:
        self._input_ended.set()

    def end(self, reason: Refusal) -> None:
        if self._work:
            self._ending = reason
            self._work.cancel()

    async def _use_code(self, code: str) -> Output:
        """It starts no process, since a stranger to a private server may get this far."""
        accounts = self._services.accounts
        outcome = await asyncio.shield(accounts.use_code(self.peer, code))
        await accounts.settled()
        return Output(0, self._line(outcome))

    async def _run(self, words: list[str], context: PlayerContext) -> Output:
        services = self._services
        if objection := services.admission.objection(self.peer):
            raise objection
        services.sessions.check_room_for_command(self.peer)
        services.sessions.start(self, self._last_as_long_as_the_work())
        self.peer.log("command", words[0])
        async with asyncio.timeout(MAX_SECONDS):
            if words == ["import"]:
                await self._input_ended.wait()
            near, far = socket.socketpair()
            answering = asyncio.create_task(self._answer_questions(ServerEnd(near)))
            try:
                main = services.frontend.command
                return await command_process.run(main, context, far, words, bytes(self._input))
            finally:
                answering.cancel()

    async def _last_as_long_as_the_work(self) -> bool:
        assert self._work is not None
        await asyncio.wait([self._work])
        if is_guest(self.peer.account):
            await asyncio.to_thread(self._services.folder.forget_guests, self.peer.account)
        return True

    async def _answer_questions(self, link: ServerEnd) -> None:
        ask_account = partial(self._services.accounts.answer, self.peer)
        async for request in link.requests():
            if isinstance(request, requests.Ask):
                lobby = self._services.lobby
                link.send(
                    await asyncio.shield(lobby.answer(self.peer.account, request, ask_account))
                )

    def _reply(self, work: asyncio.Task[Output]) -> None:
        output = self._output(work)
        line_end = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        with suppress(BrokenPipeError):
            self._channel.write(output.out.replace("\n", line_end).encode())
            self._channel.write_stderr(output.errors.replace("\n", line_end).encode())
        self._channel.exit(output.status)

    def _output(self, work: asyncio.Task[Output]) -> Output:
        try:
            return work.result()
        except Refusal as refusal:
            reason = refusal
        except TimeoutError:
            reason = Refusal("a command may take at most {time} seconds", time=MAX_SECONDS)
        except asyncio.CancelledError:
            reason = self._ending
        except Exception as error:
            self.peer.log("failed", f"a command: {error!r}")
            reason = self._ending
        self.peer.log("refused", reason)
        return Output(1, errors=self._line(reason))

    def _line(self, words: Refusal) -> str:
        return f"{self._services.frontend.translate(words, self._environment)}\n"
