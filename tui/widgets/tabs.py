"""A row of tabs over a screen's pages."""

from collections.abc import Iterable
from math import ceil

from textual.widgets import Tab, Tabs

from tapete.tui.widgets.text import content


class PageTabs(Tabs, can_focus=False):
    """Its screen binds the keys, so that the focus can stay on the page."""

    def __init__(self, titles: Iterable[str], index: int = 0) -> None:
        self._tab_list = [Tab(content(title), id=f"page-{at}") for at, title in enumerate(titles)]
        super().__init__(*self._tab_list, active=f"page-{index}")

    def on_resize(self) -> None:
        """Tabs that don't fit in one row take two."""
        folded = sum(tab.label.cell_length + 2 for tab in self._tab_list) > self.size.width
        self.set_class(folded, "-folded")
        self.query_one("#tabs-list").styles.grid_size_columns = ceil(len(self._tab_list) / 2)

    @property
    def index(self) -> int:
        return int(self.active.removeprefix("page-") or 0)

    def turn(self, step: int) -> None:
        self.active = f"page-{(self.index + step) % len(self._tab_list)}"
