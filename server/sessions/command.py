"""A command that needs no terminal, such as `ssh HOST stats`. No shell ever sees its words."""

import asyncio
import socket
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import is_guest
from tapete.saves.files import MAX_BYTES
from tapete.server.ipc import ServerEnd
from tapete.server.players import command as command_process
from tapete.server.players.command import Output
from tapete.server.players.context import COMMANDS
from tapete.server.players.fork_server import SOCKETS
from tapete.server.protocol import requests
from tapete.server.sessions.channel import Channel, Opening
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.services import Services

MAX_LENGTH = 200
MAX_SECONDS = 120
MAX_IMPORT_SECONDS = 1800  # every game is played through again
YES = {"y", "yes", "s", "si", "sí", "sim"}


def command_words(typed: str) -> list[str]:
    """None of them, unless the first is one of the commands."""
    name, *rest = typed[:MAX_LENGTH].split() or [""]
    return [name.lower(), *rest] if name.lower() in COMMANDS else []


class CommandSession:
    playing = False

    def __init__(self, services: Services, peer: Peer, channel: Channel, opening: Opening) -> None:
        self.peer = peer
        self._services = services
        self._channel = channel
        self._opening = opening
        self._input = bytearray()
        self._input_came = asyncio.Event()
        self._input_ended = asyncio.Event()
        self._ending = Message("the server couldn't do that")
        self._seconds = MAX_SECONDS
        self.tell_account_news()

    def start(self) -> None:
        self._work = asyncio.create_task(self._answer(command_words(self._opening.command)))
        self._work.add_done_callback(self._reply)

    def end(self, reason: Message) -> None:
        self._ending = reason
        self._work.cancel()

    def tell_account_news(self) -> None:
        """It is printed after the command's own output."""
        advice = Message("the command “keys” lists your devices")
        self._account_news = self._services.accounts.news_for(self.peer, advice)

    async def _answer(self, words: list[str]) -> Output:
        # The rest of a code may follow in words of its own, if it was typed with spaces.
        code = " ".join(word for word in words[1:] if not word.startswith("-"))
        if words == ["import"]:
            self._seconds = MAX_IMPORT_SECONDS
        async with asyncio.timeout(self._seconds):
            if words[0] == "link" and code:
                return await self._use_code(code, confirmed="--yes" in words)
            return await self._run(words)

    async def _use_code(self, code: str, confirmed: bool) -> Output:
        """It starts no process, since a stranger to a private server may get this far."""
        accounts = self._services.accounts
        answer = await asyncio.shield(accounts.use_code(self.peer, code, confirmed=confirmed))
        if answer.needs_confirming:
            await self._confirm(answer.words)
            return await self._use_code(code, confirmed=True)
        await accounts.settled()
        return Output(0, self._line(answer.words))

    async def _confirm(self, warning: Message) -> None:
        self._channel.write_error(self._encode(self._line(warning)))
        if self._opening.window is None:
            raise Refusal("nothing has changed; to go ahead, add --yes")
        self._channel.write_error(self._encode(self._line(Message("to go ahead, type yes"))))
        if (await self._read_line()).strip().lower() not in YES:
            raise Refusal("nothing has changed")

    async def _read_line(self) -> str:
        """The client's terminal is raw, so what is typed is echoed and rubbed out here."""
        line = ""
        while len(line) < MAX_LENGTH and (self._input or not self._input_ended.is_set()):
            await self._input_came.wait()
            self._input_came.clear()
            typed = self._input.decode(errors="replace")
            self._input.clear()
            for key in typed[:MAX_LENGTH]:
                if key in "\r\n\x03\x04":  # Enter, Ctrl+C and Ctrl+D
                    self._channel.write_error(b"\r\n")
                    return line if key in "\r\n" else ""
                line = line[:-1] if key in "\b\x7f" else line + key * key.isprintable()
                self._channel.write_error(f"\r{line}\x1b[K".encode())
        return ""

    async def _run(self, words: list[str]) -> Output:
        services = self._services
        services.admission.admit(self.peer)
        services.sessions.check_room_for_command(self.peer)
        services.sessions.start(self, self._last_as_long_as_the_work())
        self.peer.log("command", words[0])
        if words != ["import"]:
            return await self._run_process(words)
        if is_guest(self.peer.account):
            raise Refusal("a guest has no account; connect with an SSH key")
        with NamedTemporaryFile(dir=services.folder.path / SOCKETS) as upload:
            await self._receive(upload)
            return await self._run_process(words, Path(upload.name))

    async def _receive(self, upload: IO[bytes]) -> None:
        """The input goes to the disk as it comes, since an export may be of any size."""
        most_mb = self._services.lobby.limits.max_storage_mb
        while self._input or not self._input_ended.is_set():
            await self._input_came.wait()
            self._input_came.clear()
            upload.write(self._input)
            self._input.clear()
            if upload.tell() > most_mb * 2**20:
                cause = Message("it is larger than {size} MB", size=most_mb)
                raise Refusal("the file was not imported: {cause}", cause=cause)
        upload.flush()

    async def _run_process(self, words: list[str], upload: Path | None = None) -> Output:
        services = self._services
        context = services.player_context(self.peer, self._opening.environment)
        near, far = socket.socketpair()
        answering = asyncio.create_task(self._answer_questions(ServerEnd(near)))
        try:
            main = services.frontend.command
            return await command_process.run(main, context, far, words, upload)
        finally:
            answering.cancel()

    async def _last_as_long_as_the_work(self) -> bool:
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
        told = "".join(map(self._line, self._account_news))
        self._channel.write(self._encode(output.out))
        self._channel.write_error(self._encode(output.errors + told))
        self._channel.close(output.status)

    def _output(self, work: asyncio.Task[Output]) -> Output:
        try:
            return work.result()
        except Refusal as refusal:
            reason = refusal.message
        except TimeoutError:
            reason = Message("a command may take at most {time} seconds", time=self._seconds)
        except asyncio.CancelledError:
            reason = self._ending
        except Exception as error:
            self.peer.log("failed", f"a command: {error!r}")
            reason = self._ending
        self.peer.log("refused", reason)
        return Output(1, errors=self._line(reason))

    def _line(self, words: Message) -> str:
        return f"{self._services.frontend.translate(words, self._opening.environment)}\n"

    def _encode(self, text: str) -> bytes:
        return (text.replace("\n", "\r\n") if self._opening.window else text).encode()

    # From the client

    def take_input(self, data: bytes) -> None:
        self._input += data[: MAX_BYTES + 1 - len(self._input)]
        self._input_came.set()
        if len(self._input) > MAX_BYTES:
            self.end_input()

    def end_input(self) -> None:
        self._input_ended.set()
        self._input_came.set()

    def resize(self, columns: int, rows: int) -> None:
        """Its output is lines, which fit any window."""

    def pause_output(self) -> None:
        """Its output is written once, as it ends."""

    resume_output = pause_output
