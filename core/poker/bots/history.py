"""Follows one hand's events, and tells the spot in which each choice was made."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from tapete.core.poker.bots.spots import (
    ALL_IN,
    BIG,
    CALL,
    FOLD,
    NOBODY,
    SMALL,
    Chips,
    Spot,
    allows,
    find_spot,
    priced,
    stakes,
)
from tapete.core.poker.events import (
    Acted,
    ActionKind,
    BoardDealt,
    Event,
    Exchanged,
    HandStarted,
    Returned,
    Shown,
)
from tapete.core.poker.showdown import Cards

ROUNDS = 4
BIG_RAISE = 0.65  # pots
# Between these, a raise counts more and more as an overbet, or as an all-in.
OVERBETS = 1.0, 2.5  # pots
COMMITS = 0.45, 0.85  # of what could be raised
TRAINED_SIZES = 0.19, 0.5, 0.69, 1.06  # pots: each is the middle of a grade of price
TRAINED_RIVALS = 5
ANTE_WIDTH = 0.8  # an opening range grows by this power of what antes add to the pot


class Raise(NamedTuple):
    """A bet or a raise, as one of the players who must answer it sees it."""

    seat: int
    like: tuple[tuple[Spot, float], ...]  # trained sizes on either side of it, and their weights
    smallness: float  # from 0 at the smallest trained size, to 1 for a raise of nothing
    overbet: float  # from 0 to 1
    committed: float  # from 0 to 1, where a call is all-in
    defence: float  # how often this player must stay, for a bluff to gain nothing


class Situation(NamedTuple):
    """All that a strategy goes by, but the cards."""

    seat: int
    spot: Spot
    rivals: tuple[int, ...]
    faced: Raise | None
    width: float  # of a range here, beside the trained one


class PastMove(NamedTuple):
    turn: Situation
    move: int
    total: int  # the seat's bet in the round, after it
    overbet: float = 0  # from 0, for a size that the trained strategy might bet there, to 1

    @property
    def seat(self) -> int:
        return self.turn.seat

    @property
    def spot(self) -> Spot:
        return self.turn.spot


def ramp(value: float, low: float, high: float) -> float:
    """From 0 at `low` or less, to 1 at `high` or more."""
    return min(1, max(0, (value - low) / (high - low)))


def split_hands(events: Iterable[Event]) -> list[list[Event]]:
    hands: list[list[Event]] = []
    for event in events:
        if isinstance(event, HandStarted):
            hands.append([])
        hands[-1].append(event)
    return hands


class HandHistory:
    def __init__(self, events: Iterable[Event]) -> None:
        start, *rest = events
        assert isinstance(start, HandStarted)
        self.start = start
        self.big_blind = max(1, *start.blinds)
        self.choices: list[PastMove] = []
        self.board: Cards = ()
        self.shown: dict[int, Cards] = {}
        self.drew: dict[int, int] = {}
        self.paid = [0] * len(start.stacks)  # by seat, without antes
        self.antes = 0
        self._street = 0
        self._raise: Acted | None = None  # the last in this round
        self._defenders = 0  # who had to answer it
        self._places = {seat: place for place, seat in enumerate(start.order)}
        count = len(start.order)
        self._chips = Chips(
            stacks=[start.stacks[seat] for seat in start.order],
            bets=[0] * count,
            live=[1] * count,
            spoken=[0] * count,
            drew=[0] * count,
            raises=[0] * ROUNDS,
            raisers=[NOBODY] * ROUNDS,
        )
        for event in rest:
            self.add(event)

    def spot(self, seat: int) -> Spot:
        pot, blind = sum(self.paid) + self.antes, self.big_blind
        return find_spot(
            self._chips, len(self._places), self._places[seat], self._street, pot, blind
        )

    def turn(self, seat: int) -> Situation:
        spot, live = self.spot(seat), zip(self.start.order, self._chips.live, strict=True)
        rivals = tuple(other for other, in_hand in live if in_hand and other != seat)
        return Situation(seat, spot, rivals, self._faced(seat, spot), self._width(spot))

    def left_after_call(self, seat: int) -> int:
        """The most that the seat could still lose to the raiser, or else to anyone."""
        return stakes(self._chips, len(self._places), self._places[seat], self._street)[1]

    def add(self, event: Event) -> None:
        match event:
            case Acted():
                self._act(event)
            case BoardDealt(cards):
                self.board += cards
                self._begin_round(self._street + 1)
            case Exchanged(seat, count):
                self.drew[seat] = self._chips.drew[self._places[seat]] = count
                self._begin_round(1)
            case Returned(seat, chips):
                self.paid[seat] -= chips
                self._chips.stacks[self._places[seat]] += chips
            case Shown(seat, cards):
                self.shown[seat] = cards

    def _width(self, spot: Spot) -> float:
        """Training had six seats and no antes. Answers to an opening raise follow its range."""
        if spot.street or not spot.price or spot.raises > 1:
            return 1
        if spot.raises:
            return next(choice.turn.width for choice in self.choices if choice.move > CALL)
        for_antes: float = (1 + self.antes / (1.5 * self.big_blind)) ** ANTE_WIDTH
        return for_antes * TRAINED_RIVALS / max(TRAINED_RIVALS, spot.behind)

    def _faced(self, seat: int, spot: Spot) -> Raise | None:
        if self._raise is None or not spot.price:
            return None
        act, chips, place = self._raise, self._chips, self._places[seat]
        owed, left = stakes(chips, len(self._places), place, self._street)
        called = chips.bets[place] + owed
        risked = max(1, act.paid - (act.total - called))
        more, base = max(1, risked - act.owed), max(1, act.pot + act.owed)
        pot = sum(self.paid) + self.antes - sum(max(0, bet - called) for bet in chips.bets)
        payers = 1 + sum(bet >= called for bet in chips.bets)

        def if_raised(size: float) -> Spot:
            change = min(size * base - more, left)
            after = pot + owed + payers * change
            return priced(spot, max(1, owed + change) / after, (left - change) / after)

        # The players who face a raise share the duty to defend, until one of them has called.
        folds = (risked / (risked + act.pot)) ** (1 / max(1, self._defenders))
        cold = not spot.street and spot.raises > 1 and not spot.earlier
        return Raise(
            act.seat,
            tuple((if_raised(size), weight) for size, weight in _trained_sizes(more / base)),
            smallness=1 - ramp(more / base, 0, TRAINED_SIZES[0]),
            overbet=ramp(more / base, *OVERBETS),
            committed=ramp(more / (more + left), *COMMITS),
            defence=0 if payers > 2 or cold else 1 - folds,
        )

    def _begin_round(self, street: int) -> None:
        self._street, self._raise = street, None
        self._chips.bets[:] = self._chips.spoken[:] = [0] * len(self._places)

    def _act(self, act: Acted) -> None:
        chips, place = self._chips, self._places[act.seat]
        if act.action not in (ActionKind.ANTE, ActionKind.BLIND):
            self.choices.append(self._choice(act))
            chips.spoken[place] = 1
        chips.stacks[place] -= act.paid
        if act.action is ActionKind.ANTE:
            self.antes += act.paid
            return
        self.paid[act.seat] += act.paid
        chips.bets[place] = act.total
        chips.live[place] = int(act.action is not ActionKind.FOLD)
        if act.action in (ActionKind.BET, ActionKind.RAISE):
            chips.raises[self._street] += 1
            chips.raisers[self._street] = place
            self._raise, self._defenders = act, sum(chips.live) - 1

    def _choice(self, act: Acted) -> PastMove:
        turn = self.turn(act.seat)
        if act.action not in (ActionKind.BET, ActionKind.RAISE):
            return PastMove(turn, FOLD if act.action is ActionKind.FOLD else CALL, act.total)
        left = self.left_after_call(act.seat)
        more = min(act.paid - act.owed, left)
        pots = more / max(1, act.pot + act.owed)
        move = ALL_IN if more == left else BIG if pots > BIG_RAISE else SMALL
        overbet = 0 if allows(turn.spot, ALL_IN) else ramp(pots, *OVERBETS)
        return PastMove(turn, move, act.total, overbet)


def _trained_sizes(size: float) -> list[tuple[float, float]]:
    """The one or two nearest, each with its weight."""
    low, high = next(
        (pair for pair in pairwise(TRAINED_SIZES) if size < pair[1]), TRAINED_SIZES[-2:]
    )
    upper = ramp(size, low, high)
    return [(near, weight) for near, weight in ((low, 1 - upper), (high, upper)) if weight]
