"""Makes every way of betting the envido common enough in training to be learnt.

People make bets that the strategy seldom does, and the review must know the answers to them.
"""

import numpy as np

from tapete.core.truco.strategy.duel.rules import Array, Duels
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.strategy.state import ACTIONS

EXTRA = 0.03  # how much more often each call is tried
MEMORY = 0.9998  # for each batch of decisions
SPOTS = 11, 11, 8, ACTIONS  # what each player lacks, in threes; the stake; the call


class RareBets:
    def __init__(self) -> None:
        self._weights, self._counts = np.zeros((2, np.prod(SPOTS)))

    def widened(self, tried: Array, allowed: Array) -> Array:
        tried = tried.copy()
        tried[SIDE_CALLS,] += np.float32(EXTRA) * allowed[SIDE_CALLS,]
        return np.asarray(tried / tried.sum(axis=0))

    def evened(self, weights: Array, duels: Duels, actions: Array) -> Array:
        """The weights of each call in each spot, scaled to a mean of 1.

        The scale doesn't depend on the cards, so what a call says about them stays true.
        """
        spots = np.ravel_multi_index((*duels.needs // 3, duels.stake, actions), SPOTS, mode="clip")
        size = len(self._counts)
        self._weights = MEMORY * self._weights + np.bincount(spots, weights, size)
        self._counts = MEMORY * self._counts + np.bincount(spots, minlength=size)
        usual = (self._weights[spots] + 1) / (self._counts[spots] + 1)
        return np.where(np.isin(actions, SIDE_CALLS), weights / usual, weights)
