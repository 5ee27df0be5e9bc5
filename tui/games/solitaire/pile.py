"""One place on the table: its label, and the cards that lie there."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Offset, Region, Size
from textual.reactive import var

from tapete.client.games.solitaire.selection import Mark
from tapete.core.solitaire.moves import PILES, STOCK, WASTE
from tapete.core.solitaire.variants import Cards, Variant
from tapete.themes.picture import Cell, Ink, Picture, overlap
from tapete.tui.games.solitaire.card_pictures import back, face, slot
from tapete.tui.games.solitaire.spreads import Piece, column, fan
from tapete.tui.look import look_of
from tapete.tui.widgets.pictures import PictureWidget, size_of
from tapete.tui.widgets.text import Text, styled


class Contents(NamedTuple):
    cards: Cards = ()
    face_down: int = 0
    when_empty: str = ""  # a word for its outline


class Caption(NamedTuple):
    name: str = ""
    width: int = 0
    mark: Mark | None = None
    pointed: bool = False


class CardStack(PictureWidget):
    DEFAULT_CSS = "CardStack { width: 1fr; height: 1fr; }"

    contents = var(Contents(), init=False)
    mark: var[Mark | None] = var(None, init=False)
    card_size = var(Size(0, 0), init=False)
    roomy = var(False, init=False)
    away = var(0, init=False)  # of its top cards: being dragged, or still gliding here

    def __init__(self, rules: Variant, place: str) -> None:
        super().__init__()
        self.rules, self.place = rules, place
        self.pieces: list[Piece] = []

    def spread(self, cards: Cards) -> list[Piece]:
        size, ink, (_, face_down, when_empty) = self.card_size, look_of(self).ink, self.contents
        if self.place in PILES and cards:
            return column(self.rules, cards, face_down, size, self.size.height, ink, self.roomy)
        if self.place == WASTE and cards:
            return fan(cards, size, self.size.width - 1, ink)
        if cards:
            return [Piece(face(cards[-1], size, ink), Offset(), range(len(cards))[-1:])]
        if face_down:
            layers = 1 if self.place == STOCK else face_down
            return [Piece(back(size, ink), Offset(0, y)) for y in range(layers)]
        return [Piece(slot(size, ink, when_empty), Offset())]

    def _paint(self) -> None:
        if not (self.size.area and self.card_size.area):
            return
        cards = self.contents.cards
        self.pieces = self.spread(cards[: max(0, len(cards) - self.away)])
        layers = [(piece.picture, *piece.at) for piece in self.pieces]
        picture = overlap(*self._side_bar(), *layers)[: self.size.height]
        self.picture = tuple(row[: self.size.width] for row in picture)

    watch_contents = watch_mark = watch_card_size = watch_roomy = watch_away = on_resize = _paint

    def _side_bar(self) -> list[tuple[Picture, int, int]]:
        """A stripe beside the marked cards."""
        if self.mark is None or self.away or not self.pieces:
            return []
        first, last = self.piece_of(self.mark.cards), self.pieces[-1]
        role, size = self.mark.role, size_of(last.picture)
        cell = Cell(" ", None, role) if look_of(self).ink is Ink.ASCII else Cell("▌", role)
        return [
            (
                ((cell,),) * (last.at.y + size.height - first.at.y),
                last.at.x + size.width,
                first.at.y,
            )
        ]

    def piece_of(self, length: int) -> Piece:
        """The one that shows the first of the top `length` cards."""
        index = len(self.contents.cards) - length
        return next((piece for piece in self.pieces if index < piece.cards.stop), self.pieces[-1])

    def length_at(self, point: Offset) -> int:
        """How many cards there are from the one at a point of the screen to the top."""
        point -= self.region.offset
        for piece in reversed(self.pieces):
            if self.place in PILES and Region(*piece.at, *size_of(piece.picture)).contains(*point):
                return len(self.contents.cards) - piece.cards.start
        return 1

    def is_bare_at(self, point: Offset) -> bool:
        """Whether that point of the screen is on the felt below the cards."""
        return point.y >= self.region.y + len(self.picture)

    def screen_offset_of(self, length: int) -> Offset:
        return self.region.offset + (self.piece_of(length).at if self.pieces else Offset())

    def lifted(self, cards: Cards) -> Picture:
        """Cards on their way to or from here."""
        size, ink = self.card_size, look_of(self).ink
        pieces = column(self.rules, cards, 0, size, len(cards) + size.height - 1, ink)
        return overlap(*((piece.picture, *piece.at) for piece in pieces))


class PileWidget(Vertical):
    DEFAULT_CSS = "PileWidget { height: auto; & > Text { height: 1; text-wrap: nowrap; } }"

    caption = var(Caption(), init=False)

    def __init__(self, rules: Variant, place: str) -> None:
        super().__init__()
        self.place = place
        self.label = Text()
        self.stack = CardStack(rules, place)

    def compose(self) -> ComposeResult:
        yield from (self.label, self.stack)

    def watch_caption(self, caption: Caption) -> None:
        """Brackets show the cursor, and a sign the mark, so that neither depends on colour."""
        name, width, mark, pointed = caption
        sign = mark.sign if mark else ""
        wordings = [f"{sign} {name} {sign}", f"{sign}{name}", name] if sign else [name]
        if pointed:
            wordings = [f"[{words}]" for words in wordings] + [name]
        text = next((words for words in wordings if len(words) <= width), name).center(width)
        if mark or pointed:
            role = mark.role if mark and not pointed else "accent"
            self.label.text = styled(text, "on_accent", role, bold=True)
        else:
            is_key = len(name) == 1 and self.place != STOCK
            self.label.text = styled(text, "accent" if is_key else "table_muted", bold=is_key)
        self.stack.mark = mark or (Mark("accent", "") if pointed else None)
