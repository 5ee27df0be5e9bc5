"""Typing a name. The cursor doesn't blink, so an idle prompt sends nothing."""

import asyncio

from textual import events, work
from textual.app import ComposeResult

from tapete.core.names import MAX_WIDTH, read_name
from tapete.core.refusal import Refusal
from tapete.tui.screens.base import BaseScreen
from tapete.tui.widgets.board import Board
from tapete.tui.widgets.canvas import Button, Canvas
from tapete.tui.words import _, sentence


class NamePrompt(BaseScreen):
    def __init__(self) -> None:
        super().__init__(classes="overlay")
        self._typed = self.app.settings.name
        self._refusal: Refusal | None = None
        self._saving = False

    def compose(self) -> ComposeResult:
        board = Board(self._paint, "panel")
        board.styles.width, board.styles.height = 56, 9
        yield board

    def _paint(self, canvas: Canvas) -> None:
        inside = canvas.panel(canvas.region, _("Your name"), "accent")
        box = canvas.centred(MAX_WIDTH + 4, 1).translate((0, -2))
        canvas.fill(box, "panel_raised")
        end = canvas.text(box.x + 1, box.y, self._typed, "text", bold=True)
        canvas.text(end, box.y, " ", "on_accent", "accent")
        if self._refusal:
            place = inside.shrink((3, 0, 2, 0))
            canvas.paragraph(place, sentence(self._refusal), "bad", align="centre")
        buttons = [
            Button(_("Enter"), _("Save"), self._save, lit=True),
            Button(_("Esc"), _("Cancel"), self.action_back),
        ]
        canvas.buttons(inside, inside.bottom - 1, buttons)

    def on_key(self, event: events.Key) -> None:
        """Not bindings, which run later: keys that arrive together must keep their order."""
        if event.key == "enter":
            event.stop()
            self._save()
        elif event.key == "backspace":
            self._show(self._typed[:-1])
        elif event.key == "ctrl+u":
            self._show("")
        elif event.is_printable and event.character:
            self._type(event.character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text.strip())

    def _type(self, text: str) -> None:
        try:
            self._show(read_name(self._typed + text) + " " * text.endswith(" "))
        except Refusal as refusal:
            self._show(self._typed, refusal)

    def _show(self, typed: str, refusal: Refusal | None = None) -> None:
        self._typed, self._refusal = typed, refusal
        self.redraw()

    def action_back(self) -> None:
        if self.app.screen is self and not self._saving:
            self.app.pop_screen()

    def _save(self) -> None:
        if not self._saving:
            self._saving = True
            self._rename(self._typed)

    @work
    async def _rename(self, name: str) -> None:
        try:
            await asyncio.to_thread(self.app.player.rename, name)
        except Refusal as refusal:
            self._show(self._typed, refusal)
            return
        finally:
            self._saving = False
        self.action_back()
