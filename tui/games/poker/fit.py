"""How large the cards and seats can be. It depends on the players as well as on the window."""

from dataclasses import dataclass
from enum import Enum

from textual.geometry import Size

from tapete.core.poker.evaluator import HAND_SIZE
from tapete.themes.cards import CardSize
from tapete.tui.widgets.sizes import SizeClass


class SeatStyle(Enum):
    """Each value is the rows that a rival's seat takes."""

    LINE = 1  # one under another
    MINI = 5  # side by side, with tiny cards
    FULL = 9  # side by side, with real cards


CARD_SIZES = (CardSize.LARGE, CardSize.SMALL, CardSize.COMPACT)
FOOTER_ROWS = {
    SizeClass.COMPACT: 5,
    SizeClass.UPRIGHT: 5 + 8,
    SizeClass.STANDARD: 4,
    SizeClass.LARGE: 6,
}
DUEL_FOOTER_ROWS = {
    SizeClass.COMPACT: 3,
    SizeClass.UPRIGHT: 3 + 8,
    SizeClass.STANDARD: 3,
    SizeClass.LARGE: 4,
}
PROMPT_ROWS = 2
RAIL_ROWS = 6  # the rail itself, the banner inside it, and a margin
ENDING_ROWS = {
    SizeClass.COMPACT: 9,
    SizeClass.UPRIGHT: 9 + 8,
    SizeClass.STANDARD: 10,
    SizeClass.LARGE: 13,
}
TEXT_ROWS = {"holdem": 1, "draw": 4, "duel": 7}  # for the pot, names and keys, between the cards
LEAST_FULL_SEAT_WIDTH = {"holdem": 19, "draw": 23, "duel": 0}
MINI_SEAT_WIDTH = {"holdem": 11, "draw": 14, "duel": 0}
SIDE_SEAT_WIDTH, WIDEST_SEAT = 23, 36
FULL_SEATS_HEIGHT = 38
RING = Size(122, 45)  # the least table that has seats on both sides of the board


@dataclass(frozen=True)
class Fit:
    cards: CardSize  # the near seat's, and the board's
    middle_cards: CardSize | None  # draw's deck, and its hand to beat
    seats: SeatStyle
    seat_width: int
    ring: bool
    footer_rows: int


def fit_table(room: Size, size_class: SizeClass, variant: str, rivals: int, over: bool) -> Fit:
    ring = variant != "duel" and room.width >= RING.width and room.height >= RING.height
    across = rivals - 2 if ring and rivals >= 3 else rivals
    seat_width = min(room.width // across, WIDEST_SEAT)
    if size_class is SizeClass.COMPACT or seat_width < MINI_SEAT_WIDTH[variant]:
        seats, seat_width, ring = SeatStyle.LINE, room.width, False
    elif room.height >= FULL_SEATS_HEIGHT and seat_width >= LEAST_FULL_SEAT_WIDTH[variant]:
        seats = SeatStyle.FULL
    else:
        seats = SeatStyle.MINI
    seat_rows = 0 if variant == "duel" else rivals if seats is SeatStyle.LINE else seats.value
    rows = room.height - TEXT_ROWS[variant] - seat_rows - RAIL_ROWS * ring
    footer = _footer_rows(size_class, variant, over)
    if variant == "holdem" and not over:
        # The odds take a row of the footer. A hand history may need its rows for ten seats.
        footer += size_class is SizeClass.COMPACT
        footer = max(PROMPT_ROWS, min(footer, rows - 2 * CardSize.COMPACT.height))
    cards, middle = _card_sizes(room.width, rows - footer, variant)
    return Fit(cards, middle, seats, seat_width, ring, footer)


def _footer_rows(size_class: SizeClass, variant: str, over: bool) -> int:
    if over:
        return ENDING_ROWS[size_class]
    return (DUEL_FOOTER_ROWS if variant == "duel" else FOOTER_ROWS)[size_class]


def _card_sizes(width: int, rows: int, variant: str) -> tuple[CardSize, CardSize | None]:
    """Two rows of cards share the height. Draw's middle row may be smaller, or left out."""
    sizes = [size for size in CARD_SIZES if HAND_SIZE * (size.width + 1) <= width]
    share = 2 / 3 if variant == "draw" else 1 / 2
    near = next((size for size in sizes if size.height <= rows * share), CardSize.COMPACT)
    left = min(rows - near.height, near.height)
    return near, next((size for size in sizes if size.height <= left), None)
