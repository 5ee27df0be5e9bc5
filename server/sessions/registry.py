"""The sessions in which someone is playing or running a command, and the limits on their number."""

import asyncio
from collections.abc import Coroutine
from typing import Protocol

from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.server.limits import Limits
from tapete.server.sessions.peer import Peer

MAX_COMMANDS = 16


class Running(Protocol):
    peer: Peer

    @property
    def playing(self) -> bool: ...

    def end(self, reason: Message) -> None: ...

    def tell_account_news(self) -> None: ...


class Sessions:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._tasks: dict[asyncio.Task[bool], Running] = {}
        self.closing = False

    def running(self) -> list[Running]:
        """Those of commands too."""
        return list(self._tasks.values())

    def playing(self) -> list[Running]:
        return [session for session in self._tasks.values() if session.playing]

    def make_room(self, peer: Peer) -> None:
        """Refuse a session over a limit, unless it can replace one of the same player's: after a
        drop, theirs is dead but not yet timed out.
        """
        if self.closing:
            raise Refusal("the server is closing")
        limits = self._limits
        crowd = [other for other in self.playing() if other.peer.address == peer.address]
        if len(crowd) >= limits.max_per_address:
            refusal = Refusal(
                "this server takes {most} connections from one address", most=limits.max_per_address
            )
        elif len(crowd := self.playing()) >= limits.max_connections:
            refusal = Refusal("the server is full; try again in a while")
        else:
            return
        own = next((other for other in crowd if other.peer.account == peer.account), None)
        if own is None:
            raise refusal
        own.end(Message("you connected again from another window"))

    def check_room_for_command(self, peer: Peer) -> None:
        if self.closing:
            raise Refusal("the server is closing")
        addresses = [other.peer.address for other in self.running() if not other.playing]
        if len(addresses) >= MAX_COMMANDS or addresses.count(peer.address) >= MAX_COMMANDS // 2:
            raise Refusal("the server is full; try again in a while")

    async def ended(self, account: str) -> None:
        tasks = [task for task, session in self._tasks.items() if session.peer.account == account]
        if tasks:
            await asyncio.wait(tasks)

    def start(self, session: Running, work: Coroutine[None, None, bool]) -> None:
        """The work lasts as long as the session, and says whether its games were saved."""
        task = asyncio.create_task(work)
        self._tasks[task] = session
        task.add_done_callback(self._tasks.pop)

    async def close(self) -> bool:
        """End them all, and say whether all their games were saved."""
        self.closing = True
        for session in self.running():
            session.end(Message("the server is closing"))
        saved = await asyncio.gather(*self._tasks, return_exceptions=True)
        return all(answer is True for answer in saved)
