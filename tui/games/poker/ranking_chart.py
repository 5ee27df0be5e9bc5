"""The chart of the kinds of hand."""

from textual import events
from textual.app import ComposeResult

from tapete.client.games.poker.hand_names import ranking_lines
from tapete.client.i18n import _
from tapete.client.words import join
from tapete.core.poker.evaluator import Category
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.text import Text, content


class RankingChart(Modal[None]):
    """A click puts it away, or any key without Ctrl."""

    DEFAULT_CSS = "RankingChart > Panel { width: 44; padding: 1; }"

    def __init__(self, held: Category | None) -> None:
        super().__init__()
        self._held = held

    def compose(self) -> ComposeResult:
        with Panel(_("Hands, best first")) as panel:
            panel.border_subtitle = content(f"{_('Esc')} {_('Back')}")
            yield Text(join("\n", ranking_lines(self._held)))

    def on_key(self, event: events.Key) -> None:
        if not event.key.startswith("ctrl+"):
            event.stop()
            self.dismiss()

    def on_click(self) -> None:
        self.dismiss()
