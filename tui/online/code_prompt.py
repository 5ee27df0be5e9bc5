"""Asking for a table's code."""

from textual import on
from textual.app import ComposeResult
from textual.widgets import Input

from tapete.client.i18n import _
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.text import Text


class CodePrompt(Modal[str]):
    DEFAULT_CSS = """
    CodePrompt {
        & > Panel { width: 44; }
        Text, LineInput, ButtonBar { margin: 1 1 0 1; }
    }
    """

    def compose(self) -> ComposeResult:
        with Panel(_("The table's code")):
            yield Text(_("Type its five letters, or paste the whole invitation."))
            yield LineInput()
            join = Action(_("Enter"), _("Join"), self._submit, lit=True)
            yield ButtonBar([join, Action(_("Esc"), _("Back"), self.dismiss)])

    @on(Input.Submitted)
    def _submit(self) -> None:
        if words := self.query_one(LineInput).value.replace("/", " ").split():
            self.dismiss(words[-1])
