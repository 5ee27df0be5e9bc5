"""Cards lying on the table, drawn as one picture so that playing one needs no new layout."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Offset, Size
from textual.widget import Widget

from tapete.core.cards import SpanishCard
from tapete.themes import cards
from tapete.themes.cards import CardSize
from tapete.themes.picture import Cell, Picture, overlap
from tapete.tui.look import look_of
from tapete.tui.widgets.card import CardSurface
from tapete.tui.widgets.glide import Glide
from tapete.tui.widgets.pictures import PictureWidget


class Placed(NamedTuple):
    card: SpanishCard | None  # None is the outline of an empty place
    size: CardSize
    at: Offset
    dim: bool = False


class LaidCards(PictureWidget):
    """A card that is added glides in from the viewer's hand, or else from `dealt_from`."""

    DEFAULT_CSS = "LaidCards { width: 1fr; height: 1fr; }"

    def __init__(self, dealt_from: Widget) -> None:
        super().__init__()
        self.placed: Sequence[Placed] = ()
        self._dealt_from = dealt_from
        self._room = Size()
        self._awaited: set[SpanishCard | None] = set()

    def lay(self, placed: Sequence[Placed], room: Size, newest: SpanishCard | None) -> None:
        """Each lies over those before it, and is cut off below `room`. Only `newest` may glide."""
        if (placed, room) == (self.placed, self._room):
            return
        if newest and all(one.card != newest for one in self.placed):
            for one in placed:
                if one.card == newest:
                    self._glide(newest, one)
        self.placed, self._room = placed, room
        self._paint()

    def _face(self, one: Placed) -> Picture:
        ink = look_of(self).ink
        if one.card is None:
            return cards.slot(one.size, ink)
        return cards.face(one.card, one.size, ink, dim=one.dim)

    def _paint(self) -> None:
        width, height = self._room
        ground = ((Cell(" "),) * width,) * max(height, 1)
        layers = [
            (self._face(one), *one.at) for one in self.placed if one.card not in self._awaited
        ]
        self.picture = overlap((ground, 0, 0), *layers)[:height]

    def _glide(self, card: SpanishCard, one: Placed) -> None:
        places = self.query_ancestor(CardSurface).card_places
        if places is None:
            return
        above = self._dealt_from.region
        start = places.get(card, Offset(above.x + (above.width - one.size.width) // 2, above.y))
        self._awaited.add(card)
        glide = Glide(
            self._face(one), start, lambda: self.region.offset + one.at, partial(self._land, card)
        )
        glide.launch(self)

    def _land(self, card: SpanishCard) -> None:
        self._awaited.discard(card)
        self._paint()
