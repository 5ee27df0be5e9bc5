"""One player's SSH channel: it carries bytes to and from their process, within the limits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic

import asyncssh

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import is_guest
from tapete.server.players.child import OUT_OF_MEMORY, OUT_OF_MEMORY_UNSAVED
from tapete.server.players.context import PlayerContext, read_destination, safe_environment
from tapete.server.players.process import PlayerProcess
from tapete.server.protocol.news import Refused, Silence
from tapete.server.rate_limit import RateLimit
from tapete.server.ssh.command import Command, command_words
from tapete.server.ssh.heartbeat import Heartbeat
from tapete.server.ssh.peer import Peer
from tapete.server.ssh.services import Services

BURST_SECONDS = 4
RESIZE_COST = 40  # in bytes of input
MAX_VARIABLES = 64
# Ends any half-sent sequence, then undoes all that the app turns on.
RESET_TERMINAL = (
    b"\x18\x1b[0m\x1b[?2026l\x1b[<u\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l"
    b"\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h"
)


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        services: Services,
        peer: Peer,
        connection: asyncssh.SSHServerConnection,
        closed: Callable[["Session"], None],
    ) -> None:
        self.peer = peer
        self._services = services
        self._limits = limits = services.limits
        self._closed = closed
        self._heartbeat = Heartbeat(connection)
        self._process: PlayerProcess | None = None
        self._command: Command | None = None
        self._environment: dict[str, str] = {}
        self._input = RateLimit(limits.input_rate, limits.input_rate * BURST_SECONDS)
        self._last_input = monotonic()
        self._stalled_since: float | None = None
        self._ending: Refusal | None = None
        self._oversize = False

    @property
    def playing(self) -> bool:
        return self._process is not None and self._ending is None

    @property
    def busy(self) -> bool:
        return self.playing or self._command is not None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan._env = _FewVariables()  # asyncssh would keep as many as a client cares to send

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # it is never run: see session_started

    def subsystem_requested(self, subsystem: str) -> bool:
        self.peer.log("refused", "SFTP or another subsystem")
        return False

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        sent = self._channel.get_environment_bytes().items()
        variables = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
        self._environment = safe_environment(term or "", variables)
        admission, typed = self._services.admission, self._channel.get_command()
        admission.reload()
        self.peer = admission.identify(self.peer)
        if words := command_words(typed):
            self._command = Command(self._services, self.peer, self._channel, self._environment)
            self._command.start(words, self._context(None), self._command_done)
            return
        try:
            if objection := admission.objection(self.peer):
                raise objection
            destination = read_destination(typed)
            if term is None:
                raise Refusal("the games need a terminal: connect with ssh -t")
            if not self.peer.may_have_terminal:
                raise Refusal("the host has not allowed this key a terminal")
            self._services.sessions.make_room(self.peer)
            self._process = PlayerProcess(self._send)
        except OSError as error:
            self.peer.log("failed", error)
            self._exit(1, Refusal("the server is full; try again in a while"))
        except Refusal as refusal:
            self.peer.log("refused", refusal)
            self._exit(1, refusal)
        else:
            self.peer.log("connect", f"login {self.peer.login}")
            self._services.sessions.start(self, self._play(self._process, destination))

    def _command_done(self) -> None:
        self._command = None
        self._closed(self)

    def _context(self, destination: str | None) -> PlayerContext:
        return PlayerContext(
            folder=self._services.folder,
            account=self.peer.account,
            login=self.peer.login,
            environment=self._environment,
            limits=self._limits,
            ssh_command=self.peer.ssh_command,
            destination=destination,
            club=self._services.club,
        )

    async def _play(self, process: PlayerProcess, destination: str | None) -> bool:
        """Returns whether the player's games are all saved."""
        account, lobby = self.peer.account, self._services.lobby
        self._fit_window(*self._channel.get_terminal_size()[:2])
        ask_account = partial(self._services.accounts.answer, self.peer)
        attending = asyncio.create_task(lobby.attend(account, process.link, ask_account))
        status = await self._run(process, destination)
        await attending
        saved = status in {0, OUT_OF_MEMORY} and await lobby.saved(account)
        if status in {OUT_OF_MEMORY, OUT_OF_MEMORY_UNSAVED}:
            size = self._limits.memory_mb
            self.end(Refusal("you reached this server's limit of {size} MB of memory", size=size))
        elif status not in {0, 1}:  # with 1, the app has put the terminal right and said why
            self.end(Refusal("your session stopped unexpectedly"))
        self._say_goodbye(status, saved)
        if is_guest(account):
            await asyncio.to_thread(self._services.folder.forget_guests, account)
        return saved or is_guest(account)

    async def _run(self, process: PlayerProcess, destination: str | None) -> int:
        watching = [
            asyncio.create_task(self._watch_the_time()),
            asyncio.create_task(self._heartbeat.run(lambda on: process.link.send(Silence(on)))),
        ]
        try:
            return await process.run(self._services.frontend.main, self._context(destination))
        except (OSError, EOFError) as error:
            self.peer.log("failed", f"the player's process can't start: {error!r}")
            self.end(Refusal("the server can't start your session; try again in a while"))
            return 0
        finally:
            for task in watching:
                task.cancel()

    def end(self, reason: Refusal) -> None:
        """Hang up on the app, which saves and exits. The client is then told the reason."""
        if self._process and self._ending is None:
            self._ending = reason
            self._process.hang_up()

    def _say_goodbye(self, status: int, saved: bool) -> None:
        trouble = "" if saved else f" (status {status}; the last moves may not be saved)"
        self.peer.log("leave", f"{self._ending or 'quit'}{trouble}")
        words = [self._ending] if self._ending else []
        if self._ending:
            self._send(RESET_TERMINAL)
        if is_guest(self.peer.account):
            pass
        elif saved and self._ending:
            words.append(Refusal("your games are saved"))
        elif not saved and (self._ending or status == 0):  # else the app has said so itself
            words.append(Refusal("your last moves may not have been saved"))
        self._exit(0 if status == 0 and not words else 1, *words)

    def _exit(self, status: int, *words: Refusal) -> None:
        if words:
            translate = self._services.frontend.translate
            line = " ".join(translate(each, self._environment) for each in words)
            self._send(f"{line}\r\n".encode())
        self._process = None
        self._channel.exit(status)
        self._closed(self)

    def _send(self, data: bytes) -> None:
        self._heartbeat.note_output()
        with suppress(BrokenPipeError):
            self._channel.write(data)

    # From the client

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._last_input = monotonic()
        if self._command:
            self._command.take_input(data)
        elif self._within_rate(len(data)) and self._process:
            self._process.type(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._within_rate(RESIZE_COST) and self._process:
            self._fit_window(width, height)

    def _within_rate(self, cost: int) -> bool:
        if self._input.spend(cost):
            return True
        rate = self._limits.input_rate
        self.end(
            Refusal("you sent more than {rate} bytes a second, this server's limit", rate=rate)
        )
        return False

    def _fit_window(self, width: int, height: int) -> None:
        assert self._process is not None
        columns, rows = self._limits.max_columns, self._limits.max_rows
        self._process.resize(min(width, columns), min(height, rows))
        if (width > columns or height > rows) and not self._oversize:
            self._oversize = True
            notice = Refusal(
                "this server draws at most {columns}x{rows}", columns=columns, rows=rows
            )
            self._process.link.send(Refused(notice))

    def eof_received(self) -> bool:
        if self._command:
            self._command.end_input()
        self.end(Refusal("the connection closed"))
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        if self._command:
            self._command.end(Refusal("the connection closed"))
        self.end(Refusal("the connection closed"))
        self._closed(self)

    def pause_writing(self) -> None:
        self._stalled_since = monotonic()
        if self._process:
            self._process.pause()

    def resume_writing(self) -> None:
        self._stalled_since = None
        if self._process:
            self._process.resume()

    async def _watch_the_time(self) -> None:
        idle, stall = self._limits.idle_seconds, self._limits.stall_seconds
        while True:
            await asyncio.sleep(min(1, idle / 4, stall / 4))
            now = monotonic()
            if self._services.lobby.is_waiting(self.peer.account):
                self._last_input = now
            if self._stalled_since is not None and now - self._stalled_since > stall:
                self.end(Refusal("your terminal took no output for {time} seconds", time=stall))
            elif now - self._last_input > idle:
                self.end(Refusal("you were idle for {time} seconds", time=idle))


class _FewVariables(dict[bytes, bytes]):
    def __setitem__(self, name: bytes, value: bytes) -> None:
        if len(self) < MAX_VARIABLES and len(name) + len(value) < 256:
            super().__setitem__(name, value)
