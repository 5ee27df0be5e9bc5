"""Who is at a cash table, and what each has bought and holds. All of it is public."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from tapete.core.engine import JOIN


class CashMove(StrEnum):
    """None of these needs a turn."""

    REBUY = "rebuy"
    SIT_IN = "sit_in"
    SIT_OUT = "sit_out"
    LEAVE = "leave"
    PAUSE = "pause"
    RESUME = "resume"
    CLOSE = "close"
    # A server's, for someone who has just come, or who has stopped answering.
    ARRIVE = JOIN
    AWAY = "away"


HOSTS_MOVES = (CashMove.PAUSE, CashMove.RESUME, CashMove.CLOSE)


class Status(Enum):
    PLAYING = auto()
    WAITING = auto()  # for the big blind
    SITTING_OUT = auto()
    AWAY = auto()  # sits out too, and can't be the host
    LEFT = auto()


@dataclass(frozen=True, slots=True)
class Account:
    bought: int
    chips: int  # that it left with, or else had between hands
    status: Status
    rebuying: bool  # before the next hand

    @property
    def net(self) -> int:
        return self.chips - self.bought


@dataclass(frozen=True, slots=True)
class CashTable:
    accounts: tuple[Account, ...]  # by seat
    stack: int  # that a rebuy brings this seat up to
    moves: tuple[CashMove, ...]  # that this seat may make
    host: int | None
    paused: bool  # no more hands are dealt
    closing: bool  # after this hand
    stalled: bool  # the last hand is over, and another can't be dealt yet
    resting: bool  # play goes on without this seat, until it rebuys or sits in

    @property
    def left_in_pot(self) -> int:
        """By those who went in mid-hand. With it, the accounts always add up to zero."""
        return -sum(account.net for account in self.accounts)
