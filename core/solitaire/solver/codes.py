"""Cards as small numbers, piles as bytes and sets of cards as bits: the search's own notation.

A card's code is four times its height plus its suit, so each height has four bits of a set.
"""

from collections.abc import Iterable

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

# Once these are up, so can the card be with nothing lost: whatever might have been built on it
# could go up instead.
SAFE_AFTER = {a: BELOW[a] | bits(b for b in _CODES if height(b) <= height(a) - 2) for a in _CODES}
