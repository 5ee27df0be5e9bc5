"""Which cards to keep in an exchange: by rule of thumb, or by counting every possible draw."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb
from random import Random

from tapete.core.cards import ACE, FRENCH, QUEEN, FrenchCard, Suit
from tapete.core.poker.evaluator import (
    CODES,
    HAND_SIZE,
    RANK_CODES,
    Category,
    category_of,
    encode,
    strength,
)
from tapete.core.poker.showdown import Cards

TYPICAL_HANDS = 4000


def plain_keep(hand: Cards) -> Cards:
    """A made straight or better, else the cards that match in rank, else the highest."""
    if category_of(strength(encode(hand))) >= Category.STRAIGHT:
        return hand
    ranks = [card.rank for card in hand]
    return tuple(card for card in hand if ranks.count(card.rank) > 1) or (max(hand),)


def sensible_keep(hand: Cards) -> Cards:
    """The same, but with no pair it draws to a flush or an open straight, or keeps two honours."""
    plain = plain_keep(hand)
    if len(plain) > 1:
        return plain
    fours = list(combinations(sorted(hand, reverse=True), 4))
    flushes = (four for four in fours if len({card.suit for card in four}) == 1)
    straights = (four for four in fours if four[0].rank - four[-1].rank == 3 and four[0].rank < ACE)
    honours = fours[0][:2] if fours[0][1].rank >= QUEEN else plain
    return next(flushes, None) or next(straights, honours)


def discards(hand: Cards, keep: Cards) -> Cards:
    return tuple(card for card in hand if card not in keep)


def prospects(hand: Cards, keep: Cards) -> Counter[int]:
    """In how many ways each strength can come: counted by rank, then put right for flushes."""
    unseen = [card for card in FRENCH.cards if card not in hand]
    count = HAND_SIZE - len(keep)
    kept = sum(RANK_CODES[card.rank] for card in keep)
    ways = Counter[int]()
    for drawn, times in _draws_by_rank(unseen, count):
        ways[strength((kept + drawn,))] += times
    for suit in Suit:
        if all(card.suit == suit for card in keep):
            for suited in combinations([card for card in unseen if card.suit == suit], count):
                ways[strength([RANK_CODES[card.rank] for card in keep + suited])] -= 1
                ways[strength([CODES[card] for card in keep + suited])] += 1
    return +ways


def _draws_by_rank(unseen: Sequence[FrenchCard], count: int) -> list[tuple[int, int]]:
    """The summed code of each choice of ranks, and how many sets of cards have those ranks."""
    by_size: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(count))]
    for rank, left in Counter(card.rank for card in unseen).items():
        for size in range(count, 0, -1):
            for taken in range(1, min(size, left) + 1):
                code, times = taken * RANK_CODES[rank], comb(left, taken)
                by_size[size] += [(c + code, t * times) for c, t in by_size[size - taken]]
    return by_size[count]


@dataclass(frozen=True, slots=True, order=True)
class Typical:
    """A random hand, played sensibly."""

    before: int  # its strength as dealt
    drew: int
    after: int


@cache
def typical_hands() -> tuple[Typical, ...]:
    """Weakest first, as dealt. The sample is always the same."""
    random = Random(0)
    hands = []
    for _ in range(TYPICAL_HANDS):
        cards = tuple(random.sample(FRENCH.cards, 2 * HAND_SIZE))
        keep = sensible_keep(cards[:HAND_SIZE])
        final = (keep + cards[HAND_SIZE:])[:HAND_SIZE]
        before, after = strength(encode(cards[:HAND_SIZE])), strength(encode(final))
        hands.append(Typical(before, HAND_SIZE - len(keep), after))
    return tuple(sorted(hands))


@cache
def dealt_strengths() -> list[int]:
    """In order, for five cards as they come."""
    return [hand.before for hand in typical_hands()]


@cache
def typical_finals(drew: int | None) -> list[int]:
    """The strengths, in order, that players end with after drawing so many cards, or any number."""
    wanted = range(HAND_SIZE) if drew is None else [min(drew, HAND_SIZE - 1)]
    return sorted(hand.after for hand in typical_hands() if hand.drew in wanted)


def share_beaten(value: int, strengths: Sequence[int]) -> float:
    """Of some strengths in order. A tie counts as half."""
    return (bisect_left(strengths, value) + bisect_right(strengths, value)) / (2 * len(strengths))


@dataclass(frozen=True, slots=True)
class KeepAdvice:
    keep: Cards
    chance: float  # to end with the best hand
    results: tuple[tuple[Category, float], ...]  # the chance of each, best first


def weigh_keep(hand: Cards, keep: Cards, rivals: Sequence[Sequence[int]]) -> KeepAdvice:
    """Each rival is given as the strengths, in order, that they might end with."""
    ways = prospects(hand, keep)
    total = ways.total()
    chance = 0.0
    results = Counter[Category]()
    for value, times in ways.items():
        results[category_of(value)] += times
        wins = float(times)
        for strengths in rivals:
            wins *= share_beaten(value, strengths)
        chance += wins / total
    return KeepAdvice(keep, chance, tuple((c, results[c] / total) for c in sorted(results)[::-1]))


def every_keep(hand: Cards) -> list[Cards]:
    return [keep for size in range(HAND_SIZE, -1, -1) for keep in combinations(hand, size)]


def best_keep(hand: Cards, keeps: Iterable[Cards], rivals: Sequence[Sequence[int]]) -> KeepAdvice:
    return max((weigh_keep(hand, keep, rivals) for keep in keeps), key=lambda one: one.chance)
