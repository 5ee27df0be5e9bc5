"""Who is at the other end of a connection."""

from dataclasses import dataclass

from tapete.saves.club.members import fingerprint
from tapete.server.log import log


@dataclass(kw_only=True)
class Peer:
    address: str
    ssh_command: str  # the one that reaches this server, for invitations
    newcomer_address: str  # what follows `ssh` for a key that is to present a code
    # The rest is set once the client has logged in.
    account: str = ""
    key: str = ""  # its SHA-256 in hex; a guest has none
    login: str = ""
    may_have_terminal: bool = True

    def log(self, event: str, cause: object = "") -> None:
        log(event, self.address, fingerprint(self.key) if self.key else self.account or "-", cause)
