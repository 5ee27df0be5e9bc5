"""What each action of `tapete admin` does in the server."""

import asyncio
import secrets
import shutil

from tapete.core.message import Message
from tapete.core.names import read_message
from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import is_guest, likeness
from tapete.saves.club.backup import take_snapshot
from tapete.saves.club.members import Invitation, fingerprint
from tapete.saves.games.unfinished import now
from tapete.server.admin.protocol import (
    MAX_ANNOUNCEMENT,
    MAX_INVITATION_NAME,
    SOCKET,
    InvitationFacts,
    PlayerFacts,
    Reply,
    Request,
)
from tapete.server.codes import (
    INVITATION_LETTERS,
    INVITATION_LIFE,
    RECOVERY_LETTERS,
    code_hash,
    new_code,
)
from tapete.server.log import log
from tapete.server.protocol import news
from tapete.server.sessions.services import Services


class AdminActions:
    def __init__(self, services: Services, ssh_address: tuple[str, int]) -> None:
        self._services = services
        self._lobby = services.lobby
        self._newcomer_address = services.club.ssh_address(*ssh_address, newcomer=True)

    async def answer(self, request: Request) -> Reply:
        refused = True
        try:
            outcome, refused = await self._act(request), False
        except Refusal as refusal:
            outcome = refusal.message
        except OSError as error:
            outcome = Message("the server's disk is failing: {cause}", cause=error)
        if request.action not in {"who", "players", "invitations"} and not refused:
            log("admin", *filter(None, (request.action, request.nickname, request.text)))
        if isinstance(outcome, Reply):
            return outcome
        words = self._services.frontend.translate(outcome, {"LANGUAGE": request.language})
        return Reply(words, refused)

    async def _act(self, request: Request) -> Reply | Message:
        """Returns data, or words that say what was done."""
        match request.action:
            case "who" | "players":
                return Reply(players=self._players(absent_too=request.action == "players"))
            case "kick":
                return await self._kick(*self._find(request.nickname))
            case "ban" | "unban":
                return await self._ban(*self._find(request.nickname), request.action == "ban")
            case "mute" | "unmute":
                return await self._mute(*self._find(request.nickname), request.action == "mute")
            case "rename":
                return await self._rename(*self._find(request.nickname), request.text)
            case "say":
                return self._say(request.text)
            case "invite":
                return await self._invite(read_message(request.text, MAX_INVITATION_NAME))
            case "invitations":
                return Reply(invitations=list(self._invitations().values()))
            case "revoke":
                return await self._revoke(request.text)
            case "recover":
                return await self._recover(self._find(request.nickname)[0])
            case "backup":
                return await self._snapshot()

    def _names(self) -> dict[str, str]:
        """By account, with the guests who are on, and members who have yet to take a nickname."""
        members = self._services.store.members
        invited = (invitation.account for invitation in members.invitations.values())
        # Longer than any nickname, so that no player can take one.
        unnamed = {each: f"unnamed-{each[-10:]}" for each in (*invited, *members.banned) if each}
        here = {client.account: client.name for client in self._lobby.clients if client.name}
        return unnamed | here | self._services.folder.nicknames()

    def _find(self, typed: str) -> tuple[str, str]:
        for account, name in self._names().items():
            if likeness(name) == likeness(typed):
                return account, name
        raise Refusal("nobody here is called {name}", name=shorten(typed))

    def _players(self, absent_too: bool) -> list[PlayerFacts]:
        members, presences = self._services.store.members, self._lobby.presences()
        peers = [session.peer for session in self._services.sessions.playing()]
        return [
            PlayerFacts(
                name=name,
                doing=presence.doing if presence else None,
                game=presence.game or None if presence else None,
                addresses=sorted({peer.address for peer in peers if peer.account == account}),
                keys=[]
                if is_guest(account)
                else list(map(fingerprint, members.devices_of(account))),
                guest=is_guest(account),
                muted=account in self._lobby.chat.silenced,
                banned=account in members.banned,
            )
            for account, name in sorted(self._names().items(), key=lambda item: likeness(item[1]))
            if (presence := presences.get(account)) or absent_too
        ]

    async def _kick(self, account: str, name: str) -> Message:
        sessions = self._services.sessions
        own = [session for session in sessions.running() if session.peer.account == account]
        if not own:
            raise Refusal("nobody called {name} is connected", name=name)
        for session in own:
            session.end(Message("the host has disconnected you"))
        await sessions.ended(account)
        return Message("disconnected {name}", name=name)

    async def _ban(self, account: str, name: str, banned: bool) -> Message:
        if is_guest(account):
            raise Refusal("a guest has no key to ban; kick them, or make the server private")
        async with self._services.store.changing() as members:
            if banned and account in members.banned:
                raise Refusal("{name} is already banned", name=name)
            if not banned and account not in members.banned:
                raise Refusal("{name} is not banned", name=name)
            members.banned = _with(members.banned, account, banned)
        self._lobby.roster.banned = set(members.banned)
        if not banned:
            return Message("lifted the ban on {name}", name=name)
        self._services.admission.enforce()
        await self._services.sessions.ended(account)
        return Message("banned {name}, with all their devices", name=name)

    async def _mute(self, account: str, name: str, muted: bool) -> Message:
        chat = self._lobby.chat
        if muted and account in chat.silenced:
            raise Refusal("{name} is already muted", name=name)
        if not muted and account not in chat.silenced:
            raise Refusal("{name} is not muted", name=name)
        if not is_guest(account):
            async with self._services.store.changing() as members:
                members.muted = _with(members.muted, account, muted)
        chat.silenced = set(_with(list(chat.silenced), account, muted))
        if muted:
            return Message("muted {name}, who can't chat or challenge anyone", name=name)
        return Message("unmuted {name}", name=name)

    async def _rename(self, account: str, name: str, wanted: str) -> Message:
        if is_guest(account):
            raise Refusal("a guest can't be renamed")
        new = await asyncio.to_thread(self._services.folder.rename, account, wanted)
        if new == name:
            raise Refusal("that is already their name")
        self._lobby.roster.names[account] = new
        for client in self._lobby.clients.of(account):
            client.name = new
            client.send(news.Renamed(new))
        self._lobby.broadcast()
        return Message("renamed {name} to {new}", name=name, new=new)

    def _say(self, typed: str) -> Message:
        text = read_message(typed, MAX_ANNOUNCEMENT)
        if not text:
            raise Refusal("there is nothing to say")
        self._lobby.announce(Message("The host says: {text}", text=text))
        return Message("players told: {count}", count=len(self._lobby.presences()))

    async def _invite(self, name: str) -> Reply:
        if not self._services.club.private:
            raise Refusal("this server is public, so nobody needs an invitation")
        code = new_code(INVITATION_LETTERS)
        async with self._services.store.changing() as members:
            if any(each.state == "open" for each in self._invitations_named(name).values()):
                raise Refusal("{name} has an invitation; revoke it to make another", name=name)
            members.invitations[code_hash(code)] = Invitation(now() + INVITATION_LIFE, name=name)
        link = self._services.club.link(f"#invitation={code}")
        return Reply(code=code, command=f"ssh {self._newcomer_address} link {code}", link=link)

    def _invitations(self) -> dict[str, InvitationFacts]:
        """By the code's hash, whose start stands for a name that the host didn't give."""
        members, names = self._services.store.members, self._names()
        return {
            digest: InvitationFacts(
                name=each.name or digest[:6],
                state="used"
                if each.account
                else "open"
                if members.open_invitation(digest)
                else "expired",
                expires=each.expires,
                used_by=names.get(each.account),
            )
            for digest, each in members.invitations.items()
        }

    def _invitations_named(self, name: str) -> dict[str, InvitationFacts]:
        found = self._invitations().items()
        return {digest: each for digest, each in found if each.name.casefold() == name.casefold()}

    async def _revoke(self, typed: str) -> Message:
        name = read_message(typed, MAX_INVITATION_NAME)
        async with self._services.store.changing() as members:
            found = self._invitations_named(name)
            unused = [digest for digest, each in found.items() if each.state != "used"]
            if not found:
                raise Refusal("no invitation is called {name}", name=name)
            if not unused:
                user = next(iter(found.values())).used_by
                raise Refusal("{name} has used it already; ban them to keep them out", name=user)
            for digest in unused:
                del members.invitations[digest]
        return Message("revoked the invitation for {name}", name=name)

    async def _recover(self, account: str) -> Reply:
        if is_guest(account):
            raise Refusal("a guest has no account; connect with an SSH key")
        code = new_code(RECOVERY_LETTERS)
        async with self._services.store.changing() as members:
            members.add_hosts_code(code_hash(code), account, now() + INVITATION_LIFE)
        self._services.accounts.tell(account)
        link = self._services.club.link(f"#code={code}")
        return Reply(code=code, command=f"ssh {self._newcomer_address} link {code}", link=link)

    async def _snapshot(self) -> Reply:
        folder, snapshot = self._services.folder, SOCKET.with_name(f"backup-{secrets.token_hex(4)}")
        await self._services.admission.record_list()
        try:
            async with self._services.store.lock:  # so that no merge is halfway
                await asyncio.to_thread(take_snapshot, folder, folder.path / snapshot)
        except OSError:
            shutil.rmtree(folder.path / snapshot, ignore_errors=True)
            raise
        return Reply(snapshot=snapshot.name)


def _with(accounts: list[str], account: str, included: bool) -> list[str]:
    return sorted({*accounts, account} if included else set(accounts) - {account})
