"""One SSH channel: it hands what the client does to a session, and carries the answers."""

from collections.abc import Callable
from contextlib import suppress

import asyncssh

from tapete.core.message import Message
from tapete.server.players.context import safe_environment
from tapete.server.sessions.channel import Opening
from tapete.server.sessions.heartbeat import Heartbeat
from tapete.server.sessions.opening import AnySession, open_session
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.services import Services

MAX_VARIABLES = 64


class SshChannel(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        services: Services,
        peer: Peer,
        connection: asyncssh.SSHServerConnection,
        closed: Callable[["SshChannel"], None],
    ) -> None:
        self.session: AnySession | None = None
        self._services = services
        self._peer = peer
        # asyncssh's public keepalive doesn't tell when it is answered.
        self._heartbeat = Heartbeat(
            lambda: connection._make_global_request(b"keepalive@openssh.com")
        )
        self._closed = closed

    # From the client

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._ssh = chan
        chan._env = _FewVariables()  # asyncssh would keep as many as a client cares to send

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # it is never run: the session reads its words

    def subsystem_requested(self, subsystem: str) -> bool:
        self._peer.log("refused", "SFTP or another subsystem")
        return False

    def session_started(self) -> None:
        term = self._ssh.get_terminal_type()
        sent = self._ssh.get_environment_bytes().items()
        variables = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
        opening = Opening(
            command=self._ssh.get_command() or "",
            environment=safe_environment(term or "", variables),
            window=None if term is None else self._ssh.get_terminal_size()[:2],
        )
        self.session = open_session(self._services, self._peer, self, opening)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self.session:
            self.session.take_input(data)

    def eof_received(self) -> bool:
        if self.session:
            self.session.end_input()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self.session:
            self.session.resize(width, height)

    def pause_writing(self) -> None:
        if self.session:
            self.session.pause_output()

    def resume_writing(self) -> None:
        if self.session:
            self.session.resume_output()

    def connection_lost(self, exc: Exception | None) -> None:
        if self.session:
            self.session.end(Message("the connection closed"))
        self._closed(self)

    # From the session

    def write(self, data: bytes) -> None:
        self._heartbeat.note_output()
        with suppress(BrokenPipeError):
            self._ssh.write(data)

    def write_error(self, data: bytes) -> None:
        with suppress(BrokenPipeError):
            self._ssh.write_stderr(data)

    def close(self, status: int, parting_words: str = "") -> None:
        if parting_words:
            self.write(f"{parting_words}\r\n".encode())
        self._ssh.exit(status)
        self._closed(self)

    async def watch_silence(self, changed: Callable[[bool], None]) -> None:
        await self._heartbeat.run(changed)


class _FewVariables(dict[bytes, bytes]):
    def __setitem__(self, name: bytes, value: bytes) -> None:
        if len(self) < MAX_VARIABLES and len(name) + len(value) < 256:
            super().__setitem__(name, value)
