"""All 1,326 hands of hold'em at once, as arrays. A range is a weight for each of them."""

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tapete.core.cards import FRENCH
from tapete.core.poker.evaluator import CODES, RANK_CODES, encode, strength
from tapete.core.poker.showdown import Cards

Floats = NDArray[np.float64]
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
    # Cards whose suit can make no flush are alike, which saves most of the work.
    codes = [CODES[c] if suits.count(c.suit) >= 3 else RANK_CODES[c.rank] for c in FRENCH.cards]
    kinds, kind_of = np.unique(codes, return_inverse=True)
    held = possible(board)
    needed = np.zeros((len(kinds), len(kinds)), bool)
    needed[kind_of[FIRST[held]], kind_of[SECOND[held]]] = True
    table, shared, kind_codes = np.zeros(needed.shape, np.int64), encode(board), kinds.tolist()
    for one, other in np.argwhere(np.triu(needed | needed.T)).tolist():
        table[one, other] = strength([*shared, kind_codes[one], kind_codes[other]])
    return np.maximum(table, table.T)[kind_of[FIRST], kind_of[SECOND]] * held
