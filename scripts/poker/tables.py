"""What a player in training knows: the regrets and the strategy in each spot."""

from typing import NamedTuple

import numpy as np

from scripts.poker.betting import (
    compiled,
)
from scripts.poker.deals import BUCKETS
from tapete.core.poker.bots import rivals
from tapete.core.poker.bots.rivals import RivalKind
from tapete.core.poker.bots.spots import (
    ALL_IN,
    CALL,
    FOLD,
    MOVES,
    SMALL,
    Spot,
    allows,
)

SLOTS = 65_521  # for spots, in a hash table; a prime
STREET_SHIFT = 4 * (len(Spot._fields) - 1)  # a key has four bits for each fact of a spot
REGRET, AVERAGE, MIX = range(3)
LEARNER = RivalKind(*[0.0] * len(RivalKind._fields))


class Tables(NamedTuple):
    keys: np.ndarray  # by slot: a packed spot, or -1
    visits: np.ndarray  # by slot
    cells: np.ndarray  # by slot, then REGRET, AVERAGE or MIX, then move and bucket
    kind: RivalKind  # of the player, who then never learns; or LEARNER
    ranks: np.ndarray  # by round and bucket: the share of all hands that are stronger
    bands: np.ndarray  # by round: how many there are


def new_tables(chances, bands, kind=LEARNER):
    ranks = np.full((len(bands), 3 * BUCKETS), 0.5)
    for street, count in enumerate(bands):
        shares = np.bincount(np.arange(BUCKETS) % count, chances.shares[street])
        ranks[street, : 3 * count] = np.tile((shares.cumsum() - shares / 2).clip(1e-4, 0.9999), 3)
    keys, visits = np.full(SLOTS, -1, np.int64), np.zeros(SLOTS, np.int64)
    cells = np.zeros((SLOTS, 3, MOVES, BUCKETS), np.float32)
    return Tables(keys, visits, cells, kind, ranks, np.array(bands))


def unpack(key):
    return Spot(*(int(key) >> 4 * place & 15 for place in reversed(range(len(Spot._fields)))))


@compiled
def find_slot(tables, spot):
    key = 0
    for fact in spot:
        key = key << 4 | fact
    slot = key % SLOTS
    while tables.keys[slot] != key and tables.keys[slot] >= 0:
        slot = (slot + 1) % SLOTS
    if tables.keys[slot] < 0:
        tables.keys[slot] = key
        for move in range(MOVES):
            tables.cells[slot, REGRET, move, :] = 0 if allows(spot, move) else -1e30
        match_regrets(tables.cells[slot], BUCKETS)
        if tables.kind.plays:
            _play_as_kind(tables, spot, tables.cells[slot, MIX])
    return slot


@compiled
def _play_as_kind(tables, spot, mix):
    sizes = allows(spot, SMALL) + allows(spot, SMALL + 1) + allows(spot, ALL_IN)
    for bucket in range(BUCKETS):
        rank, draw = tables.ranks[spot.street, bucket], bucket // tables.bands[spot.street]
        stays, raises = rivals.chances(tables.kind, spot, rank, draw)
        mix[FOLD, bucket], mix[CALL, bucket] = 1 - stays, stays - raises if sizes else stays
        for move in range(SMALL, MOVES):
            mix[move, bucket] = raises / sizes if allows(spot, move) else 0


@compiled
def match_regrets(cell, size):
    for bucket in range(size):
        total, best = 0.0, -1e29
        for move in range(MOVES):
            total += max(cell[REGRET, move, bucket], 0)
            best = max(best, cell[REGRET, move, bucket])
        ties = 0
        for move in range(MOVES):
            ties += cell[REGRET, move, bucket] == best
        for move in range(MOVES):
            regret = cell[REGRET, move, bucket]
            cell[MIX, move, bucket] = max(regret, 0) / total if total else (regret == best) / ties
