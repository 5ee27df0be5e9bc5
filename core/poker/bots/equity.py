"""How a hand fares against each band of the hands that a rival might hold, weakest band first."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random
from typing import TypeVar

from tapete.core.cards import FRENCH, FrenchCard, Suit
from tapete.core.poker.drawing import prospects, sensible_keep, share_beaten, typical_hands
from tapete.core.poker.evaluator import CODES, HAND_SIZE, encode, strength
from tapete.core.poker.showdown import Cards

T = TypeVar("T")
Equities = tuple[float, ...]

# Finer at the top, where big pots are decided.
CUTS = (0, 0.15, 0.3, 0.45, 0.6, 0.7, 0.8, 0.88, 0.94, 0.98, 1)
WIDTHS = tuple(high - low for low, high in pairwise(CUTS))
PREFLOP_SHUFFLES = 150  # times 10 boards


def in_bands(ordered: Sequence[T]) -> list[Sequence[T]]:
    count = len(ordered)
    spans = ((int(low * count), int(high * count)) for low, high in pairwise(CUTS))
    return [ordered[start : max(stop, start + 1)] for start, stop in spans]


def after_the_draw(hand: Cards, finals: Sequence[int]) -> Equities:
    value = strength(encode(hand))
    return tuple(share_beaten(value, band) for band in in_bands(finals))


def before_the_draw(hand: Cards) -> Equities:
    return _drawing_to(tuple(sorted(sensible_keep(hand))))


@lru_cache(maxsize=8192)
def _drawing_to(keep: Cards) -> Equities:
    ways = prospects(keep, keep)
    return tuple(
        sum(times * share_beaten(value, band) for value, times in ways.items()) / ways.total()
        for band in _finals_by_band()
    )


@lru_cache
def _finals_by_band() -> list[list[int]]:
    return [sorted(hand.after for hand in band) for band in in_bands(typical_hands())]


@lru_cache(maxsize=16)
def in_holdem(hole: Cards, board: Cards) -> Equities:
    """Sampled from a seed that the cards make, so that what was cached can't change a game."""
    if not board:
        low, high = sorted(hole)
        return _preflop(high.rank, low.rank, high.suit == low.suit)
    mine, shared = encode(hole), encode(board)
    random = Random(sum(mine + shared))
    unseen = [code for code in CODES.values() if code not in mine and code not in shared]
    random.shuffle(unseen)
    # Pairing each card with its next few neighbours uses every card equally often.
    rivals = [[card, unseen[at - gap]] for at, card in enumerate(unseen) for gap in (1, 2, 3)]
    rivals.sort(key=lambda rival: strength(shared + rival))
    random.shuffle(unseen)
    to_come = HAND_SIZE - len(board)
    run_outs = [unseen[at : at + to_come] for at in range(0, len(unseen) - 1, 2)]
    return _run_out(mine, shared, rivals, run_outs)


@lru_cache(maxsize=169)
def _preflop(high: int, low: int, suited: bool) -> Equities:
    hole = FrenchCard(high, Suit.SPADES), FrenchCard(low, Suit.SPADES if suited else Suit.HEARTS)
    random = Random(0)
    cards = [card for card in FRENCH.cards if card not in hole]
    rivals = [encode(pair) for pair in sorted(combinations(cards, 2), key=_promise)]
    unseen, run_outs = encode(cards), []
    for _ in range(PREFLOP_SHUFFLES):
        random.shuffle(unseen)
        run_outs += [unseen[at : at + HAND_SIZE] for at in range(0, len(unseen), HAND_SIZE)]
    return _run_out(encode(hole), [], rivals, run_outs)


def _promise(hole: Cards) -> float:
    """Roughly the percentage that two cards win against any two: enough to put them in order."""
    low, high = sorted(hole)
    if low.rank == high.rank:
        return 49 + 2.6 * high.rank
    return 23 + 2 * high.rank + 1.05 * low.rank + 3 * (low.suit == high.suit)


def _run_out(
    hole: list[int], board: list[int], rivals: list[list[int]], run_outs: list[list[int]]
) -> Equities:
    """Each run-out meets one hand from each band, spread evenly across it."""
    boards = [board + run_out for run_out in run_outs]
    finals = [strength(full + hole) for full in boards]
    equities = []
    for band in in_bands(rivals):
        won, played = 0.0, 0
        for number, full in enumerate(boards):
            rival = band[number * len(band) // len(boards)]
            if rival[0] not in full and rival[1] not in full:
                mine, theirs = finals[number], strength(full + rival)
                won += 1 if mine > theirs else 0.5 * (mine == theirs)
                played += 1
        equities.append(won / played)
    return tuple(equities)
