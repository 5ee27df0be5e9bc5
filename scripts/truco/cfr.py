"""Counterfactual regret minimisation, over many deals at once.

A tree is the betting that a batch of deals shares; every array has one entry for each deal.
Values are the mano's, and the pie wants them low.
"""

from dataclasses import dataclass

import numpy as np

MANO, PIE = 0, 1
MOST_CHOICES = 5
TREMBLE = 1e-4  # so that a spot which good play avoids still learns a good answer


@dataclass(frozen=True)
class End:
    points: np.ndarray  # to the mano; negative, to the pie


@dataclass(frozen=True)
class Choice:
    player: int
    infosets: np.ndarray  # all that the player knows, as a number
    children: list["Choice | End"]


Node = Choice | End


class Solver:
    """`widths` is how many choices each information set has. Those in `fixed` never learn."""

    def __init__(self, widths: np.ndarray, fixed: np.ndarray, *, plus: bool) -> None:
        self._fixed, self._learns = fixed, ~fixed.any(axis=0)
        self._legal = np.arange(MOST_CHOICES)[:, None] < widths
        self._plus = plus  # CFR+ forgets negative regret, which only pays when no deal is left out
        self._regret = np.zeros(self._legal.shape)
        self._played = np.zeros(self._legal.shape)
        self._visits = np.zeros(len(widths))
        self._round = 0

    @property
    def strategy(self) -> np.ndarray:
        """The average so far, by choice and information set; all zero where never visited."""
        return self._played / np.maximum(self._played.sum(axis=0), 1e-300)

    def improve(self, trees: list[tuple[Node, np.ndarray]], payoff: np.ndarray) -> None:
        """One round over trees and their deals' weights. Later rounds count for more."""
        self._round += 1
        eager = np.maximum(self._regret, 0) + 1e-30 * self._legal
        current = np.where(self._learns, eager / eager.sum(axis=0), self._fixed)
        self._visits.fill(0)
        for tree, weights in trees:
            self._walk(tree, current, payoff, (weights, weights))
        self._played += current * self._visits * self._round**2
        if self._plus:
            np.maximum(self._regret, 0, out=self._regret)

    def _walk(
        self,
        node: Node,
        current: np.ndarray,
        payoff: np.ndarray,
        reach: tuple[np.ndarray, np.ndarray],
    ) -> np.ndarray:
        if isinstance(node, End):
            return payoff[node.points]
        own, other = reach[node.player], reach[1 - node.player]
        shares = [current[choice][node.infosets] for choice in range(len(node.children))]
        values = []
        for child, share in zip(node.children, shares, strict=True):
            onward = own * (share + TREMBLE)
            pair = (onward, other) if node.player == MANO else (other, onward)
            values.append(self._walk(child, current, payoff, pair))
        value = sum(share * worth for share, worth in zip(shares, values, strict=True))

        size = current.shape[1]
        stake = other * (self._round if node.player == MANO else -self._round)
        for choice, worth in enumerate(values):
            self._regret[choice] += np.bincount(node.infosets, stake * (worth - value), size)
        self._visits += np.bincount(node.infosets, own, size)
        return value


def expected(node: Node, strategy: np.ndarray, payoff: np.ndarray) -> np.ndarray:
    """Each deal's value when both players follow the strategy."""
    if isinstance(node, End):
        return payoff[node.points]
    return sum(
        strategy[choice][node.infosets] * expected(child, strategy, payoff)
        for choice, child in enumerate(node.children)
    )
