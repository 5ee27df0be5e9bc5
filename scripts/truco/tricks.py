"""The truco bet as a game of its own, laid over deals whose cards are played as `hard` plays them.

Before each card, a player knows the situation and a grade of its chance to win the hand.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from random import Random

import numpy as np

from scripts.truco.cfr import MANO, PIE, Choice, End, Node, expected
from scripts.truco.honest import PAIRING_SHARES, PAIRINGS
from scripts.truco.index import Index
from tapete.core.truco.bots.position import ME, RIVAL, Position, Strengths, chance
from tapete.core.truco.bots.ranges import unseen_hands, without_better
from tapete.core.truco.bots.sense import NO_CARD
from tapete.core.truco.bots.spots import CHANCE_GRADES, PASS, choices, grade, situation, truco_spot
from tapete.core.truco.calls import Bet, Call, Chain, raises
from tapete.core.truco.cards import HAND_SIZE, STRENGTH

BATCH = 3000


@dataclass(frozen=True)
class Step:
    """The moment before a card. Situations and grades are by player."""

    mover: int
    situations: tuple[str, ...]
    grades: tuple[int, ...]


@dataclass(frozen=True)
class Playout:
    steps: list[Step]
    winner: int
    honest: np.ndarray  # by player


@cache
def _chance(position: Position, seen: Strengths, unbeaten: int | None) -> float:
    rivals = unseen_hands(seen, 2 * HAND_SIZE - len(seen))
    return chance(position, rivals if unbeaten is None else without_better(rivals, unbeaten))


def play_out(random: Random) -> Playout:
    cards = random.sample(list(STRENGTH.values()), 2 * HAND_SIZE)
    seen = [tuple(sorted(cards[:HAND_SIZE])), tuple(sorted(cards[HAND_SIZE:]))]
    positions = [Position(seen[MANO], ME, ME), Position(seen[PIE], RIVAL, RIVAL)]
    steps, opening = [], NO_CARD
    while (winner := positions[MANO].winner) is None:
        unbeaten = (opening if positions[MANO].results[:1] == (ME,) else None, None)
        grades = tuple(map(grade, map(_chance, positions, seen, unbeaten)))
        mover = positions[MANO].mover
        steps.append(Step(mover, tuple(map(situation, positions)), grades))
        own = positions[mover]
        card = max(own.mine, key=lambda c: _chance(own.after(c), seen[mover], unbeaten[mover]))
        opening = card if opening == NO_CARD else opening
        positions = [position.after(card) for position in positions]
        seen[1 - mover] = tuple(sorted((*seen[1 - mover], card)))
    return Playout(steps, winner, random.choices(PAIRINGS, PAIRING_SHARES)[0])


class TrucoGame:
    def __init__(self, random: Random, deals: int) -> None:
        self.index = Index(
            np.convolve((0, *CHANCE_GRADES), (0.5, 0.5), "valid")
        )  # each grade's middle
        self._batches = [self._batch(random) for _ in range(-(-deals // BATCH))]

    def solve(self, payoff: np.ndarray, rounds: int) -> np.ndarray:
        solver = self.index.solver(plus=False)
        for batch in islice(cycle(self._batches), rounds):
            solver.improve(batch, payoff)
        return solver.strategy

    def value(self, strategy: np.ndarray, payoff: np.ndarray) -> float:
        trees = (tree for batch in self._batches for tree in batch)
        total = sum(expected(tree, strategy, payoff) @ weights for tree, weights in trees)
        return float(total) / len(self._batches)

    def _batch(self, random: Random) -> list[tuple[Node, np.ndarray]]:
        """Deals in which the players move in the same order share a tree."""
        lines = defaultdict(list)
        for _ in range(BATCH):
            playout = play_out(random)
            lines[tuple(step.mover for step in playout.steps)].append(playout)
        return [
            (_Line(self.index, playouts).turn(0, (), None), np.full(len(playouts), 1 / BATCH))
            for playouts in lines.values()
        ]


class _Line:
    def __init__(self, index: Index, playouts: list[Playout]) -> None:
        self._index = index
        self._steps = list(zip(*(playout.steps for playout in playouts), strict=True))
        self._signs = np.array([1 if playout.winner == MANO else -1 for playout in playouts])
        self._honest = np.array([playout.honest for playout in playouts]).T
        self._infosets = cache(self._number)

    def turn(self, step: int, chain: Chain, quiero: int | None) -> Node:
        if step == len(self._steps):
            return End(self._signs * (len(chain) + 1))
        mover, card = self._steps[step][0].mover, self.turn(step + 1, chain, quiero)
        higher = raises(Bet.TRUCO, chain)
        if not higher or quiero not in (None, mover):
            return card
        children = {PASS: card, higher[0]: self._answer(step, 1 - mover, chain + higher)}
        return self._choice(step, mover, chain, False, children)

    def _answer(self, step: int, player: int, chain: Chain) -> Node:
        children: dict[str, Node] = {
            Call.QUIERO: self.turn(step + 1, chain, player),
            Call.NO_QUIERO: End(np.array(len(chain) * (-1 if player == MANO else 1))),
        }
        for call in raises(Bet.TRUCO, chain):
            children[call] = self._answer(step, 1 - player, (*chain, call))
        return self._choice(step, player, chain, True, children)

    def _choice(
        self, step: int, player: int, chain: Chain, answering: bool, children: dict[str, Node]
    ) -> Choice:
        ordered = [children[move] for move in choices(Bet.TRUCO, chain, answering)]
        return Choice(player, self._infosets(step, player, chain, answering), ordered)

    def _number(self, step: int, player: int, chain: Chain, answering: bool) -> np.ndarray:
        moves, last = choices(Bet.TRUCO, chain, answering), chain[-1] if answering else None
        learners = [
            self._index.start(truco_spot(deal.situations[player], chain, answering), moves, last)
            + deal.grades[player]
            for deal in self._steps[step]
        ]
        return learners + self._index.holdings * self._honest[player]
