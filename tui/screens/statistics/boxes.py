"""The boxes that a page is made of, and how they are set in rows."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from tapete.client.statistics_parts import Figure, Graph, Remark, Section
from tapete.tui.widgets.chart import Chart
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.text import Text, content, styled

FRAME = 2
SHORTEST_BAR = 5
CHART_ROWS = 7


class FigureList(Static):
    """A label, a bar, a note and a value on each line. Short of room, the notes go."""

    DEFAULT_CSS = "FigureList { text-wrap: nowrap; }"

    def __init__(self, figures: Sequence[Figure]) -> None:
        super().__init__()
        self._figures = figures
        self.styles.height = len(figures)

    def render(self) -> Content:
        width = self.size.width
        rates = [figure for figure in self._figures if figure.share is not None]
        labels = max((cell_len(figure.label) for figure in rates), default=0) + 1
        values = max((cell_len(figure.value) for figure in rates), default=0) + 1
        notes = max((cell_len(figure.note) + 1 for figure in rates if figure.note), default=0)
        notes = min(notes, width // 2)
        notes = notes if labels + notes + values <= width else 0
        length = width - labels - notes - values
        lines = []
        for figure in self._figures:
            right = styled(f" {figure.value}", figure.colour, bold=True)
            if figure.share is not None:
                note = _fitted(figure.note, notes - 1) if notes else Content()
                right = _padded(note, notes) + _padded(right, values)
                if length >= SHORTEST_BAR:
                    right = _bar(figure.share, length) + right
            room = max(1, width - right.cell_length)
            lines.append(_fitted(figure.label, room).truncate(room, pad=True) + right)
        return Content("\n").join(lines)


def _fitted(words: str, width: int) -> Content:
    return styled(words, "muted").truncate(width, ellipsis=True)


def _padded(words: Content, width: int) -> Content:
    return words.pad_left(max(0, width - words.cell_length))


def _bar(share: float, length: int) -> Content:
    filled = min(max(round(share * length), share > 0), length)
    return styled("■" * filled, "good") + styled("·" * (length - filled), "panel_line")


class Headline(Grid):
    """Values in a row, each over its label."""

    DEFAULT_CSS = """
    Headline { grid-rows: 2; & > Text { text-align: center; } }
    """

    def __init__(self, figures: Sequence[Figure], columns: int) -> None:
        super().__init__()
        self._figures = figures
        self.styles.grid_size_columns = columns

    def compose(self) -> ComposeResult:
        for figure in self._figures:
            value = styled(figure.value, figure.colour, bold=True)
            yield Text(Content("\n").join([value, styled(figure.label, "muted")]))


class Box(Panel):
    """A Panel that knows how many rows it needs, and whether it can use more."""

    DEFAULT_CSS = """
    Box {
        height: 100%;
        & > Chart { height: 1fr; }
        & > .remark { height: 1fr; color: $muted; text-align: center; }
        & > .remark { content-align: center middle; }
    }
    """

    def __init__(
        self, title: str, *parts: Widget, rows: int, grows: bool = False, wide: bool = False
    ) -> None:
        super().__init__(title)
        self._parts = parts
        self.rows, self.grows, self.wide = rows, grows, wide

    def compose(self) -> ComposeResult:
        yield from self._parts


def box_of(part: Section | Graph | Remark) -> Box:
    match part:
        case Section(title, figures, wide):
            return Box(title, FigureList(figures), rows=len(figures), wide=wide)
        case Remark(title, words):
            return Box(title, Text(words, classes="remark"), rows=CHART_ROWS)
    chart = Chart(part.series)
    box = Box(part.title, chart, rows=CHART_ROWS, grows=True)
    box.border_subtitle = content(part.caption)
    return box


class BoxRow(Horizontal):
    """Boxes side by side. A row with a chart shares what height the page has to spare."""

    def __init__(self, *boxes: Box) -> None:
        super().__init__(*boxes)
        self.styles.height = self.least = max(box.rows for box in boxes) + FRAME
        self.grows = any(box.grows for box in boxes)


def in_rows(boxes: Iterable[Box], columns: int) -> Iterator[BoxRow]:
    row: list[Box] = []
    for box in boxes:
        if row and (len(row) == columns or (columns < 3 and (box.wide or row[0].wide))):
            yield BoxRow(*row)
            row = []
        row.append(box)
    if row:
        yield BoxRow(*row)
