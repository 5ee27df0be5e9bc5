"""What a player may do about their account: make codes, use one, and list or remove keys."""

import asyncio
from datetime import date

from msgspec.structs import replace

from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.members import INVITED, Key, Members, Recovery, fingerprint
from tapete.saves.club.merge import merge_accounts
from tapete.saves.games.unfinished import now
from tapete.server.codes import RECOVERY_LETTERS, LinkCodes, WrongGuesses, code_hash, new_code
from tapete.server.lobby import Lobby
from tapete.server.log import log
from tapete.server.member_store import MemberStore
from tapete.server.protocol import news, requests
from tapete.server.ssh.admission import Admission
from tapete.server.ssh.peer import Peer
from tapete.server.ssh.sessions import Sessions

MAX_KEYS = 10


class AccountRequests:
    def __init__(
        self,
        folder: ServerFolder,
        store: MemberStore,
        admission: Admission,
        sessions: Sessions,
        lobby: Lobby,
    ) -> None:
        self.link_codes = LinkCodes(lobby.limits.link_seconds)
        self._folder = folder
        self._store = store
        self._admission = admission
        self._sessions = sessions
        self._lobby = lobby
        self._wrong_guesses = WrongGuesses()
        self._merges: set[asyncio.Task[None]] = set()

    async def answer(self, peer: Peer, question: requests.AccountQuestion) -> news.AccountAnswer:
        self._check(peer, newcomer=isinstance(question, requests.UseCode))
        match question:
            case requests.GetKeys():
                return self._keys(peer)
            case requests.RemoveKey(typed):
                await self._remove_key(peer, typed)
                return self._keys(peer)
            case requests.NewLinkCode():
                await self._register(peer)
                code = self.link_codes.issue(peer.account, self._admission.sponsor(peer.key))
                return news.Code(code, f"ssh {peer.newcomer_address} link {code}")
            case requests.NewRecoveryCode():
                code = await self._new_recovery_code(peer)
                return news.Code(code, f"ssh {peer.newcomer_address} link {code}")
            case requests.UseCode(code):
                return news.Noted(await self.use_code(peer, code))

    def _check(self, peer: Peer, *, newcomer: bool = False) -> None:
        if not peer.key:
            raise Refusal("a guest has no account; connect with an SSH key")
        if objection := self._admission.objection(peer, newcomer=newcomer):
            raise objection

    async def settled(self) -> None:
        """Wait for the merges that are under way."""
        if self._merges:
            await asyncio.wait(self._merges)

    async def _register(self, peer: Peer) -> None:
        try:
            name = await asyncio.to_thread(self._folder.register, peer.account, peer.login)
        except OSError:
            raise Refusal("the server's disk is failing") from None
        self._lobby.leaderboards.names[peer.account] = name

    def _keys(self, peer: Peer) -> news.Keys:
        members = self._store.members
        keys = tuple(
            news.KeyFacts(fingerprint(key), members.key(key).added, in_use=key == peer.key)
            for key in members.keys_of(peer.account)
        )
        return news.Keys(keys, recovery=peer.account in members.recovery)

    async def _remove_key(self, peer: Peer, typed: str) -> None:
        start = "SHA256:" + typed.removeprefix("SHA256:")
        async with self._store.changing() as members:
            self._check(peer)
            found = [k for k in members.keys_of(peer.account) if fingerprint(k).startswith(start)]
            if len(found) != 1:
                raise Refusal("“{text}” doesn't name one of your keys", text=shorten(typed))
            if found == [peer.key]:
                raise Refusal("you are using that key; remove it from another one")
            members.remove_key(found[0])
        self.link_codes.cancel(peer.account)  # whoever holds that key may have made it
        peer.log("unlink", fingerprint(found[0]))
        self._admission.enforce()

    async def _new_recovery_code(self, peer: Peer) -> str:
        await self._register(peer)
        code = new_code(RECOVERY_LETTERS)
        async with self._store.changing() as members:
            self._check(peer)
            sponsor = self._admission.sponsor(peer.key)
            members.recovery[peer.account] = Recovery(code_hash(code), sponsor)
        return code

    async def use_code(self, peer: Peer, code: str) -> Refusal:
        """Takes a link code, a recovery code or an invitation. Returns what came of it."""
        async with self._store.changing() as members:
            self._check(peer, newcomer=True)
            self._wrong_guesses.check(peer.address)
            outcome = self._apply(members, peer, code_hash(code))
        account = members.key(peer.key).account
        peer.log("link", outcome)
        if account != peer.account:
            self.link_codes.cancel(account)
            self.link_codes.cancel(peer.account)
            self._admission.enforce()
            task = asyncio.create_task(self._merge(peer.account, account))
            self._merges.add(task)
            task.add_done_callback(self._merges.discard)
        return outcome

    def _apply(self, members: Members, peer: Peer, digest: str) -> Refusal:
        members.invitations = {h: end for h, end in members.invitations.items() if end > now()}
        if digest in members.invitations:
            if self._admission.admits(peer.key, peer.address):
                raise Refusal("this key is in the club already; the invitation is still good")
            del members.invitations[digest]
            members.keys[peer.key] = Key(peer.account, date.today(), INVITED)
            return Refusal("you are in the club; connect again as usual to play")
        if offer := self.link_codes.offers().get(digest):
            name = self._join(members, peer, offer.account, offer.sponsor)
            if len(members.keys_of(offer.account)) > MAX_KEYS:
                raise Refusal("an account has at most {most} keys; remove one first", most=MAX_KEYS)
            return Refusal("this key now plays as {name}", name=name)
        for account, recovery in members.recovery.items():
            if recovery.hash == digest:
                lost = members.keys_of(account)
                name = self._join(members, peer, account, recovery.sponsor)
                for key in lost:
                    members.remove_key(key)
                del members.recovery[account]
                return Refusal(
                    "this key now plays as {name} in place of the old; make a new recovery code",
                    name=name,
                )
        self._wrong_guesses.add(peer.address)
        raise Refusal("that code is wrong, used or too old")

    def _join(self, members: Members, peer: Peer, account: str, sponsor: str) -> str:
        """Returns the account's nickname."""
        if account in members.banned:
            raise Refusal("the host has banned you from this server")
        if account == peer.account:
            raise Refusal("this key is in that account already; use the code on the other device")
        if self._lobby.is_engaged(peer.account):
            raise Refusal("this key has a seat at a table or in a tournament; finish there first")
        members.merge(peer.account, account)
        # A key that is listed keeps to its own line, so that the host can strike it off.
        if not self._admission.is_listed(peer.key):
            members.keys[peer.key] = replace(members.keys[peer.key], sponsor=sponsor)
        return self._lobby.leaderboards.names.get(account, "")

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
        lobby.leaderboards.names.pop(former, None)
        lobby.leaderboards.reload_ratings()
        await lobby.leaderboards.count(account, afresh=True)
        for client in lobby.clients.of(account):
            client.send(news.KeyAdded())
