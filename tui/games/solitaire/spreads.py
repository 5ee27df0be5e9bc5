"""How the cards of one place lie: stacked, fanned sideways, or in a column."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset, Size

from tapete.core.cards import SpanishCard
from tapete.core.solitaire.variants import Cards, Variant
from tapete.themes.cards import rank_name
from tapete.themes.picture import Ink, Picture, lettering, paste
from tapete.tui.games.solitaire.card_pictures import back, covered, face, on_paper, suit_name
from tapete.tui.games.solitaire.folding import fold
from tapete.tui.games.solitaire.layout import LARGE

MOST_FANNED = 3
NARROWEST_FOLD = 4  # two cards, or a run such as K-5♠


class Piece(NamedTuple):
    """Later pieces cover earlier ones."""

    picture: Picture
    at: Offset
    cards: range = range(0)  # which of the place's face-up cards it shows


def fan(cards: Cards, size: Size, width: int, ink: Ink) -> list[Piece]:
    """The top few, from left to right, as far as the width allows."""
    spanish = isinstance(cards[0], SpanishCard)
    step = 3 if not spanish else 7 if size == LARGE else 5
    shown = min(MOST_FANNED, len(cards), 1 + (width - size.width) // step)
    pieces = []
    for column, index in enumerate(range(len(cards) - shown, len(cards))):
        card, dim = cards[index], index < len(cards) - 1
        picture = (face if card == cards[-1] else covered)(card, size, ink, dim=dim)
        if spanish and card != cards[-1]:  # its suit's name would be covered
            title = f"{rank_name(card):>2} {suit_name(card.suit, ink)}"[:step].ljust(step)
            picture = paste(picture, on_paper([title], card, dim=dim), 0, 0)
        pieces.append(Piece(picture, Offset(column * step, 0), range(index, index + 1)))
    return pieces


def column(
    rules: Variant,
    cards: Cards,
    face_down: int,
    size: Size,
    rows: int,
    ink: Ink,
    roomy: bool = False,
) -> list[Piece]:
    """Spread out while there is room; then closer, with the top card cut short; then folded.

    The cards that can move are bright, and those that they hold down are dim.
    """
    spare = rows - face_down - size.height - (len(cards) - 1)
    if spare >= 0:
        pieces = [Piece(back(size, ink), Offset(0, y)) for y in range(face_down)]
    else:
        pieces = [_count(str(face_down), size, ink)] if face_down else []
    if len(pieces) + len(cards) > rows:
        return _folded(rules, cards, face_down, size, rows, ink)
    y, held_down = len(pieces), len(cards) - len(rules.run(cards))
    for index, card in enumerate(cards):
        above = len(cards) - 1 - index
        wide = roomy and above <= spare
        picture = covered(card, size, ink, dim=index < held_down, edged=wide)
        picture = picture if above else face(card, size, ink)
        pieces.append(Piece(picture, Offset(0, y), range(index, index + 1)))
        y += 1 + wide
    return pieces


def _folded(
    rules: Variant, cards: Cards, face_down: int, size: Size, rows: int, ink: Ink
) -> list[Piece]:
    width = max(size.width, NARROWEST_FOLD)
    per_row = 1 if isinstance(cards[0], SpanishCard) else max(2, width // 3)
    folded = fold(rules, cards, rows - bool(face_down), per_row)
    pieces = [_count(str(face_down), size, ink)] if face_down else []
    if len(pieces) + len(folded) > rows:
        folded = folded[-max(1, rows - 1) :]
        pieces = [_count(f"+{folded[0][0].start + face_down}", size, ink)][: rows - 1]
    held_down = len(cards) - len(rules.run(cards))
    for y, labels in enumerate(folded, len(pieces)):
        for x, label in enumerate(labels):
            card, dim = cards[label.start], label.start < held_down
            left, right = (n * width // len(labels) for n in (x, x + 1))
            if len(labels) == len(label) == 1:
                picture = (face if label.stop == len(cards) else covered)(card, size, ink, dim=dim)
            else:
                text = _label(cards[label.start : label.stop], right - left, ink)
                picture = on_paper([text], card, dim=dim)
            pieces.append(Piece(picture, Offset(left, y), label))
    return pieces


def _label(cards: Cards, width: int, ink: Ink) -> str:
    ends = cards[:1] + cards[1:][-1:]
    text = "-".join(map(rank_name, ends)) + suit_name(cards[0].suit, ink)
    return (
        (text if len(text) <= width else text.replace("10", "T")).rjust(min(3, width)).ljust(width)
    )


def _count(text: str, size: Size, ink: Ink) -> Piece:
    """One row of a card's back, which stands for that many cards."""
    number = lettering([text], "back_line", "back", bold=True)
    return Piece(paste(back(size, ink)[:1], number, (size.width - len(text)) // 2, 0), Offset(0, 0))


def left_out(pieces: Sequence[Piece]) -> int:
    """How many face-up cards of a column even folding could not show."""
    return next((piece.cards.start for piece in pieces if piece.cards), 0)
