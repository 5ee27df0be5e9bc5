"""All that the server tells a player's process."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal, Self

from tapete.core.brackets import Format, Pairing, Rounds
from tapete.core.engine import View
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.club.inbox import Notice
from tapete.saves.club.leaderboard import Tally

Activity = Literal["nothing", "alone", "waiting", "playing", "watching"]


@dataclass(frozen=True)
class Chair:
    name: str | None = None  # a person's
    bot: str | None = None  # its level, if a bot is playing the seat, even for a person
    away: bool = False
    awaited: bool = False  # away, and it is their turn
    sitting_out: bool = False  # they pay the blinds, and stake nothing more
    left: bool = False  # a cash game, with their chips
    overdue: bool = False  # their rivals may claim the game
    forfeited: bool = False
    won_by_forfeit: bool = False
    rating: tuple[float, float] | None = None  # before and after, once a rated game is over


@dataclass(frozen=True, kw_only=True)
class TableState:
    code: str
    game: str
    variant: str
    stage: Literal["waiting", "playing", "over"]
    chairs: tuple[Chair, ...]
    teams: tuple[int, ...]
    seat: int | None  # of whoever is told this
    host: int | None
    level: str
    private: bool
    clock: int
    days: int = 0
    tournament: str = ""  # its code
    challenged: str = ""  # a name
    spectators: tuple[str, ...] = ()
    deadline: float | None = None  # of the turn, or for coming to a tournament's table; Unix time
    paused: bool = False  # until those who are away are back
    rematch: tuple[str, ...] = ()  # who is asking for one
    rated: bool | None = None  # known once the result is stored
    unsaved: bool = False
    cash: bool = False  # it seats no bots
    vacancies: int = 0  # for those who come to it late

    @property
    def allows_rematch(self) -> bool:
        return self.stage == "over" and not (self.tournament or self.cash)

    @property
    def starts_with_bots(self) -> bool:
        taken = (chair.name and (self.days or not chair.away) for chair in self.chairs)
        return not (self.cash or all(taken))

    @property
    def awaits_me(self) -> bool:
        return self.seat is not None and self.chairs[self.seat].awaited

    @property
    def needs_me(self) -> bool:
        """Except at a slow table, a game needs its players there, whoever's turn it is."""
        return self.seat is not None and self.stage == "playing" and not self.days

    @property
    def claimable(self) -> tuple[int, ...]:
        """The seats that whoever is told this may claim the game from."""
        if self.seat is None:
            return ()
        rivals = (seat for seat, team in enumerate(self.teams) if team != self.teams[self.seat])
        return tuple(seat for seat in rivals if self.chairs[seat].overdue)


@dataclass(frozen=True)
class PlayedPairing:
    game_id: str
    scores: tuple[int, ...]  # in the order of its pairing's sides
    given_up: bool


@dataclass(frozen=True, kw_only=True)
class TournamentState:
    code: str
    name: str
    game: str
    variant: str
    system: Format
    clock: int
    days: int
    organiser: str
    starts: datetime | None
    finished: datetime | None
    side_size: int
    entrants: tuple[tuple[str, ...], ...]  # the names on each side, the top seed first
    asks: dict[str, str]  # whom each has asked to be their partner
    withdrawn: frozenset[int]
    rounds: Rounds  # none until it starts
    tables: dict[int, str]  # the code of each pairing that is being played
    played: dict[int, PlayedPairing]  # by pairing
    settled: frozenset[int]  # the pairings that the organiser decided
    champions: tuple[str, ...] | None  # once it is over

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        return sum(self.rounds, ())

    def table_of(self, name: str) -> str | None:
        """The code of the table where they are to play now."""
        own = (p.number for p in self.pairings if self.side_of(name) in p.players)
        return next(filter(None, map(self.tables.get, own)), None)

    def side_of(self, name: str) -> int | None:
        return next((side for side, names in enumerate(self.entrants) if name in names), None)


@dataclass(frozen=True)
class Presence:
    name: str
    doing: Activity = "nothing"
    game: str = ""
    muted: bool = False  # by whoever is told this


@dataclass(frozen=True)
class LobbyState:
    people: tuple[Presence, ...] = ()
    tables: tuple[TableState, ...] = ()
    tournaments: tuple[TournamentState, ...] = ()


@dataclass(frozen=True)
class Member:
    name: str
    presence: Presence | None  # None if they are not connected
    titles: int


@dataclass(frozen=True)
class ClubState:
    members: tuple[Member, ...]
    tournaments: tuple[TournamentState, ...]  # past ones too, the newest first


@dataclass(frozen=True)
class Seen:
    """A view, less the events that the one before it already held."""

    view: View
    known: int
    turn: int = 0

    @classmethod
    def after(cls, earlier: View | None, view: View, turn: int = 0) -> Self:
        known = len(earlier.events) if earlier else 0
        return cls(replace(view, events=view.events[known:]), known, turn)

    def whole(self, events: tuple[object, ...]) -> View:
        return replace(self.view, events=events[: self.known] + self.view.events)


@dataclass(frozen=True)
class ChatLine:
    name: str
    text: str
    room: str = ""  # LOBBY_ROOM, a tournament's code, or none at a table


@dataclass(frozen=True)
class Refused:
    refusal: Refusal


@dataclass(frozen=True)
class Noted:
    """Something that happened at the table, in words that each player's process translates."""

    remark: Message


@dataclass(frozen=True)
class LeftTable:
    """Answers Leave. Whatever came before it was about the table that was left."""


@dataclass(frozen=True)
class Unseated:
    """The player is no longer at their table, though they didn't ask to leave."""

    reason: Message


@dataclass(frozen=True)
class Silence:
    """The player's SSH client has stopped acknowledging its output, or has started again."""

    silent: bool


@dataclass(frozen=True)
class Leader:
    place: int
    name: str
    tally: Tally
    rating: float | None


@dataclass(frozen=True)
class Leaderboard:
    leaders: tuple[Leader, ...]  # the first places, then the asker's own if it is lower
    counting: bool = False  # the server has not yet read every player's results


@dataclass(frozen=True)
class Profile:
    name: str
    games: dict[str, Leader]  # their place of all time in each game that they have played
    titles: tuple[TournamentState, ...]
    presence: Presence | None


@dataclass(frozen=True)
class DeviceFacts:
    fingerprint: str
    added: date | None  # not known of an account's first
    in_use: bool  # by whoever is told this
    let_in: tuple[str, ...] = ()  # the fingerprints of those that would be removed with it


@dataclass(frozen=True)
class Devices:
    devices: tuple[DeviceFacts, ...]
    recovery: bool  # whether the account has a recovery code


@dataclass(frozen=True)
class Code:
    code: str
    command: str  # that uses it
    link: str | None = None  # likewise, if the club serves browsers


@dataclass(frozen=True)
class CodeAnswer:
    words: Message
    needs_confirming: bool = False  # it would give the asker's games away, so it was not used


AccountAnswer = Devices | Code | CodeAnswer
AnswerValue = Replay | Leaderboard | Profile | LobbyState | ClubState | AccountAnswer


@dataclass(frozen=True)
class Response:
    number: int
    value: AnswerValue | Refusal


@dataclass(frozen=True)
class AccountChanged:
    """The devices or the recovery code of whoever is told this."""

    words: tuple[Message, ...]


@dataclass(frozen=True)
class Renamed:
    """By the host."""

    name: str


@dataclass(frozen=True)
class Announcement:
    words: Message


TableNews = TableState | Seen | ChatLine | Refused | Noted | Unseated
ClubNews = AccountChanged | Renamed | Announcement
News = TableNews | ClubNews | LobbyState | Notice | LeftTable | Silence | Response
