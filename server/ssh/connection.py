"""One SSH connection: who is logging in, and the things that SSH could do but this server won't."""

import asyncio
import secrets
from collections import deque

import asyncssh

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import GUEST, key_account
from tapete.server.club import NEWCOMER_LOGIN
from tapete.server.ssh.admission import PRIVATE
from tapete.server.ssh.peer import Peer
from tapete.server.ssh.services import Services
from tapete.server.ssh.session import Session

# Connections let in beyond a limit, so that they can log in and be told why they can't stay.
SPARE_CONNECTIONS = 10
MAX_KEYS_OFFERED = 10
MAX_SESSIONS = 10  # on one connection


class SshConnection(asyncssh.SSHServer):
    def __init__(self, services: Services, connections: set["SshConnection"]) -> None:
        self._services = services
        self._connections = connections
        self._sessions: set[Session] = set()
        self._offered: asyncssh.SSHKey | None = None
        self._refused_keys: deque[str] = deque(maxlen=MAX_KEYS_OFFERED)
        self._login_failure = ""
        self._refused = False
        self._told_private = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh = conn
        address = (conn.get_extra_info("peername") or "?")[0]
        club, (own_address, port, *_rest) = self._services.club, conn.get_extra_info("sockname")
        self.peer = Peer(
            address=address,
            ssh_command=f"ssh -t {club.ssh_address(own_address, port)}",
            newcomer_address=club.ssh_address(own_address, port, newcomer=True),
        )
        self._start_login_timer()
        if self._too_many():
            self._disconnect(Refusal("too many connections; try again in a while"))
        else:
            self._connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._connections.discard(self)
        if not self.peer.account and not self._refused:
            self.peer.log("failed", self._login_failure or exc or "it left before logging in")

    def _too_many(self) -> bool:
        limits = self._services.limits
        neighbours = sum(other.peer.address == self.peer.address for other in self._connections)
        return (
            len(self._connections) >= limits.max_connections + 2 * SPARE_CONNECTIONS
            or neighbours >= limits.max_per_address + SPARE_CONNECTIONS
        )

    def _start_login_timer(self) -> None:
        """A connection that isn't playing has the login time to start, logged in or not."""
        seconds = self._services.limits.login_seconds
        self._timer = asyncio.get_running_loop().call_later(seconds, self._login_time_ran_out)

    def _login_time_ran_out(self) -> None:
        if self in self._connections and not any(session.busy for session in self._sessions):
            self._disconnect(Refusal("the time to log in ran out"))

    def _disconnect(self, reason: Refusal) -> None:
        self._refused = True
        self.peer.log("refused", reason)
        words = self._services.frontend.translate(reason, {})
        # A new connection must send its greeting first.
        loop = asyncio.get_running_loop()
        loop.call_soon(self.ssh.disconnect, asyncssh.DISC_BY_APPLICATION, words)

    # Logging in

    @property
    def _private(self) -> bool:
        return self._services.club.private

    def begin_auth(self, username: str) -> bool:
        self._login_failure = self._login_failure or "it offered no key"
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Also asked about keys that are merely offered, so this binds nobody: see auth_completed.
        self._offered = key
        self._login_failure = f"it did not prove that it holds {key.get_fingerprint()}"
        # A banned key logs in and is then refused: otherwise its client would go on as a guest.
        admission, name = self._services.admission, key_account(key.public_data)
        admission.reload()
        if admission.admits(name, self.peer.address):
            return True
        expected = self._services.accounts.link_codes.offers() and name not in admission.spare_keys
        if expected or username == NEWCOMER_LOGIN:
            return True  # all that it can do is present a code
        self._refused_keys.append(name)
        self._login_failure = "none of its keys is authorized"
        self.peer.log("refused", f"no line admits {key.get_fingerprint()}")
        return False

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try this once their keys have failed. With no questions, it admits a guest."""
        return self._admit_guest()

    def password_auth_supported(self) -> bool:
        return not self._private

    def validate_password(self, username: str, password: str) -> bool:
        return self._admit_guest()

    def _admit_guest(self) -> bool:
        self._offered = None
        if self._private and not self._told_private:
            self._told_private = True
            notice = Refusal(PRIVATE)
            self.ssh.send_auth_banner(f"{self._services.frontend.translate(notice, {})}\n")
        return not self._private

    def auth_completed(self) -> None:
        peer, key = self.peer, self._offered
        peer.key = key_account(key.public_data) if key else ""
        peer.account = peer.key or f"{GUEST}-{secrets.token_hex(8)}"  # see Admission.identify
        if self._services.admission.admits(peer.key, peer.address):
            self._services.admission.spare_keys.extend(self._refused_keys)
        peer.login = self.ssh.get_extra_info("username", "")

    # Once logged in

    def session_requested(self) -> Session | bool:
        if len(self._sessions) >= MAX_SESSIONS:
            return self._refuse("too many sessions on one connection")
        session = Session(self._services, self.peer, self.ssh, self._session_closed)
        self._sessions.add(session)
        return session

    def _session_closed(self, session: Session) -> None:
        self._sessions.discard(session)
        self._timer.cancel()
        self._start_login_timer()

    def connection_requested(self, *where: object) -> bool:
        return self._refuse("port forwarding")

    server_requested = unix_connection_requested = unix_server_requested = connection_requested  # type: ignore[assignment]

    def _refuse(self, what: str) -> bool:
        self.peer.log("refused", what)
        return False
