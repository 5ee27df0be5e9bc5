"""A series of values as columns, with a scale on the left."""

from dataclasses import dataclass
from itertools import groupby

from textual import events
from textual.message import Message
from textual.reactive import var

from tapete.client.figures import Series
from tapete.themes.picture import Cell, Ink, Picture
from tapete.tui.look import look_of
from tapete.tui.widgets.pictures import PictureWidget

EIGHTHS = " ▁▂▃▄▅▆▇█"


class Chart(PictureWidget):
    """It fills the size that CSS gives it. If any value is marked, the last row is for marks."""

    DEFAULT_CSS = "Chart { width: 1fr; height: 5; }"

    @dataclass
    class Pressed(Message):
        index: int

    series: var[Series | None] = var(None, init=False)
    cursor: var[int | None] = var(None, init=False)

    def __init__(self, series: Series | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(Chart.series, series)
        self._left = 0

    def on_resize(self) -> None:
        series = self.series
        self.picture = self._draw(series) if series and series.values and self.size.area else ()

    watch_series = watch_cursor = on_resize

    def _shown_in(self, column: int, count: int) -> range:
        """The values that a column stands for: one or more."""
        columns = max(1, self.size.width - self._left)
        first = column * count // columns
        return range(first, max(first + 1, (column + 1) * count // columns))

    def _draw(self, series: Series) -> Picture:
        height = max(1, self.size.height - bool(series.marks))
        marked = {height - 1: series.low, 0: series.high}
        if height >= 5 and height % 2:
            marked[height // 2] = (series.low + series.high) / 2
        labels = {y: f"{series.label(at)} " for y, at in marked.items()} if series.label else {}
        self._left = max(map(len, labels.values()), default=0)
        shown = (self._shown_in(x, len(series.values)) for x in range(self.size.width - self._left))
        columns = []
        for indices, run in groupby(shown):
            width = len(list(run))
            columns += [
                self._column(series, indices, height, middle=x == width // 2) for x in range(width)
            ]
        return tuple(
            (
                *(Cell(char, "muted") for char in labels.get(y, "").rjust(self._left)),
                *(column[y] for column in columns),
            )
            for y in range(height + bool(series.marks))
        )

    def _column(self, series: Series, indices: range, height: int, *, middle: bool) -> list[Cell]:
        """A value may be many columns wide. Its mark and the cursor's line go in the middle one."""
        value, chosen = series.values[indices[-1]], self.cursor in indices
        share = (value - series.low) / (series.high - series.low or 1)
        eighths = max(1, round(min(max(share, 0), 1) * height * 8))
        role = series.colour if series.par is None else "good" if value >= series.par else "bad"
        role = "lit" if chosen else role
        empty = Cell("│", role) if chosen and middle else Cell(" ")
        blocks = "     ####" if look_of(self).ink is Ink.ASCII else EIGHTHS
        levels = (min(eighths - 8 * row, 8) for row in reversed(range(height)))
        cells = [Cell(blocks[level], role) if level > 0 else empty for level in levels]
        mark = next((series.marks[index] for index in indices if index in series.marks), " ")
        return [*cells, Cell(mark if middle else " ", "accent", None, True)]

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at and self.series and self.series.values and at.x >= self._left:
            self.post_message(
                self.Pressed(self._shown_in(at.x - self._left, len(self.series.values))[-1])
            )
