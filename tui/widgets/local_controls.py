"""What a game adds to its table in local play: undo, a coach, a clock that ticks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.message import Message
from textual.widget import Widget

from tapete.client.i18n import _
from tapete.core.table import LocalTable
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.game_table import GameTable

if TYPE_CHECKING:
    from tapete.tui.app import Tapete

WidgetT = TypeVar("WidgetT", bound=GameTable[Any])


@dataclass
class Sit(Message):
    """Show another seat's view, as when a keyboard is passed on."""

    seat: int


class Assisted(Message):
    """The game now counts as played with help."""


class LocalControls(Widget, Generic[WidgetT]):
    """It contains the table widget, so its bindings are active with the table's, and a shared
    table or a replay has none of them.
    """

    app: "Tapete"
    DEFAULT_CSS = "LocalControls { width: 1fr; height: 1fr; }"

    def __init__(self, table: LocalTable, widget: WidgetT) -> None:
        super().__init__()
        self.table = table
        self.widget = widget
        self.bots_held = False

    def compose(self) -> ComposeResult:
        yield self.widget

    def on_mount(self) -> None:
        if not self.bots_held:
            self.release_bots()

    # For a game to override

    def details(self) -> str:
        """For the title bar, after the table's own."""
        return ""

    def again(self) -> None:
        """Start another game like this one."""
        self.app.deal(self.table.name, self.table.record().options, self.table.seats)

    def ending_actions(self) -> Sequence[Action]:
        """Buttons to go before "Play again"."""
        return ()

    def interrupted(self) -> None:
        """The player can't see the table: it is covered, or the window is too small."""

    def leaving_for_a_new_game(self) -> None:
        """The player has chosen another game on the form."""

    # For a game to use

    def hold_bots(self) -> None:
        self.bots_held = True
        if self.is_mounted:
            self.workers.cancel_group(self, "bots")

    def release_bots(self) -> None:
        self.bots_held = False
        self.run_worker(self.table.run(), group="bots", exclusive=True)

    def with_help(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        """Give an aid, which marks the game as assisted. The first one is asked about."""

        def accept() -> None:
            self.table.assist()
            self.post_message(Assisted())
            then()

        if self.table.assisted:
            then()
        else:
            answers = [Answer("y", yes, accept), Answer("n", _("Play on alone"))]
            self.app.push_screen(Dialog(title, text, answers))
