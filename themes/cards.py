"""Both decks as pictures: a border, a title that alone tells the card, and a drawing."""

from enum import Enum
from functools import cache

from tapete.core.cards import Card, FrenchCard, Palo, SpanishCard, Suit
from tapete.themes.picture import Ink, Picture, lettering, paste
from tapete.themes.sheet import paint, sheet_for


class CardSize(Enum):
    MINI = 3, 2
    COMPACT = 7, 3
    SMALL = 9, 6
    LARGE = 13, 10

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height


# These have no room for a drawing: they show the rank and the suit.
PLAIN_SIZES = (CardSize.MINI, CardSize.COMPACT)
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


def title(card: Card) -> str:
    """The card in the fewest words. A Spanish suit is spelt out, since 7O reads as seventy."""
    if isinstance(card, SpanishCard):
        return f"{card.rank} {card.suit.name.lower()}"
    return rank_name(card) + SYMBOLS[card.suit]


def rank_name(card: Card) -> str:
    return str(card.rank) if isinstance(card, SpanishCard) else str(card)[0].replace("T", "10")


@cache
def face(card: Card, size: CardSize, ink: Ink = Ink.COLOUR, *, dim: bool = False) -> Picture:
    """The top row alone tells the card, and so do a French card's left three columns."""
    paper = "paper_dim" if dim else "paper"
    if size in PLAIN_SIZES:
        return plain_face(card, size, ink, paper)
    if isinstance(card, SpanishCard):
        deck, blank = "spanish", spanish_blank(card, size, ink, paper)
    else:
        deck, blank = "french", french_blank(card, size, ink, paper)
    drawings = sheet_for(f"{deck}_{size.name.lower()}", ink)
    if size is CardSize.SMALL and str(card) not in drawings:
        blank = write(blank, " ".join(_pip(card, ink) * 3), suit_role(card), 2, size.height - 2)
    drawing = drawings.get(str(card)) or drawings.get(str(card)[0]) or drawings[card.suit]
    return paste(blank, paint(drawing, ink, suit_role(card), paper), 1, 1)


@cache
def back(size: CardSize, ink: Ink = Ink.COLOUR) -> Picture:
    if size in PLAIN_SIZES:
        weave = {Ink.COLOUR: "░", Ink.MONO: "▒", Ink.ASCII: "#"}[ink]
        return lettering([weave * size.width] * size.height, "back_line", "back")
    pattern = paint(sheet_for("backs", ink)[size.name.lower()], ink, "back_line", "back")
    return paste(border(size, ink, "back_line", "back"), pattern, 1, 1)


@cache
def slot(size: CardSize, ink: Ink = Ink.COLOUR) -> Picture:
    """An empty place, through which the table shows."""
    return border(size, ink, "table_line", None)


def _pip(card: Card, ink: Ink) -> str:
    return card.suit if ink is Ink.ASCII else SYMBOLS[Suit(card.suit)]


def plain_face(card: Card, size: CardSize, ink: Ink, paper: str) -> Picture:
    role, rank = suit_role(card), rank_name(card)
    spanish = isinstance(card, SpanishCard)
    suit = card.suit.name.lower()[: size.width] if spanish else _pip(card, ink)
    if size is CardSize.MINI:
        return lettering([rank.center(size.width), suit.center(size.width)], role, paper, bold=True)
    blank = border(size, ink, role, paper)
    if ink is Ink.COLOUR:  # the paper marks the card's edge, and a line would crowd the suit
        blank = lettering([" " * size.width] * 2 + [" ───── "], "paper_line", paper)
    blank = write(blank, rank, role, (size.width - len(rank)) // 2)
    return write(blank, suit, role, (size.width - len(suit)) // 2, 1)


def spanish_blank(card: SpanishCard, size: CardSize, ink: Ink, paper: str) -> Picture:
    role, number, name = suit_role(card), str(card.rank), card.suit.name.lower()
    blank = border(size, ink, role, paper, corners="┌┐└┘", foot=PINTA[card.suit][size])
    if ink is not Ink.MONO:  # the paper marks the card's edge, and a line would crowd the title
        blank = write(blank, " " * size.width, role, 0)
    if size is CardSize.SMALL:
        number_at, name_at = 2 - len(number), 3
        name = name.removesuffix("s")  # "12 espada" just fills the row
    else:
        number_at, name_at = 1, size.width - 1 - len(name)
    blank = write(blank, f"{number} ", "ink", number_at)
    return write(blank, name, role, name_at)


def french_blank(card: FrenchCard, size: CardSize, ink: Ink, paper: str) -> Picture:
    index = rank_name(card) + _pip(card, ink)
    blank = border(size, ink, "paper_line", paper)
    blank = write(blank, index, suit_role(card), 3 - len(index))
    return write(blank, index, suit_role(card), size.width - 3, size.height - 1)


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
    return lettering(rows, role, ground)


def write(blank: Picture, text: str, role: str, x: int, y: int = 0) -> Picture:
    paper = blank[y][x].bg
    return paste(blank, lettering([text], role, paper, bold=True), x, y)
