"""The keys and buttons of a game's aids."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.message import Message
from textual.widget import Widget

from tapete.client.aids import Aids, Consent
from tapete.client.i18n import _
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.game_table import GameTable

AidsT = TypeVar("AidsT", bound=Aids)
WidgetT = TypeVar("WidgetT", bound=GameTable[Any])


class Assisted(Message):
    """The game now counts as played with help."""


class LocalControls(Widget, Generic[AidsT, WidgetT]):
    """It contains the table widget, so its bindings are active with the table's, and a shared
    table or a replay has none of them.
    """

    DEFAULT_CSS = "LocalControls { width: 1fr; height: 1fr; }"

    def __init__(self, aids: AidsT, widget: WidgetT) -> None:
        super().__init__()
        self.aids = aids
        self.widget = widget

    def compose(self) -> ComposeResult:
        yield self.widget

    def on_mount(self) -> None:
        self.run_worker(self.aids.run())

    # For a game to override

    def ending_actions(self) -> Sequence[Action]:
        """Buttons to go before "Play again"."""
        return ()

    def interrupted(self) -> None:
        """The player can't see the table: it is covered, or the window is too small."""

    # For a game to use

    def with_help(self, consent: Consent, then: Callable[[], object]) -> None:
        """Give an aid, which marks the game as assisted. The first one is asked about."""

        def accept() -> None:
            self.aids.table.assist()
            self.post_message(Assisted())
            then()

        if self.aids.table.assisted:
            then()
        else:
            answers = [Answer("y", consent.yes, accept), Answer("n", _("Play on alone"))]
            self.app.push_screen(Dialog(consent.title, consent.text, answers))
