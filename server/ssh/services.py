"""What every connection and session is given by its server."""

from dataclasses import dataclass

from tapete.saves.club.accounts import ServerFolder
from tapete.server.club import Club
from tapete.server.frontend import Frontend
from tapete.server.limits import Limits
from tapete.server.lobby import Lobby
from tapete.server.member_store import MemberStore
from tapete.server.ssh.account_requests import AccountRequests
from tapete.server.ssh.admission import Admission
from tapete.server.ssh.sessions import Sessions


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
