"""Why a move is right or wrong: the words, and the grid of a game that has one."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.reactive import var

from tapete.client.i18n import _
from tapete.client.review.narration import Explanation
from tapete.client.words import join
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.dialog import Answer, Dialog, Panel
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, content


class ExplanationView(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    ExplanationView {
        & > #words { width: 1fr; }
        & > #grid { width: 41; margin-top: 1; text-wrap: nowrap; }
        & > #grid.-empty { display: none; }
    }
    """

    explanation = var(Explanation(()), init=False)

    def __init__(self, explanation: Explanation | None = None) -> None:
        super().__init__()
        self._words, self._grid = Text(id="words"), Text(id="grid", classes="-empty")
        self.explanation = explanation or self.explanation

    def compose(self) -> ComposeResult:
        yield from (self._words, self._grid)

    def watch_explanation(self, explanation: Explanation) -> None:
        self._words.text = join("\n", explanation.lines)
        self._grid.text = join("\n", explanation.grid)
        self._grid.set_class(not explanation.grid, "-empty")
        self.scroll_y = self.scroll_target_y = 0

    def turn_page(self) -> None:
        """It stops at the top of the grid, and goes from the end back to the start."""
        stops = (self.scroll_y + self.size.height - 1, self._grid.virtual_region.y)
        goal = min(stop for stop in stops if stop > self.scroll_y)
        self.scroll_to(y=0 if self.scroll_y >= self.max_scroll_y else goal, animate=False)


class ExplanationDialog(Dialog):
    """What doesn't fit is one more button away."""

    DEFAULT_CSS = """
    ExplanationDialog {
        ExplanationView { height: auto; max-height: 100%; padding-bottom: 1; }
        #words { margin: 0; }
        ButtonBar { dock: bottom; }
        &.-grid > Panel { width: 92; }
        &.-grid ExplanationView { layout: horizontal; }
        &.-grid #grid { margin: 0 0 0 2; }
        &.-narrow.-grid > Panel { width: 60; padding: 0; }
        &.-narrow.-grid ExplanationView { layout: vertical; }
        &.-narrow.-grid #grid { margin: 1 0 0 0; }
        &.-compact ExplanationView { padding: 0; }
    }
    """
    BINDINGS = [
        Binding("m,pagedown", "more"),
        Binding("up,k", "scroll(-1)"),
        Binding("down,j", "scroll(1)"),
    ]

    def __init__(
        self, title: str, explanation: Explanation, answers: Sequence[Answer] = (), note: str = ""
    ) -> None:
        super().__init__(title, "", answers, 0)
        self._note, self._view = note, ExplanationView(explanation)
        self._own_actions = self._bar.actions
        self.set_class(bool(explanation.grid), "-grid")
        self.on_resize()

    def on_resize(self) -> None:
        SizeClass.of(self.app.size).mark(self)

    def compose(self) -> ComposeResult:
        with Panel(self._heading) as panel:
            panel.border_subtitle = content(self._note)
            yield from (self._view, self._bar)

    def on_mount(self) -> None:
        self.watch(self._view, "show_vertical_scrollbar", self._offer_more)

    def _offer_more(self, overflows: bool) -> None:
        more = Action("m", _("More"), self.action_more)
        self._bar.actions = [*self._own_actions, *[more] * overflows]

    def action_more(self) -> None:
        self._view.turn_page()

    def action_scroll(self, rows: int) -> None:
        self._view.scroll_relative(y=rows, animate=False)
