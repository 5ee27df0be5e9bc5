"""How starting hands fare against each other, at a showdown and with betting to come.

A range is a weight from 0 to 1 for each of the 169 hands, in an array's last axis.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from tapete.core.poker.equity import HOLE_BITS
from tapete.core.poker.starting_hands import COMBINATIONS, HAND_OF_HOLE, NAMES, RANKS

Weights = NDArray[np.float32]

ANY_HAND: Weights = np.ones(len(NAMES), np.float32)

# With deep stacks, a hand takes more of the pot than its equity, or less. These shares of the pot
# were set so that the solved ranges have the widths and shapes that players know.
LEAD = 0.3  # for each point of equity over a half
POSITION = 0.065
INITIATIVE = -0.05, -0.02, 0.035  # for a limper, whoever opens, and whoever raises again
SUITED, PAIR, BROADWAY = 0.065, 0.055, 0.045
CONNECTED = {1: 0.055, 2: 0.038, 3: 0.02}  # by the gap between the ranks
PREMIUM = {"AA": 0.75, "KK": 0.5, "QQ": 0.3, "JJ": 0.16, "TT": 0.07, "AKs": 0.12, "AKo": 0.12}
SETS = 0.09  # for a pair against two rivals, since either may pay off a set
HALF_DEEP = 2.5  # with this many pots left to bet, those count for half


def _playability(name: str) -> float:
    high, low = map(RANKS.index, name[:2])
    shape = PAIR if high == low else SUITED * name.endswith("s") + CONNECTED.get(low - high, 0)
    return shape + BROADWAY * (low <= RANKS.index("T"))


def _tables() -> tuple[Weights, Weights, Weights]:
    """A row for each of the rival's hands, and a column for each of ours."""
    with (files(__package__) / "equities.npy").open("rb") as file:
        equity = np.load(file).T.astype(float)
    _, examples = np.unique(HAND_OF_HOLE, return_index=True)
    apart = HOLE_BITS[:, None] & HOLE_BITS[examples] == 0
    meetings = np.zeros_like(equity)
    np.add.at(meetings, HAND_OF_HOLE, apart / apart.sum(axis=0))
    playability = np.array([_playability(name) for name in NAMES])
    premium = np.array([PREMIUM.get(name, 0) for name in NAMES])
    # A good hand pays off a better one, where a poor hand gives up early.
    stubborn = np.clip(5.5 * ((meetings * equity).sum(axis=0) - 0.4), 0.1, 1.3)
    lead = LEAD * (equity - 0.5) * np.minimum.outer(stubborn, stubborn)
    gains = playability + premium * stubborn[:, None]
    edge = lead + gains - gains.T
    met, won, gained = ((meetings * table).astype(np.float32) for table in (1, equity, edge))
    return met, won, gained


# `range @ MEETS` is how often each hand meets one of that range, given the cards that it holds.
# With WINS, each meeting counts for its equity, and with EDGES for what later betting adds to that.
MEETS, WINS, EDGES = _tables()
IS_PAIR: Weights = np.array([name[0] == name[1] for name in NAMES], np.float32)


def equity_against(rival: Weights) -> Weights:
    return rival @ WINS / (rival @ MEETS)


def equity_among(rivals: Sequence[Weights]) -> Weights:
    """The odds against beating several hands are close to the sum of the odds against each."""
    odds = ANY_HAND + sum(1 / equity_against(rival) - 1 for rival in rivals)
    return 1 / odds


def depth(pot: Weights | float, left: Weights | float) -> Weights:
    """How much later betting counts: from 0 when all-in, towards 1."""
    return np.divide(left, left + HALF_DEEP * pot, dtype=np.float32)


def initiative(raises: int) -> float:
    return INITIATIVE[min(raises, len(INITIATIVE) - 1)]


def width(weights: Weights) -> float:
    """Its share of all hands."""
    return float(weights @ COMBINATIONS / COMBINATIONS.sum())


def _take(order: NDArray[np.intp], room: Weights, share: float) -> Weights:
    """That share of all hands, taken in order from those that `room` holds."""
    sizes = (room * COMBINATIONS / COMBINATIONS.sum())[order]
    taken = np.zeros_like(room)
    taken[order] = room[order] * np.clip((share - sizes.cumsum()) / (sizes + 1e-12) + 1, 0, 1)
    return taken


_BEST_FIRST = np.argsort(
    -equity_against(_take(np.argsort(-equity_against(ANY_HAND)), ANY_HAND, 0.25))
)


@cache
def best_hands(share: float) -> Weights:
    return _take(_BEST_FIRST, ANY_HAND, share)


def resized(weights: Weights, factor: float) -> Weights:
    """A tighter range loses its worst hands, and a looser one gains the best that are below it."""
    if factor <= 1:
        return _take(_BEST_FIRST, weights, factor * width(weights))
    sizes = (weights * COMBINATIONS)[_BEST_FIRST].cumsum()
    below = _BEST_FIRST[np.searchsorted(sizes, sizes[-1] / 2) :]
    return weights + _take(below, 1 - weights, (factor - 1) * width(weights))
