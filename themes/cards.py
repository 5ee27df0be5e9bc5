"""Both decks as pictures: a border, a title that alone tells the card, and a drawing."""

from enum import Enum
from functools import cache

from tapete.core.cards import Card, FrenchCard, Palo, SpanishCard, Suit
from tapete.themes.picture import Cell, Ink, Picture
from tapete.themes.sheet import in_characters, in_colour, in_one_bit, sheet


class CardSize(Enum):
    SMALL = 9, 6
    LARGE = 13, 10

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height


SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
ASCII_LINES = str.maketrans("┌┐└┘╭╮╰╯─│", "++++..''-|")

# The pinta: the gaps in a Spanish card's border tell its suit.
PINTA = {
    Palo.OROS: {CardSize.SMALL: "───────", CardSize.LARGE: "───────────"},
    Palo.COPAS: {CardSize.SMALL: "─── ───", CardSize.LARGE: "───── ─────"},
    Palo.ESPADAS: {CardSize.SMALL: "── ─ ──", CardSize.LARGE: "─── ─── ───"},
    Palo.BASTOS: {CardSize.SMALL: "─ ─ ─ ─", CardSize.LARGE: "── ── ── ──"},
}


def suit_role(card: Card) -> str:
    """The role for this suit's text on paper."""
    return card.suit.name.lower()


@cache
def face(card: Card, size: CardSize, ink: Ink = Ink.COLOUR, *, dim: bool = False) -> Picture:
    paper = "paper_dim" if dim else "paper"
    if isinstance(card, SpanishCard):
        blank = spanish_blank(card, size, ink, paper)
    else:
        blank = french_blank(card, size, ink, paper)
    return paste(blank, illustration(card, size, ink, paper), 1, 1)


@cache
def back(size: CardSize, ink: Ink = Ink.COLOUR) -> Picture:
    return border(size, ink, "back_pattern", "back")


@cache
def slot(size: CardSize, ink: Ink = Ink.COLOUR) -> Picture:
    """An empty place, through which the table shows."""
    return border(size, ink, "table_line", None)


def spanish_blank(card: SpanishCard, size: CardSize, ink: Ink, paper: str) -> Picture:
    role, number, name = suit_role(card), str(card.rank), card.suit.name.lower()
    blank = border(size, ink, role, paper, corners="┌┐└┘", foot=PINTA[card.suit][size])
    if size is CardSize.SMALL:
        number, name = number.rjust(2), name.removesuffix("s")
        blank = paste(blank, label(" " * size.width, role, paper), 0, 0)
        return paste(paste(blank, label(number, "ink", paper), 0, 0), label(name, role, paper), 3, 0)
    blank = paste(blank, label(number, "ink", paper), 1, 0)
    return paste(blank, label(name, role, paper), size.width - 1 - len(name), 0)


def french_blank(card: FrenchCard, size: CardSize, ink: Ink, paper: str) -> Picture:
    index = str(card)[0].replace("T", "10") + symbol(card.suit, ink)
    title = label(index, suit_role(card), paper)
    blank = paste(border(size, ink, "paper_line", paper), title, 3 - len(index), 0)
    return paste(blank, title, size.width - 3, size.height - 1)


def symbol(suit: Suit, ink: Ink) -> str:
    return suit.value if ink is Ink.ASCII else SYMBOLS[suit]


def illustration(card: Card, size: CardSize, ink: Ink, paper: str) -> Picture:
    deck = "spanish" if isinstance(card, SpanishCard) else "french"
    drawings = sheet(f"{deck}_{size.name.lower()}")
    drawing = drawings.get(str(card)) or drawings.get(card.suit)
    if not drawing:
        return in_characters([r.replace("*", symbol(card.suit, ink)) for r in sheet("pips")[str(card.rank)]], suit_role(card), paper)
    if ink is Ink.MONO:
        return in_one_bit(drawing, "ink", paper)
    return in_colour(drawing, paper, suit_role(card))


def border(
    size: CardSize, ink: Ink, role: str, ground: str | None, corners: str = "╭╮╰╯", foot: str = ""
) -> Picture:
    inside = size.width - 2
    rows = [
        corners[0] + "─" * inside + corners[1],
        *["│" + " " * inside + "│"] * (size.height - 2),
        corners[2] + (foot or "─" * inside) + corners[3],
    ]
    if ink is Ink.ASCII:
        rows = [row.translate(ASCII_LINES) for row in rows]
    return in_characters(tuple(rows), role, ground)


def label(text: str, role: str, paper: str) -> Picture:
    return (tuple(Cell(char, role, paper, bold=True) for char in text),)


def paste(under: Picture, over: Picture, x: int, y: int) -> Picture:
    rows = list(under)
    for at, row in enumerate(over, y):
        rows[at] = rows[at][:x] + row + rows[at][x + len(row) :]
    return tuple(rows)
