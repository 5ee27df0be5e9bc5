"""The strength of the best five among five to seven cards, as one comparable integer.

Each card has a code, and the sum of a hand's codes holds all that matters: how many cards it has
of each rank, as the digits of a number in base 5, above a four-bit counter for each suit. That
rank histogram is looked up in a table, which fills itself as hands turn up.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum

from tapete.core.cards import ACE, FRENCH, FRENCH_RANKS, FrenchCard, Suit

HAND_SIZE = 5
MOST_CARDS = 7


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def key(self) -> str:
        """Its name in JSON and in the statistics."""
        return self.name.lower()


# By the sizes of a hand's two largest sets of equal ranks.
BY_SHAPE = {
    (4, 3): Category.FOUR_OF_A_KIND,
    (4, 2): Category.FOUR_OF_A_KIND,
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 3): Category.FULL_HOUSE,
    (3, 2): Category.FULL_HOUSE,
    (3, 1): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2, 1): Category.PAIR,
    (1, 1): Category.HIGH_CARD,
}
# The sets that play. Kickers fill the hand up to five.
SETS = {
    Category.FOUR_OF_A_KIND: (4,),
    Category.FULL_HOUSE: (3, 2),
    Category.THREE_OF_A_KIND: (3,),
    Category.TWO_PAIR: (2, 2),
    Category.PAIR: (2,),
    Category.HIGH_CARD: (1,),
}
WHEEL = [5, 4, 3, 2, ACE]  # the one straight in which the ace plays low

_SUIT_BITS = 16
_COUNTERS_START = 0x3333  # from 3, a suit's fifth card is the one that sets its counter's top bit
_FLUSH_BITS = 0x8888
_CATEGORY_SHIFT = 4 * HAND_SIZE

_WEIGHTS = {rank: 5 ** (rank - 2) for rank in reversed(FRENCH_RANKS)}
RANK_CODES = {rank: weight << _SUIT_BITS for rank, weight in _WEIGHTS.items()}
_SUIT_CODES = {suit: 1 << 4 * place for place, suit in enumerate(Suit)}
CODES = {card: RANK_CODES[card.rank] + _SUIT_CODES[card.suit] for card in FRENCH.cards}


def encode(cards: Iterable[FrenchCard]) -> list[int]:
    return [CODES[card] for card in cards]


def strength(codes: Sequence[int]) -> int:
    """Higher wins and equal ties. Codes from RANK_CODES stand for cards that make no flush."""
    total = sum(codes, _COUNTERS_START)
    if total & _FLUSH_BITS:
        # Seven cards can't hold both a flush and a full house, so the other suits don't matter.
        suit = (total & _FLUSH_BITS) >> 3
        return _SUITED[sum([code for code in codes if code & suit]) >> _SUIT_BITS]
    return _UNSUITED[total >> _SUIT_BITS]


def category_of(strength: int) -> Category:
    return Category(strength >> _CATEGORY_SHIFT)


def ranks_of(strength: int) -> tuple[int, ...]:
    """The ranks of the five cards that play, in the order in which they break a tie."""
    return tuple(strength >> shift & 0xF for shift in range(_CATEGORY_SHIFT - 4, -1, -4))


def _pack(category: Category, ranks: Iterable[int]) -> int:
    packed = int(category)
    for rank in ranks:
        packed = packed << 4 | rank
    return packed


def _straight(ranks: list[int]) -> list[int] | None:
    """The best among different ranks, given highest first."""
    for start in range(len(ranks) - 4):
        if ranks[start] - ranks[start + 4] == 4:
            return ranks[start : start + HAND_SIZE]
    return WHEEL if ranks[-4:] + ranks[:1] == WHEEL else None


def _rate_unsuited(counts: dict[int, int]) -> int:
    kickers = list(counts)
    # Seven cards can't hold both a straight and a full house, or four of a kind.
    if run := _straight(kickers):
        return _pack(Category.STRAIGHT, run)
    by_size = sorted(counts, key=counts.__getitem__, reverse=True)
    category = BY_SHAPE[counts[by_size[0]], counts[by_size[1]]]
    made = []
    for rank, size in zip(by_size, SETS[category], strict=False):
        made += [rank] * size
        kickers.remove(rank)
    return _pack(category, (made + kickers)[:HAND_SIZE])


def _rate_suited(counts: dict[int, int]) -> int:
    if run := _straight(list(counts)):
        return _pack(Category.ROYAL_FLUSH if run[0] == ACE else Category.STRAIGHT_FLUSH, run)
    return _pack(Category.FLUSH, list(counts)[:HAND_SIZE])


class _Strengths(dict[int, int]):
    """By rank histogram. `rate` gets the count of each rank that is there, highest first."""

    def __init__(self, rate: Callable[[dict[int, int]], int]) -> None:
        self._rate = rate

    def __missing__(self, histogram: int) -> int:
        counts, rest = {}, histogram
        for rank, weight in _WEIGHTS.items():
            if rest >= weight:
                counts[rank], rest = divmod(rest, weight)
        self[histogram] = self._rate(counts)
        return self[histogram]


_UNSUITED = _Strengths(_rate_unsuited)
_SUITED = _Strengths(_rate_suited)
