"""A widget that is painted whole and sends only the cells that changed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count, groupby
from operator import itemgetter, ne
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tapete.themes.picture import Cell
from tapete.tui.look import Look
from tapete.tui.terminal.updates import Patch, in_plain_sight
from tapete.tui.widgets.canvas import Canvas
from tapete.tui.widgets.glides import Glides

if TYPE_CHECKING:
    from tapete.tui.app import Tapete

SMALL_GAP = 6  # resending so few unchanged cells is cheaper than moving the cursor past them
CHAR, ROLES = itemgetter(0), itemgetter(1, 2, 3)  # of a Cell


class Board(Widget):
    app: "Tapete"

    def __init__(
        self, paint: Callable[[Canvas], None], ground: str = "table", *, classes: str = ""
    ) -> None:
        super().__init__(classes=classes)
        self._painter = paint
        self._ground = ground
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}  # the canvas's rows, as far as they have been asked for
        self._look: Look | None = None
        self._glides = Glides()
        self._stale = False
        self._frame_due = False

    def redraw(self) -> None:
        """Paint again soon. Asking many times costs no more than asking once."""
        if not self._stale and self._canvas is not None:
            self._stale = True
            self.call_next(self._repaint)

    def target_at(self, screen_offset: Offset) -> object:
        """The topmost hotspot's target under a point of the screen, or None."""
        point = screen_offset - self.content_region.offset
        hotspots = reversed(self._canvas.hotspots if self._canvas else [])
        return next((target for region, target in hotspots if region.contains_point(point)), None)

    def on_click(self, event: events.Click) -> None:
        if not (self.is_attached and self.screen.is_active):
            return  # the second half of a double click, whose first has left the screen
        target = self.target_at(event.screen_offset)
        if callable(target):
            event.stop()
            target()

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas = self._canvas
        if canvas is None or canvas.region.size != self.size or self._look is not self.app.look:
            self._glides = Glides()
            self._paint()
            self._strips.clear()
        # Textual's own would lay CSS over every run of cells, and a board has no use for it.
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = self._filtered(self.render_line(y))
        return [self._strips[y].crop(*crop.column_span) for y in crop.line_range]

    def _filtered(self, strip: Strip) -> Strip:
        for line_filter in self.get_line_filters():
            strip = strip.apply_filter(line_filter, self.styles.background)
        return strip

    def render_line(self, y: int) -> Strip:
        # Textual also asks for the line under the mouse, even between a resize and its painting.
        if self._canvas is None or y >= self._canvas.height:
            return Strip.blank(0)
        return self._strip(self._canvas.rows[y])

    def _strip(self, row: list[Cell]) -> Strip:
        style = self.app.look.style
        segments = [
            Segment("".join(map(CHAR, cells)), style(*roles))
            for roles, cells in groupby(whole_characters(row), ROLES)
        ]
        return Strip(segments, len(row))

    def _paint(self) -> Canvas:
        self._look = look = self.app.look
        self._glides.next_frame()
        canvas = Canvas(*self.size, self._ground, look.ink, self._glides if look.motion else None)
        self._painter(canvas)
        for picture, place in canvas.in_flight:
            canvas.stamp(picture, *place)
        if canvas.in_flight and not self._frame_due:
            self._frame_due = True
            self.set_timer(1 / self.app.FRAME_RATE, self._next_frame)
        self._canvas = canvas
        return canvas

    def _next_frame(self) -> None:
        self._frame_due = False
        self.redraw()

    def _repaint(self) -> None:
        self._stale = False
        before = self._canvas
        if before is None or before.region.size != self.size or self._look is not self.app.look:
            self.refresh()
        elif changed := list(changes(before.rows, rows := self._paint().rows)):
            for region in changed:
                self._strips.pop(region.y, None)
            if in_plain_sight(self):
                self.app.patch(self._patches(rows, changed))
            else:
                self.refresh(*changed)

    def _patches(self, rows: Sequence[list[Cell]], changed: list[Region]) -> Iterator[Patch]:
        corner = self.content_region.offset
        for x, y, width, _one in changed:
            yield corner + Offset(x, y), self._filtered(self._strip(rows[y][x : x + width]))


def changes(before: Sequence[list[Cell]], after: Sequence[list[Cell]]) -> Iterator[Region]:
    for y, (old, new) in enumerate(zip(before, after, strict=True)):
        if old == new:
            continue
        if not all(map(CHAR, old + new)):  # never cut through a wide character
            yield Region(0, y, len(new), 1)
            continue
        columns = list(compress(count(), map(ne, old, new)))
        start = columns[0]
        for x, following in zip(columns, [*columns[1:], len(new) + SMALL_GAP], strict=True):
            if following - x > SMALL_GAP:
                yield Region(start, y, x + 1 - start, 1)
                start = following


def whole_characters(row: list[Cell]) -> list[Cell]:
    """A wide character is followed by an empty cell. Blank whichever half has lost the other."""
    if cell_len("".join(map(CHAR, row))) == len(row):
        return row
    widths = [1, *(cell_len(cell.char) for cell in row), 1]
    return [
        cell._replace(char=" ")
        if (width == 2 and after != 0) or (width == 0 and before != 2)
        else cell
        for cell, before, width, after in zip(row, widths, widths[1:], widths[2:], strict=False)
    ]
