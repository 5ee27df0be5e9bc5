"""What every game's rules must offer, and the little that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from tapete.core.fields import read_fields
from tapete.core.record import MAX_MOVES, Record
from tapete.core.refusal import Refusal

RESIGN = "resign"
JOIN = "join"  # the first move of a new seat, in an open-ended game


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None  # a team, or a seat where there are none
    reason: str  # RESIGN, or a word of the game's own


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """How a game ended for one seat: what the statistics keep."""

    won: bool
    reason: str
    score: int
    rival_score: int | None = None
    place: int | None = None
    big_blinds: float | None = None  # gained in a cash game, which is neither won nor lost
    difficulty: str | None = None  # of the deal, if it was graded
    tallies: Mapping[str, int] = field(default_factory=dict)  # counts that add up across games


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that one seat may know: never a hidden card, never the seed."""

    seat: int | None  # None for a spectator
    to_move: tuple[int, ...]
    legal: tuple[str, ...]
    events: tuple[object, ...]  # the whole match's, as this seat saw them
    outcome: Outcome | None
    result: Result | None

    def as_a(self, kind: "type[ViewT]") -> "ViewT":
        """Where code for one game takes a view from code for all of them."""
        if not isinstance(self, kind):
            raise TypeError(f"a {type(self).__name__} is no {kind.__name__}")
        return self


OptionsT = TypeVar("OptionsT", bound=Struct)
ViewT = TypeVar("ViewT", bound=View)
EventT = TypeVar("EventT")


class EventLog(Generic[EventT]):
    """What has happened, kept apart for each seat so that a secret is never there to leak."""

    def __init__(self, seats: int) -> None:
        self._seen: dict[int | None, list[EventT]] = {seat: [] for seat in (None, *range(seats))}

    def add_seat(self, seat: int) -> None:
        """It knows what a spectator does."""
        self._seen[seat] = list(self._seen[None])

    def announce(self, event: EventT) -> None:
        for events in self._seen.values():
            events.append(event)

    def whisper(self, event: EventT, *seats: int) -> None:
        for seat in seats:
            self._seen[seat].append(event)

    def seen_by(self, seat: int | None) -> tuple[EventT, ...]:
        return tuple(self._seen[seat])


class Engine(ABC, Generic[OptionsT, ViewT]):
    """One game's rules. Its Game has already checked that a seat exists and that play goes on."""

    Options: type[OptionsT]
    solo = False  # one seat, so a record's moves don't name it
    open_ended = False  # people come and go, and nobody wins

    def __init__(self, record: Record) -> None:
        try:
            self.options = read_fields(self.Options, record.options)
        except Refusal as cause:
            raise Refusal("options: {cause}", cause=cause) from None
        self.outcome: Outcome | None = None
        self.on_linger: Callable[[], None] | None = None

    @property
    @abstractmethod
    def seats(self) -> int: ...

    @property
    @abstractmethod
    def variant(self) -> str:
        """A stable name for this way of playing; the statistics group by it."""

    @property
    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move, in order of play; none once the game is over."""

    @abstractmethod
    def legal_moves(self, seat: int) -> tuple[str, ...]: ...

    @abstractmethod
    def play(self, seat: int, move: str) -> str:
        """Make a move (lower case, single spaces) and return it as the record should write it.

        An illegal move raises Refusal and changes nothing.
        """

    @abstractmethod
    def resign(self, seat: int) -> None: ...

    @abstractmethod
    def view(self, seat: int | None) -> ViewT: ...

    @abstractmethod
    def result(self, seat: int) -> Result | None:
        """Set once this seat's game is over, which at a poker table can be before the others'."""

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """This game's own fields in `tapete replay --json`."""

    @abstractmethod
    def recorded(self) -> dict[str, Any]:
        """The record's fields that only the engine knows, such as `deals`."""

    def team(self, seat: int) -> int:
        return seat

    @property
    def vacancies(self) -> int:
        """How many more may JOIN."""
        return 0

    def rests(self, seat: int) -> bool:
        """Whether an open-ended game goes on without this seat, until it asks to play."""
        return False

    def undo(self) -> None:
        """Take back the last move. There is one."""
        raise Refusal("moves can't be taken back in this game")

    @property
    def longest_record(self) -> int:
        """In moves. It leaves room for each seat to give up."""
        return MAX_MOVES - self.seats

    def give_up(self, seat: int) -> str:
        """Resign, and return the move as the record should write it."""
        self.resign(seat)
        return RESIGN

    def catch_up(self, record: Record) -> None:
        """Play whatever the record says happened after its last move."""
        if record.ticks:
            raise Refusal("this game has no ticks")

    def retrace(
        self, record: Record, moves: list[tuple[int, str]], play: Callable[[int, str], Any]
    ) -> Iterator[None]:
        """Go through a record from its opening, stopping after each step of its replay."""
        for seat, move in moves:
            play(seat, move)
            yield

    def linger(self) -> None:
        """Mark a moment that the move under way is about to sweep off, such as a finished hand.

        The table shows it as a view of its own, in which nobody is to move.
        """
        if self.on_linger:
            self.on_linger()
