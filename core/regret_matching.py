"""The step that solvers repeat at each decision: counterfactual regret minimisation."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

TINY = np.float32(1e-9)


class DecisionLearner:
    """One decision's strategy, by regret matching+. Its first axis is the moves."""

    def __init__(self, *shape: int) -> None:
        self._regrets, self._sum = np.zeros((2, *shape), np.float32)
        self.mix: Floats = _in_proportion(self._sum)

    def worth(self, values: Floats) -> Floats:
        worth: Floats = (self.mix * values).sum(axis=0)
        return worth

    def learn(self, values: Floats, met: Floats | float = 1.0) -> Floats:
        """Returns what the decision was worth. `met` is how often each hand gets to make it."""
        worth = self.worth(values)
        # Unscaled, the wild first iterations would long outweigh the rest at a rare decision.
        self._regrets = np.maximum(self._regrets + (values - worth) / np.sqrt(met + TINY), 0)
        self.mix = _in_proportion(self._regrets)
        return worth

    def remember(self, played: Floats, number: int) -> None:
        self._sum += number**3 * played

    def settle(self) -> None:
        """The average of the strategies played is the one that converges."""
        self.mix = _in_proportion(self._sum)


def _in_proportion(weights: Floats) -> Floats:
    weights = weights + TINY
    shares: Floats = weights / weights.sum(axis=0)
    return shares
