"""Follows one hand's events, and tells the spot in which each choice was made."""

from collections.abc import Iterable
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
    stakes,
)
from tapete.core.poker.events import (
    Acted,
    Action,
    BoardDealt,
    Event,
    Exchanged,
    HandStarted,
    Returned,
    Shown,
)
from tapete.core.poker.showdown import Cards

ROUNDS = 4
BIG_RAISE, OVERBET = 0.65, 2.2  # pots


class Choice(NamedTuple):
    seat: int
    spot: Spot
    move: int
    overbet: bool  # far bigger than the trained strategy would bet there
    total: int  # the seat's bet in the round, after it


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
        self.choices: list[Choice] = []
        self.board: Cards = ()
        self.shown: dict[int, Cards] = {}
        self.drew: dict[int, int] = {}
        self.paid = [0] * len(start.stacks)  # by seat, without antes
        self.antes = 0
        self._street = 0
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

    @property
    def raiser(self) -> int | None:
        """The seat that made this round's last raise."""
        place = self._chips.raisers[self._street]
        return None if place == NOBODY else self.start.order[place]

    def spot(self, seat: int) -> Spot:
        pot, blind = sum(self.paid) + self.antes, self.big_blind
        return find_spot(
            self._chips, len(self._places), self._places[seat], self._street, pot, blind
        )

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

    def _begin_round(self, street: int) -> None:
        self._street = street
        self._chips.bets[:] = self._chips.spoken[:] = [0] * len(self._places)

    def _act(self, act: Acted) -> None:
        chips, place = self._chips, self._places[act.seat]
        if act.action not in (Action.ANTE, Action.BLIND):
            self.choices.append(self._choice(act))
            chips.spoken[place] = 1
        chips.stacks[place] -= act.paid
        if act.action is Action.ANTE:
            self.antes += act.paid
            return
        self.paid[act.seat] += act.paid
        chips.bets[place] = act.total
        chips.live[place] = int(act.action is not Action.FOLD)
        if act.action in (Action.BET, Action.RAISE):
            chips.raises[self._street] += 1
            chips.raisers[self._street] = place

    def _choice(self, act: Acted) -> Choice:
        spot = self.spot(act.seat)
        if act.action not in (Action.BET, Action.RAISE):
            return Choice(
                act.seat, spot, FOLD if act.action is Action.FOLD else CALL, False, act.total
            )
        left = self.left_after_call(act.seat)
        more = min(act.paid - act.owed, left)
        pots = more / max(1, act.pot + act.owed)
        move = ALL_IN if more == left else BIG if pots > BIG_RAISE else SMALL
        return Choice(act.seat, spot, move, pots > OVERBET and not allows(spot, ALL_IN), act.total)
