"""An equilibrium for the rest of a hand. It is found again after each card, to sharpen it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tapete.core.truco.strategy.duel.network import RARE
from tapete.core.truco.strategy.duel.rules import Array, Duels
from tapete.core.truco.strategy.state import ACCEPT, ACTIONS, DECLINE, NONE, TRUCO
from tapete.core.truco.values.solver.laying import (
    FOLLOWER,
    LEADER,
    PAIR_INDEX,
    last_card_wins,
    layings,
)
from tapete.core.truco.values.solver.tree import Decision, Declined, Laid, Moves, Node

# A moment is the number of cards laid. The later it is, the less an iteration costs.
ITERATIONS = {2: 80, 3: 80, 4: 200, 5: 200}
SECOND_TRICK, LAST_CARD = min(ITERATIONS), max(ITERATIONS)
MOST_CALLS = 3

Calls = tuple[int, ...]  # the moment of each truco call so far


class Position(NamedTuple):
    """What both players know as a card's turn begins. A pair has the leader's first."""

    parda: bool  # in the first trick
    copies: tuple[int, ...]  # of each strength, that it left unseen
    shown: tuple[int, ...]  # the strengths laid since
    calls: Calls
    last_caller: int
    ranges: tuple[tuple[float, ...], ...]  # how often the player holds each hand
    payoffs: tuple[tuple[float, ...], ...]  # the leader's chance, if the player takes 1, 2, 3 or 4


@lru_cache(maxsize=len(ITERATIONS))
def solved(position: Position) -> "LastTricks":
    return LastTricks(position)


class LastTricks:
    def __init__(self, position: Position) -> None:
        self._position, self._now = position, SECOND_TRICK + len(position.shown)
        to_come = layings(position.parda, position.copies, position.shown)
        self._layings = dict(enumerate(to_come, self._now))
        self._ranges = [np.array(each, np.float32)[:, None] for each in position.ranges]
        gains = np.array(position.payoffs, np.float32)
        gains -= gains.mean()
        self._payoffs = np.array([gains, -gains])  # to each player
        self._decisions: dict[tuple[int, Calls, bool], Decision] = {}  # the last: a call is pending
        root = self._turn(self._now, position.calls, position.last_caller)
        for iteration in range(1, ITERATIONS[self._now] + 1):
            for player in (LEADER, FOLLOWER):
                root.values(player, self._ranges[1 - player], iteration)
        for decision in self._decisions.values():
            decision.learner.settle()

    def mixes(self, duels: Duels, rare: float = RARE) -> Array:
        """As the network gives them, for hands that follow from the position."""
        mixes = np.zeros((ACTIONS, len(duels)), np.float32)
        moments = (duels.played != NONE).sum(axis=(0, 1))
        facts = np.array([moments, duels.truco_pending, *duels.truco_moments])
        keys = np.ravel_multi_index(tuple(facts - NONE), (LAST_CARD + 2,) * len(facts))
        for key in np.unique(keys):
            hands = np.flatnonzero(keys == key)
            moment, pending, *slots = facts[:, hands[0]].tolist()
            calls = tuple(call for call in slots if call != NONE)
            if decision := self._decisions.get((moment, calls, bool(pending))):
                rows, columns = self._cells(duels.take(hands), moment, decision.mover)
                for action, shares in zip(decision.actions, decision.learner.mix, strict=True):
                    mixes[action, hands] = shares[rows, columns]
            else:
                mixes[0, hands] = 1  # a last card, with nothing to call
        mixes *= mixes >= rare * mixes.max(axis=0)
        return np.asarray(mixes / mixes.sum(axis=0))

    def after(self, said: Iterable[int], strength: int) -> Position:
        """Once those calls and answers are made, and that card is laid."""
        calls, caller, pending = self._position.calls, self._position.last_caller, False
        ranges, laying = list(self._ranges), self._layings[self._now]
        for action in said:
            decision = self._decisions[self._now, calls, pending]
            shares = decision.learner.mix[decision.actions.index(action)]
            ranges[decision.mover] = ranges[decision.mover] * shares
            if pending := action == TRUCO:
                calls, caller = (*calls, self._now), decision.mover
        lays, laid = laying.lays[:, strength], ranges[laying.mover][None]
        if choice := self._decisions.get((self._now, calls, False)):
            laid = laid * choice.learner.mix[: lays.shape[1]]
        ranges[laying.mover] = np.tensordot(lays, laid)
        ranges[1 - laying.mover] = laying.sees[:, strength] @ ranges[1 - laying.mover]
        return self._position._replace(
            shown=(*self._position.shown, strength),
            calls=calls,
            last_caller=caller,
            ranges=tuple(tuple((each / each.sum()).ravel().tolist()) for each in ranges),
        )

    def _cells(self, duels: Duels, moment: int, mover: int) -> tuple[Array, Array]:
        """The row and the column of each hand."""
        played, (best, second, _) = duels.played >> 2, duels.cards[0] >> 2
        columns = np.zeros(len(duels), int)
        for earlier in range(self._now, moment):
            laying = self._layings[earlier]
            goes_on = (laying.winners == NONE).cumsum().reshape(laying.winners.shape) - 1
            columns = goes_on[played[int(laying.mover != mover), earlier // 2], columns]
        if moment == LAST_CARD:
            return (best != NONE) * last_card_wins(mover, best, played[1, 2]) * 1, columns
        return np.where(second == NONE, best, PAIR_INDEX[best, second]), columns

    def _turn(self, moment: int, calls: Calls, last_caller: int) -> Node:
        laying, rest = self._layings[moment], None
        if (laying.winners == NONE).any():
            rest = self._layings[moment + 1], self._turn(moment + 1, calls, last_caller)
        cards = tuple(range(laying.lays.shape[2]))
        moves: Moves = {cards: Laid(laying, self._payoffs[..., len(calls)], rest)}
        # To accept and then call again is the same as to raise, which the answer has.
        if len(calls) < MOST_CALLS and last_caller != laying.mover and moment not in calls:
            moves[TRUCO,] = self._answer(moment, (*calls, moment), laying.mover)
        if len(cards) == len(moves) == 1:
            return moves[cards]
        decision = self._decisions[moment, calls, False] = Decision(laying.mover, laying, moves)
        return decision

    def _answer(self, moment: int, calls: Calls, caller: int) -> Node:
        laying = self._layings[moment]
        moves: Moves = {
            (DECLINE,): Declined(laying, self._payoffs[:, caller, len(calls) - 1]),
            (ACCEPT,): self._turn(moment, calls, caller),
        }
        if len(calls) < MOST_CALLS:
            moves[TRUCO,] = self._answer(moment, (*calls, moment), 1 - caller)
        decision = self._decisions[moment, calls, True] = Decision(1 - caller, laying, moves)
        return decision
