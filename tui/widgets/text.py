"""Text that is never read as markup, so that a player's words stay words."""

import os

from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import var
from textual.widgets import Static

from tapete.client.i18n import _, plain
from tapete.client.words import Spans, Words
from tapete.tui.look import HIGHLIGHTS

AnyText = Words | Content


def content(words: AnyText) -> Content:
    """For any of Textual's widgets, which would take a bare string for markup."""
    if isinstance(words, Content):
        return words
    if isinstance(words, Spans):
        parts = (styled(part.text, part.role, part.on, bold=part.bold) for part in words.parts)
        return Content.assemble(*parts)
    return Content("\n".join(map(plain, words.split("\n"))))


def styled(
    words: AnyText, colour: str | None = None, on: str | None = None, *, bold: bool = False
) -> Content:
    """The colours are a theme's roles, such as `accent` or `table_muted`."""
    parts = [
        f"${colour}" if colour else "",
        f"on ${on}" if on else "",
        "bold" if bold else "",
        "reverse" if on in HIGHLIGHTS and os.environ.get("NO_COLOR") else "",
    ]
    style = " ".join(filter(None, parts)).replace("_", "-")
    return content(words).stylize_before(style) if style else content(words)


class Text(Static):
    """A Static whose words are a reactive. Setting the same words again costs nothing."""

    text: var[AnyText] = var("", init=False, always_update=True)

    def __init__(self, text: AnyText = "", *, id: str | None = None, classes: str = "") -> None:
        self._shown = content(text)
        super().__init__(self._shown, id=id, classes=classes, markup=False)
        self.set_reactive(Text.text, text)
        self.set_reactive(Text.auto_links, False)  # it has none, and each paint would style them

    def watch_text(self, text: AnyText) -> None:
        new = content(text)
        if not new.is_same(self._shown):
            self._shown = new
            self.update(new, layout=self.styles.auto_dimensions)


def copy_text(node: DOMNode, text: str) -> None:
    node.app.copy_to_clipboard(text)
    node.app.notify(_("Copied, if your terminal allows it."))
