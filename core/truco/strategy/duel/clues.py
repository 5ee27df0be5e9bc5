"""What a declared tanto gives away about the cards that its player still holds."""

from functools import cache
from itertools import combinations, permutations

import numpy as np

from tapete.core.truco.strategy.duel.rules import Array, Duels, tanto_of
from tapete.core.truco.strategy.state import TOP_STRENGTH
from tapete.core.truco.strategy.translate import CARDS

_TANTOS, _CODES = 35, max(CARDS) + 2  # each with a last place, which NONE indexes


@cache
def every_holding() -> Array:
    """The 9,880 hands that can be dealt, as three rows."""
    return np.array(list(combinations(sorted(CARDS), 3)), np.int8).T


def best_card_clues(duels: Duels, row: int) -> Array:
    """The least, the mean and the greatest strength that a player's best card may have.

    They come from the tanto that was declared and the cards shown, so both players know them.
    """
    first, second, _ = duels.played[row].astype(np.intp)
    place = (duels.declared[row].astype(np.intp) % _TANTOS * _CODES + first % _CODES) * _CODES
    return np.asarray(_clues().take(place + second % _CODES, axis=1))


@cache
def _clues() -> Array:
    holdings = every_holding().astype(np.intp)
    tanto, shape = tanto_of(*holdings), (_TANTOS, _CODES, _CODES)
    unplayed = np.full_like(tanto, _CODES - 1)
    found = []
    for first, second, third in permutations(holdings):
        found += [
            (tanto, unplayed, unplayed, holdings.max(axis=0)),
            (tanto, first, unplayed, np.maximum(second, third)),
            (tanto, first, second, third),
        ]
    *index, best = np.concatenate(found, axis=1)
    places, strength = np.ravel_multi_index(index, shape), best >> 2
    counts = np.bincount(places, minlength=np.prod(shape))
    least, greatest = np.where(counts, TOP_STRENGTH, 0), np.where(counts, 0, TOP_STRENGTH)
    np.minimum.at(least, places, strength)
    np.maximum.at(greatest, places, strength)
    mean = np.bincount(places, strength, len(counts)) / np.maximum(1, counts)
    return np.array([least, mean.round(), greatest], np.int8)
