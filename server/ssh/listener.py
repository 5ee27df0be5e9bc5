"""Accepting SSH connections, and closing them."""

import asyncio
from collections import deque

import asyncssh

from tapete.core.refusal import Refusal
from tapete.server.log import log
from tapete.server.sessions.services import Services
from tapete.server.ssh.connection import MAX_KEYS_OFFERED, SHA1, SshConnection
from tapete.server.ssh.host_keys import load_host_keys

MAX_SPARE_KEYS = 1000


class SshListener:
    def __init__(self, services: Services) -> None:
        self.connections: set[SshConnection] = set()
        self._services = services
        # Keys that members' clients offer before the one that is admitted.
        self._spare_keys: deque[str] = deque(maxlen=MAX_SPARE_KEYS)

    async def listen(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        keys = load_host_keys(self._services.folder.path)
        for key in keys:
            log("host key", key.get_fingerprint(), f"({key.get_algorithm()})")
        try:
            return await asyncssh.listen(
                host,
                port,
                server_factory=lambda: SshConnection(
                    self._services, self.connections, self._spare_keys
                ),
                server_host_keys=keys,
                config=None,
                gss_host=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                # Dropbear guesses this one, and asyncssh mishandles a wrong guess.
                kex_algs="^curve25519-sha256",
                encryption_algs="-chacha20-poly1305@openssh.com",  # far slower here than AES
                compression_algs=["none"],  # a little input could else inflate to a great deal
                # A client offers no key that it can't sign for, so could never be told why.
                pubkey_signature_algs=f"+{SHA1}",
                max_auth_tries=MAX_KEYS_OFFERED + 3,  # and then the ways in for a guest
                login_timeout=self._services.limits.login_seconds + 1,
                # SshConnection bounds these. The default drops some of a club that comes at once.
                max_startups=None,
                keepalive_interval=10,
                keepalive_count_max=3,
                reuse_address=True,
            )
        except (OSError, OverflowError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) and error.strerror else error
            raise Refusal(
                "can't listen on {host} port {port}: {cause}", host=host, port=port, cause=cause
            ) from None

    async def close_connections(self) -> None:
        """Clients get a moment to read their last lines and hang up by themselves."""
        leaving = [asyncio.create_task(each.ssh.wait_closed()) for each in self.connections]
        if leaving:
            await asyncio.wait(leaving, timeout=1)
        for connection in list(self.connections):
            connection.ssh.abort()
