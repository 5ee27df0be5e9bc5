"""The scrolling area that holds one page at a time."""

from collections.abc import Callable, Iterable

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.reactive import reactive
from textual.widget import Widget

from tapete.tui.screens.statistics.boxes import BoxRow
from tapete.tui.screens.statistics.history import ResultTable
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.text import Text

PageBuilder = Callable[[], Iterable[Widget]]


class Sheet(VerticalScroll, can_focus=False):
    """Its screen binds the keys, and is told when those that apply may have changed."""

    builder: reactive[PageBuilder] = reactive(lambda: tuple, recompose=True, init=False)

    def compose(self) -> ComposeResult:
        self._parts = list(self.builder())
        self.on_resize()
        yield from self._parts

    def on_resize(self) -> None:
        """`1fr` can't do this: in a container that scrolls, it overshoots a `min-height`."""
        rows = [part for part in self._parts if isinstance(part, BoxRow)]
        growing = [row for row in rows if row.grows]
        spare = max(0, self.size.height - sum(row.least for row in rows))
        for count, row in enumerate(growing):
            row.styles.height = row.least + (spare + count) // len(growing)

    def watch_builder(self) -> None:
        self.scroll_y = self.scroll_target_y = 0

    @on(events.Resize)
    @on(ResultTable.Moved)
    def _update_keys(self) -> None:
        if self.is_attached:  # a resize may come as the screen is being left
            self.refresh_bindings()

    async def recompose(self) -> None:
        await super().recompose()
        self.call_after_refresh(self._update_keys)


class EmptyPage(Container):
    """What stands in for a page with nothing on it."""

    DEFAULT_CSS = """
    EmptyPage {
        align: center middle;
        & > Panel { width: 60; max-width: 100%; padding: 1 2; }
        Text { text-align: center; }
    }
    """

    def __init__(self, title: str, words: str) -> None:
        super().__init__()
        self._title, self._words = title, words

    def compose(self) -> ComposeResult:
        with Panel(self._title):
            yield Text(self._words)
