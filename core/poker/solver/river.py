"""Merges both ranges into classes of strength, solves the river for those, and values real hands.

solution = solve(board, (first_range, second_range), River(pot=100, stack=900, least=20))
solution.shares(river)  # how often each of the 1,326 holes makes each move
solution.values(river, hole)  # what each move is worth to one of them
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import log2
from typing import NamedTuple

import numpy as np

from tapete.core.cards import FRENCH
from tapete.core.poker import holes
from tapete.core.poker.holes import FIRST, SECOND, Floats, Ints
from tapete.core.poker.showdown import Cards
from tapete.core.poker.solver.regrets import equilibrium
from tapete.core.poker.solver.tree import FOLD, Line, River

DECK = len(FRENCH.cards)
BANDS = 48  # of strength, at the most
BEST = 0.05  # about the share of the ranges that counts as their best hands
BLOCKS = 0.07, 0.16  # a band is split by the share of those that a hole's cards rule out
ITERATIONS = 32  # for each doubling of the pot that the stacks allow, and as many to start with
DEEPEST = 100  # pots
STRAY = 1e-4  # of a range is spread over all hands, so that each has a strategy


class ExpectedPlay(NamedTuple):
    """How one player is thought to play. The other's strategy profits, and stays hard to beat."""

    player: int
    trust: float  # how often they do play so. The rest of the time they play their best
    shares: Callable[[River, list[int]], list[Floats]]  # how often each hole makes each move


@dataclass(frozen=True)
class Solution:
    board: Cards
    root: River
    played: Line
    _ranges: tuple[Floats, Floats]
    _classes: Ints  # by hole
    _strategy: dict[Line, Floats]

    def shares(self, river: River) -> dict[int, Floats]:
        """For each move, how often each hole makes it."""
        return {move: self._share((*river.line, move)) for move in river.moves(self.played)}

    def range(self, river: River, player: int) -> Floats:
        """Its sum is how often the strategy plays that player's side of the line."""
        weights = self._ranges[player]
        for made in range(len(self.root.line), len(river.line)):
            if made % 2 == player:
                weights = weights * self._share(river.line[: made + 1])
        return weights

    def values(self, river: River, hole: Cards) -> dict[int, float]:
        """The chips that each move wins, beyond a fold, if the hole is then played at its best."""
        me, strengths = river.turn, holes.strengths(self.board)
        won = (1 + np.sign(strengths[holes.number(hole)] - strengths)) / 2

        def value(now: River, rival: Floats) -> float:
            if now.line[-1] == FOLD:
                chips = now.pot + now.bet(1 - me) if now.turn == me else -now.bet(me)
                return chips * float(rival.sum())
            if now.over:
                return float(rival @ (won * (now.pot + 2 * now.price) - now.price))
            if now.turn == me:
                return max(value(now.after(move), rival) for move in now.moves(self.played))
            return sum(value(now.after(m), rival * share) for m, share in self.shares(now).items())

        rival = self.range(river, 1 - me) * holes.possible(hole)
        rival /= rival.sum()
        return {m: value(river.after(m), rival) + river.bet(me) for m in river.moves(self.played)}

    def _share(self, line: Line) -> Floats:
        return self._strategy[line][self._classes]


def solve(
    board: Cards,
    ranges: tuple[Floats, Floats],
    root: River,
    played: Line = (),
    habit: ExpectedPlay | None = None,
) -> Solution:
    """`ranges` are the players' at `root`. The tree includes `played`, whatever its sizes."""
    held = holes.possible(board)
    first, second = (_spread(weights * held, held) for weights in ranges)
    both = (first + second) / 2
    stronger = _stronger(holes.strengths(board), both)
    # Bands are finer among the best hands, which play the big pots.
    bands = BANDS - np.floor(BANDS * np.sqrt(stronger))
    blocks = np.digitize(_blocked(both * np.exp(-stronger / BEST)), BLOCKS) * held
    _, members, classes = np.unique(
        bands * (len(BLOCKS) + 1) + blocks, return_index=True, return_inverse=True
    )
    meetings = _meetings(classes, first, second)
    leads = meetings * np.sign(bands[members, None] - bands[members])
    iterations = round(ITERATIONS * (1 + log2(1 + min(root.stack / root.pot, DEEPEST))))
    assumed = None
    if habit:
        reach = _reach(habit, root, played, classes, (first, second)[habit.player])
        assumed = habit.player, habit.trust, reach
    strategy = equilibrium(root, played, meetings, leads, iterations, assumed)
    return Solution(board, root, played, (first, second), classes, strategy)


def _reach(
    habit: ExpectedPlay, root: River, played: Line, classes: Ints, weights: Floats
) -> dict[Line, Floats]:
    """For each line, how often each class that has the habit plays its side of it."""
    reached: dict[Line, Floats] = {}
    for river, moves in root.decisions(played):
        if river.turn == habit.player:
            before = reached.get(river.line[:-1], weights)
            for move, share in zip(moves, habit.shares(river, moves), strict=True):
                reached[*river.line, move] = before * share
    totals = np.bincount(classes, weights).clip(min=1e-30)
    return {line: np.bincount(classes, left) / totals for line, left in reached.items()}


def _spread(weights: Floats, held: holes.Mask) -> Floats:
    spread: Floats = weights + STRAY * (weights.sum() or 1) * held / held.sum()
    return spread / float(spread.sum())


def _stronger(strengths: Ints, weights: Floats) -> Floats:
    """By hole, the share of the range that beats it. A tie counts as half."""
    _, ranks = np.unique(strengths, return_inverse=True)
    shares = np.bincount(ranks, weights)
    stronger: Floats = (1 - shares.cumsum() + shares / 2)[ranks].clip(0, 1 - 1e-9)
    return stronger


def _blocked(weights: Floats) -> Floats:
    """By hole, the share of the range that has one of its cards."""
    by_card = np.bincount(FIRST, weights, DECK) + np.bincount(SECOND, weights, DECK)
    blocked: Floats = by_card[FIRST] + by_card[SECOND] - weights
    return blocked / float(weights.sum())


def _meetings(classes: Ints, first: Floats, second: Floats) -> Floats:
    """How often each class meets each other, given that two holes never share a card."""
    count = classes.max() + 1

    def by_card(weights: Floats) -> Floats:
        table = np.zeros((count, DECK))
        for places in (FIRST, SECOND):
            np.add.at(table, (classes, places), weights)
        return table

    pairs = np.outer(np.bincount(classes, first), np.bincount(classes, second))
    # A hole shares both cards with itself, so that pair would be taken away twice.
    twice = np.diag(np.bincount(classes, first * second))
    return pairs - by_card(first) @ by_card(second).T + twice
