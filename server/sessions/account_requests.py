"""What a player may do about their account: make codes, use one, and list or remove devices."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from tapete.core.message import Message
from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.members import Change, CodeKind, Members, StoredCode, fingerprint
from tapete.saves.club.merge import has_games, merge_accounts
from tapete.server.club import Club
from tapete.server.codes import LINK_LETTERS, RECOVERY_LETTERS, code_hash, new_code
from tapete.server.lobby import Lobby
from tapete.server.log import log
from tapete.server.member_store import MemberStore
from tapete.server.protocol import news, requests
from tapete.server.rate_limit import AddressLimit
from tapete.server.sessions.admission import Admission
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.registry import Sessions

MAX_DEVICES = 10
MAX_WRONG_GUESSES = 10
GUESS_MINUTES = 10
NO_KEY = Message(
    "you need an SSH key to use your code; make one with “ssh-keygen -t ed25519”, "
    "then run the same command again"
)
CHANGES: dict[Change, Message] = {
    "device_added": Message("a device was added to your account"),
    "device_removed": Message("a device was removed from your account"),
    "recovery_made": Message("a recovery code was made for your account"),
    "recovery_replaced": Message("your recovery code was replaced"),
    "recovery_cancelled": Message("your recovery code no longer works"),
    "this_device_removed": Message("this device was removed from its account, and starts afresh"),
}


class AccountRequests:
    def __init__(
        self, store: MemberStore, admission: Admission, sessions: Sessions, lobby: Lobby, club: Club
    ) -> None:
        self._club = club
        self._folder = store.folder
        self._store = store
        self._admission = admission
        self._sessions = sessions
        self._lobby = lobby
        self._wrong_guesses = AddressLimit(MAX_WRONG_GUESSES, GUESS_MINUTES * 60)
        self._merges: set[asyncio.Task[None]] = set()

    async def answer(self, peer: Peer, question: requests.AccountQuestion) -> news.AccountAnswer:
        match question:
            case requests.GetDevices():
                await self._mark_read(peer)
                return self._devices(peer)
            case requests.RemoveDevice(typed):
                await self._remove_device(peer, typed)
                await self._mark_read(peer)
                return self._devices(peer)
            case requests.NewLinkCode():
                life = timedelta(seconds=self._lobby.limits.link_seconds)
                return await self._new_code(peer, "link", LINK_LETTERS, datetime.now(UTC) + life)
            case requests.NewRecoveryCode():
                code = await self._new_code(peer, "recovery", RECOVERY_LETTERS)
                self.tell(peer.account)
                return code
            case requests.UseCode(code_typed, confirmed):
                return await self.use_code(peer, code_typed, confirmed=confirmed)

    def news_for(self, peer: Peer, where_to_look: Message) -> tuple[Message, ...]:
        """A device is told of each change to its account until it has seen the list of devices."""
        if peer.warning:
            return (peer.warning,)
        words = [CHANGES[change] for change in self._store.members.device(peer.device).unread]
        return (*words, where_to_look) if words else ()

    async def settled(self) -> None:
        """Wait for the merges that are under way."""
        if self._merges:
            await asyncio.wait(self._merges)

    def _check(self, peer: Peer, *, newcomer: bool = False) -> None:
        if not peer.device:
            raise Refusal("a guest has no account; connect with an SSH key")
        self._admission.admit(peer, newcomer=newcomer)

    @asynccontextmanager
    async def _changing(self, peer: Peer, *, newcomer: bool = False) -> AsyncIterator[Members]:
        """The device is checked under the lock, since it may be removed while it waits for that."""
        async with self._store.changing() as members:
            members.fix_places(self._admission.listed_keys())
            self._check(peer, newcomer=newcomer)
            yield members

    def tell(self, account: str) -> None:
        for session in self._sessions.running():
            if session.peer.account == account:
                session.tell_account_news()

    async def _mark_read(self, peer: Peer) -> None:
        self._check(peer)
        if self._store.members.device(peer.device).unread:
            async with self._changing(peer) as members:
                members.device(peer.device).unread.clear()

    def _devices(self, peer: Peer) -> news.Devices:
        members = self._store.members

        def facts(device: str) -> news.DeviceFacts:
            in_use = device == peer.device
            let_in = [] if in_use else members.removed_with(device, by=peer.device)[1:]
            added = members.device(device).added
            return news.DeviceFacts(
                fingerprint(device), added, in_use, tuple(map(fingerprint, let_in))
            )

        devices = tuple(map(facts, members.devices_of(peer.account)))
        return news.Devices(devices, recovery=members.has_recovery_code(peer.account))

    async def _remove_device(self, peer: Peer, typed: str) -> None:
        start = "SHA256:" + typed.removeprefix("SHA256:")
        async with self._changing(peer) as members:
            own = members.devices_of(peer.account)
            found = [device for device in own if fingerprint(device).startswith(start)]
            if len(found) != 1:
                raise Refusal("“{text}” doesn't name one of your keys", text=shorten(typed))
            if found == [peer.device]:
                raise Refusal("you are using that device; remove it from another one")
            removed = members.remove_device(found[0], by=peer.device)
        peer.log("unlink", " ".join(map(fingerprint, removed)))
        self._admission.enforce()
        self.tell(peer.account)

    async def _new_code(
        self, peer: Peer, kind: CodeKind, letters: int, expires: datetime | None = None
    ) -> news.Code:
        code = new_code(letters)
        async with self._changing(peer) as members:
            # Whoever uses the code is told whose it is.
            name = await asyncio.to_thread(self._folder.register, peer.account, peer.login)
            self._lobby.roster.names[peer.account] = name
            members.add_code(code_hash(code), kind, peer.device, expires)
        peer.log(kind, "made a code")
        link = self._club.link(f"#code={code}")
        return news.Code(code, f"ssh {peer.newcomer_address} link {code}", link or None)

    async def use_code(self, peer: Peer, typed: str, *, confirmed: bool) -> news.CodeAnswer:
        """Takes a link code, a recovery code or an invitation."""
        if not peer.device:
            if link := self._club.link(f"#code={quote(typed)}"):
                raise Refusal("{advice}. Or, with no key, open {link}", advice=NO_KEY, link=link)
            raise Refusal(NO_KEY.template)
        digest = code_hash(typed)
        async with self._changing(peer, newcomer=True) as members:
            if self._wrong_guesses.reached(peer.address):
                raise Refusal(
                    "too many wrong codes; try again in {minutes} minutes", minutes=GUESS_MINUTES
                )
            if invitation := members.open_invitation(digest):
                if self._admission.access(peer.device, peer.address):
                    raise Refusal("you are in the club already; the invitation is still good")
                invitation.account = peer.account
                outcome = Message("you are in the club; connect again as usual to play")
            elif code := members.open_codes().get(digest):
                self._check_merge(members, peer, code)
                name = self._lobby.roster.names.get(code.account, "")
                home = self._folder.home_of(peer.account)
                if not confirmed and await asyncio.to_thread(has_games, home):
                    return news.CodeAnswer(merge_warning(name), needs_confirming=True)
                members.use_code(digest, peer.device)
                outcome = _merge_outcome(code, name)
            else:
                self._wrong_guesses.add(peer.address)
                raise Refusal("that code is wrong, used or too old")
        peer.log("link", outcome)
        if (account := members.account_of(peer.device)) != peer.account:
            self._admission.enforce()
            task = asyncio.create_task(self._merge(peer.account, account))
            self._merges.add(task)
            task.add_done_callback(self._merges.discard)
        return news.CodeAnswer(outcome)

    def _check_merge(self, members: Members, peer: Peer, code: StoredCode) -> None:
        if code.account in members.banned:
            raise Refusal("the host has banned you from this server")
        if code.account == peer.account:
            raise Refusal("you are in that account already; use the code on the other device")
        if self._lobby.is_engaged(peer.account):
            raise Refusal("you have a seat at a table or in a tournament; finish there first")
        together = members.devices_of(peer.account) + members.devices_of(code.account)
        if code.kind == "link" and len(together) > MAX_DEVICES:
            raise Refusal("an account has at most {most} keys; remove one first", most=MAX_DEVICES)

    async def _merge(self, former: str, account: str) -> None:
        lobby = self._lobby
        await self._sessions.ended(former)
        await lobby.clients.flush()
        await lobby.leaderboards.count(former)  # so that no count is left to write in its folder
        try:
            async with self._store.lock:
                await asyncio.to_thread(merge_accounts, self._folder, former, account)
        except (OSError, Refusal) as error:
            log("error a merge will be finished at the next start:", error)
        lobby.chat.silenced.update(self._store.members.muted)
        lobby.roster.names.pop(former, None)
        lobby.roster.merged = self._store.members.merged
        lobby.leaderboards.reload_ratings()
        await lobby.leaderboards.count(account, afresh=True)
        self.tell(account)


def merge_warning(name: str) -> Message:
    return Message(
        "this code is for the account of {name}, and would move your games into it for good; "
        "go ahead only if you are {name}",
        name=name,
    )


def _merge_outcome(code: StoredCode, name: str) -> Message:
    if code.kind == "link":
        return Message("this key now plays as {name}", name=name)
    return Message(
        "this key now plays as {name} in place of the old; make a new recovery code", name=name
    )
