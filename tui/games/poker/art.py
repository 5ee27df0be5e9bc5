"""The pictures of a poker table: its rail, chips, the dealer's button, and a rival's cards."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from tapete.core.cards import FrenchCard
from tapete.themes import cards
from tapete.themes.cards import ASCII_LINES, CardSize
from tapete.themes.picture import Cell, Ink, Picture, half_blocks, lettering, overlap, paste

Winning = frozenset[FrenchCard] | None  # at a showdown, the cards that play
PLAYS = "▲"
# What a chip is worth in big blinds, and the colours of its face and of its edge.
CHIPS = (
    (64, "art_gold", "art_bronze"),
    (16, "art_steel", "art_blue"),
    (4, "art_red", "art_wine"),
    (1, "paper", "art_grey"),
)
# F is a chip's face, E its edge, and P the marks on it. A stack has one chip to a row.
STACKED = (("FPFFF", "EEEEE"), ("FFFPF", "EEEEE"), ("FFPFF", "EEEEE"))
CHIP = (".FPPF.", "FFFFFF", "PFEEFP", "PFEEFP", "FFFFFF", ".FPPF.")
DISC = (".....", ".PPP.", "PPPPP", "PPPPP", ".PPP.", ".....")


def width_of(picture: Picture) -> int:
    return len(picture[0]) if picture else 0


def beside(*pictures: Picture, gap: int = 1) -> Picture:
    """In a row, standing on one line."""
    height, x, layers = max(map(len, pictures), default=0), 0, []
    for picture in filter(None, pictures):
        layers.append((picture, x, height - len(picture)))
        x += width_of(picture) + gap
    return overlap(*layers)


def stacked(*pictures: Picture) -> Picture:
    """One under another, centred."""
    width = max(map(width_of, pictures))
    return tuple(row for picture in pictures for row in centred(picture, width))


def centred(picture: Picture, width: int) -> Picture:
    space, spare = (Cell(" "),), max(0, width - width_of(picture))
    return tuple(space * (spare // 2) + row + space * (spare - spare // 2) for row in picture)


@lru_cache(maxsize=2)
def rail(width: int, height: int, radius: int, bands: tuple[str, ...], ink: Ink) -> Picture:
    """The cloth within its edge. What lies outside is transparent."""
    if ink is not Ink.COLOUR:
        line = "─" * (width - 2)
        rows = [f"╭{line}╮", *[f"│{' ' * len(line)}│"] * (height - 2), f"╰{line}╯"]
        rows = [row.translate(ASCII_LINES) for row in rows] if ink is Ink.ASCII else rows
        return lettering(rows, "art_bronze", "table")
    upper: list[list[str | None]] = [[None] * width for _y in range(height)]
    for depth, role in enumerate([*bands, "table"]):
        bend = max(radius - depth, 1)
        for y in range(depth, height):
            rise = max(0, bend - (y - depth) - 0.5)
            x = depth + round(bend - sqrt(bend**2 - rise**2))
            upper[y][x : width - x] = [role] * (width - 2 * x)
    return half_blocks(upper + upper[::-1])


def chips(blinds: float, rows: int, stacks: int, ink: Ink) -> Picture:
    """Stacks of the highest chips that make up an amount. One row has room for just a sign."""
    piles: list[tuple[int, str, str]] = []
    for worth, face, edge in CHIPS:
        count, blinds = divmod(blinds, worth)
        if count or (not piles and worth == 1):
            piles.append((min(int(count) or 1, rows), face, edge))
    if rows == 1:
        return lettering(["o" if ink is Ink.ASCII else "●"], piles[0][1], None)
    return beside(*(_stack(*pile, ink) for pile in piles[:stacks]))


def _stack(count: int, face: str, edge: str, ink: Ink) -> Picture:
    if ink is not Ink.COLOUR:
        return lettering(["(===)" if ink is Ink.ASCII else "(≡≡≡)"] * count, face, None)
    drawing = [row for chip in range(count) for row in STACKED[chip % len(STACKED)]]
    return _painted(drawing, F=face, E=edge, P="art_red" if face == "paper" else "paper")


def round_chip(ink: Ink) -> Picture:
    return _painted(CHIP, F="art_red", E="art_wine", P="paper") if ink is Ink.COLOUR else ()


def _painted(drawing: Sequence[str], **roles: str) -> Picture:
    return half_blocks([[roles.get(pixel) for pixel in row] for row in drawing])


def dealers_button(rows: int, ink: Ink) -> Picture:
    letter = Cell("D", "ink", "paper", bold=True)
    if ink is not Ink.COLOUR:
        return lettering(["(D)"], "accent", None, bold=True)
    if rows < len(DISC) // 2:
        return ((Cell("▐", "paper"), letter, Cell("▌", "paper")),)
    return paste(_painted(DISC, P="paper"), ((letter,),), 2, 1)


def with_badge(card: Picture, badge: str, on: str) -> Picture:
    """A word or a mark in a card's lower left corner."""
    words = f" {badge} " if len(badge) + 2 < width_of(card) else badge[: width_of(card)]
    colour = "text" if on == "panel" else "on_accent"
    return paste(card, lettering([words], colour, on, bold=True), 0, len(card) - 1)


def with_mark(card: Picture) -> Picture:
    """For one that plays. It is in the top row, which nothing ever covers."""
    return paste(card, lettering([PLAYS], "on_accent", "accent"), width_of(card) // 2 + 2, 0)


def fanned(shown: Sequence[FrenchCard], hidden: int, winning: Winning, ink: Ink) -> Picture:
    size = CardSize.SMALL
    faces = [cards.face(card, size, ink, dim=_dim(card, winning)) for card in shown]
    faces = [
        with_badge(face, PLAYS, "accent") if winning and card in winning else face
        for card, face in zip(shown, faces, strict=True)
    ]
    fan = [*faces, *[cards.back(size, ink)] * hidden]
    step = (8 if len(fan) == 2 else 3) if shown else (3 if len(fan) == 2 else 1)
    return overlap(*((card, number * step, 0) for number, card in enumerate(fan)))


def tiny(shown: Sequence[FrenchCard], hidden: int, winning: Winning, ink: Ink) -> Picture:
    """Two cards lie apart. Five share one strip, which is all that a seat has room for."""
    pair = len(shown) + hidden == 2
    backs = [cards.back(CardSize.MINI, ink)] * hidden if pair else [_edges(hidden, 2)]
    faces: list[Picture] = []
    for card in shown:
        rank, suit = cards.rank_name(card), cards.SYMBOLS[card.suit]
        pad = " " * bool(faces)
        mark = PLAYS if winning and card in winning else " "
        rows = [rank.center(3), f" {suit}{mark}"] if pair else [pad + str(card)[0], pad + suit]
        faces.append(_written(rows, card, winning))
    return beside(*faces, *backs, gap=pair)


def in_a_line(shown: Sequence[FrenchCard], hidden: int, winning: Winning, ink: Ink) -> Picture:
    faces = [
        _written([cards.title(card) + PLAYS * (card in (winning or ()))], card, winning)
        for card in shown
    ]
    back = (cards.back(CardSize.MINI, ink)[0][:1] * hidden,) if hidden else ()
    return beside(*faces, back)


def _edges(count: int, rows: int) -> Picture:
    """Backs in a tight fan."""
    return lettering(["│" * count] * rows, "back_line", "back") if count else ()


def _written(rows: Sequence[str], card: FrenchCard, winning: Winning) -> Picture:
    paper = "paper_dim" if _dim(card, winning) else "paper"
    return lettering(rows, cards.suit_role(card), paper, bold=True)


def _dim(card: FrenchCard, winning: Winning) -> bool:
    return winning is not None and card not in winning
