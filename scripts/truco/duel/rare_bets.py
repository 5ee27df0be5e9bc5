"""Makes every call common enough in training for the answers to it to be learnt.

People make bets that the strategy seldom does, and the review must judge what follows them.
"""

import numpy as np

from tapete.core.truco.strategy.duel.rules import Array, Duels
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.strategy.state import ACTIONS, NONE, TRUCO

CALLS = [*SIDE_CALLS, TRUCO]
EXTRA = 0.03  # how much more often each call is tried
# What each player lacks, in threes; the two stakes; how many cards are laid; and the call.
SPOTS = 11, 11, 8, 4, 6, ACTIONS


class RareBets:
    def __init__(self) -> None:
        self._weights, self._counts = np.ones((2, np.prod(SPOTS)))

    def widened(self, tried: Array, allowed: Array) -> Array:
        tried = tried.copy()
        tried[CALLS] += np.float32(EXTRA) * allowed[CALLS]
        return np.asarray(tried / tried.sum(axis=0))

    def evened(self, weights: Array, duels: Duels, actions: Array) -> Array:
        """The weights of each call in each spot, scaled to a mean of 1.

        The scale doesn't depend on the cards, so what a call says about them stays true.
        """
        stakes = duels.stake, duels.value + duels.truco_pending
        laid = (duels.played != NONE).sum(axis=(0, 1))
        spots = np.ravel_multi_index((*duels.needs // 3, *stakes, laid, actions), SPOTS, "clip")
        np.add.at(self._weights, spots, weights)
        np.add.at(self._counts, spots, 1)
        usual = self._weights[spots] / self._counts[spots]
        return np.where(np.isin(actions, CALLS), weights / usual, weights)
