"""The last four cards of a duel, as matrices over every hand that each player may hold.

Only strengths matter by then. A hand is a pair of them in the second trick, and one in the third.
"""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from tapete.core.truco.strategy.duel.rules import Array
from tapete.core.truco.strategy.state import NONE, TOP_STRENGTH

LEADER, FOLLOWER = range(2)  # in the second trick
STRENGTHS = TOP_STRENGTH + 1
LOW, HIGH = np.array(list(combinations_with_replacement(range(STRENGTHS), 2))).T
PAIR_INDEX = np.zeros((STRENGTHS, STRENGTHS), int)
PAIR_INDEX[HIGH, LOW] = np.arange(len(HIGH))


class Laying(NamedTuple):
    """One card's turn. A column is a way in which the cards before it may fall."""

    mover: int
    meets: Array  # how often the deck lets each of the mover's hands meet each of the other's
    lays: Array  # by the mover's hand after it, the card shown, the action, and the hand before
    sees: Array  # by the other's hand after it, the card shown, and the hand before
    winners: Array  # of the whole hand, by the card shown and the column; NONE if play goes on

    def facing(self, player: int) -> Array:
        return self.meets if player == self.mover else self.meets.T


def layings(parda: bool, copies: tuple[int, ...], shown: tuple[int, ...]) -> list[Laying]:
    """Those to come. The first trick left so many `copies` of each strength; `shown` came later."""
    same = np.eye(STRENGTHS, dtype=np.float32)
    fits = 1 - same / np.maximum(1, copies, dtype=np.float32)
    fits_pair, high, low = fits[:, HIGH] * fits[:, LOW], same[:, HIGH], same[:, LOW]
    from_pair = np.stack([low[:, None] * high, high[:, None] * low], axis=2)

    reply, lead = np.indices(same.shape)
    if parda:
        second = np.where(reply == lead, NONE, np.where(reply > lead, FOLLOWER, LEADER))
    else:
        second = np.where(reply > lead, NONE, LEADER)
    second = second[:, shown[:1]] if shown else second
    third, last = (LEADER, FOLLOWER) if parda else (FOLLOWER, LEADER)
    third_columns = np.count_nonzero(second == NONE) if len(shown) < 2 else 1
    last_columns = STRENGTHS * third_columns if len(shown) < 3 else 1
    wins = last_card_wins(last, reply, lead).T
    return [
        Laying(
            LEADER,
            meets=fits_pair[HIGH] * fits_pair[LOW],
            lays=from_pair,
            sees=np.eye(len(HIGH), dtype=np.float32)[:, None] * fits_pair,
            winners=np.full((STRENGTHS, 1), NONE),
        ),
        Laying(FOLLOWER, fits_pair.T, from_pair, same[:, None] * fits, second),
        Laying(
            third,
            meets=fits,
            lays=same[None, :, None],
            sees=np.array([~wins, wins]) * fits,
            winners=np.full((STRENGTHS, third_columns), NONE),
        ),
        # The last player has just two hands: one that loses, and one that wins.
        Laying(
            last,
            meets=np.ones((2, 1), np.float32),
            lays=same[None, :2, None, :2],
            sees=np.ones((1, 2, 1), np.float32),
            winners=np.array([[third], [last]]).repeat(last_columns, axis=1),
        ),
    ][len(shown) :]


def last_card_wins(player: int, own: Array, other: Array) -> Array:
    """A tied third trick goes to the leader, who won the first or else is the mano."""
    return np.asarray(own >= other if player == LEADER else own > other)
