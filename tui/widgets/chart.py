"""A series of values as a line, with a scale on the left."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import var

from tapete.client.statistics_parts import Series
from tapete.themes.picture import Cell, Picture
from tapete.themes.sheet import ONE_BIT
from tapete.tui.widgets.pictures import PictureWidget

ROWS_PER_LABEL = 3  # at the least


class Chart(PictureWidget):
    """It fills the size that CSS gives it."""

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

    @property
    def _steps(self) -> int:
        """From the first column of the line to its last."""
        return max(1, self.size.width - self._left - 1)

    def _draw(self, series: Series) -> Picture:
        height = self.size.height
        labels = _scale(series, height)
        self._left = max(map(len, labels.values())) + 1
        rows = [
            [
                *(Cell(char, "muted") for char in labels.get(y, "").rjust(self._left - 1)),
                Cell("┤" if y in labels else "│", "panel_line"),
                *[Cell("·" if y in labels else " ", "panel_raised")] * (self._steps + 1),
            ]
            for y in range(height)
        ]
        if self.cursor is not None:
            for row in rows:
                row[self._left + self._column_of(self.cursor, series)] = Cell("│", "lit")
        values = [_value_at(series.values, x / self._steps) for x in range(self._steps + 1)]
        pixels = [_pixel(series, value, height) for value in values]
        for x, (value, pixel) in enumerate(zip(values, pixels, strict=True)):
            before = pixels[max(x - 1, 0)]
            inked = {*range(before + 1, pixel), *range(pixel, before), pixel}
            role = "accent" if series.par is None else "good" if value >= series.par else "bad"
            for y in {pixel // 2 for pixel in inked}:
                rows[y][self._left + x] = Cell(ONE_BIT[2 * y in inked, 2 * y + 1 in inked], role)
        for index, mark in series.marks.items():
            x = self._column_of(index, series)
            rows[pixels[x] // 2][self._left + x] = Cell(mark, "on_accent", "accent", True)
        return tuple(tuple(row[: self.size.width]) for row in rows)

    def _column_of(self, index: int, series: Series) -> int:
        return round(index * self._steps / max(1, len(series.values) - 1))

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at and self.series and self.series.values and at.x >= self._left:
            last = len(self.series.values) - 1
            self.post_message(self.Pressed(round((at.x - self._left) * last / self._steps)))


def _scale(series: Series, height: int) -> dict[int, str]:
    """By row: the two ends, and as many even steps between them as have room."""
    parts = next((parts for parts in (4, 2) if (height - 1) // parts >= ROWS_PER_LABEL), 1)
    values = (series.low + (series.high - series.low) * part / parts for part in range(parts + 1))
    return {_pixel(series, value, height) // 2: series.label(value) for value in values}


def _value_at(values: Sequence[float], share: float) -> float:
    """That far along the line, which runs straight from each value to the next."""
    index, part = divmod(share * (len(values) - 1), 1)
    one, other = values[int(index)], values[min(int(index) + 1, len(values) - 1)]
    return one + (other - one) * part


def _pixel(series: Series, value: float, height: int) -> int:
    """Counted from the top, two to a row."""
    share = (value - series.low) / (series.high - series.low or 1)
    return round((1 - min(max(share, 0), 1)) * (2 * height - 1))
