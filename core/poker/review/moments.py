"""A hand's betting as it stood before each choice, and as it would stand after any other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tapete.core.poker.events import Acted, ActionKind, BoardDealt, Event, HandStarted, Returned
from tapete.core.poker.pots import Pot, make_pots
from tapete.core.poker.showdown import Cards

FOLDED = -1  # as a move; any other move is the total that it makes a bet up to


@dataclass(frozen=True)
class Moment:
    """Amounts are chips, and tuples of them go by seat."""

    blind: int  # the big one
    live: tuple[int, ...]  # the seats still in, from the button's left
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # in this round
    paid: tuple[int, ...]  # in the whole hand, without antes
    antes: int = 0
    board: Cards = ()
    spoken: frozenset[int] = frozenset()  # in this round
    raises: int = 0  # in this round, a bet included
    aggressor: int | None = None  # made the hand's last bet or raise

    @property
    def pot(self) -> int:
        return self.antes + sum(self.paid)

    @property
    def pots(self) -> list[Pot]:
        return make_pots(self.paid, self.antes, self.live)

    @property
    def price(self) -> int:
        """The bet to match. A short big blind doesn't lower it."""
        return max(*self.bets, 0 if self.board else self.blind)

    def reach(self, seat: int) -> int:
        """The most that the seat can bet in this round, and anyone match."""
        own, *others = (self.bets[one] + self.stacks[one] for one in (seat, *self.rivals(seat)))
        return min(own, max(others, default=0))

    def call(self, seat: int) -> int:
        """The move that checks or calls."""
        return max(self.bets[seat], min(self.price, self.reach(seat)))

    def owed(self, seat: int) -> int:
        return self.call(seat) - self.bets[seat]

    def rivals(self, seat: int) -> tuple[int, ...]:
        """In the order in which they would answer that seat."""
        place = self.live.index(seat)
        return self.live[place + 1 :] + self.live[:place]

    def waiting(self, seat: int) -> list[int]:
        """The rivals who have yet to speak, or to answer the last raise."""
        rivals = (rival for rival in self.rivals(seat) if self.stacks[rival])
        return [one for one in rivals if one not in self.spoken or self.bets[one] < self.price]

    def matched(self, seat: int) -> list[int]:
        """The rivals who have put in as much as a call would, or all that they have."""
        call = self.call(seat)
        return [one for one in self.rivals(seat) if self.bets[one] >= call or not self.stacks[one]]

    def is_after(self, seat: int, other: int) -> bool:
        """Whether it speaks later, from the flop on."""
        return self.live.index(seat) > self.live.index(other)

    def after(self, seat: int, move: int) -> "Moment":
        if move == FOLDED:
            return replace(self, live=tuple(one for one in self.live if one != seat))
        moment = replace(self._pay(seat, move - self.bets[seat]), spoken=self.spoken | {seat})
        if move > self.price:
            return replace(moment, raises=self.raises + 1, aggressor=seat)
        return moment

    def _pay(self, seat: int, chips: int) -> "Moment":
        return replace(
            self,
            stacks=_add(self.stacks, seat, -chips),
            bets=_add(self.bets, seat, chips),
            paid=_add(self.paid, seat, chips),
        )

    def follow(self, event: Event) -> "Moment":
        match event:
            case Acted(seat, ActionKind.ANTE, paid=paid):
                return replace(self, stacks=_add(self.stacks, seat, -paid), antes=self.antes + paid)
            case Acted(seat, ActionKind.BLIND, paid=paid):
                return self._pay(seat, paid)
            case Acted(seat):
                return self.after(seat, move_of(event))
            case Returned(seat, chips):
                return self._pay(seat, -chips)
            case BoardDealt(cards):
                bets = (0,) * len(self.bets)
                return replace(
                    self, board=self.board + cards, bets=bets, spoken=frozenset(), raises=0
                )
        return self


Step = tuple[Moment, int, int]  # what a seat faced, the seat, and its move


def follow_hand(events: Sequence[Event]) -> tuple[list[Step], Moment]:
    """The choices made so far in one hand, and where they have led."""
    start = events[0]
    assert isinstance(start, HandStarted)
    nothing = (0,) * len(start.stacks)
    moment = Moment(max(start.blinds), start.order, start.stacks, nothing, nothing)
    steps = []
    for event in events:
        if isinstance(event, Acted) and event.action not in (ActionKind.ANTE, ActionKind.BLIND):
            steps.append((moment, event.seat, move_of(event)))
        moment = moment.follow(event)
    return steps, moment


def move_of(act: Acted) -> int:
    return FOLDED if act.action is ActionKind.FOLD else act.total


def _add(amounts: tuple[int, ...], seat: int, chips: int) -> tuple[int, ...]:
    return (*amounts[:seat], amounts[seat] + chips, *amounts[seat + 1 :])
