"""The trained strategy: how often each bucket makes each move, in each spot.

`python -m scripts.poker` writes the files in strategies/, and docs/bots.md explains them.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

import msgspec
import numpy as np

from tapete.core.poker.bots.buckets import Bucket
from tapete.core.poker.bots.spots import MOVES, Spot
from tapete.core.poker.holes import Floats, Ints

Mix = list[float]  # the chance of each move
SOUND = "sound"
# Heads-up there is a counter to every kind of rival. Larger tables have these.
TABLE_COUNTERS = {"holdem": ("solid", "timid", "limper", "loose", "stabber"), "draw": ()}

# How much a difference in each fact counts, in finding the trained spot most like another.
_IMPORTANCE = Spot(
    street=0,
    raises=8,
    price=3,
    depth=3,
    behind=2,
    position=2,
    crowd=2,
    lead=1,
    earlier=2,
    drew=1,
    rival_drew=4,
)


class SpotStrategy(msgspec.Struct, frozen=True, array_like=True):
    """The strategy in one spot."""

    spot: Spot
    folds: float  # how often, over all the hands that get there
    raises: float
    weights: str  # a digit for each move, bucket after bucket


class StrategyFile(msgspec.Struct, frozen=True):
    bands: list[list[float]]  # by round: the share of all hands in each band
    rows: list[SpotStrategy]


class Strategy:
    """Its arrays have an item for each bucket of a round, by the bucket's `number`."""

    def __init__(self, file: StrategyFile) -> None:
        self._trained = file.rows
        self._sizes = {row.spot.street: len(row.weights) // MOVES for row in file.rows}
        self._rows = {row.spot: row for row in file.rows}
        self._ends = [list(accumulate(shares)) for shares in file.bands]

    def __contains__(self, spot: Spot) -> bool:
        """Whether this very spot was trained."""
        return spot in self._rows and self._rows[spot].spot == spot

    def row(self, spot: Spot) -> SpotStrategy:
        """A spot that training seldom met borrows the row of the most similar one."""
        if spot not in self._rows:
            alike = (row for row in self._trained if _kind(row.spot) == _kind(spot))
            self._rows[spot] = min(alike, key=lambda row: _distance(row.spot, spot))
        return self._rows[spot]

    def mix(self, spot: Spot, bucket: Bucket) -> Mix:
        start = self.number(spot.street, bucket) * MOVES
        weights = [int(digit) for digit in self.row(spot).weights[start : start + MOVES]]
        total = sum(weights)
        return [weight / total for weight in weights]

    def mixes(self, spot: Spot, width: float = 1) -> Floats:
        """By bucket and move, for ranges that are `width` times as wide as the trained ones."""
        digits = np.frombuffer(self.row(spot).weights.encode(), np.uint8) - ord("0")
        weights = digits.reshape(-1, MOVES)[self.promotions(spot.street, width)]
        mixes: Floats = weights / weights.sum(axis=1, keepdims=True)
        return mixes

    def number(self, street: int, bucket: Bucket) -> int:
        return bucket.draw * len(self._ends[street]) + bucket.band

    def numbers(self, street: int, bands: Ints, draws: Ints) -> Ints:
        return draws * len(self._ends[street]) + bands

    def buckets(self, street: int) -> list[Bucket]:
        bands = len(self._ends[street])
        return [Bucket(number % bands, number // bands) for number in range(self._sizes[street])]

    @cache  # noqa: B019 - strategies are loaded once, and kept
    def ranks(self, street: int) -> Floats:
        """`stronger`, for every bucket."""
        return np.array([self.stronger(street, bucket) for bucket in self.buckets(street)])

    @lru_cache(maxsize=256)  # noqa: B019
    def promotions(self, street: int, factor: float) -> Ints:
        """The number of what every bucket is `promoted` to."""
        buckets = self.buckets(street)
        like = buckets if factor == 1 else [self.promoted(street, each, factor) for each in buckets]
        return np.array([self.number(street, bucket) for bucket in like])

    def stronger(self, street: int, bucket: Bucket) -> float:
        """The share of all hands that are stronger. Its own band counts as half."""
        ends = self._ends[street]
        return (ends[bucket.band] + (ends[bucket.band - 1] if bucket.band else 0)) / 2

    def promoted(self, street: int, bucket: Bucket, factor: float) -> Bucket:
        """The bucket that this one plays like, in a range that is `factor` times as wide."""
        stronger, ends = self.stronger(street, bucket), self._ends[street]
        share = stronger / (stronger + factor * (1 - stronger))
        return Bucket(min(bisect_left(ends, share), len(ends) - 1), bucket.draw)


def strategy_for(variant: str, players: int, against: str = SOUND) -> Strategy:
    """The sound strategy, or the counter to one of `rivals.KINDS`."""
    return _load(f"{variant}-heads-up" if players == 2 else f"{variant}-table", against)


def counter_for(variant: str, players: int, kind: str, spot: Spot) -> Strategy:
    """The trained strategy that best fits that kind of rival in that spot."""
    if players == 2 or kind == SOUND or kind in TABLE_COUNTERS[variant]:
        counter = strategy_for(variant, players, kind)
    elif spot.street and not spot.crowd:
        counter = strategy_for(variant, 2, kind)
    else:
        counter = strategy_for(variant, players)
    return counter if spot in counter else strategy_for(variant, players)


@cache
def _load(table: str, against: str) -> Strategy:
    packed = (files(__package__) / "strategies" / table / f"{against}.json.gz").read_bytes()
    return Strategy(msgspec.json.decode(gzip.decompress(packed), type=StrategyFile))


def _kind(spot: Spot) -> tuple[int, bool, bool]:
    return spot.street, spot.price > 0, spot.raises > 0


def _distance(one: Spot, other: Spot) -> int:
    return sum(times * abs(a - b) for times, a, b in zip(_IMPORTANCE, one, other, strict=True))
