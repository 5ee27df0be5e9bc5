"""Writes the equity of each starting hand against each other, which the review of hold'em reads.

python -m scripts.poker_equities
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tapete.core.poker.equity import CARD_BITS, HOLE_BITS, rate
from tapete.core.poker.starting_hands import HAND_OF_HOLE, NAMES

FILE = Path(__file__).parents[1] / "core/poker/review/equities.npy"
BATCHES, BATCH = 250, 200  # of boards; a batch's wins must fit in a byte


def count_equities(batches: int) -> NDArray[np.float64]:
    random = np.random.default_rng(0)
    wins, meetings = np.zeros((2, len(HOLE_BITS), len(HOLE_BITS)))
    for _ in range(batches):
        boards = random.permuted(np.tile(CARD_BITS, (BATCH, 1)), axis=1)[:, :5].sum(axis=1)
        held = boards[:, None] & HOLE_BITS == 0
        strengths = rate(boards[:, None] | HOLE_BITS)
        places = np.searchsorted(np.unique(strengths), strengths).astype(np.int16)
        won = np.zeros(wins.shape, np.uint8)
        # A hole that the board makes impossible neither beats nor is beaten.
        as_winner, as_loser = np.where(held, places, -1), np.where(held, places, places.max())
        for ours, theirs in zip(as_winner, as_loser, strict=True):
            won += (ours[:, None] > theirs).view(np.uint8)
        wins += won
        meetings += held.T.astype(np.float32) @ held.astype(np.float32)
    apart = HOLE_BITS[:, None] & HOLE_BITS == 0
    hands = np.eye(len(NAMES))[HAND_OF_HOLE]
    lead, met = (hands.T @ (counts * apart) @ hands for counts in (wins - wins.T, meetings))
    equities: NDArray[np.float64] = (1 + lead / met) / 2
    return equities


if __name__ == "__main__":
    np.save(FILE, count_equities(BATCHES).astype(np.float16))
