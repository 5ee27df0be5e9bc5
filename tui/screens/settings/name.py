"""Typing a name."""

import asyncio
from typing import TYPE_CHECKING

from textual import on, work
from textual.app import ComposeResult
from textual.widgets import Input

from tapete.client.i18n import _, sentence
from tapete.core.names import read_name
from tapete.core.refusal import Refusal
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.text import Text

if TYPE_CHECKING:
    from tapete.tui.app import Tapete


class NamePrompt(Modal[None]):
    app: "Tapete"
    DEFAULT_CSS = """
    NamePrompt {
        LineInput { margin: 1 8 0 8; }
        Text { min-height: 3; padding-top: 1; text-align: center; color: $bad; }
    }
    """

    def compose(self) -> ComposeResult:
        self._name_input, self._refusal = LineInput(self.app.settings.name, max_length=64), Text()
        with Panel(_("Your name")):
            yield self._name_input
            yield self._refusal
            save = Action(_("Enter"), _("Save"), self._save, lit=True)
            yield ButtonBar([save, Action(_("Esc"), _("Cancel"), self.dismiss)])

    @on(Input.Changed)
    def _check(self, event: Input.Changed) -> None:
        try:
            if event.value.strip():
                read_name(event.value)
            self._refusal.text = ""
        except Refusal as refusal:
            self._refusal.text = sentence(refusal)

    @on(Input.Submitted)
    def _save(self) -> None:
        self.app.hold_input(self._rename(self._name_input.value))

    @work(exclusive=True)
    async def _rename(self, name: str) -> None:
        try:
            await asyncio.to_thread(self.app.player.rename, name)
        except Refusal as refusal:
            self._refusal.text = sentence(refusal)
        else:
            if self.is_active:
                self.dismiss()
