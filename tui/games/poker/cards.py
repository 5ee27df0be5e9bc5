"""A row of cards, as large as the room that it is given allows."""

from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.reactive import var
from textual.widget import Widget

from tapete.core.cards import Card, FrenchCard
from tapete.themes.cards import CardSize
from tapete.themes.picture import Picture
from tapete.tui.games.poker.art import PLAYS, Winning, with_badge, with_mark
from tapete.tui.widgets.card import CardWidget, NoFace

Badge = tuple[str, str]  # its words, and the role of its background
MOST_COVERED = 2  # columns of a card, by the next


class BadgedCard(CardWidget):
    badge: var[Badge | None] = var(None, init=False)
    lifted = var(False, init=False)

    def _picture_of(self, card: Card | NoFace) -> Picture:
        picture = super()._picture_of(card)
        if isinstance(card, NoFace) or not self.badge:
            return picture
        return with_mark(picture) if self.badge[0] == PLAYS else with_badge(picture, *self.badge)

    def watch_badge(self) -> None:
        self._paint()

    def watch_lifted(self) -> None:
        self.refresh(layout=True)


class FanLayout(Layout):
    """Cards in a centred row, at the largest size that fits. They overlap a little if they must."""

    name = "fan"

    def __init__(self, headroom: int) -> None:
        self._headroom = headroom

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        places = [child for child in children if isinstance(child, BadgedCard)]
        gaps = len(places) - 1
        fitting = (
            card
            for card in (CardSize.LARGE, CardSize.SMALL)
            if card.height + self._headroom <= size.height
            and card.width + gaps * (card.width - MOST_COVERED) <= size.width
        )
        card_size = next(fitting, CardSize.COMPACT)
        for place in places:
            place.card_size = card_size
        width, height = card_size.width, card_size.height
        step = min(width + 1, (size.width - width) // max(gaps, 1))
        x, y = (size.width - width - step * gaps) // 2, size.height - height
        y = (y + 1) // 2 if parent.styles.content_align_vertical == "middle" else y
        return [
            WidgetPlacement(
                Region(x + step * at, y - place.lifted, width, height),
                NULL_OFFSET,
                NULL_SPACING,
                place,
                order=at,
            )
            for at, place in enumerate(places)
        ]


class CardRow(Widget):
    def __init__(self, count: int, *, lifts: bool = False, id: str) -> None:
        """If it `lifts`, a row is kept free above the cards."""
        self.cards = [BadgedCard() for _card in range(count)]
        super().__init__(*self.cards, id=id)
        self._fan = FanLayout(headroom=lifts)

    @property
    def layout(self) -> Layout:
        return self._fan

    def show(
        self,
        cards: Sequence[FrenchCard | NoFace],
        winning: Winning,
        badges: Mapping[FrenchCard, Badge],
        lifted: Collection[FrenchCard] = (),
    ) -> None:
        for place, card in zip_longest(self.cards, cards):
            plays = card in (winning or ())
            place.dim, place.lifted = winning is not None and not plays, card in lifted
            place.badge = (PLAYS, "accent") if plays else badges.get(card)  # type: ignore[arg-type]
            place.card = card or NoFace.SLOT
            place.visible = card is not NoFace.NOTHING  # or it would cover its neighbour's edge
