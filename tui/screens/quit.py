"""The question before quitting with moves that the disk hasn't taken."""

from collections.abc import Callable

from tapete.client.i18n import _
from tapete.tui.widgets.dialog import Answer, Dialog


class QuitDialog(Dialog):
    def __init__(self, warning: str, leave: Callable[[], object]) -> None:
        text = _("{warning}. While Tapete is open, it keeps trying to save your last moves.")
        answers = [Answer("q", _("Quit and lose them"), leave), Answer("escape", _("Keep playing"))]
        super().__init__(_("Quit?"), text.format(warning=warning), answers)
