"""Chat, in the lobby, in tournaments and at tables."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from functools import partial

from tapete.core.names import read_message
from tapete.core.refusal import Refusal
from tapete.server.clients import Client
from tapete.server.protocol.news import ChatLine
from tapete.server.protocol.requests import LOBBY_ROOM, MAX_CHAT

LINES_KEPT = 30  # in each room, for whoever connects later


class Chat:
    def __init__(self) -> None:
        self.silenced: set[str] = set()  # the accounts that the host has muted
        self._rooms: dict[str, deque[tuple[str, ChatLine]]] = defaultdict(
            partial(deque, maxlen=LINES_KEPT)
        )

    def check_may_speak(self, client: Client) -> None:
        if client.account in self.silenced:
            raise Refusal("the host has muted you")
        if not client.chat_limit.spend():
            raise Refusal("you are writing too fast; wait a moment")

    def say(self, client: Client, typed: str, listeners: Iterable[Client], room: str = "") -> str:
        """Returns the line as it was heard."""
        said = ChatLine(client.name, read_message(typed, MAX_CHAT), room)
        if said.text:
            self.check_may_speak(client)
            if room:
                self._rooms[room].append((client.account, said))
            for listener in listeners:
                if client.account not in listener.muted:
                    listener.send(said)
        return said.text

    def catch_up(self, client: Client, tournaments: Collection[str]) -> None:
        """Show someone who has just connected the latest lines of each room that is still open."""
        for room in self._rooms.keys() - {LOBBY_ROOM, *tournaments}:
            del self._rooms[room]
        for account, said in (line for lines in self._rooms.values() for line in lines):
            if account not in client.muted:
                client.send(said)
