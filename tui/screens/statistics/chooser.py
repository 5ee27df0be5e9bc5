"""A list to pick one thing from, over the screen beneath."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from tapete.tui.screens.base import BaseScreen, arrows
from tapete.tui.widgets.board import Board
from tapete.tui.widgets.canvas import Canvas

MOST_ROWS = 14
ValueT = TypeVar("ValueT")


class Chooser(BaseScreen, Generic[ValueT]):
    BINDINGS = [
        *arrows("move", across=False),
        Binding("pageup", f"move(0, -{MOST_ROWS})"),
        Binding("pagedown", f"move(0, {MOST_ROWS})"),
        Binding("enter,space", "choose"),
    ]

    def __init__(
        self,
        title: str,
        choices: Mapping[ValueT, str],
        chosen: ValueT,
        then: Callable[[ValueT], None],
    ) -> None:
        super().__init__(classes="overlay")
        self._title = title
        self._values, self._labels = list(choices), list(choices.values())
        self._cursor = self._values.index(chosen)
        self._then = then

    def compose(self) -> ComposeResult:
        board = Board(self._paint, "panel")
        board.styles.width = min(70, max(28, *map(cell_len, self._labels)) + 6)
        board.styles.height = min(len(self._labels), MOST_ROWS) + 2
        yield board

    def _paint(self, canvas: Canvas) -> None:
        inside = canvas.panel(canvas.region, self._title, "accent")
        count = len(self._labels)
        first = max(0, min(self._cursor - inside.height // 2, count - inside.height))
        for y, index in zip(inside.line_range, range(first, count), strict=False):
            row, lit = Region(inside.x, y, inside.width, 1), index == self._cursor
            if lit:
                canvas.fill(row, "accent")
            colour = "on_accent" if lit else "text"
            canvas.line(row, y, f" {self._labels[index]}", colour, align="left")
            canvas.hotspot(row, partial(self._choose, index))
        if count > inside.height:
            place = f" ↑↓ {self._cursor + 1}/{count} "
            canvas.line(inside, inside.bottom, place, "muted", align="right")

    def action_move(self, dx: int, dy: int) -> None:
        self._cursor = min(max(self._cursor + dy, 0), len(self._labels) - 1)
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.action_move(0, 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(0, -1)

    def on_click(self) -> None:
        """A click on a row never gets this far."""
        if self.app.screen is self:
            self.app.pop_screen()

    def action_choose(self) -> None:
        self._choose(self._cursor)

    def _choose(self, index: int) -> None:
        if self.app.screen is self:  # a second key may already be on its way
            self.app.pop_screen()
            self._then(self._values[index])
