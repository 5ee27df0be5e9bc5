"""Sorts hands into the buckets that the trained strategy tells apart.

A bucket is a band of strength, counted from 0 for the strongest, and the kind of draw held.
"""

from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from tapete.core.cards import ACE, FRENCH, FRENCH_RANKS
from tapete.core.poker import holes
from tapete.core.poker.drawing import sensible_keep
from tapete.core.poker.evaluator import HAND_SIZE, RANK_CODES, encode, strength
from tapete.core.poker.holes import FIRST, HOLES, SECOND, Ints
from tapete.core.poker.showdown import Cards

NO_DRAW, WEAK_DRAW, STRONG_DRAW = range(3)


class Bucket(NamedTuple):
    band: int
    draw: int = NO_DRAW


def _rough_equity(hole: tuple[int, int, bool]) -> float:
    """About the percentage that two cards win against any two: enough to put them in order."""
    high, low, suited = hole
    if high == low:
        return 49 + 2.6 * high
    return 23 + 2 * high + 1.05 * low + 3 * suited


_STARTING_HANDS = sorted(
    [
        (high, low, suited)
        for low, high in combinations_with_replacement(FRENCH_RANKS, 2)
        for suited in ([False] if high == low else [False, True])
    ],
    key=_rough_equity,
    reverse=True,
)
_STARTING_BUCKETS = {hole: Bucket(band) for band, hole in enumerate(_STARTING_HANDS)}

# After the flop, each band ends at this share of all hands. They are finer where pots are big.
_BOARD_CUTS = (
    *(0.004, 0.012, 0.025, 0.045, 0.07, 0.1, 0.14, 0.19),
    *(0.25, 0.32, 0.4, 0.48, 0.58, 0.7, 0.85),
)
# In five-card draw, the weakest hand of each band but the last.
_DRAW_FLOORS = [
    strength([RANK_CODES[FRENCH.card(f"{rank}s").rank] for rank in ranks])
    for ranks in (
        *("22233", "TJQKA", "A2345", "JJJ23", "77723", "22234"),
        *("AA223", "KK223", "JJ223", "88223", "33224"),
        *("AA234", "KK234", "QQ234", "JJ234", "TT234", "99234", "88234", "77234"),
        *("66234", "55234", "44235", "33245", "22345"),
        *("AK234", "AQ234", "A6234", "K2345", "Q2345"),
    )
][::-1]
_STRAIGHTS = [0b11111 << low for low in range(1, 11)]  # a bit for each rank; an ace is also 1
_RANKS = np.array([card.rank for card in FRENCH.cards])
_SUITS = np.array([ord(card.suit) for card in FRENCH.cards])


def five_card_bucket(hand: Cards, may_exchange: bool) -> Bucket:
    band = len(_DRAW_FLOORS) - bisect_right(_DRAW_FLOORS, strength(encode(hand)))
    keep = sensible_keep(hand) if may_exchange else ()
    if len({card.rank for card in keep}) == len(keep) == 4:
        return Bucket(band, STRONG_DRAW if len({card.suit for card in keep}) == 1 else WEAK_DRAW)
    return Bucket(band)


def starting_bucket(hole: Cards) -> Bucket:
    first, second = hole
    high, low = max(first.rank, second.rank), min(first.rank, second.rank)
    return _STARTING_BUCKETS[high, low, first.suit == second.suit]


def board_at(board: Cards, street: int) -> Cards:
    """The part of a board that had been dealt by that round."""
    return board[: street + 2] if street else ()


def holdem_buckets(board: Cards) -> Callable[[Cards], Bucket]:
    """The function that gives the bucket of two cards on this board."""
    if not board:
        return starting_bucket
    bands, draws = every_bucket(board)
    return lambda hole: Bucket(int(bands[holes.number(hole)]), int(draws[holes.number(hole)]))


@lru_cache(maxsize=64)
def every_bucket(board: Cards) -> tuple[Ints, Ints]:
    """The band and the draw of each of HOLES."""
    no_draws = np.full(len(HOLES), NO_DRAW)
    if not board:
        return np.array([starting_bucket(hole).band for hole in HOLES]), no_draws
    strengths = holes.strengths(board)
    everyone = np.sort(strengths[strengths > 0])
    beaten = (everyone.searchsorted(strengths) + everyone.searchsorted(strengths, "right")) / 2
    bands = np.searchsorted(_BOARD_CUTS, 1 - beaten / len(everyone))
    return bands, _draws(board) if len(board) < HAND_SIZE else no_draws


def _draws(board: Cards) -> Ints:
    """Strong is a flush draw or eight outs to a straight; weak, four outs or two overcards."""
    shared, top = _rank_bits(board), max(card.rank for card in board)
    bits = {card.rank: _rank_bits((card,)) for card in FRENCH.cards}
    by_ranks = np.zeros((ACE + 1, ACE + 1), np.int64)
    for low, high in combinations_with_replacement(FRENCH_RANKS, 2):
        outs = _straight_outs(shared | bits[low] | bits[high]) & ~_straight_outs(shared)
        weak = WEAK_DRAW if outs or top < low < high else NO_DRAW
        by_ranks[low, high] = by_ranks[high, low] = STRONG_DRAW if outs.bit_count() > 1 else weak
    suits = [card.suit for card in board]
    on_board = np.array([suits.count(card.suit) for card in FRENCH.cards])
    needed = 3 - (_SUITS[FIRST] == _SUITS[SECOND])
    flush = (on_board[FIRST] == needed) | (on_board[SECOND] == needed)
    return np.where(flush, STRONG_DRAW, by_ranks[_RANKS[FIRST], _RANKS[SECOND]])


def _rank_bits(cards: Cards) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << card.rank | (card.rank == ACE) << 1
    return bits


@lru_cache(maxsize=8192)
def _straight_outs(ranks: int) -> int:
    """The ranks that would complete a straight."""
    return sum({run & ~ranks for run in _STRAIGHTS if (run & ~ranks).bit_count() == 1})
