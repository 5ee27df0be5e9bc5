"""A grid of cells to draw on. What falls outside it is clipped."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from operator import attrgetter
from textwrap import wrap
from typing import Literal, NamedTuple
from unicodedata import category

from rich.cells import cell_len, set_cell_size
from textual.geometry import Offset, Region

from tapete.core.cards import Card
from tapete.themes import cards
from tapete.themes.cards import CardSize
from tapete.themes.picture import Cell, Ink, Picture
from tapete.tui.widgets.glides import Glides

Align = Literal["left", "centre", "right"]
BUTTON_GAP = 2
GROUND = attrgetter("bg")
# The roles of a button's key, label and ground.
PLAIN_BUTTON = ("accent", "text", "panel_raised")
LIT_BUTTON = ("on_accent", "on_accent", "accent")


class Button(NamedTuple):
    key: str
    label: str
    press: Callable[[], object]
    lit: bool = False

    @property
    def width(self) -> int:
        return cell_len(f" {self.key} {self.label} " if self.key else f" {self.label} ")


def fit(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def leading(details: str, width: int) -> str:
    """As many of some details, set apart by dots, as there is room for whole."""
    while cell_len(details) > width and " · " in details:
        details = details.rpartition(" · ")[0]
    return details


class Canvas:
    """Colours are a theme's roles. A `bg` of None keeps the ground that is already there."""

    def __init__(
        self, width: int, height: int, ground: str, ink: Ink, glides: Glides | None = None
    ) -> None:
        self.width, self.height, self.ink = width, height, ink
        self.region = Region(0, 0, width, height)
        self.rows = [[Cell(" ", None, ground)] * width for _ in range(height)]
        self.hotspots: list[tuple[Region, object]] = []
        self.in_flight: list[tuple[Picture, Offset]] = []
        self._glides = glides

    def centred(self, width: int, height: int) -> Region:
        """A region of at most that size, in the middle."""
        width, height = min(width, self.width), min(height, self.height)
        return Region((self.width - width) // 2, (self.height - height) // 2, width, height)

    def hotspot(self, region: Region, target: object) -> None:
        """What a click there means. A callable is called; later hotspots lie over earlier ones."""
        self.hotspots.append((region, target))

    def fill(self, region: Region, bg: str) -> None:
        x, y, width, height = region.intersection(self.region)
        for row in self.rows[y : y + height]:
            row[x : x + width] = [Cell(" ", None, bg)] * width

    def text(
        self,
        x: int,
        y: int,
        text: str,
        fg: str = "table_text",
        bg: str | None = None,
        *,
        bold: bool = False,
    ) -> int:
        """Write one line, and return the column after it."""
        if 0 <= y < self.height and 0 <= x < x + len(text) <= self.width:
            row, end = self.rows[y], x + len(text)
            grounds = {bg} if bg else set(map(GROUND, row[x:end]))
            if len(grounds) == 1 and (cells := _plain_cells(text, fg, grounds.pop(), bold)):
                row[x:end] = cells
                return end
        for char in text:
            width = 1 if " " <= char <= "~" else cell_len(char) * char.isprintable()
            if width and 0 <= x <= self.width - width and 0 <= y < self.height:
                row = self.rows[y]
                row[x] = Cell(char, fg, bg or row[x].bg, bold)
                if width == 2:
                    row[x + 1] = row[x]._replace(char="")
            elif not width and 0 < x <= self.width and 0 <= y < self.height and _is_accent(char):
                letter = self.rows[y][x - 1]
                if letter.char[:1].isalpha():
                    self.rows[y][x - 1] = letter._replace(char=letter.char + char)
            x += width
        return x

    def line(
        self,
        within: Region,
        y: int,
        text: str,
        fg: str = "table_text",
        bg: str | None = None,
        *,
        bold: bool = False,
        align: Align = "centre",
    ) -> Region:
        """Write one line in a region's columns, shortened if it must be. Returns where it went."""
        text = fit(text, within.width)
        spare = within.width - cell_len(text)
        x = within.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        return Region(x, y, self.text(x, y, text, fg, bg, bold=bold) - x, 1)

    def paragraph(
        self, within: Region, text: str, fg: str = "table_text", *, align: Align = "left"
    ) -> int:
        """Wrap a text into a region, and return the row after it."""
        lines = wrapped(text, within.width)
        if len(lines) > within.height > 0:  # the last line that fits ends in an ellipsis
            lines[within.height - 1 :] = [" ".join(lines[within.height - 1 :])]
        for y, line in zip(within.line_range, lines, strict=False):
            self.line(within, y, line, fg, align=align)
        return min(within.y + len(lines), within.bottom)

    def frame(self, region: Region, fg: str = "table_line", title: str = "") -> None:
        x, y, width, _height = region
        self.text(x, y, f"╭{'─' * (width - 2)}╮", fg)
        for row in range(y + 1, region.bottom - 1):
            self.text(x, row, "│", fg)
            self.text(region.right - 1, row, "│", fg)
        self.text(x, region.bottom - 1, f"╰{'─' * (width - 2)}╯", fg)
        if title:
            self.text(x + 2, y, f" {fit(title, width - 6)} ", "accent", bold=True)

    def panel(self, region: Region, title: str = "", edge: str = "panel_line") -> Region:
        """A framed dark box. Returns the room inside it."""
        self.fill(region, "panel")
        self.frame(region, edge, title)
        return region.shrink((1, 2, 1, 2))

    def buttons(self, within: Region, y: int, buttons: Sequence[Button]) -> None:
        """A centred row of them."""
        needed = sum(button.width for button in buttons)
        gap = BUTTON_GAP if needed + BUTTON_GAP * (len(buttons) - 1) <= within.width else 1
        x = within.x + (within.width - needed - gap * (len(buttons) - 1)) // 2
        for button in buttons:
            x = self.button(x, y, button) + gap

    def button(self, x: int, y: int, button: Button) -> int:
        key, text, bg = LIT_BUTTON if button.lit else PLAIN_BUTTON
        self.hotspot(Region(x, y, button.width, 1), button.press)
        edges = "[]" if self.ink is Ink.MONO and not button.lit else "  "
        x = self.text(x, y, edges[0], text, bg)
        if button.key:
            x = self.text(x, y, f"{button.key} ", key, bg, bold=True)
        return self.text(x, y, button.label + edges[1], text, bg, bold=button.lit)

    def stamp(self, picture: Picture, x: int, y: int) -> Region:
        left = max(0, -x)
        for row_y, cells in enumerate(picture, y):
            if 0 <= row_y < self.height:
                row = self.rows[row_y]
                for column, cell in zip(range(x + left, self.width), cells[left:], strict=False):
                    if cell.bg is not None:
                        row[column] = cell
                    elif cell.char != " ":
                        row[column] = Cell(cell.char, cell.fg, row[column].bg, cell.bold)
        return Region(x, y, len(picture[0]) if picture else 0, len(picture))

    def card(
        self,
        card: Card | None,
        x: int,
        y: int,
        size: CardSize,
        *,
        dim: bool = False,
        origin: Offset | None = None,
        glide: bool = True,
    ) -> Region:
        """Draw a card, or for None a back. A card glides from where it was last drawn, or, if
        it is new, from `origin`.
        """
        if card is None:
            return self.stamp(cards.back(size, self.ink), x, y)
        picture = cards.face(card, size, self.ink, dim=dim)
        return self.moving(card, picture, Offset(x, y), origin, glide=glide)

    def moving(
        self,
        key: Hashable,
        picture: Picture,
        place: Offset,
        origin: Offset | None = None,
        *,
        glide: bool = True,
    ) -> Region:
        """Stamp a picture that glides whenever its place changes."""
        now = self._glides.position(key, place, origin, glide) if self._glides else place
        if now == place:
            return self.stamp(picture, *place)
        self.in_flight.append((picture, now))
        return Region(*place, len(picture[0]), len(picture))

    def slot(self, x: int, y: int, size: CardSize) -> Region:
        return self.stamp(cards.slot(size, self.ink), x, y)


@lru_cache(maxsize=1024)
def _plain_cells(text: str, fg: str, bg: str | None, bold: bool) -> tuple[Cell, ...]:
    """Most words are painted again in every frame. Empty unless each character takes one cell."""
    plain = text.isprintable() and all(cell_len(char) == 1 for char in set(text))
    return tuple(Cell(char, fg, bg, bold) for char in text) if plain else ()


def _is_accent(char: str) -> bool:
    """Such as the vowels of Hindi or Thai, which share their letter's cell."""
    return category(char).startswith("M")


def wrapped(text: str, width: int) -> list[str]:
    return [line for part in text.split("\n") for line in wrap(part, max(width, 1)) or [""]]
