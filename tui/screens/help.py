"""A rules page, with the keys of the screen that asked for it."""

from collections.abc import Iterable
from functools import partial

from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Markdown

from tapete.client.i18n import LOCALES, N_, _, locale_folder
from tapete.tui.keymap import arrows
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.key_bar import KeyBar


class HelpScreen(Page):
    """Keys that had no room in that screen's key bar are buttons here, so a tap reaches them."""

    DEFAULT_CSS = """
    HelpScreen {
        & > ButtonBar { margin-top: 1; }
        /* A long cell wraps, or it would squeeze the first column to one word. */
        &.-standard MarkdownTableContent, &.-large MarkdownTableContent { grid-columns: auto 1fr; }
    }
    """
    BINDINGS = [
        *arrows("scroll_by", N_("Scroll"), across=False),
        Binding("space,pagedown", "turn(1)", N_("Next page")),
        Binding("pageup", "turn(-1)", show=False),
        Binding("tab", "jump", N_("Keys")),
        Binding("question_mark", "back", show=False),
    ]

    def __init__(self, page: str, title: str, asker: Page) -> None:
        super().__init__(title, _("How to play"))
        files = (folder / f"{page}.md" for folder in (locale_folder(), LOCALES / "en"))
        rules = next(file for file in files if file.exists()).read_text(encoding="utf-8")
        listing = "".join(f"- `` {key} `` {label}\n" for key, label in asker.all_keys())
        self._keys = Markdown(f"## {_('Keys')}\n\n{listing}", open_links=False)
        self._sheet = VerticalScroll(Markdown(rules, open_links=False), self._keys, can_focus=False)
        self._left_out = asker.query_one(KeyBar).left_out()

    def compose_body(self) -> Iterable[Widget]:
        if self._left_out:
            yield ButtonBar(
                [Action(k.name, k.label, partial(self._press, k.key)) for k in self._left_out]
            )
        yield self._sheet

    def on_key(self, event: events.Key) -> None:
        offered = any(key.key == event.key for key in self._left_out)
        if offered and event.key not in self.active_bindings:
            event.stop()
            self._press(event.key)

    def _press(self, key: str) -> None:
        """Go back, and press the key there."""
        self.action_back()
        self.app.simulate_key(key)

    def action_scroll_by(self, dx: int, dy: int) -> None:
        self._sheet.scroll_relative(y=dy, animate=False)

    def action_turn(self, pages: int) -> None:
        self._sheet.scroll_relative(y=pages * (self._sheet.size.height - 2), animate=False)

    def action_jump(self) -> None:
        self._sheet.scroll_to_widget(self._keys, top=True, animate=False)
