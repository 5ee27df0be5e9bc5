"""Cards as small numbers, piles as bytes and sets of cards as bits: the search's own notation.

A card's code is four times its height plus its suit, so each height has four bits of a set.
"""

from collections.abc import Iterable
from functools import cache

from tapete.core.cards import SPANISH, SpanishCard
from tapete.core.solitaire.position import HEIGHT, SUITS, builds_on

CODE = {card: 4 * HEIGHT[card.rank] + SUITS.index(card.suit) for card in SPANISH.cards}


def encode(cards: Iterable[SpanishCard]) -> bytes:
    return bytes(CODE[card] for card in cards)


def bits(codes: Iterable[int]) -> int:
    return sum(1 << code for code in codes)


def height(code: int) -> int:
    return code // 4


_CODES = tuple(CODE.values())
EVERY_CARD = bits(_CODES)

# For each card, the sets of cards that ...
BELOW = {a: bits(b for b in _CODES if b < a and b % 4 == a % 4) for a in _CODES}  # go up before it
ABOVE = {a: bits(b for b in _CODES if b > a and b % 4 == a % 4) for a in _CODES}  # go up after it
BUILT_ON = {CODE[a]: bits(CODE[b] for b in CODE if builds_on(b, a)) for a in CODE}  # go on it


@cache
def safe_to_send_up(down: int) -> int:
    """Of the cards that are not up, those that can go with nothing lost: whatever might have been
    built on them could go up instead.
    """
    lowest = min((height(card) for card in _CODES if down >> card & 1), default=0)
    return down & bits(c for c in _CODES if not down & BELOW[c] and height(c) <= lowest + 1)
