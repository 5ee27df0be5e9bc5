"""Who may be on the server: asked at each login, at each session, and while a session lasts."""

import asyncio
from collections import deque
from dataclasses import replace

from tapete.core.message import N_
from tapete.core.refusal import Refusal
from tapete.saves.club.members import INVITED
from tapete.server.member_store import MemberStore
from tapete.server.ssh.authorized_keys import AuthorizedKey, AuthorizedKeys
from tapete.server.ssh.peer import Peer
from tapete.server.ssh.sessions import Running, Sessions

WATCH_SECONDS = 0.5
MAX_SPARE_KEYS = 1000
PRIVATE = N_("this server is private; ask its host to invite you or to add your key")


class Admission:
    def __init__(
        self, store: MemberStore, sessions: Sessions, authorized_keys: AuthorizedKeys | None
    ) -> None:
        self._store = store
        self._sessions = sessions
        self._list = authorized_keys
        # Keys that members' clients offer before the one that is admitted.
        self.spare_keys: deque[str] = deque(maxlen=MAX_SPARE_KEYS)

    def reload(self) -> None:
        if self._list:
            self._list.reload()

    def admits(self, key: str, address: str) -> bool:
        """Whether the key belongs to the club. On a public server they all do."""
        invited = self._store.members.key(key).sponsor == INVITED and not self.is_listed(key)
        return not self._list or invited or self._line(key, address) is not None

    def sponsor(self, key: str) -> str:
        """For a key that this one links. That key is admitted on the same terms, and as long."""
        return key if self.is_listed(key) else self._store.members.key(key).sponsor or key

    def is_listed(self, key: str) -> bool:
        return self._list is not None and key in self._list

    def _line(self, key: str, address: str) -> AuthorizedKey | None:
        return self._list.find(self.sponsor(key), address) if self._list else None

    def identify(self, peer: Peer) -> Peer:
        """As things stand now, since a connection may outlast a link or a removal."""
        if not peer.key:
            return peer
        line = self._line(peer.key, peer.address)
        account = self._store.members.key(peer.key).account
        return replace(peer, account=account, may_have_terminal=line is None or line.terminal)

    def objection(self, peer: Peer, *, newcomer: bool = False) -> Refusal | None:
        """A newcomer is only presenting a code, so needn't belong to the club yet."""
        members = self._store.members
        if peer.account in members.banned:
            return Refusal("the host has banned you from this server")
        if peer.account in members.merged:
            return Refusal("this key is now linked to your account; connect again to play")
        if peer.key and members.key(peer.key).account != peer.account:
            return Refusal("this key was removed from its account")
        if not newcomer and not self.admits(peer.key, peer.address):
            return Refusal(PRIVATE)
        return None

    def enforce(self) -> None:
        """End each session that would now be refused."""
        for session, objection in self._objections().items():
            session.end(objection)

    def _objections(self) -> dict[Running, Refusal]:
        found = {session: self.objection(session.peer) for session in self._sessions.running()}
        return {session: objection for session, objection in found.items() if objection}

    async def watch_list(self) -> None:
        """A key must be missing twice running, since an editor may empty the file as it saves."""
        doubted: dict[Running, Refusal] = {}
        while self._list:
            await asyncio.sleep(WATCH_SECONDS)
            self.reload()
            before, doubted = doubted, self._objections()
            for session in before.keys() & doubted.keys():
                session.end(doubted[session])
