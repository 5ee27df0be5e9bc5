"""Lists of lines."""

from collections.abc import Iterable

from rich.segment import Segment
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widgets import OptionList


class ChoiceList(OptionList):
    """An OptionList that also takes j, k and Space. Give it Content, never a bare string."""

    BINDINGS = [
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
        Binding("space", "select", show=False),
    ]

    def __init__(self, lines: Iterable[Content] = (), *, id: str | None = None) -> None:
        super().__init__(*lines, id=id, markup=False, compact=True)

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight)

    def render_line(self, y: int) -> Strip:
        """On the highlight, a line's own colours give way, as most can't be read there."""
        strip = super().render_line(y)
        if not self.has_focus:
            return strip
        lit = self.get_component_rich_style("option-list--option-highlighted")
        segments = (
            Segment(text, style + lit if style and style.bgcolor == lit.bgcolor else style)
            for text, style, _control in strip
        )
        return Strip(segments, strip.cell_length)


class MessageLog(OptionList, can_focus=False):
    """Lines that wrap and scroll. It shows the newest, unless the reader has scrolled back."""

    # Lines are wrapped once, so the scroll bar's column is kept free from the start.
    DEFAULT_CSS = "MessageLog { scrollbar-gutter: stable; }"

    # Its own size is fixed, so a new line needn't lay the whole screen out again.
    virtual_size = Reactive(Size(0, 0), layout=False)

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id, markup=False, compact=True)

    def on_mount(self) -> None:
        self.anchor()

    def write(self, lines: Iterable[Content]) -> None:
        if lines := list(lines):
            following = self.scroll_y >= self.max_scroll_y
            self.add_options(lines)
            if following:
                self.scroll_target_y = self.scroll_y = self.max_scroll_y

    def validate_highlighted(self, highlighted: int | None) -> None:
        """Nothing here can be chosen."""
