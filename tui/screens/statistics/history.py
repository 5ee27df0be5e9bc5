"""Finished games, one to a row."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text as RichText
from textual import events, on
from textual.app import ComposeResult
from textual.message import Message
from textual.widgets import DataTable

from tapete.client.figures import part_of
from tapete.client.i18n import N_, _
from tapete.client.statistics.labels import cells, details, verdict
from tapete.saves.history.archive import Order, Results
from tapete.saves.history.pages import Entry
from tapete.tui.look import look_of
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.text import Text, content


class Column(NamedTuple):
    heading: str
    is_figure: bool = False  # figures go on the right, and sort from the highest


COLUMNS = {
    "finished": Column(N_("When"), is_figure=True),
    "game": Column(N_("Game")),
    "variant": Column(N_("Variant")),
    "opponent": Column(N_("Against")),
    "result": Column(N_("Result")),
    "score": Column(N_("Score"), is_figure=True),
    "seconds": Column(N_("Time"), is_figure=True),
}
FULL_WIDTH = 72  # the least that has room for every column
STRETCHY = ("variant", "opponent")


def sorted_by(column: str, before: Order) -> Order:
    """Words start from A, and figures and results from the top. The same column turns over."""
    descending = COLUMNS[column].is_figure or column == "result"
    return Order(column, not before.descending if column == before.column else descending)


class ResultTable(DataTable[RichText], can_focus=False):
    """It holds one screenful of the results at a time, since there may be 100,000.

    A brief one has no headings and no cursor.
    """

    DEFAULT_CSS = """
    ResultTable, ResultTable:ansi {
        height: 1fr;
        overflow: hidden hidden;
        color: $text;
        background: $panel;
        & > .datatable--header, & > .datatable--header-hover {
            color: $text;
            background: $panel;
            text-style: bold;
        }
        & > .datatable--hover { background: $panel; }
        & > .datatable--cursor { color: $on-accent; background: $accent; }
        &:nocolor > .datatable--cursor { text-style: reverse; }
    }
    """

    @dataclass
    class Moved(Message):
        index: int

    def __init__(
        self, results: Results, today: date, order: Order | None = None, *, brief: bool = False
    ) -> None:
        super().__init__(
            show_header=not brief, show_cursor=not brief, cursor_type="row", cell_padding=0
        )
        self.results, self.index = results, 0
        self._today, self._order = today, order or Order()
        self._first = 0  # the index of the top row

    @property
    def screenful(self) -> int:
        return max(1, self.size.height - self.show_header)

    def on_resize(self) -> None:
        self._fill()

    def move_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.results) - 1)
        if self.index - self._first in range(self.row_count):
            self.move_cursor(row=self.index - self._first, scroll=False)
        else:
            self._fill()
        self.post_message(self.Moved(self.index))

    def _names(self) -> list[str]:
        """A narrow table leaves columns out, but never the one that it is sorted by."""
        if self.size.width >= FULL_WIDTH:
            return list(COLUMNS)
        always = ["finished", "game", "result"]
        return [*always, "score" if self._order.column in always else self._order.column]

    def _fill(self) -> None:
        self._first = self.index - self.index % self.screenful
        last = min(self._first + self.screenful, len(self.results))
        rows = [self._row(self.results[index]) for index in range(self._first, last)]
        headings = {name: self._heading(name) for name in self._names()}
        widths = {
            name: max(cell_len(row[name].plain) for row in (*rows, headings)) for name in headings
        }
        gap = _share_out(widths, self.size.width)
        self.clear(columns=True)
        for name, width in widths.items():
            after = 0 if name == list(widths)[-1] else gap
            for row in (*rows, headings):
                row[name].truncate(width, overflow="ellipsis")
                row[name].align("right" if COLUMNS[name].is_figure else "left", width)
            self.add_column(headings[name], width=width + after, key=name)
        self.add_rows([row[name] for name in headings] for row in rows)
        self.move_cursor(row=self.index - self._first, scroll=False)

    def _heading(self, name: str) -> RichText:
        if not self.show_header:
            return RichText()
        if name != self._order.column:
            return RichText(_(COLUMNS[name].heading))
        arrow = "↓" if self._order.descending else "↑"
        return RichText(_(COLUMNS[name].heading) + arrow, look_of(self).style("accent", None, True))

    def _row(self, entry: Entry) -> dict[str, RichText]:
        words = cells(entry, self._today)
        if self.size.width < FULL_WIDTH:
            words["finished"] = words["day"]
        colours = {"game": "text", "score": "text", "result": verdict(entry)[1]}
        style = look_of(self).style
        return {
            name: RichText(words[name], style(colours.get(name, "muted"), None, False))
            for name in COLUMNS
        }

    def on_click(self, event: events.Click) -> None:
        """DataTable would select a row only on a second click in the very same cell."""
        if self.show_cursor and (row := event.style.meta.get("row", -1)) in range(self.row_count):
            event.prevent_default()
            if self.index == self._first + row:
                self.action_select_cursor()
            else:
                self.move_to(self._first + row)


def _share_out(widths: dict[str, int], room: int) -> int:
    """Narrow or widen the columns to fill the room, and return the gap to leave between them."""
    gaps = len(widths) - 1
    stretchy = [name for name in widths if name in STRETCHY] or ["game"]
    gap = max(1, min((room - sum(widths.values())) // gaps, 8))
    while (spare := room - sum(widths.values()) - gap * gaps) < 0 and max(widths.values()) > 1:
        loose = [name for name in stretchy if widths[name] > 6] or widths
        widths[max(loose, key=widths.__getitem__)] -= 1
    for count, name in enumerate(stretchy):
        widths[name] += max(0, spare + count) // len(stretchy)
    return gap


class HistoryPanel(Panel):
    """The whole list, and under it all that is known of the chosen game."""

    DEFAULT_CSS = """
    HistoryPanel {
        height: 1fr;
        & > Text { height: 1; color: $accent; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """

    def __init__(self, results: Results, today: date, order: Order) -> None:
        super().__init__()
        self.table = ResultTable(results, today, order)
        self._today = today
        self._details = Text(classes="may-shorten")

    @property
    def chosen(self) -> Entry:
        return self.table.results[self.table.index]

    def compose(self) -> ComposeResult:
        yield from (self.table, self._details)

    @on(events.Mount)
    @on(ResultTable.Moved)
    def _describe(self) -> None:
        self._details.text = details(self.chosen, self._today)
        place = part_of(self.table.index + 1, len(self.table.results))
        self.border_subtitle = content(f"* {_('With help')} · {place}")

    def on_mouse_scroll_down(self) -> None:
        self.table.move_to(self.table.index + 1)

    def on_mouse_scroll_up(self) -> None:
        self.table.move_to(self.table.index - 1)
