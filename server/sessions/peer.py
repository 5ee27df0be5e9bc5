"""Who is at the other end of a connection."""

from dataclasses import dataclass

from tapete.core.message import Message
from tapete.saves.club.members import fingerprint
from tapete.server.log import log


@dataclass(kw_only=True)
class Peer:
    address: str
    ssh_command: str  # the one that reaches this server, for invitations
    newcomer_address: str  # what follows `ssh` for a key that is to present a code
    # The rest is set once the client has logged in.
    account: str = ""
    device: str = ""  # a guest has none
    login: str = ""
    may_have_terminal: bool = True
    warning: Message | None = None  # about how it logged in

    def log(self, event: str, cause: object = "") -> None:
        who = fingerprint(self.device) if self.device else self.account or "-"
        log(event, self.address, who, cause)
