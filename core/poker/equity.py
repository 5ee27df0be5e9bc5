"""Equity: the share of the pot that a hand wins on average, if all go to the showdown.

A set of cards is one integer here, with 13 bits for each suit, so arrays hold many deals at once.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations
from math import comb, prod
from typing import NamedTuple

import numpy as np

from tapete.core.cards import FRENCH, FRENCH_RANKS, FrenchCard, Suit, distinct
from tapete.core.poker.evaluator import CODES, HAND_SIZE, MOST_CARDS, RANK_CODES, strength
from tapete.core.poker.holes import HOLES, Ints, Mask, possible
from tapete.core.poker.showdown import Cards
from tapete.core.refusal import Refusal

MOST_HANDS = 10
MOST_COUNTED = 2_500_000  # deals; past that many, they are sampled
SAMPLES = 250_000  # for a standard error of 0.1 points at most
MOST_TRIES, FEWEST_DEALS = 40, 10_000  # ranges that overlap make most samples impossible

_SUIT_BITS = len(FRENCH_RANKS)
_SHIFTS = {suit: place * _SUIT_BITS for place, suit in enumerate(Suit)}


class Equities(NamedTuple):
    shares: tuple[float, ...]
    exact: bool  # every deal was counted


def bits(cards: Cards) -> int:
    return sum(1 << _SHIFTS[card.suit] + card.rank - FRENCH_RANKS[0] for card in cards)


CARD_BITS = np.array([bits((card,)) for card in FRENCH.cards])
HOLE_BITS = np.array([bits(hole) for hole in HOLES])


def rate(hands: Ints) -> Ints:
    """The evaluator's strength of each set of five to seven cards."""
    rank_codes, flushes = _by_suit()
    suits = [hands >> shift & len(flushes) - 1 for shift in _SHIFTS.values()]
    kinds, kind_of = np.unique(sum(rank_codes[suit] for suit in suits), return_inverse=True)
    plain = np.array([strength([kind]) for kind in kinds.tolist()])[kind_of].reshape(hands.shape)
    strengths: Ints = np.maximum(plain, sum(flushes[suit] for suit in suits))
    return strengths


@cache
def _by_suit() -> tuple[Ints, Ints]:
    """For each set of one suit's cards: the sum of their ranks' codes, and their flush or 0."""
    sets: list[list[FrenchCard]] = [[]]
    for rank in FRENCH_RANKS:
        sets += [[*cards, FrenchCard(rank, Suit.SPADES)] for cards in sets]
    flushes = [
        strength([CODES[card] for card in cards]) if HAND_SIZE <= len(cards) <= MOST_CARDS else 0
        for cards in sets
    ]
    return np.array([sum(RANK_CODES[c.rank] for c in cards) for cards in sets]), np.array(flushes)


def equities(ranges: Sequence[Mask], board: Cards = ()) -> Equities:
    """Every way to deal each player a hole from their range is equally likely."""
    if not 2 <= len(ranges) <= MOST_HANDS:
        raise Refusal("give from 2 to {most} hands", most=MOST_HANDS)
    known = [card for one in ranges if one.sum() == 1 for card in HOLES[one.argmax()]]
    seen = tuple(distinct([*board, *known]))
    holes = [HOLE_BITS[one if one.sum() == 1 else one & possible(seen)] for one in ranges]
    for place, own in enumerate(holes, 1):
        if not len(own):
            raise Refusal("the other cards leave nothing of hand {number}", number=place)
    deck, to_come = CARD_BITS[CARD_BITS & bits(seen) == 0], HAND_SIZE - len(board)
    exact = prod(map(len, holes)) * comb(len(deck), to_come) <= MOST_COUNTED
    deals = (_every_deal if exact else _sampled_deals)(holes, deck, to_come)
    if not deals.size:
        raise Refusal("these hands share too many cards to be dealt together")
    strengths = np.array([rate(hole | deals[-1] | bits(board)) for hole in deals[:-1]])
    winners = strengths == strengths.max(axis=0)
    return Equities(tuple((winners / winners.sum(axis=0)).mean(axis=1).tolist()), exact)


def _every_deal(holes: list[Ints], deck: Ints, to_come: int) -> Ints:
    """A row for each player's hole, and a last one for the rest of the board."""
    picked = np.fromiter(chain.from_iterable(combinations(deck.tolist(), to_come)), np.int64)
    boards = picked.reshape(comb(len(deck), to_come), to_come).sum(axis=1)
    return _without_clashes(np.array([row.ravel() for row in np.meshgrid(*holes, boards)]))


def _sampled_deals(holes: list[Ints], deck: Ints, to_come: int) -> Ints:
    random = np.random.default_rng(0)  # so that one question always gets one answer
    dealt = np.empty((len(holes), 0), np.int64)
    for _ in range(MOST_TRIES):
        tried = np.array([random.choice(own, SAMPLES) for own in holes])
        dealt = np.hstack([dealt, _without_clashes(tried)])[:, :SAMPLES]
        if dealt.shape[1] == SAMPLES:
            break
    if dealt.shape[1] < FEWEST_DEALS:
        return dealt[:, :0]
    dealt = dealt[:, np.arange(SAMPLES) % dealt.shape[1]]
    held, boards = dealt.sum(axis=0), np.zeros(SAMPLES, np.int64)
    while len(short := np.flatnonzero(np.bitwise_count(boards) < to_come)):
        boards[short] |= random.choice(deck, len(short)) & ~held[short]
    return np.vstack([dealt, boards])


def _without_clashes(deals: Ints) -> Ints:
    """Sets of cards add up to their union only if no card is in two of them."""
    return deals[:, deals.sum(axis=0) == np.bitwise_or.reduce(deals)]
