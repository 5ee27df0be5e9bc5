"""How every hole stands on a board, and how one of them fares as the rest of it comes."""

from functools import lru_cache
from random import Random

import numpy as np

from tapete.core.poker import holes
from tapete.core.poker.equity import CARD_BITS, HOLE_BITS, bits, rate
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.holes import Floats, Ints
from tapete.core.poker.showdown import Cards

UNSEEN = 47  # cards, on the flop
PAIRINGS = 3  # on the flop, each card is tried as the turn with this many rivers


class Board:
    def __init__(self, cards: Cards, hole: Cards) -> None:
        boards = (_runouts(cards, hole) | bits(cards))[:, None]
        held = boards & HOLE_BITS == 0
        strengths = rate(boards | HOLE_BITS) * held
        own = strengths[:, holes.number(hole), None]
        self._met = (held & holes.possible(hole)).astype(np.float32)
        self._wins = self._met * (1 + np.sign(own - strengths, dtype=np.float32)) / 2
        self._apart = holes.possible(cards + hole)

        # The first few are enough to put the holes in order.
        strengths, held = strengths[:UNSEEN], held[:UNSEEN]
        beaten = np.array([_share_beaten(*each) for each in zip(strengths, held, strict=True)])
        counts = np.maximum(held.sum(axis=0), 1)
        # Cubed, so that a hand which sometimes ends very strong ranks above one that stays fair.
        cubed = beaten * beaten * beaten
        power = cubed.sum(axis=0) / counts
        self.draw: Floats = np.sqrt(np.abs((cubed**2).sum(axis=0) / counts - power**2))
        _, self._levels = np.unique(power, return_inverse=True)

    def places(self, weights: Floats) -> Floats:
        """For each hole, the share of that range which it ranks above."""
        shares = np.bincount(self._levels, weights) / weights.sum()
        below: Floats = shares.cumsum() - shares / 2
        return below[self._levels]

    def chance(self, weights: Floats, shares: Floats) -> float:
        """That a rival with that range makes a move, given how often each hole does."""
        met = weights * self._apart
        return float(met @ shares / met.sum())

    def wins(self, weights: Floats) -> Floats:
        """Our hole's share of the pot against that range, for each way that the board may end."""
        scaled = (weights / weights.max()).astype(np.float32)
        return np.asarray(self._wins @ scaled / (self._met @ scaled), float)


@lru_cache(maxsize=4)
def board_for(cards: Cards, hole: Cards) -> Board:
    return Board(cards, hole)


def _runouts(cards: Cards, hole: Cards) -> Ints:
    """Every card comes equally often, which is far less noisy than dealing at random."""
    deck: Ints = CARD_BITS[CARD_BITS & bits(cards + hole) == 0]
    if len(cards) == HAND_SIZE:
        return np.zeros(1, np.int64)
    if len(cards) == HAND_SIZE - 1:
        return deck
    deck = deck[Random(0).sample(range(len(deck)), len(deck))]
    return np.concatenate([deck | np.roll(deck, step + 1) for step in range(PAIRINGS)])


def _share_beaten(strengths: Ints, held: holes.Mask) -> Floats:
    _, levels = np.unique(strengths, return_inverse=True)
    counts = np.bincount(levels, held)
    below: Floats = (counts.cumsum() - counts / 2) / held.sum()
    return below[levels]
