"""Who may be on the server: asked at each login, at each session, and while a session lasts."""

import asyncio
from collections.abc import Set
from contextlib import suppress
from dataclasses import replace
from typing import Literal, Protocol

from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.server.limits import Limits
from tapete.server.member_store import MemberStore
from tapete.server.rate_limit import AddressLimit
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.registry import Running, Sessions

WATCH_SECONDS = 0.5
DAY_SECONDS = 24 * 3600
PRIVATE = Message("this server is private; ask its host to invite you or to add your key")

Access = Literal["everything", "commands"]


class KeyList(Protocol):
    """The host's list of keys, each named as a device is."""

    data: bytes | None  # the whole file, if it can be read

    @property
    def keys(self) -> Set[str]: ...

    def access(self, key: str, address: str) -> Access | None: ...

    def reload(self) -> None: ...

    def keep_copy(self, folder: ServerFolder) -> None: ...


class Admission:
    def __init__(
        self, store: MemberStore, sessions: Sessions, limits: Limits, key_list: KeyList | None
    ) -> None:
        self._store = store
        self._sessions = sessions
        self._list = key_list
        self._new_accounts: set[str] = set()
        self._new_account_limit = AddressLimit(limits.max_new_accounts, DAY_SECONDS)

    def reload(self) -> None:
        if self._list:
            self._list.reload()

    def listed_keys(self) -> Set[str]:
        """As the file has them at this moment."""
        self.reload()
        return self._list.keys if self._list else set()

    def access(self, device: str, address: str) -> Access | None:
        """What the device may do, or None if its account has no place in the club."""
        members, key_list = self._store.members, self._list
        if not members.private:
            return "everything"
        account = members.account_of(device)
        places = [k for k in key_list.keys if members.holder(k) == account] if key_list else []
        if device in places:  # a key that has a line of its own keeps to that line's terms
            places = [device]
        elif device and members.is_invited(account):
            return "everything"
        found = {key_list.access(key, address) for key in places} if key_list else set()
        return "everything" if "everything" in found else "commands" if any(found) else None

    def identify(self, peer: Peer) -> Peer:
        """As things stand now, since a connection may outlast a link or a removal."""
        if not peer.device:
            return peer
        self.reload()
        terminal = self.access(peer.device, peer.address) != "commands"
        account = self._store.members.account_of(peer.device)
        return replace(peer, account=account, may_have_terminal=terminal)

    def objection(self, peer: Peer, *, newcomer: bool = False) -> Message | None:
        """A newcomer is only presenting a code, so needn't belong to the club yet."""
        members = self._store.members
        if peer.account in members.banned:
            return Message("the host has banned you from this server")
        if peer.account in members.merged:
            return Message("this device is now in your account; connect again to play")
        if peer.device and members.account_of(peer.device) != peer.account:
            return Message("this device was removed from its account")
        if not newcomer and not self.access(peer.device, peer.address):
            return PRIVATE
        return None

    def admit(self, peer: Peer, *, newcomer: bool = False) -> None:
        """Raises the objection, if there is one. A new account counts against its address."""
        if objection := self.objection(peer, newcomer=newcomer):
            raise Refusal(objection.template, **objection.facts)
        if not peer.device or peer.account in self._new_accounts:
            return
        if not self._store.folder.home_of(peer.account).path.exists():
            if self._new_account_limit.reached(peer.address):
                raise Refusal("too many new accounts have come from your address; try tomorrow")
            self._new_account_limit.add(peer.address)
            self._new_accounts.add(peer.account)

    def enforce(self) -> None:
        """End each session that would now be refused."""
        for session, objection in self._objections().items():
            session.end(objection)

    def _objections(self) -> dict[Running, Message]:
        found = {session: self.objection(session.peer) for session in self._sessions.running()}
        return {session: objection for session, objection in found.items() if objection}

    async def record_list(self) -> None:
        """Put the list and its places in the folder, so that a backup has them."""
        if self._list:
            async with self._store.changing() as members:
                members.fix_places(self.listed_keys())
                await asyncio.to_thread(self._list.keep_copy, self._store.folder)

    async def watch_list(self) -> None:
        """A key must be missing twice running, since an editor may empty the file as it saves."""
        doubted: dict[Running, Message] = {}
        recorded = None
        while self._list:
            self.reload()
            before, doubted = doubted, self._objections()
            for session in before.keys() & doubted.keys():
                session.end(doubted[session])
            if self._list.data != recorded:
                recorded = self._list.data
                with suppress(Refusal):  # the store has logged it
                    await self.record_list()
            await asyncio.sleep(WATCH_SECONDS)
