"""Both decks as pictures."""

from enum import Enum
from functools import cache

from tapete.core.cards import Card, SpanishCard
from tapete.themes.picture import Cell, Ink, Picture


class CardSize(Enum):
    SMALL = 9, 6
    LARGE = 13, 10

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height


def suit_role(card: Card) -> str:
    """The role for this suit's text on paper."""
    return card.suit.name.lower()


@cache
def face(card: Card, size: CardSize, ink: Ink = Ink.COLOUR, *, dim: bool = False) -> Picture:
    role, paper = suit_role(card), "paper_dim" if dim else "paper"
    if isinstance(card, SpanishCard):
        title = f"{card.rank:>2} {role[:-1]}"
    else:
        symbol = card.suit if ink is Ink.ASCII else "♠♥♦♣"["shdc".index(card.suit)]
        title = str(card)[0].replace("T", "10") + symbol
    top = tuple(Cell(char, role, paper, True) for char in title.ljust(size.width))
    return (top, *outline(size, ink, role, paper)[1:])


@cache
def back(size: CardSize, ink: Ink = Ink.COLOUR) -> Picture:
    return outline(size, ink, "paper", "back")


@cache
def slot(size: CardSize, ink: Ink = Ink.COLOUR) -> Picture:
    return outline(size, ink, "table_line", None)


def outline(size: CardSize, ink: Ink, role: str, ground: str | None) -> Picture:
    top, side, bottom = ("+-+", "| |", "+-+") if ink is Ink.ASCII else ("┌─┐", "│ │", "└─┘")
    return tuple(
        tuple(Cell(char, role, ground) for char in left + middle * (size.width - 2) + right)
        for left, middle, right in (top, *[side] * (size.height - 2), bottom)
    )
