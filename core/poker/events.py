"""What happens at a poker table. Only `Dealt` and `Drew` are secrets, each of its own seat."""

from dataclasses import dataclass
from enum import StrEnum

from tapete.core.poker.ledger import CashMove
from tapete.core.poker.showdown import Cards, HandVerdict


class ActionKind(StrEnum):
    ANTE = "ante"
    BLIND = "blind"
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


@dataclass(frozen=True, slots=True)
class RoundStarted:
    """Of a duel."""

    number: int  # from 1


@dataclass(frozen=True, slots=True)
class RoundWon:
    verdict: HandVerdict


@dataclass(frozen=True, slots=True)
class HandStarted:
    number: int  # from 1
    order: tuple[int, ...]  # the seats dealt in, from the button's left to the button
    stacks: tuple[int, ...]  # by seat
    blinds: tuple[int, int]
    ante: int = 0


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    action: ActionKind
    street: int  # which betting round, from 0
    paid: int
    total: int  # this seat's bet in the round so far
    owed: int  # what a call would have cost
    pot: int  # all the chips in play, before this
    all_in: bool
    could_raise: bool = False


@dataclass(frozen=True, slots=True)
class Returned:
    """A bet, or the part of one, that nobody called."""

    seat: int
    chips: int


@dataclass(frozen=True, slots=True)
class BoardDealt:
    cards: Cards


@dataclass(frozen=True, slots=True)
class Exchanged:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    discarded: Cards
    drawn: Cards


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class PotWon:
    number: int  # 0 for the main pot
    shares: tuple[tuple[int, int], ...]  # each winner's seat and chips
    verdict: HandVerdict | None  # None when nobody was left to contest it
    contenders: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Left:
    """Out of the game."""

    seat: int
    place: int
    resigned: bool


@dataclass(frozen=True, slots=True)
class CashMoved:
    seat: int
    move: CashMove
    chips: int = 0  # that it left with


Event = (
    RoundStarted
    | RoundWon
    | HandStarted
    | Dealt
    | Acted
    | Returned
    | BoardDealt
    | Exchanged
    | Drew
    | Shown
    | PotWon
    | Left
    | CashMoved
)
