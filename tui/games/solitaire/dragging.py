"""Carrying cards with the mouse."""

from textual.geometry import Offset

from tapete.client.games.solitaire.selection import movable
from tapete.core.solitaire.view import SolitaireView
from tapete.tui.games.solitaire.pile import PileWidget
from tapete.tui.widgets.pictures import PictureWidget

SLIP = 2  # a press that wanders by fewer cells is still a click


class DraggedCards(PictureWidget):
    DEFAULT_CSS = "DraggedCards { layer: gliding; position: absolute; }"


class Drag:
    """From the press of a button on a pile until its release."""

    def __init__(self, pile: PileWidget, view: SolitaireView, start: Offset) -> None:
        self.pile, self._start = pile, start
        most = movable(view, pile.place)
        self.length = min(pile.stack.length_at(start), most)  # of the cards that it can carry
        self._home = pile.stack.screen_offset_of(self.length)
        self._cards: DraggedCards | None = None

    @property
    def moving(self) -> bool:
        return self._cards is not None

    def follow(self, point: Offset) -> None:
        stack = self.pile.stack
        if self.length and not self.moving and self._start.get_distance_to(point) >= SLIP:
            self._cards = DraggedCards(stack.lifted(stack.contents.cards[-self.length :]))
            stack.away = self.length
            self.pile.screen.mount(self._cards)
        if self._cards is not None:
            self._cards.offset = self._home + point - self._start

    def end(self) -> None:
        if self._cards is not None:
            self._cards.remove()
            self.pile.stack.away = 0
