"""What every connection and session is given by its server."""

from collections.abc import Mapping
from dataclasses import dataclass

from tapete.saves.club.accounts import ServerFolder
from tapete.server.club import Club
from tapete.server.frontend import Frontend
from tapete.server.limits import Limits
from tapete.server.lobby import Lobby
from tapete.server.member_store import MemberStore
from tapete.server.players.context import Destination, PlayerContext
from tapete.server.sessions.account_requests import AccountRequests
from tapete.server.sessions.admission import Admission
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.registry import Sessions


@dataclass(frozen=True, kw_only=True)
class Services:
    folder: ServerFolder
    limits: Limits
    frontend: Frontend
    lobby: Lobby
    sessions: Sessions
    club: Club
    store: MemberStore
    admission: Admission
    accounts: AccountRequests

    def player_context(
        self, peer: Peer, environment: Mapping[str, str], destination: Destination | None = None
    ) -> PlayerContext:
        return PlayerContext(
            folder=self.folder,
            account=peer.account,
            login=peer.login,
            environment=environment,
            limits=self.limits,
            ssh_command=peer.ssh_command,
            destination=destination,
            club=self.club,
        )
