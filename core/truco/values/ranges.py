"""What a player in a duel may hold, and how likely each holding is after its moves."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

import numpy as np

from tapete.core.truco.calls import Bet
from tapete.core.truco.cards import GOOD_TANTO
from tapete.core.truco.strategy.duel.clues import every_holding
from tapete.core.truco.strategy.duel.rules import Array, Duels, deal, flor_of, play, tanto_of
from tapete.core.truco.strategy.hidden import Clues
from tapete.core.truco.strategy.seen import Holding, Made, SeenHand
from tapete.core.truco.strategy.state import ENVIDO, FALTA_ENVIDO, NONE, REAL_ENVIDO

ODD_MOVE = 0.02  # how often a player makes a move whatever it holds, since people do
RARE_BET = 0.01  # a bet that the strategy makes less often is topped up with honest hands
HONEST_TANTOS = {ENVIDO: GOOD_TANTO, REAL_ENVIDO: GOOD_TANTO + 1, FALTA_ENVIDO: GOOD_TANTO + 3}


class Strategy(Protocol):
    def mixes(self, duels: Duels, rare: float = ...) -> Array: ...


class Stage(NamedTuple):
    """Some moves, and the strategy by which they are read."""

    strategy: Strategy
    moves: list[Made]
    odd_move: float = ODD_MOVE


class Range:
    """The hand from its deal, once for each holding of the player in that place."""

    def __init__(
        self, seen: SeenHand, place: int, holdings: Array, weights: Array, other: Holding
    ) -> None:
        state, self._place, self.weights = seen.opening(seen.stand_ins), place, weights
        others = np.broadcast_to(np.array(other)[:, None], holdings.shape)
        options = ("falta", "with_flor", "basic_bets", "late_envido")
        self.duels = deal(
            np.array([others, holdings] if place else [holdings, others]),
            state.needs,
            **{name: getattr(state, name) for name in options},
        )

    def follow(self, stage: Stage) -> None:
        """Makes the moves, and weighs each holding by how often the strategy would have."""
        duels = self.duels
        for place, card, call in stage.moves:
            if place == self._place:
                shares = _shares_of(stage.strategy.mixes(duels, rare=0), duels, card, call)
                shares = shares + _honest_callers(duels, self.weights, call, shares)
                odd = stage.odd_move * (shares @ self.weights) + 1e-12
                self.weights = self.weights * (shares + odd)
                self.weights /= self.weights.sum()
            laid = (duels.cards[0] == card).argmax(axis=0)
            play(duels, np.full(len(duels), call) if card == NONE else laid)

    @property
    def held(self) -> Array:
        """The player's cards that are left, as three rows."""
        moves = (self.duels.mano > 0) == (self._place == 0)
        return np.asarray(np.where(moves, self.duels.cards[0], self.duels.cards[1]))


def holdings_of(
    seen: SeenHand, place: int, shown: Holding, unseen: Collection[int]
) -> tuple[Array, Array]:
    """What fits the cards and all that the player has declared, and the chance of each.

    One stands for all that have the same strengths, tanto and flor.
    """
    holdings, clues = every_holding(), Clues(seen, place)
    tanto, flor = tanto_of(*holdings), flor_of(*holdings)
    fits = np.isin(holdings, [*unseen, *shown]).all(axis=0)
    fits &= np.isin(holdings, shown).sum(axis=0) == len(shown)
    fits &= np.isin(tanto, clues.ranges[Bet.ENVIDO]) & np.isin(flor, clues.ranges[Bet.FLOR])
    facts = np.array([*holdings >> 2, tanto, flor * seen.state.with_flor])[:, fits]
    keys = np.ravel_multi_index(tuple(facts), (64,) * len(facts))
    _, first, counts = np.unique(keys, return_index=True, return_counts=True)
    return holdings[:, fits][:, first], counts / counts.sum()


def _shares_of(mixes: Array, duels: Duels, card: int, call: int) -> Array:
    if card == NONE:
        return np.asarray(mixes[call])
    # Of two equal cards the strategy plays one, but a person may play either.
    equals = duels.cards[0] >> 2 == card >> 2
    return np.asarray((mixes[:ENVIDO] * equals).sum(axis=0) / equals.sum(axis=0))


def _honest_callers(duels: Duels, weights: Array, call: int, shares: Array) -> Array | float:
    """A bet that the strategy hardly makes is a person's own idea, so it is taken at its word."""
    if call not in HONEST_TANTOS or (frequency := float(shares @ weights)) >= RARE_BET:
        return 0.0
    honest: Array = duels.tanto[0] >= HONEST_TANTOS[call]
    return (RARE_BET - frequency) * honest / max(1e-12, float(honest @ weights))
