"""All 1,326 hands of hold'em at once, as arrays. A range is a weight for each of them."""

from functools import cache, lru_cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tapete.core.cards import FRENCH, Suit
from tapete.core.poker.evaluator import CODES, RANK_CODES, encode, strength
from tapete.core.poker.showdown import Cards

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

HOLES: tuple[Cards, ...] = tuple(combinations(FRENCH.cards, 2))
# By hole: the places of its two cards in the deck.
FIRST, SECOND = np.triu_indices(len(FRENCH.cards), 1)

_NUMBERS = {frozenset(hole): number for number, hole in enumerate(HOLES)}
_PLACES = {card: place for place, card in enumerate(FRENCH.cards)}


def number(hole: Cards) -> int:
    """Its place in HOLES."""
    return _NUMBERS[frozenset(hole)]


def possible(seen: Cards) -> Mask:
    """The holes that have none of these cards."""
    free = np.ones(len(FRENCH.cards), bool)
    free[[_PLACES[card] for card in seen]] = False
    return free[FIRST] & free[SECOND]


@lru_cache(maxsize=64)
def strengths(board: Cards) -> Ints:
    """Of every hole, on a board of three cards or more. It is 0 for one that can't be held."""
    suits = [card.suit for card in board]
    codes, pairs = _kinds(next((suit for suit in suits if suits.count(suit) >= 3), None))
    held, shared, table = possible(board), encode(board), np.zeros(len(codes), np.int64)
    needed = np.flatnonzero(np.bincount(pairs[held])).tolist()
    table[needed] = [strength(shared + codes[kind]) for kind in needed]
    return table[pairs] * held


@cache
def _kinds(flush: Suit | None) -> tuple[list[list[int]], Ints]:
    """Each kind of hole's codes, and each hole's kind. Suits that can make no flush are alike."""
    codes = [
        tuple(sorted(CODES[card] if card.suit == flush else RANK_CODES[card.rank] for card in hole))
        for hole in HOLES
    ]
    kinds, of_hole = np.unique(codes, axis=0, return_inverse=True)
    return kinds.tolist(), of_hole.ravel()
