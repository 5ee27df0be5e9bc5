"""The players' processes that are connected, and getting a notice to an account."""

import asyncio
from collections.abc import Callable, Iterator

from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.inbox import (
    MAX_LINES,
    Inbox,
    Notice,
    WaitingLine,
    changing_inbox,
    load_inbox,
)
from tapete.server.log import log
from tapete.server.protocol.news import LobbyState, News
from tapete.server.rate_limit import RateLimit
from tapete.server.roster import Roster


class Client:
    """One player's process. The account is the one that SSH proved: no request names another."""

    def __init__(self, account: str, send: Callable[[News], None]) -> None:
        self.account = account
        self.send = send
        self.name = ""
        self.game = ""  # that they have open by themselves
        self.muted: set[str] = set()  # accounts
        self.waiting_lines: list[WaitingLine] = []  # as their inbox has them
        self.lobby: LobbyState | None = None  # as they were last told it
        self.chat_limit = RateLimit(rate=0.5, burst=5)
        self.code_limit = RateLimit(rate=1, burst=20)  # for guessing tables' codes


class Clients:
    def __init__(self, folder: ServerFolder) -> None:
        self.roster = Roster()
        self._folder = folder
        self._clients: list[Client] = []
        self._changes: set[asyncio.Task[None]] = set()

    def __iter__(self) -> Iterator[Client]:
        return iter(list(self._clients))

    async def add(self, client: Client) -> None:
        """They are given the notices that they missed."""
        await self.flush()
        inbox = await asyncio.to_thread(load_inbox, self._folder.home_of(client.account))
        client.muted, client.waiting_lines = set(inbox.muted), inbox.chat
        self._clients.append(client)
        for notice in inbox.notices:
            client.send(notice)
        if inbox.notices:
            self._change_inbox(client.account, lambda inbox: inbox.notices.clear())

    def remove(self, client: Client) -> None:
        self._clients.remove(client)

    def of(self, account: str) -> list[Client]:
        return [client for client in self._clients if client.account == account]

    def named(self, name: str) -> Client:
        for client in self._clients:
            if client.name == name:
                return client
        raise Refusal("{name} is not here now", name=shorten(name))

    def notify(self, account: str, notice: Notice, *, keep: bool = False) -> None:
        """With `keep`, someone who is not connected gets it when they next are."""
        for client in self.of(account):
            client.send(notice)
        if keep and not self.of(account):
            self._change_inbox(account, lambda inbox: inbox.notices.append(notice))

    def keep_line(self, account: str, line: WaitingLine) -> None:
        for client in self.of(account):
            client.waiting_lines = [*client.waiting_lines, line][-MAX_LINES:]
        self._change_inbox(account, lambda inbox: inbox.chat.append(line))

    def take_lines(self, client: Client, table: str) -> list[WaitingLine]:
        """Those that wait for them at that table, which are then kept no longer."""
        lines = [line for line in client.waiting_lines if line.table == table]

        def forget(inbox: Inbox) -> None:
            inbox.chat = [line for line in inbox.chat if line.table != table]

        if lines:
            self._change_inbox(client.account, forget)
        for each in self.of(client.account):
            each.waiting_lines = [line for line in each.waiting_lines if line.table != table]
        return [line for line in lines if line.account not in client.muted]

    def mute(self, account: str, other: str, muted: bool) -> None:
        accounts: set[str] = set()
        for client in self.of(account):
            client.muted = accounts = client.muted | {other} if muted else client.muted - {other}

        def change(inbox: Inbox) -> None:
            inbox.muted = sorted(each for each in accounts if not is_guest(each))

        self._change_inbox(account, change)

    async def flush(self) -> None:
        """Wait for the changes to inboxes that are under way."""
        await asyncio.gather(*self._changes)

    def _change_inbox(self, account: str, change: Callable[[Inbox], None]) -> None:
        def write() -> None:
            try:
                with changing_inbox(self._folder.home_of(account)) as inbox:
                    change(inbox)
            except OSError as error:
                log("error a player's inbox can't be saved:", error)

        async def write_after(earlier: list[asyncio.Task[None]]) -> None:
            await asyncio.gather(*earlier)
            await asyncio.to_thread(write)

        if not is_guest(account):
            task = asyncio.create_task(write_after(list(self._changes)))
            self._changes.add(task)
            task.add_done_callback(self._changes.discard)
