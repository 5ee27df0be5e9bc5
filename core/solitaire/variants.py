"""Each variant declares its deck, its piles, and what they accept and release."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from tapete.core.cards import (
    ACE,
    FRENCH,
    FRENCH_RANKS,
    SPANISH,
    SPANISH_RANKS,
    Card,
    Deck,
    FrenchCard,
    Palo,
    Suit,
)
from tapete.core.solitaire.moves import CELLS, PILES, WASTE

Cards = tuple[Card, ...]  # from the bottom: the last one is on top
SuitRule = Callable[[Card, Card], bool]
Difficulty = Literal["easy", "medium", "hard"]  # a deal's grade

RED = (Suit.HEARTS, Suit.DIAMONDS)


def height(card: Card) -> int:
    """A card's place in its foundation, from 1. Aces are low, and a sota follows the 7."""
    if isinstance(card, FrenchCard):
        return 1 if card.rank == ACE else card.rank
    return card.rank if card.rank <= 7 else SPANISH_RANKS.index(card.rank) + 1


def any_suit(card: Card, base: Card) -> bool:
    return True


def same_suit(card: Card, base: Card) -> bool:
    return card.suit is base.suit


def other_suit(card: Card, base: Card) -> bool:
    return card.suit is not base.suit


def other_colour(card: Card, base: Card) -> bool:
    return (card.suit in RED) != (base.suit in RED)


class Family(Enum):
    """Variants that play alike, and so share the solver's heuristics."""

    SPANISH = auto()
    KLONDIKE = auto()
    FREECELL = auto()
    SPIDER = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant:
    family: Family
    deck: Deck[Card]
    dealt_to: str  # the pile for each card, from the top of the deck; the rest are the stock
    face_down: bool = False  # all but the top card of each pile
    builds: SuitRule  # which suits a pile accepts, on a card one step higher
    runs: SuitRule | None = None  # which suits a pile releases together; None for single cards
    kings_only: bool = False  # in an empty pile
    cells: tuple[str, ...] = ()  # with cells, a run moves only if there is room to shift it
    draw: int = 0  # cards from the stock to the waste; with 0, the stock deals one to each pile
    passes: int | None = 1  # through the stock; None for any number
    takes_back: bool = False  # from a foundation to a pile
    whole_suits: bool = False  # cards go up only as a run from king to ace, and by themselves

    @cached_property
    def piles(self) -> tuple[str, ...]:
        return tuple(name for name in PILES if name in self.dealt_to)

    @cached_property
    def suits(self) -> tuple[Palo | Suit, ...]:
        """In the order of their foundations."""
        return tuple(dict.fromkeys(card.suit for card in self.deck.cards))

    @cached_property
    def suit_length(self) -> int:
        return max(map(height, self.deck.cards))

    @property
    def size(self) -> int:
        return len(self.deck.cards)

    @property
    def has_stock(self) -> bool:
        return len(self.dealt_to) < self.size

    def accepts(self, pile: Cards, card: Card) -> bool:
        if not pile:
            return not self.kings_only or height(card) == self.suit_length
        return height(card) + 1 == height(pile[-1]) and self.builds(card, pile[-1])

    def joins(self, card: Card, base: Card) -> bool:
        """Whether a card that lies on `base` moves with it."""
        return self.runs is not None and height(card) + 1 == height(base) and self.runs(card, base)

    def run(self, pile: Cards) -> Cards:
        """The cards on top of a pile that can move together."""
        start = len(pile) - 1
        while start > 0 and self.joins(pile[start], pile[start - 1]):
            start -= 1
        return pile[start:]


def _rows(piles: int, cards: int) -> str:
    return "".join(PILES[card % piles] for card in range(cards))


def _spider(*suits: Suit) -> Variant:
    cards = [FrenchCard(rank, suit) for suit in suits for rank in FRENCH_RANKS]
    return Variant(
        family=Family.SPIDER,
        deck=Deck[Card](cards * (8 // len(suits))),
        dealt_to=_rows(10, 54),
        face_down=True,
        builds=any_suit,
        runs=same_suit,
        whole_suits=True,
    )


_CLASSIC = Variant(
    family=Family.SPANISH,
    deck=Deck[Card](SPANISH.cards),
    dealt_to=_rows(4, 4) + WASTE,
    builds=other_suit,
    draw=1,
)
_KLONDIKE = Variant(
    family=Family.KLONDIKE,
    deck=Deck[Card](FRENCH.cards),
    dealt_to="".join("1234567"[row:] for row in range(7)),
    face_down=True,
    builds=other_colour,
    runs=other_colour,
    kings_only=True,
    draw=1,
    passes=None,
    takes_back=True,
)
_FREECELL = Variant(
    family=Family.FREECELL,
    deck=Deck[Card](FRENCH.cards),
    dealt_to=_rows(8, 52),
    builds=other_colour,
    runs=other_colour,
    cells=CELLS,
)

VARIANTS = {
    "classic": _CLASSIC,
    "two_passes": replace(_CLASSIC, passes=2),
    "draw_two": replace(_CLASSIC, draw=2, passes=None),
    "draw_three": replace(_CLASSIC, draw=3, passes=None),
    "klondike": _KLONDIKE,
    "klondike_three": replace(_KLONDIKE, draw=3),
    "freecell": _FREECELL,
    "spider_one": _spider(Suit.SPADES),
    "spider_two": _spider(Suit.SPADES, Suit.HEARTS),
    "spider_four": _spider(*Suit),
}
