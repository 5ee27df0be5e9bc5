"""Words for a big moment."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from tapete.themes.font import HEIGHT, big_letters
from tapete.themes.picture import Ink
from tapete.tui.look import look_of
from tapete.tui.widgets.text import styled


class Banner(Widget):
    """In big letters if it is given three rows and the width; else one line on a band of colour."""

    DEFAULT_CSS = """
    Banner { width: 1fr; height: auto; text-align: center; content-align: center middle; }
    """

    text = reactive("", layout=True)
    role = reactive("accent")

    def __init__(self, text: str = "", role: str = "accent", *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(Banner.text, text)
        self.set_reactive(Banner.role, role)

    def _big(self, width: int) -> list[str] | None:
        rows = big_letters(self.text) if look_of(self).ink is not Ink.ASCII else None
        return rows if rows and len(rows[0]) <= width else None

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return HEIGHT if self._big(width) else int(bool(self.text))

    def render(self) -> Content:
        if self.size.height >= HEIGHT and (rows := self._big(self.size.width)):
            # No-break spaces, because centring would trim plain ones from the ends of a row.
            lines = Content("\n".join(rows).replace(" ", "\N{NO-BREAK SPACE}"))
            return styled(lines, self.role)
        band = f"\N{NO-BREAK SPACE}{self.text}\N{NO-BREAK SPACE}" if self.text else ""
        return styled(Content(band), "on_accent", self.role, bold=True)
