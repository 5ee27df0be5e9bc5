"""Typing a name."""

import asyncio

from textual import on, work
from textual.app import ComposeResult
from textual.widgets import Input

from tapete.client.i18n import _, sentence
from tapete.client.player import Player
from tapete.core.names import read_name
from tapete.core.refusal import Refusal
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.messages import HoldInput
from tapete.tui.widgets.text import Text


class NamePrompt(Modal[None]):
    DEFAULT_CSS = """
    NamePrompt {
        LineInput { margin: 1 8 0 8; }
        Text { min-height: 3; padding-top: 1; text-align: center; color: $bad; }
        #question { min-height: 1; color: $text; }
    }
    """

    def __init__(self, player: Player, question: str = "") -> None:
        super().__init__()
        self._player, self._question = player, question

    def compose(self) -> ComposeResult:
        self._name_input, self._refusal = (
            LineInput(
                self._player.settings.name, max_length=64, select_on_focus=bool(self._question)
            ),
            Text(),
        )
        with Panel(_("Your name")):
            if self._question:
                yield Text(self._question, id="question")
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
        self.post_message(HoldInput(self._rename(self._name_input.value)))

    @work(exclusive=True)
    async def _rename(self, name: str) -> None:
        try:
            await asyncio.to_thread(self._player.rename, name)
        except Refusal as refusal:
            self._refusal.text = sentence(refusal)
        else:
            if self.is_active:
                self.dismiss()
