"""A game's table, and the column beside it for the log and other panels."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.reactive import var
from textual.widget import Widget

from tapete.client.i18n import N_, _
from tapete.client.scene import Scene
from tapete.core.engine import View
from tapete.tui.keymap import SPARE
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.lists import MessageLog
from tapete.tui.widgets.sizes import Responsive
from tapete.tui.widgets.text import content

EVENTS_SHOWN = 300  # when the log is filled afresh; it grows to twice that before it is again


class LogPanel(Panel):
    DEFAULT_CSS = """
    LogPanel { height: 1fr; padding: 0 0 0 1; & > MessageLog { height: 1fr; } }
    """

    def __init__(self, table: GameTable[Any]) -> None:
        super().__init__(_("Log"))
        self.lines = MessageLog()
        self._table = table
        self._first = 0
        self._shown: View | None = None

    def compose(self) -> ComposeResult:
        yield self.lines

    def on_mount(self) -> None:
        self.watch(self._table, "scene", self._follow)

    def on_resize(self) -> None:
        self.visible = self.size.height > 0  # a long note above it may leave only its frame

    def _follow(self, scene: Scene[Any]) -> None:
        view = scene.view
        before, self._shown = self._shown, view
        start = len(before.events) if before else 0
        same_story = before is not None and before.seat == view.seat and start <= len(view.events)
        if not same_story or len(view.events) - self._first > 2 * EVENTS_SHOWN:
            start = self._first = max(0, len(view.events) - EVENTS_SHOWN)
            self.lines.clear_options()
        self.lines.write(map(content, scene.log(start)))


class GameArea(Responsive):
    """Where the game leaves no room for the column, a key lays it over the table."""

    DEFAULT_CSS = """
    GameArea {
        layout: horizontal;
        height: 1fr;
        & > #sidebar { height: 1fr; }
        & > #sidebar.-over-table { layer: popup; dock: right; }
    }
    """
    BINDINGS = [
        Binding("tab", "sidebar", N_("Log"), id="log", group=SPARE),
        Binding("escape", "close_sidebar", N_("Close")),
        Binding(
            "pageup", "scroll_log(-1)", N_("Log: back"), show=False, id="log_back", group=SPARE
        ),
        Binding("pagedown", "scroll_log(1)", N_("Log: on"), show=False, id="log_on", group=SPARE),
    ]
    POPUP_WIDTH = 44

    sidebar_open = var(False, init=False)  # matters only where the column has no room

    def __init__(
        self, table: GameTable[Any], body: Widget | None = None, panels: Sequence[Widget] = ()
    ) -> None:
        """`body` is a container of the table, if it has one. `panels` go under the log."""
        super().__init__()
        self._table = table
        self._body = body or table
        self._log = LogPanel(table) if table.HAS_LOG else None
        self._panels = [*table.side_panels(), *filter(None, [self._log]), *panels]
        self._sidebar = Vertical(*self._panels, id="sidebar")
        self._place_sidebar()

    def compose(self) -> ComposeResult:
        yield from (self._body, self._sidebar)

    @property
    def sidebar_has_room(self) -> bool:
        return self.size_class in self._table.SIDEBAR

    def _place_sidebar(self) -> None:
        sidebar = self._sidebar
        sidebar.display = bool(self._panels) and (self.sidebar_has_room or self.sidebar_open)
        sidebar.set_class(not self.sidebar_has_room, "-over-table")
        sidebar.styles.width = self._table.SIDEBAR.get(self.size_class, self.POPUP_WIDTH)

    def watch_sidebar_open(self) -> None:
        self._place_sidebar()
        self.refresh_bindings()

    watch_size_class = watch_sidebar_open

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "sidebar":
                return self._log is not None and not self.sidebar_has_room
            case "close_sidebar":
                return self.sidebar_open and not self.sidebar_has_room
        return self._log is not None and self._sidebar.display

    def action_sidebar(self) -> None:
        self.sidebar_open = not self.sidebar_open

    def action_close_sidebar(self) -> None:
        self.sidebar_open = False

    def action_scroll_log(self, pages: int) -> None:
        if self._log:
            lines = self._log.lines
            lines.scroll_relative(y=pages * max(1, lines.size.height - 1), animate=False)
