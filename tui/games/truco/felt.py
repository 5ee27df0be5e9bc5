"""The cloth: the players round its edge, and the tricks in the middle."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Offset

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.seats import is_beaten, newest_card, trick_result
from tapete.core.cards import SpanishCard
from tapete.core.truco.cards import HAND_SIZE
from tapete.core.truco.tricks import Trick
from tapete.themes import cards
from tapete.themes.cards import CardSize
from tapete.themes.picture import Cell, Picture, overlap
from tapete.tui.games.truco.plate import SeatWidget
from tapete.tui.look import look_of
from tapete.tui.widgets.card import CardSurface
from tapete.tui.widgets.game_table import ScenePart
from tapete.tui.widgets.glide import Glide
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.text import Text

COLUMNS, WIDEST_COLUMN = 3, 30
FAR, HALFWAY, NEAR = 0, 1, 2
# For each number of players, and each place from the viewer's: where its card lies.
SPOTS = {
    4: ((1, NEAR), (2, HALFWAY), (1, FAR), (0, HALFWAY)),
    6: ((1, NEAR), (2, NEAR), (2, FAR), (1, FAR), (0, FAR), (0, NEAR)),
}
PEEP = 2  # the rows that must show of a card behind another


class Laid(NamedTuple):
    card: SpanishCard | None  # None is the outline of an empty place
    column: int
    depth: int
    beaten: bool = False


def laid_cards(scene: TrucoScene) -> Iterator[Laid]:
    """For two, each column is a trick. Teams have the latest trick, each card before its player."""
    view, players = scene.view, scene.view.options.players
    if players > 2:
        for trick in view.tricks[-1:]:
            yield from _laid(trick, SPOTS[players], scene.near)
        return
    for number, trick in enumerate(view.tricks):
        yield from _laid(trick, ((number, NEAR), (number, FAR)), scene.near)
    yield from (Laid(None, number, HALFWAY) for number in range(len(view.tricks), HAND_SIZE))


def _laid(trick: Trick, spots: Sequence[tuple[int, int]], near: int) -> Iterator[Laid]:
    for play in trick.plays:
        yield Laid(play.card, *spots[(play.seat - near) % len(spots)], is_beaten(play.card, trick))


class Tricks(PictureWidget):
    """One picture, so that a card needs no new layout. Its cards are as large as they can be."""

    DEFAULT_CSS = "Tricks { width: 1fr; height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self.laid: Sequence[Laid] = ()
        self._awaited: set[SpanishCard | None] = set()

    @property
    def card_size(self) -> CardSize:
        width, height = self.size
        fitting = (
            size
            for size in reversed(CardSize)
            if COLUMNS * size.width + COLUMNS - 1 <= width and size.height + PEEP <= height
        )
        return next(fitting, CardSize.MINI)

    def place_of(self, laid: Laid) -> Offset:
        """A far card that a near one would cover stands out to the left."""
        card, (width, height) = self.card_size, self.size
        pitch = min((width + 1) // COLUMNS, WIDEST_COLUMN)
        down = max(0, min(height - card.height, card.height + 1))
        across = min(card.width // 2 + 1, pitch - card.width - 1) if down < card.height else 0
        across = card.width + 1 if down < PEEP and pitch > 2 * card.width + 1 else max(across, 0)
        margin = (width - (COLUMNS - 1) * pitch - card.width - across) // 2
        top = max(0, height - card.height - down) // 2
        x = margin + laid.column * pitch + across * laid.depth // 2
        return Offset(max(x, 0), top + down * laid.depth // 2)

    def lay(self, laid: Sequence[Laid], newest: SpanishCard | None) -> None:
        if laid != self.laid:
            for one in set(laid) - set(self.laid):
                if newest and one.card == newest and newest not in (old.card for old in self.laid):
                    self._glide(newest, one)
            self.laid = laid
            self._paint()

    def _face(self, one: Laid) -> Picture:
        size, ink = self.card_size, look_of(self).ink
        if one.card is None:
            return cards.slot(size, ink)
        return cards.face(one.card, size, ink, dim=one.beaten)

    def _paint(self) -> None:
        width, height = self.size
        ground = ((Cell(" "),) * width,) * max(height, 1)
        landed = (one for one in self.laid if one.card not in self._awaited)
        layers = [(self._face(one), *self.place_of(one)) for one in landed]
        self.picture = overlap((ground, 0, 0), *layers)[:height] if width else ()

    on_resize = _paint

    def _glide(self, card: SpanishCard, one: Laid) -> None:
        """From the viewer's hand, or else from its player's side."""
        places = self.query_ancestor(CardSurface).card_places
        if places is None:
            return

        def end() -> Offset:
            return self.region.offset + self.place_of(one)

        width, height = self.card_size.value
        side = Offset((one.column - 1) * width, 0) if one.depth != FAR else Offset(0, -height // 2)
        self._awaited.add(card)
        start = places.get(card, end() + side)
        Glide(self._face(one), start, end, partial(self._land, card)).launch(self)

    def _land(self, card: SpanishCard) -> None:
        self._awaited.discard(card)
        self._paint()


class Felt(ScenePart[TrucoScene]):
    """On its side, a team's table has seats down both edges. Upright, it has two rows of them."""

    DEFAULT_CSS = """
    Felt {
        height: 1fr;
        & > Horizontal { height: 1; align-horizontal: center; }
        & Text { width: 1fr; max-width: 30; height: 1; text-align: center; text-wrap: nowrap; }
    }
    """

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        self._players = scene.view.options.players
        self.add_class(*{2: ["-two"], 4: ["-teams", "-four"], 6: ["-teams"]}[self._players])
        self._tricks = Tricks()
        self._results = [Text() for _ in range(HAND_SIZE) if self._players == 2]

    def compose(self) -> ComposeResult:
        def seat(place: int | None, where: str) -> SeatWidget:
            return SeatWidget(self.scene, place, where).data_bind(ScenePart.scene)  # type: ignore[misc]

        far = self._players // 2
        if self._players == 2:
            yield from (seat(far, "far"), self._tricks, Horizontal(*self._results), seat(0, "near"))
            return
        left, right = (5, 1) if self._players == 6 else (None, None)
        yield from (seat(far + 1, "side"), seat(far, "far"), seat(far - 1, "side"), self._tricks)
        yield from (seat(left, "corner"), seat(0, "near"), seat(right, "corner"))

    def show(self, scene: TrucoScene) -> None:
        laid = sorted(laid_cards(scene), key=lambda one: one.depth)
        self._tricks.lay(laid, newest_card(scene.view))
        for number, result in enumerate(self._results):
            result.text = trick_result(scene, number)
