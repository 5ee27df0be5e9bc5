"""The server, as a player's screens see it: what it last said, and the way to ask it things."""

from textual.dom import DOMNode
from textual.signal import Signal

from tapete.core.message import Message
from tapete.server.protocol import news, requests
from tapete.tui.online.chat import Conversation
from tapete.tui.online.player import OnlinePlayer
from tapete.tui.online.remote_table import RemoteTable


class RemoteServer:
    def __init__(self, app: DOMNode, player: OnlinePlayer) -> None:
        self.player = player
        self.send = player.link.send
        self.ask = player.link.ask
        self.lobby = news.LobbyState()
        self.table: RemoteTable | None = None
        self.joining = False  # a table has been asked for, and has not yet come
        self.unanswered_leaves = 0  # until then, any news of a table is of one that was left
        self.lobby_chat = Conversation(app, lambda text: self.send(requests.Say(text)))
        self.table_chat = Conversation(app, lambda text: self.send(requests.Say(text)))
        self.lobby_changed: Signal[news.LobbyState] = Signal(app, "lobby changed")
        self.table_changed: Signal[news.TableState] = Signal(app, "table changed")
        self.account_changed: Signal[None] = Signal(app, "account changed")
        self.remarked: Signal[Message] = Signal(app, "remarked")  # at the table

    @property
    def name(self) -> str:
        return self.player.settings.name

    def ask_for_table(self, request: requests.Open | requests.Join) -> None:
        self.joining = True
        self.send(request)

    def leave_table(self) -> None:
        if self.table or self.joining:
            self.table, self.joining = None, False
            self.unanswered_leaves += 1
            self.table_chat.clear()
            self.send(requests.Leave())

    def presence(self, name: str) -> news.Presence | None:
        return next((person for person in self.lobby.people if person.name == name), None)

    def tournament(self, code: str) -> news.TournamentState | None:
        return next((each for each in self.lobby.tournaments if each.code == code), None)
