"""How large the cards are, for a variant and the room that the table has."""

from typing import NamedTuple, Self

from textual.geometry import Size

from tapete.core.solitaire.variants import Family, Variant
from tapete.themes.cards import CardSize

LARGE = Size(CardSize.LARGE.width, CardSize.LARGE.height)
SMALL = Size(CardSize.SMALL.width, CardSize.SMALL.height)
SLIM_HEIGHT = 5  # of a card with no border: its title, and the small card's drawing
WIDEST_GAP = 5
# The rows that the other places must leave to the piles, the labels and the prompt.
ROWS_LEFT = {Family.SPANISH: 13, Family.KLONDIKE: 15, Family.FREECELL: 18, Family.SPIDER: 18}


class RowScale(NamedTuple):
    card: Size
    pitch: int  # from one column to the next


class Layout(NamedTuple):
    """The hand is the stock, the waste and the cells. It shares a row with the foundations,
    except on a phone.
    """

    hand: RowScale
    foundations: RowScale
    piles: RowScale
    width: int
    waste_columns: int = 2
    roomy: bool = False  # a covered card may show two rows

    @classmethod
    def of(cls, rules: Variant, room: Size) -> Self:
        spanish = rules.family is Family.SPANISH
        # A Spanish card needs six cells for its suit, which leaves a small window no room to fan.
        waste_columns = 0 if not rules.draw else 1 if spanish and room.width < 49 else 2
        columns = len(rules.cells) + rules.has_stock + waste_columns + foundation_count(rules)
        pitch, top_pitch = room.width // len(rules.piles), room.width // columns
        tallest = (room.height - 4) // 2 if spanish or room.height >= 20 else 3
        piles = _row(pitch, tallest if top_pitch > LARGE.width else min(tallest, SMALL.height))
        top_rows = min(room.height - ROWS_LEFT[rules.family], piles.card.height)
        if spanish and top_pitch <= SMALL.width:  # its suit's name needs the whole width
            top_rows = min(top_rows, 3)
        top = _row(min(piles.pitch, top_pitch), top_rows)
        width = max(columns * top.pitch, len(rules.piles) * piles.pitch)
        return cls(top, top, piles, width, waste_columns, roomy=piles.card == LARGE)

    @classmethod
    def upright(cls, rules: Variant, room: Size) -> Self:
        piles = _row(room.width // len(rules.piles), SMALL.height)
        hand = _row(room.width // 4, 3 if rules.whole_suits else SMALL.height)
        spare = room.height - ROWS_LEFT[rules.family] - hand.card.height - 3
        spare = 2 if rules.whole_suits else max(3, spare)
        foundations = _row(piles.pitch, min(spare, piles.card.height))
        return cls(hand, foundations, piles, room.width, roomy=True)


def foundation_count(rules: Variant) -> int:
    return rules.size // rules.suit_length


def _row(pitch: int, most_rows: int) -> RowScale:
    for card in (LARGE, SMALL):
        if card.width < pitch and card.height <= most_rows:
            return RowScale(card, min(pitch, card.width + WIDEST_GAP))
    width = max(3, min(pitch - 1, SMALL.width))
    height = SLIM_HEIGHT if most_rows >= SLIM_HEIGHT else 3 if most_rows >= 3 else 2
    return RowScale(Size(width, height), pitch)
