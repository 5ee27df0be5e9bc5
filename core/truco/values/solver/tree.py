"""The nodes of the tree of calls and cards. To ask for their values is one step of learning.

An array has a row for each of a player's hands, and the columns of a `Laying`. A player's `reach`
is how often it holds that hand and has played so.
"""

from typing import NamedTuple, Protocol

import numpy as np

from tapete.core.regret_matching import DecisionLearner
from tapete.core.truco.strategy.duel.rules import Array
from tapete.core.truco.strategy.state import NONE
from tapete.core.truco.values.solver.laying import Laying

SLIP = np.float32(0.002)  # every hand makes every move this often, so that each gets an answer


class Node(Protocol):
    def values(self, player: int, reach: Array, iteration: int) -> Array:
        """For each of the player's hands, summed over the other's `reach`."""


Moves = dict[tuple[int, ...], Node]  # by the actions that lead there


class Declined(NamedTuple):
    laying: Laying
    payoffs: Array  # to each player

    def values(self, player: int, reach: Array, iteration: int) -> Array:
        return np.asarray(self.laying.facing(player) @ reach * self.payoffs[player])


class Laid:
    """All the cards that the mover may lay. Its arrays have one more axis, for the action."""

    def __init__(self, laying: Laying, payoffs: Array, rest: tuple[Laying, Node] | None) -> None:
        winners = laying.winners.ravel()
        self._laying, self._rest, self._going = laying, rest, np.flatnonzero(winners == NONE)
        self._payoffs = payoffs[:, winners] * (winners != NONE)

    def values(self, player: int, reach: Array, iteration: int) -> Array:
        laying, columns = self._laying, reach.shape[-1]
        own, other = (laying.lays, laying.sees)[:: 1 if player == laying.mover else -1]
        reach = (_matrix(other) @ reach.reshape(-1, columns)).reshape(len(other), -1)
        if not self._rest:
            values = reach * self._payoffs[player]
        elif len(self._going) == reach.shape[1]:
            values = self._rest[1].values(player, reach, iteration)
        else:
            after, node = self._rest
            values = after.facing(player) @ reach * self._payoffs[player]
            values[:, self._going] = node.values(player, reach[:, self._going], iteration)
        return np.reshape(_matrix(own).T @ values.reshape(-1, columns), (*own.shape[2:], columns))


def _matrix(change: Array) -> Array:
    return change.reshape(len(change) * change.shape[1], -1)


class Decision:
    def __init__(self, mover: int, laying: Laying, moves: Moves) -> None:
        self.mover, self.actions = mover, [action for each in moves for action in each]
        self._facing = laying.facing(mover)
        hands, columns = len(self._facing), laying.winners.shape[1]
        self.learner = DecisionLearner(len(self.actions), hands, columns)
        rows = [self.actions.index(each[0]) for each in moves]
        self._next = [
            (slice(row, row + len(each)) if len(each) > 1 else row, node)
            for row, (each, node) in zip(rows, moves.items(), strict=True)
        ]

    def values(self, player: int, reach: Array, iteration: int) -> Array:
        if player == self.mover:
            values = np.empty_like(self.learner.mix)
            for rows, node in self._next:
                values[rows] = node.values(player, reach, iteration)
            return self.learner.learn(values, self._facing @ reach)
        played = reach * np.maximum(self.learner.mix, SLIP)
        self.learner.remember(played, iteration)
        first, *others = (node.values(player, played[rows], iteration) for rows, node in self._next)
        return sum(others, first)
