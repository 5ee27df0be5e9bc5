"""What a card is worth: its strength in a trick, and its points for envido and flor."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from tapete.core.cards import SOTA, SPANISH, SpanishCard

Cards = tuple[SpanishCard, ...]

HAND_SIZE = 3
SUIT_BONUS = 20
GOOD_TANTO = 27
HONEST_TANTO = 24  # an envido called with less is a bluff

# Strongest first. The cards of a rung tie.
LADDER: tuple[Cards, ...] = tuple(
    tuple(SPANISH.read(rung))
    for rung in (
        "1e",
        "1b",
        "7e",
        "7o",
        "3o 3c 3e 3b",
        "2o 2c 2e 2b",
        "1o 1c",
        "12o 12c 12e 12b",
        "11o 11c 11e 11b",
        "10o 10c 10e 10b",
        "7c 7b",
        "6o 6c 6e 6b",
        "5o 5c 5e 5b",
        "4o 4c 4e 4b",
    )
)
STRENGTH = {card: height for height, rung in enumerate(reversed(LADDER)) for card in rung}

# Landmarks on the ladder. The four "bravas" stand alone at its top.
BRAVA, THREE, TWO, FALSE_ACE = (STRENGTH[card] for card in SPANISH.read("7o 3o 2o 1o"))


def strength(card: SpanishCard) -> int:
    """From 0, a four, to 13, the ace of espadas."""
    return STRENGTH[card]


def pips(card: SpanishCard) -> int:
    return card.rank if card.rank < SOTA else 0


def suit_points(cards: Sequence[SpanishCard]) -> int:
    """What some cards of one suit count together."""
    return sum(map(pips, cards)) + (SUIT_BONUS if len(cards) > 1 else 0)


def tanto_cards(cards: Sequence[SpanishCard]) -> Cards:
    """The one or two cards that make a hand's tanto; the earliest, where there is a choice."""
    pairs = [pair for pair in combinations(cards, 2) if pair[0].suit == pair[1].suit]
    return max(pairs, key=suit_points) if pairs else (max(cards, key=pips),)


@cache
def tanto(cards: Cards) -> int:
    return suit_points(tanto_cards(cards))


def flor(cards: Cards) -> int:
    """What the hand's flor is worth, or 0 if it has none."""
    first, second, third = cards
    return suit_points(cards) if first.suit == second.suit == third.suit else 0
