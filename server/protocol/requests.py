"""All that a player's process can ask of the server."""

from datetime import date
from typing import Any

from msgspec import Struct

from tapete.core.brackets import Format
from tapete.core.record import Count, Moment
from tapete.saves.club.leaderboard import Period
from tapete.saves.club.tables import Days, Seconds

AWAY = "away"  # as a move in a clocked game: the player can't see it, so a bot should play

MAX_CHAT = 120
MAX_TOURNAMENT_NAME = 30
LOBBY_ROOM = "lobby"  # any other room of the chat is a tournament's code


class _Request(Struct, tag=True):
    pass


# Requests about people


class Hello(_Request):
    name: str  # sent again whenever it changes


class Doing(_Request):
    """The game that the player has open by themselves, or none."""

    game: str = ""


class Say(_Request):
    text: str
    room: str = ""  # with none, to the table that the player is at, or else to the lobby


class Mute(_Request):
    name: str
    muted: bool = True


# Requests about tables


class Open(_Request):
    game: str
    options: dict[str, Any]
    level: str  # of the bots that fill the empty seats
    private: bool = False
    clock: Seconds = 0  # for a turn; 0 for no clock
    days: Days = 0  # for a turn, at a slow table
    challenge: str = ""  # the name of someone to invite


class Join(_Request):
    """Take one's own seat back, else a free one, else watch."""

    code: str


class Leave(_Request):
    """Walk away from the table. A seat that can be kept is kept."""


class Withdraw(_Request):
    """Give up a seat at a table whose game has not begun, or decline its challenge."""

    code: str


class ChangeSeat(_Request):
    seat: int


class SwapSeats(_Request):
    one: int
    other: int


class Start(_Request):
    pass


class Remove(_Request):
    name: str


class Play(_Request):
    seat: int
    turn: int  # of the view that the move answers, so that a late or repeated one is dropped
    move: str


class Claim(_Request):
    """Make the rivals who are overdue forfeit."""


class Rematch(_Request):
    pass


# Requests about tournaments


class OpenTournament(_Request):
    table: Open
    system: Format
    name: str = ""
    starts: Moment | None = None


class SignUp(_Request):
    code: str
    entering: bool = True


class AskPartner(_Request):
    """It signs the asker up. Asking back accepts, and `wanted=False` declines."""

    code: str
    name: str
    wanted: bool = True


class DrawPartners(_Request):
    code: str


class Seed(_Request):
    code: str
    name: str  # of anyone on the side
    place: Count  # from 0


class Settle(_Request):
    code: str
    pairing: int
    winner: int  # an entrant's number


class StartTournament(_Request):
    code: str


class CancelTournament(_Request):
    code: str


# Questions. Each is sent in an Ask, and gets an Answer.


class Recall(_Request):
    """One's own views of a finished game, or a spectator's of a tournament's."""

    id: str


class GetProfile(_Request):
    name: str


class GetBoard(_Request):
    game: str
    period: Period
    by_score: bool = False
    today: date | None = None  # the player's own, which may not be the server's


class GetPeople(_Request):
    """Who is on."""


class GetClub(_Request):
    """All its members, and all its tournaments."""


class GetDevices(_Request):
    pass


class RemoveDevice(_Request):
    fingerprint: str  # or enough of its start


class NewLinkCode(_Request):
    pass


class NewRecoveryCode(_Request):
    pass


class UseCode(_Request):
    code: str
    confirmed: bool = False  # that their games may move into the code's account


AccountQuestion = GetDevices | RemoveDevice | NewLinkCode | NewRecoveryCode | UseCode
Question = Recall | GetProfile | GetBoard | GetPeople | GetClub | AccountQuestion


class Ask(_Request):
    number: int
    question: Question


PeopleRequest = Hello | Doing | Say | Mute
TableRequest = Open | Join | Leave | Withdraw
SeatRequest = ChangeSeat | SwapSeats | Start | Remove | Play | Claim | Rematch
SignUpRequest = SignUp | AskPartner | DrawPartners | Seed
TournamentRequest = OpenTournament | SignUpRequest | Settle | StartTournament | CancelTournament
Action = PeopleRequest | TableRequest | SeatRequest | TournamentRequest
Request = Action | Ask
