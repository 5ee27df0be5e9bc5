"""Turns what training has learnt into the file that the bots read."""

import gzip
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np

from scripts.poker.tables import AVERAGE, unpack
from tapete.core.poker import bots
from tapete.core.poker.bots.spots import CALL, FOLD, MOVES, SMALL
from tapete.core.poker.bots.strategy import SpotStrategy, StrategyFile

FOLDER = Path(bots.__file__).parent / "strategies"
LEAST_VISITS = 100  # for a spot to be kept
RARE_MOVE = 0.08  # a move that is made less often is taken for noise
RARE_BUCKET = 0.0001  # of all hands: too few were counted to trust what it learnt
PRICE_WEIGHTS = 0, 1, 4, 6, 6, 4, 1, 1, 1  # roughly, how often training meets each grade of price


def export(name, tables, chances, most_spots):
    bands = tables.bands
    kinds = [-(-size // count) for size, count in zip(chances.sizes, bands, strict=True)]
    shares = [  # by round, kind of draw and band
        chances.shares[street, : kinds[street] * count].reshape(-1, count).astype(float)
        for street, count in enumerate(bands)
    ]
    stand_ins = [_stand_ins(of_round) for of_round in shares]
    trained = np.flatnonzero(tables.visits >= LEAST_VISITS)
    reach = tables.cells[trained, AVERAGE].sum(axis=(1, 2))
    rows = []
    for slot in trained[np.argsort(-reach)[:most_spots]]:
        spot = unpack(tables.keys[slot])
        weights = tables.cells[slot, AVERAGE, :, : shares[spot.street].size].T.astype(float)
        if weights[stand_ins[spot.street]].sum(axis=1).all():
            rows.append(_row(spot, weights, stand_ins[spot.street]))
    bands = [of_round.sum(axis=0).round(6).tolist() for of_round in shares]
    file = StrategyFile(bands, in_order_of_price(rows))
    path = FOLDER / f"{name}.json.gz"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress(msgspec.json.encode(file), mtime=0))


def in_order_of_price(rows):
    """The rows, mended so that no hand folds more to a smaller bet. Rare prices train badly."""
    alike = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.spot):
        alike[row.spot._replace(price=min(row.spot.price, 1))].append(row)
    mended = (row for same in alike.values() for row in (_mended(same) if same[1:] else same))
    return sorted(mended, key=lambda row: row.spot)


def _mended(rows):
    trust = [PRICE_WEIGHTS[row.spot.price] for row in rows]
    digits = np.array([list(map(int, row.weights)) for row in rows]).reshape(len(rows), -1, MOVES)
    folds = np.rint(9 * _rising(digits[..., FOLD] / digits.sum(axis=2), trust))[..., None]
    # The other moves share what is left as they did, and a call takes it if there were none.
    stays = digits[..., CALL:].cumsum(axis=2)
    stays = np.where(stays[..., -1:], stays, 1)
    ends = np.concatenate([folds, folds + np.rint((9 - folds) * stays / stays[..., -1:])], axis=2)
    overall = _rising(np.array([row.folds for row in rows]), trust).round(2).tolist()
    return [
        SpotStrategy(row.spot, folded, min(row.raises, round(1 - folded, 2)), _written(mixes))
        for row, folded, mixes in zip(rows, overall, np.diff(ends, prepend=0), strict=True)
    ]


def _rising(values, weights):
    """The nearest values that never fall along the first axis: an isotonic regression."""

    def mean(first, last):
        return np.average(values[first : last + 1], axis=0, weights=weights[first : last + 1])

    count = len(values)
    return np.array(
        [
            np.max([np.min([mean(a, b) for b in range(n, count)], 0) for a in range(n + 1)], 0)
            for n in range(count)
        ]
    )


def _written(digits):
    return (digits.astype(np.uint8) + ord("0")).tobytes().decode()


def _row(spot, weights, stand_ins):
    mixes = weights[stand_ins] / weights[stand_ins].sum(axis=1, keepdims=True)
    return SpotStrategy(
        spot,
        folds=round(float(weights[:, FOLD].sum() / weights.sum()), 2),
        raises=round(float(weights[:, SMALL:].sum() / weights.sum()), 2),
        weights=_written(np.rint(9 * np.where(mixes < RARE_MOVE, 0, mixes))),
    )


def _stand_ins(shares):
    """For each bucket, itself, or the most similar if it hardly ever comes."""
    draw, band = np.divmod(np.arange(shares.size), shares.shape[1])
    distance = abs(band[:, None] - band) + 3.5 * abs(draw[:, None] - draw)
    return np.where(shares.ravel() >= RARE_BUCKET, distance, np.inf).argmin(axis=1)
