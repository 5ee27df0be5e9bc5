"""One SSH connection: who is logging in, and the things that SSH could do but this server won't."""

import asyncio
import secrets
from collections import deque

import asyncssh

from tapete.core.message import Message
from tapete.saves.club.accounts import GUEST, NEWCOMER_LOGIN, key_account
from tapete.server.sessions.admission import PRIVATE
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.services import Services
from tapete.server.ssh.channel import SshChannel

# Connections let in beyond a limit, so that they can log in and be told why they can't stay.
SPARE_CONNECTIONS = 10
MAX_KEYS_OFFERED = 30  # an agent offers every key that it holds
MAX_SESSIONS = 10  # on one connection
SHA1 = "ssh-rsa"  # as the name of a kind of signature
SHA1_REFUSED = Message(
    "your key was not accepted, because your SSH client signs with SHA-1; "
    "update the client, or make an Ed25519 key"
)


class SshConnection(asyncssh.SSHServer):
    def __init__(
        self, services: Services, connections: set["SshConnection"], spare_keys: deque[str]
    ) -> None:
        self._services = services
        self._connections = connections
        self._spare_keys = spare_keys
        self._channels: set[SshChannel] = set()
        self._offered: asyncssh.SSHKey | None = None
        self._refused_keys: deque[str] = deque(maxlen=MAX_KEYS_OFFERED)
        self._login_failure = ""
        self._refused = False
        self._told_private = False
        self._signed_with_sha1 = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh = conn
        address = (conn.get_extra_info("peername") or "?")[0]
        club, (own_address, port, *_rest) = self._services.club, conn.get_extra_info("sockname")
        self.peer = Peer(
            address=address,
            ssh_command=f"ssh -t {club.ssh_address(own_address, port)}",
            newcomer_address=club.ssh_address(own_address, port, newcomer=True),
        )
        self._refuse_sha1()
        self._start_login_timer()
        if self._too_many():
            self._disconnect(Message("too many connections; try again in a while"))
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
        if self in self._connections and not any(each.session for each in self._channels):
            self._disconnect(Message("the time to log in ran out"))

    def _disconnect(self, reason: Message) -> None:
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

    def _refuse_sha1(self) -> None:
        """asyncssh could, but without a word. No public hook is told the kind of signature."""
        validate = self.ssh.validate_public_key

        async def unless_sha1(username: str, alg: bytes, *proof: bytes) -> bool:
            if alg != SHA1.encode():
                return await validate(username, alg, *proof)
            self._signed_with_sha1 = True
            self._login_failure = "its client signs RSA keys only with SHA-1"
            self.peer.log("refused", self._login_failure)
            return False

        self.ssh.validate_public_key = unless_sha1  # type: ignore[assignment, method-assign]

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Also asked about keys that are merely offered, so this binds nobody: see auth_completed.
        self._offered = key
        self._login_failure = f"it did not prove that it holds {key.get_fingerprint()}"
        # A banned key logs in and is then refused: otherwise its client would go on as a guest.
        admission, name = self._services.admission, key_account(key.public_data)
        admission.reload()
        if admission.access(name, self.peer.address):
            return True
        members = self._services.store.members
        linking = any(code.kind == "link" for code in members.open_codes().values())
        expected = linking and name not in self._spare_keys
        if expected or username == NEWCOMER_LOGIN:
            return True  # all that it can do is present a code
        self._refused_keys.append(name)
        self._login_failure = "none of its keys is authorized"
        if members.holder(name) != members.account_of(name):
            self.peer.log("refused", f"{key.get_fingerprint()} was removed from its line's account")
        else:
            self.peer.log("refused", f"no line admits {key.get_fingerprint()}")
        return False

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try this once their keys have failed. With no questions, it admits a guest."""
        return self._admit_guest(username)

    def password_auth_supported(self) -> bool:
        return not self._private

    def validate_password(self, username: str, password: str) -> bool:
        return self._admit_guest(username)

    def _admit_guest(self, username: str) -> bool:
        self._offered = None
        if username == NEWCOMER_LOGIN:
            return True  # in a private club, all that it can do is be told how to make a key
        if self._private and not self._told_private:
            self._told_private = True
            notice = SHA1_REFUSED if self._signed_with_sha1 else PRIVATE
            self.ssh.send_auth_banner(f"{self._services.frontend.translate(notice, {})}\n")
        return not self._private

    def auth_completed(self) -> None:
        peer, key = self.peer, self._offered
        peer.device = key_account(key.public_data) if key else ""
        peer.account = peer.device or f"{GUEST}-{secrets.token_hex(8)}"  # see Admission.identify
        peer.warning = SHA1_REFUSED if self._signed_with_sha1 and not key else None
        if self._services.admission.access(peer.device, peer.address):
            self._spare_keys.extend(self._refused_keys)
        peer.login = self.ssh.get_extra_info("username", "")

    # Once logged in

    def session_requested(self) -> SshChannel | bool:
        if len(self._channels) >= MAX_SESSIONS:
            return self._refuse("too many sessions on one connection")
        channel = SshChannel(self._services, self.peer, self.ssh, self._channel_closed)
        self._channels.add(channel)
        return channel

    def _channel_closed(self, channel: SshChannel) -> None:
        self._channels.discard(channel)
        self._timer.cancel()
        self._start_login_timer()

    def connection_requested(self, *where: object) -> bool:
        return self._refuse("port forwarding")

    server_requested = unix_connection_requested = unix_server_requested = connection_requested  # type: ignore[assignment]

    def _refuse(self, what: str) -> bool:
        self.peer.log("refused", what)
        return False
