"""Cards at the sizes that a solitaire needs. A card's top row alone always tells it."""

from functools import cache

from textual.geometry import Size

from tapete.core.cards import Card, Palo, SpanishCard, Suit
from tapete.themes import cards
from tapete.themes.cards import SYMBOLS, CardSize, rank_name, suit_role
from tapete.themes.picture import Ink, Picture, lettering, paste
from tapete.tui.games.solitaire.layout import LARGE, SLIM_HEIGHT, SMALL

DRAWN = {LARGE: CardSize.LARGE, SMALL: CardSize.SMALL}
# For a card too slim for the drawing of its number: four rows of three places for pips.
PIPS = {
    "A": "... .#. ... ...",
    "2": ".#. ... ... .#.",
    "3": "... .#. .#. .#.",
    "4": "#.# ... ... #.#",
    "5": "... #.# .#. #.#",
    "6": "... #.# #.# #.#",
    "7": "#.# .#. #.# #.#",
    "8": "#.# #.# #.# #.#",
    "9": "#.# ### #.# #.#",
    "10": "#.# ### ### #.#",
}


def suit_name(suit: Palo | Suit, ink: Ink) -> str:
    if isinstance(suit, Palo):
        return suit.name.lower()
    return suit.value if ink is Ink.ASCII else SYMBOLS[suit]


def on_paper(rows: list[str], card: Card, *, dim: bool) -> Picture:
    return lettering(rows, suit_role(card), "paper_dim" if dim else "paper", bold=not dim)


@cache
def face(card: Card, size: Size, ink: Ink, *, dim: bool = False) -> Picture:
    if size in DRAWN:
        return cards.face(card, DRAWN[size], ink, dim=dim)
    rank, suit, width = rank_name(card), suit_name(card.suit, ink), size.width
    if ink is Ink.MONO:
        return _outlined(card, size)
    # There is no second index, which without a border would read as another card.
    if not isinstance(card, SpanishCard):
        rows = [(rank + suit).rjust(3).ljust(width), suit.rjust(width // 2 + 1).ljust(width)]
    elif width >= SMALL.width:
        rows = [f"{rank:>2} {suit}"[:width].ljust(width), " " * width]
    else:  # too narrow to be covered
        rows = [rank.center(width), suit[:width].center(width)]
    if size.height == SLIM_HEIGHT:
        return on_paper(rows[:1], card, dim=dim) + _slim_drawing(card, width, ink, dim=dim)
    return on_paper([*rows, " " * width][: size.height], card, dim=dim)


def _slim_drawing(card: Card, width: int, ink: Ink, *, dim: bool) -> Picture:
    """The middle of the small card's, or pips where that would cut a number or an ace."""
    pips = PIPS.get(rank_name(card))
    if pips and width < SMALL.width - 2:
        pip = suit_name(card.suit, ink)
        rows = pips.replace("#", pip).split()
        rows = [row.replace(".", " ").rjust(width // 2 + 2).ljust(width) for row in rows]
        return on_paper(rows, card, dim=dim)
    middle, side = SMALL.width // 2, (width + 1) // 2
    columns = [*range(middle - side + 1, middle + 1), *range(middle + width % 2, middle + side)]
    drawing = cards.face(card, CardSize.SMALL, ink, dim=dim)[1:-1]
    return tuple(tuple(row[x] for x in columns) for row in drawing)


def _outlined(card: Card, size: Size) -> Picture:
    """Without colour there is no paper, so a line must show where the card ends."""
    rank, suit = rank_name(card), suit_name(card.suit, Ink.MONO)
    if isinstance(card, SpanishCard):
        title = f"{rank} {suit}"[: size.width] if size.width >= SMALL.width else rank
    else:
        title = (rank + suit).rjust(3, "╭")
    outline = slot(size, Ink.MONO, suit if size.height > 2 else "")
    return paste(outline, on_paper([title], card, dim=False), 0, 0)


@cache
def covered(card: Card, size: Size, ink: Ink, *, dim: bool, edged: bool = False) -> Picture:
    """Without its drawing, since a sliver of that would only distract from the title.

    `edged` rules off its second row, where no border shows how far the card goes.
    """
    picture = face(card, size, ink, dim=dim)
    bordered = size in DRAWN or ink is Ink.MONO
    width = size.width - 2 * bordered
    blank = on_paper([" " * width] * (size.height - 1 - bordered), card, dim=dim)
    picture = paste(picture, blank, bordered, 1)
    if edged and ink is not Ink.MONO and (isinstance(card, SpanishCard) or not bordered):
        line = ("_" if ink is Ink.ASCII else "▁") * size.width
        picture = paste(picture, lettering([line], "paper_line", picture[0][0].bg), 0, 1)
    if dim:  # thin type and a broken line say it without colour
        title = (cell._replace(char=cell.char.replace("─", "╌"), bold=False) for cell in picture[0])
        picture = (tuple(title), *picture[1:])
    return picture


@cache
def back(size: Size, ink: Ink) -> Picture:
    if size in DRAWN:
        return cards.back(DRAWN[size], ink)
    rows, cut = cards.back(CardSize.SMALL, ink), (SMALL.width - size.width + 1) // 2
    if size.height == 2:
        return ((cards.back(CardSize.MINI, ink)[0][0],) * size.width,) * 2
    rows = (rows[0], *rows[(SMALL.height - size.height) // 2 + 1 :][: size.height - 2], rows[-1])
    return tuple((row[0], *row[1 + cut :][: size.width - 2], row[-1]) for row in rows)


@cache
def slot(size: Size, ink: Ink, words: str = "", role: str = "table_muted") -> Picture:
    """An empty place, with a word for what belongs there."""
    outline = cards.slot(CardSize.SMALL, ink)
    rows = [outline[0], *[outline[1]] * (size.height - 2), outline[-1]]
    picture = tuple((row[0], *[row[1]] * (size.width - 2), row[-1]) for row in rows)
    words = words[: size.width]
    middle = (size.width - len(words)) // 2, (size.height - 1) // 2
    return paste(picture, lettering([words], role, None), *middle)
