"""Discounted CFR (Brown and Sandholm, 2019), over all of a player's decisions at once.

Each array has a row for each of a player's moves anywhere in the tree, and a column for each class
of hands. The shape of the tree is held in matrices, so an iteration is a few dozen numpy calls.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from tapete.core.poker.holes import Floats
from tapete.core.poker.solver.tree import FOLD, Line, River

TINY = 1e-8  # keeps a decision without regrets from dividing by zero


class Learner:
    """One player. Row 0 stands for having made no move yet."""

    def __init__(self, root: River, lines: Sequence[Line], classes: int) -> None:
        self.rows = {line: row for row, line in enumerate(lines, 1)}
        before = [line[:-1] for line in lines]
        decisions = np.array([-1, *map(before.index, before)])
        self._parents = np.array([0, *(self.rows.get(line[:-2], 0) for line in lines)])
        self._siblings = (decisions[:, None] == decisions).astype(np.float32)
        self._children = (np.arange(len(decisions))[:, None] == self._parents).astype(np.float32)
        self._children[0] = 0
        self._depth = (max(map(len, lines), default=0) - len(root.line) - 1) // 2
        self._regrets = np.zeros((len(decisions), classes), np.float32)
        self._average = np.zeros_like(self._regrets)
        self._trust, self._habit = 0.0, self._average.copy()
        self._play(self._regrets)

    def assume(self, trust: float, reach: Mapping[Line, Floats]) -> None:
        """So often, the player follows a habit that makes each line that often, and can't learn."""
        habit = [np.ones_like(self._habit[0]), *(reach[line] for line in self.rows)]
        self._trust, self._habit = trust, trust * np.array(habit, np.float32)

    def learn(self, payoffs: Floats, iteration: int) -> None:
        """`payoffs` are what each move wins in the endings that come before its next move."""
        values = payoffs
        for _ in range(self._depth):
            values = payoffs + self._children @ (self._mix * values)
        self._regrets += values - self._siblings @ (self._mix * values)
        gains = np.maximum(self._regrets, 0)
        # Old regrets fade: a gain slowly, and a loss by half each time.
        self._regrets = self._regrets / 2 + gains * (0.5 - 1 / (iteration**1.5 + 1))
        self._play(gains)
        self._average += iteration**3 * self.reach

    def strategy(self) -> Floats:
        return self._in_proportion(self._average + TINY * self._mix)

    def _play(self, weights: Floats) -> None:
        self.reach = self._mix = self._in_proportion(weights + TINY)
        for _ in range(self._depth):
            self.reach = self._mix * self.reach.take(self._parents, axis=0)
        if self._trust:
            self.reach = self._habit + (1 - self._trust) * self.reach

    def _in_proportion(self, weights: Floats) -> Floats:
        totals: Floats = self._siblings @ weights
        return weights / totals


def equilibrium(
    root: River,
    played: Line,
    meetings: Floats,
    leads: Floats,
    iterations: int,
    assumed: tuple[int, float, Mapping[Line, Floats]] | None = None,
) -> dict[Line, Floats]:
    """For each line, how often each class makes its last move.

    `meetings` is how often each class of player 0 meets each of player 1, and `leads` how much
    more often it wins than loses. `assumed` is a player, and what `Learner.assume` takes.
    """
    after = [river.after(move) for river, moves in root.decisions(played) for move in moves]
    first, second = (
        Learner(root, [river.line for river in after if river.turn != player], len(meetings))
        for player in (0, 1)
    )
    if assumed:
        (first, second)[assumed[0]].assume(*assumed[1:])
    folds, showdowns = np.zeros((2, len(first.rows) + 1, len(second.rows) + 1), np.float32)
    for end in (river for river in after if river.over):
        lines = (end.line, end.line[:-1]) if end.turn else (end.line[:-1], end.line)
        cell = first.rows.get(lines[0], 0), second.rows.get(lines[1], 0)
        stake = 0.5 + min(end.bet(0), end.bet(1)) / root.pot
        if end.line[-1] == FOLD:
            folds[cell] = -stake if end.turn else stake
        else:
            showdowns[cell] = stake
    seats = (
        (first, second, folds, showdowns, _per_hand(meetings.T, leads.T)),
        (second, first, -folds.T, -showdowns.T, _per_hand(meetings, leads)),
    )
    for number in range(1, iterations + 1):
        for player, rival, by_folds, by_showdowns, (met, led) in seats:
            player.learn(by_folds @ rival.reach @ met + by_showdowns @ rival.reach @ led, number)
    return {
        line: shares
        for player in (first, second)
        for line, shares in zip(player.rows, player.strategy()[1:], strict=True)
    }


def _per_hand(meetings: Floats, leads: Floats) -> list[Floats]:
    """Scaled so that a rare class has regrets as large as a common one's."""
    totals = meetings.sum(axis=0).clip(min=1e-30)
    return [np.ascontiguousarray(table / totals, np.float32) for table in (meetings, leads)]
