"""How a game ended. Each table gives it a place where it hides no card that decided the game."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var

from tapete.client.scene import Ending
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.text import Text, content, styled


class EndingPanel(Panel):
    """Hidden until it has an ending. The screen adds the facts and the actions."""

    DEFAULT_CSS = """
    EndingPanel {
        display: none;
        width: 1fr;
        max-width: 76;
        & > Text { text-align: center; }
    }
    """

    ending: var[Ending | None] = var(None, init=False)
    facts = var("", init=False)  # the time, and any record or streak

    def __init__(self) -> None:
        super().__init__()
        self._banner, self._lines, self.buttons = Banner(), Text(), ButtonBar()

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._lines, self.buttons)

    def watch_ending(self, ending: Ending | None) -> None:
        self.display = ending is not None
        if ending:
            self._banner.text, self._banner.role = ending.headline, ending.role
            facts = [styled(self.facts, "muted")] if self.facts else []
            self._lines.text = Content("\n").join([*map(content, ending.lines), *facts])

    def watch_facts(self) -> None:
        self.watch_ending(self.ending)

    def offer(self, actions: Sequence[Action]) -> None:
        self.buttons.actions = actions
