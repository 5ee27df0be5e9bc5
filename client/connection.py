"""A player's side of the server's protocol: what it last said, and what they should be told."""

from collections import deque
from collections.abc import AsyncIterator, Iterator
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from tapete.client.club.narration import notice_words, people_words
from tapete.client.club.player import OnlinePlayer
from tapete.client.club.remote_table import RemoteTable
from tapete.client.club.tournament_words import partner_request
from tapete.client.i18n import _, say, sentence
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.club.inbox import Notice
from tapete.server.protocol import news, requests

LINES_KEPT = 100


class Alerted(NamedTuple):
    """Something to catch the eye of a player who may be looking at another window."""

    words: str


class Noticed(NamedTuple):
    words: str
    code: str  # of the table or tournament that it calls them to, if it does


class Announced(NamedTuple):
    words: str


class Seated(NamedTuple):
    """The player has come to a table, or its game has begun."""

    table: RemoteTable


class TurnCame(NamedTuple):
    words: str
    waited: float  # seconds


class SeatWaiting(NamedTuple):
    """On connecting, a game is being held up for them."""

    table: news.TableState


class TournamentOpened(NamedTuple):
    """By this player."""

    state: news.TournamentState


class NoSeat(NamedTuple):
    refusal: Refusal


class SentAway(NamedTuple):
    code: str
    reason: Message
    tournament: str  # the table's, if it has one


Event = (
    Alerted
    | Noticed
    | Announced
    | Seated
    | TurnCame
    | SeatWaiting
    | TournamentOpened
    | NoSeat
    | SentAway
    | news.LobbyState
    | news.TableState
    | news.ChatLine
    | news.Noted
    | news.Refused
    | news.Silence
    | news.AccountChanged
)


class ChatRoom:
    """It outlives any one screen, so a draft and the keyboard pass to the next screen's panel."""

    def __init__(self, room: str) -> None:
        self.room = room
        self.unread = 0  # lines that came while it was out of sight
        self.lines: deque[news.ChatLine] = deque(maxlen=LINES_KEPT)
        self.muted = False
        self.draft = ""
        self.cursor = 0
        self.typing = False

    def hear(self, said: news.ChatLine) -> Iterator[news.ChatLine]:
        if not self.muted:
            self.lines.append(said)
            self.unread += 1
            yield said

    def clear(self) -> None:
        self.lines.clear()
        self.draft, self.typing, self.unread = "", False, 0


class Connection:
    def __init__(self, player: OnlinePlayer) -> None:
        self.player = player
        self.send = player.link.send
        self.ask = player.link.ask
        self.lobby = news.LobbyState()
        self.table: RemoteTable | None = None
        self.joining = False  # a table has been asked for, and has not yet come
        self._chats: dict[str, ChatRoom] = {}
        self.lobby_chat, self.table_chat = self.chat(requests.LOBBY_ROOM), self.chat("")
        self.celebrated: set[str] = set()  # the tournaments whose champions they have been shown
        self._unanswered_leaves = 0  # until then, any news of a table is of one that was left
        self._waiting_since: float | None = None  # for the player's own turn
        if not player.unnamed:
            self.send(requests.Hello(self.name))

    @property
    def name(self) -> str:
        return self.player.settings.name

    def chat(self, room: str) -> ChatRoom:
        return self._chats.setdefault(room, ChatRoom(room))

    def presence(self, name: str) -> news.Presence | None:
        return next((person for person in self.lobby.people if person.name == name), None)

    def listed_table(self, code: str) -> news.TableState | None:
        return next((table for table in self.lobby.tables if table.code == code), None)

    def tournament(self, code: str) -> news.TournamentState | None:
        return next((each for each in self.lobby.tournaments if each.code == code), None)

    def take_welcome(self) -> str:
        """The host's words, once, and again whenever they change."""
        welcome = self.player.context.club.welcome
        if not welcome or welcome == self.player.settings.welcome_read:
            return ""
        self.player.change_settings(lambda settings: replace(settings, welcome_read=welcome))
        return welcome

    def ask_for_table(self, request: requests.Open | requests.Join) -> None:
        self.joining = True
        self.send(request)

    def leave_table(self) -> None:
        if self.table or self.joining:
            self.table, self.joining = None, False
            self._unanswered_leaves += 1
            self.table_chat.clear()
            self.send(requests.Leave())

    def now_playing(self, game: str = "") -> None:
        """Alone, which the lobby shows."""
        self.send(requests.Doing(game))

    async def events(self) -> AsyncIterator[Event]:
        """Until the server closes the connection. The state is up to date when each one comes."""
        async for message in self.player.link.news():
            for event in self.take(message):
                yield event

    def take(self, message: news.News) -> Iterator[Event]:
        match message:
            case news.LobbyState():
                yield from self._lobby_changed(message)
            case Notice():
                yield Noticed(notice_words(message), message.code)
            case news.ChatLine(room=room) if room:
                yield from self.chat(room).hear(message)
            case news.Silence():
                yield message
            case news.Announcement(words):
                yield Announced(say(words))
            case news.Renamed(name):
                self.player.settings = replace(self.player.settings, name=name)
                self.send(requests.Hello(name))
                yield Announced(_("The host has renamed you {name}.").format(name=name))
            case news.AccountChanged(changes):
                yield from (Announced(" ".join(map(sentence, changes))), message)
            case news.LeftTable():
                self._unanswered_leaves -= 1
            case _ if not self._unanswered_leaves:
                yield from self._take_table_news(message)

    def _lobby_changed(self, lobby: news.LobbyState) -> Iterator[Event]:
        before, self.lobby = self.lobby, lobby
        yield lobby
        known = {tournament.code: tournament.asks for tournament in before.tournaments}
        for state in lobby.tournaments:
            if before.people and state.code not in known and state.organiser == self.name:
                yield TournamentOpened(state)
            for asker, asked in state.asks.items() - known.get(state.code, {}).items():
                if asked == self.name and not ((person := self.presence(asker)) and person.muted):
                    yield Noticed(partner_request(state, asker), state.code)
        yield from self._new_challenges(before, lobby)
        has_just_arrived = not before.people
        if has_just_arrived and self.player.context.destination is None:
            yield from [SeatWaiting(table) for table in lobby.tables if table.needs_me][:1]

    def _new_challenges(self, before: news.LobbyState, lobby: news.LobbyState) -> Iterator[Noticed]:
        """They are read from the lobby, so that whoever follows one can be shown its terms."""
        known = {table.code for table in before.tables if table.challenged == self.name}
        for table in lobby.tables:
            if table.challenged == self.name and table.code not in known:
                notice = Notice("challenged", table.game, people_words(table))
                yield Noticed(notice_words(notice), table.code)

    def _take_table_news(self, message: news.News) -> Iterator[Event]:
        table = self.table
        match message:
            case news.TableState():
                yield from self._table_changed(message)
            case news.Seen() if table:
                first = table.view is None
                table.see(message)
                if first:
                    yield Seated(table)
                yield from self._turn_came(table)
            case news.ChatLine() if table:
                yield from self.table_chat.hear(message)
            case news.Noted() if table:
                yield message
            case news.Refused(refusal):
                joining, self.joining = self.joining, False
                yield NoSeat(refusal) if joining else message
            case news.Unseated(reason) if table:
                self.leave_table()
                yield SentAway(table.state.code, reason, table.state.tournament)

    def _table_changed(self, state: news.TableState) -> Iterator[Event]:
        if self.table and self.table.state.code == state.code:
            known = {chair.name for chair in self.table.state.chairs}
            self.table.restate(state)
            yield state
            name = next((c.name for c in state.chairs if c.name and c.name not in known), None)
            if name and not (state.cash and state.stage == "playing"):  # whose game tells of it
                yield Alerted(notice_words(Notice("sat_down", state.game, name)))
            return
        if self.joining:  # a rematch keeps the conversation
            self.table_chat.clear()
        self.joining, self.table = False, RemoteTable(state, self.send)
        self._waiting_since = monotonic() if state.stage == "waiting" else None
        if state.stage == "waiting":
            yield Seated(self.table)

    def _turn_came(self, table: RemoteTable) -> Iterator[TurnCame]:
        if not (table.view and table.view.legal):
            self._waiting_since = self._waiting_since or monotonic()
        elif self._waiting_since is not None:
            waited, self._waiting_since = monotonic() - self._waiting_since, None
            yield TurnCame(notice_words(Notice("your_turn", table.name)), waited)
