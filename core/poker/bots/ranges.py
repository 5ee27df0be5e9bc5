"""Imagines showdowns, giving each rival the hands that would have been played as they played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import prod
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tapete.core.cards import FRENCH
from tapete.core.poker.bots.buckets import (
    Bucket,
    board_at,
    five_card_bucket,
    holdem_buckets,
    starting_bucket,
)
from tapete.core.poker.bots.history import Choice, HandHistory
from tapete.core.poker.bots.reads import Belief, Reads, rates
from tapete.core.poker.bots.spots import CALL, SMALL
from tapete.core.poker.bots.strategy import strategy_for
from tapete.core.poker.drawing import prospects, sensible_keep
from tapete.core.poker.evaluator import HAND_SIZE, encode, strength
from tapete.core.poker.holes import HOLES, Floats, possible
from tapete.core.poker.pots import Pot, make_pots
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView

Showdown = Mapping[int, int]  # each seat's strength

UNLIKELY = 0.03  # a kind of rival that is believed in less is left out, to save time
# How often a move is made with a hand that shouldn't make it.
TRAP = 0.05  # a check or a call, with chips behind
SLIP = 0.004  # any other
DRAW_HANDS = 5000


class Hole(NamedTuple):
    cards: Cards
    codes: list[int]
    bucket: Bucket


class DrawHand(NamedTuple):
    """A random hand of five-card draw, exchanged sensibly."""

    buckets: tuple[Bucket, Bucket]  # by round
    drew: int
    strength: int


@dataclass(frozen=True)
class Ranges:
    view: ChipsView
    hand: HandHistory
    reads: Reads
    random: Random
    width: float = 1  # every rival's ranges are taken to be this many times as wide

    def showdowns(self, rivals: Sequence[int], count: int) -> list[Showdown]:
        if self.view.variant == "holdem":
            return list(self._holdem_showdowns(rivals, count))
        cards = self.view.cards
        ways = prospects(cards, sensible_keep(cards) if self.view.may_exchange else cards)
        own = self.random.choices(list(ways), list(ways.values()), k=count)
        finals = [self.draw_finals(seat, count) for seat in rivals]
        seats = self._seats(rivals)
        return [dict(zip(seats, each, strict=True)) for each in zip(own, *finals, strict=True)]

    def weights(self, seat: int, rounds: int | None = None) -> Floats:
        """For each of HOLES, the chance that it plays the first rounds, or all, as the seat did.

        It is what the whole table can tell, so it doesn't rule out this view's own cards.
        """
        weights = possible(self.view.board).astype(float)
        held = np.flatnonzero(weights)
        for street in range(self.view.street + 1 if rounds is None else rounds):
            bucket = holdem_buckets(board_at(self.view.board, street))
            likelihood = self._likelihood(seat, street)
            weights[held] *= [likelihood(bucket(HOLES[number])) for number in held]
        return weights

    def draw_finals(self, seat: int, count: int) -> list[int]:
        """Strengths that a rival in five-card draw may end with."""
        drew = self.hand.drew.get(seat)
        believed = drew is not None and (drew or not self.reads[seat].stands_on_anything())
        hands = _draw_hands(min(drew or 0, HAND_SIZE - 1) if believed else None)
        before, after = self._likelihood(seat, 0), self._likelihood(seat, 1)
        weights = [before(hand.buckets[0]) * after(hand.buckets[1]) for hand in hands]
        return [hand.strength for hand in self.random.choices(hands, weights, k=count)]

    def chance_of_first_round(self, seat: int) -> float:
        """That a random hand plays the first round as the seat did."""
        likelihood = self._likelihood(seat, 0)
        if self.view.variant == "draw":
            return min(1, fmean(likelihood(hand.buckets[0]) for hand in _draw_hands(None)))
        return min(1, fmean(likelihood(hole.bucket) for hole in self._possible_holes()))

    def _possible_holes(self) -> list[Hole]:
        seen = set(encode(self.view.cards + self.view.board))
        return [hole for hole in _holes() if seen.isdisjoint(hole.codes)]

    def _seats(self, rivals: Sequence[int]) -> tuple[int, ...]:
        assert self.view.seat is not None
        return self.view.seat, *rivals

    def _holdem_showdowns(self, rivals: Sequence[int], count: int) -> Iterator[Showdown]:
        own, board = encode(self.view.cards), encode(self.view.board)
        seen = {*own, *board}
        unseen = [code for code in encode(FRENCH.cards) if code not in seen]
        holes = self._possible_holes()
        seats, to_come = self._seats(rivals), HAND_SIZE - len(board)
        for hands in zip(*(self._holes_of(seat, holes, count) for seat in rivals), strict=True):
            # Rivals are imagined apart. Two may share a card, which moves the result very little.
            held = {code for codes in hands for code in codes}
            cards = self.random.sample(unseen, to_come + len(held)) if to_come else []
            full = board + [code for code in cards if code not in held][:to_come]
            yield dict(zip(seats, [strength(full + hole) for hole in (own, *hands)], strict=True))

    def _holes_of(self, seat: int, holes: list[Hole], count: int) -> list[list[int]]:
        first = self._likelihood(seat, 0)
        holes = self.random.choices(holes, [first(hole.bucket) for hole in holes], k=count)
        weights = {hole.cards: 1.0 for hole in holes}
        for street in range(1, self.view.street + 1):
            bucket = holdem_buckets(board_at(self.view.board, street))
            likelihood = self._likelihood(seat, street)
            weights = {
                cards: so_far * likelihood(bucket(cards)) for cards, so_far in weights.items()
            }
        if self.view.street:
            holes = self.random.choices(holes, [weights[hole.cards] for hole in holes], k=count)
        return [hole.codes for hole in holes]

    def _likelihood(self, seat: int, street: int) -> Callable[[Bucket], float]:
        """For each bucket, the chance that it plays that round as the seat did."""
        made = [one for one in self.hand.choices if one.seat == seat and one.spot.street == street]
        beliefs = [self.reads[seat].belief(choice.spot) for choice in made]

        @cache
        def likelihood(bucket: Bucket) -> float:
            return prod(self._chance_of(*each, bucket) for each in zip(made, beliefs, strict=True))

        return likelihood

    def _chance_of(self, choice: Choice, belief: Belief, bucket: Bucket) -> float:
        strategy, spot = strategy_for(self.view.variant, len(self.view.order)), choice.spot
        if choice.overbet:
            # Training has no such bet, so it is read as the best hands, as often as it is made.
            rate = self.reads[choice.seat].overbets(spot) * self.width
            return 1 / (1 + (strategy.stronger(spot.street, bucket) / rate) ** 3)
        like, move = strategy.promoted(spot.street, bucket, self.width), min(choice.move, SMALL)
        chance = sum(
            weight * rates(kind, strategy, spot, like)[move]
            for kind, weight in belief.items()
            if weight > UNLIKELY
        )
        return chance + (TRAP if move == CALL and spot.depth else SLIP)


def winnings(seat: int, pots: Sequence[Pot], showdown: Showdown) -> float:
    won = 0.0
    for pot in pots:
        strengths = [showdown[other] for other in pot.seats]
        if seat in pot.seats and showdown[seat] == max(strengths):
            won += pot.chips / strengths.count(showdown[seat])
    return won


@cache
def _holes() -> list[Hole]:
    return [
        Hole(pair, encode(pair), starting_bucket(pair)) for pair in combinations(FRENCH.cards, 2)
    ]


@cache
def _draw_hands(drew: int | None) -> list[DrawHand]:
    """Those that draw so many cards, or any number. The sample is always the same."""
    if drew is not None:
        return [hand for hand in _draw_hands(None) if hand.drew == drew]
    random, hands = Random(0), []
    for _ in range(DRAW_HANDS):
        cards = tuple(random.sample(FRENCH.cards, 2 * HAND_SIZE))
        keep = sensible_keep(cards[:HAND_SIZE])
        final = (keep + cards[HAND_SIZE:])[:HAND_SIZE]
        buckets = five_card_bucket(cards[:HAND_SIZE], True), five_card_bucket(final, False)
        hands.append(DrawHand(buckets, HAND_SIZE - len(keep), strength(encode(final))))
    return hands


def call_results(ranges: Ranges, count: int) -> list[float]:
    """What a call gains over a fold, in each of `count` showdowns, if nobody bets again."""
    view, seat = ranges.view, ranges.view.seat
    assert seat is not None
    paid = list(ranges.hand.paid)
    paid[seat] += view.owed
    rivals = [r for r in view.rivals if paid[r] >= paid[seat] or view.players[r].all_in]
    pots = make_pots(paid, ranges.hand.antes, [seat, *rivals])
    return [winnings(seat, pots, one) - view.owed for one in ranges.showdowns(rivals, count)]
