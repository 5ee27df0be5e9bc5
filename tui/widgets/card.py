"""A place on the table that shows one card."""

from dataclasses import dataclass
from enum import Enum, auto

from textual.geometry import Offset
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from tapete.core.cards import Card
from tapete.themes import cards
from tapete.themes.cards import CardSize
from tapete.themes.picture import Cell, Picture
from tapete.tui.look import look_of
from tapete.tui.widgets.glide import Glide
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.sizes import Responsive, SizeClass

SHORTEST_GLIDE = 3  # cells; a shorter move just happens
CARD_SIZES = {
    SizeClass.COMPACT: CardSize.COMPACT,
    SizeClass.UPRIGHT: CardSize.SMALL,
    SizeClass.STANDARD: CardSize.SMALL,
    SizeClass.LARGE: CardSize.LARGE,
}


class NoFace(Enum):
    """What a place shows when it doesn't show a card's face."""

    BACK = auto()
    SLOT = auto()  # the outline of an empty place
    NOTHING = auto()  # it still takes its room


class CardSurface(Responsive):
    """A container that remembers where its cards lay, so that each can glide from there."""

    def __init__(self) -> None:
        super().__init__()
        self.card_places: dict[Card, Offset] | None = None  # None while nothing is to glide

    def note_card_places(self) -> None:
        """Call it just before the cards change."""
        if look_of(self).motion and self.is_mounted:
            self.card_places = {
                place.card: place.region.offset
                for place in self.walk_children(CardWidget)
                if not isinstance(place.card, NoFace) and place.region.area
            }

    def on_resize(self) -> None:
        self.card_places = None


class CardWidget(PictureWidget):
    """On a CardSurface, a card that arrives here glides from where it last lay."""

    @dataclass
    class Pressed(Message):
        widget: "CardWidget"

        @property
        def control(self) -> "CardWidget":
            return self.widget

    card: var[Card | NoFace] = var(NoFace.NOTHING, init=False)
    card_size = var(CardSize.SMALL, init=False)
    dim = var(False, init=False)
    awaited = var(False, init=False)  # the card is on its way here

    def __init__(
        self,
        card: Card | NoFace = NoFace.NOTHING,
        size: CardSize = CardSize.SMALL,
        *,
        id: str | None = None,
        classes: str = "",
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.set_reactive(CardWidget.card, card)
        self.set_reactive(CardWidget.card_size, size)
        self.set_reactive(PictureWidget.picture, self._picture_of(card))
        self.dealt_from: Widget | None = None  # where a card that was nowhere glides from

    def _picture_of(self, card: Card | NoFace) -> Picture:
        size, ink = self.card_size, look_of(self).ink
        match card:
            case NoFace.BACK:
                return cards.back(size, ink)
            case NoFace.SLOT:
                return cards.slot(size, ink)
            case NoFace.NOTHING:
                return ((Cell(" "),) * size.width,) * size.height
        return cards.face(card, size, ink, dim=self.dim)

    def watch_card(self, card: Card | NoFace) -> None:
        start = None if isinstance(card, NoFace) else self._start_of(card)
        self.awaited = start is not None
        self._paint()
        if start is not None:
            glide = Glide(self._picture_of(card), start, lambda: self.region.offset, self._land)
            glide.launch(self)

    def _start_of(self, card: Card) -> Offset | None:
        surface = next((node for node in self.ancestors if isinstance(node, CardSurface)), None)
        if surface is None or surface.card_places is None:
            return None
        dealer = self.dealt_from
        start = surface.card_places.get(card, dealer.region.offset if dealer else None)
        far = start is not None and start.get_distance_to(self.region.offset) >= SHORTEST_GLIDE
        return start if far else None

    def _paint(self) -> None:
        self.picture = self._picture_of(NoFace.NOTHING if self.awaited else self.card)

    watch_card_size = watch_dim = watch_awaited = _paint

    def _land(self) -> None:
        self.awaited = False

    def on_click(self) -> None:
        self.post_message(self.Pressed(self))
