"""The top line of a screen."""

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from tapete.client.words import SEPARATOR
from tapete.tui.widgets.text import styled


class TitleBar(Widget):
    """A title, details that give way from the last, and a badge on the right.

    A passing message takes the place of the details, and a warning that of the badge too.
    """

    DEFAULT_CSS = """
    TitleBar {
        height: 1;
        padding: 0 1;
        background: $panel;
        text-wrap: nowrap;
        text-overflow: ellipsis;
    }
    """

    title = reactive("")
    details = reactive("")
    badge: reactive[Content] = reactive(Content())
    message = reactive("")
    warning = reactive("")

    def render(self) -> Content:
        title = styled(f"{self.title}  ", "accent", bold=True)
        if self.warning:
            return title + styled(f" {self.warning} ", "on_accent", "bad", bold=True)
        room = self.size.width - title.cell_length - self.badge.cell_length
        if self.message:
            if cell_len(self.message) > room:
                title, room = Content(), room + title.cell_length
            message = styled(self.message, "lit").truncate(room, ellipsis=True, pad=True)
            return Content.assemble(title, message, self.badge)
        details = self.details
        while cell_len(details) > room - bool(self.badge):
            details = details.rpartition(SEPARATOR)[0]
            if not details:
                break
        gap = " " * (room - cell_len(details))
        return Content.assemble(title, styled(details, "muted"), gap, self.badge)
