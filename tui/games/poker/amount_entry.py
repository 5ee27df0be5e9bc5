"""Typing the total of a bet or a raise."""

from dataclasses import dataclass
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.message import Message
from textual.widgets import Input

from tapete.client.i18n import N_, _
from tapete.tui.widgets.buttons import Action, ButtonBar, KeyButton
from tapete.tui.widgets.line_input import LineInput

MOST_DIGITS = 9


class AmountEntry(VerticalGroup):
    DEFAULT_CSS = """
    AmountEntry {
        display: none;
        & > HorizontalGroup { align-horizontal: center; }
        LineInput { width: 11; margin: 0 1; }
    }
    """
    BINDINGS = [
        Binding("up", "step(1)", show=False),
        Binding("down", "step(-1)", show=False),
        Binding("escape", "cancel", N_("Cancel")),
    ]

    @dataclass
    class Submitted(Message):
        total: int

    class Cancelled(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._input = LineInput(restrict="[0-9]*", max_length=MOST_DIGITS)
        self._allowed, self._step = range(0), 1

    def compose(self) -> ComposeResult:
        with HorizontalGroup():
            yield KeyButton(Action("↓", _("Less"), partial(self.action_step, -1)))
            yield self._input
            yield KeyButton(Action("↑", _("More"), partial(self.action_step, 1)))
        confirm = Action(_("Enter"), _("OK"), self._submit, lit=True)
        yield ButtonBar([confirm, Action(_("Esc"), _("Cancel"), self.action_cancel)])

    def open(self, allowed: range, step: int) -> None:
        self._allowed, self._step = allowed, step
        self._input.value = ""
        self.display = True
        self.screen.set_focus(self._input)

    def action_step(self, steps: int) -> None:
        least, most, typed = self._allowed[0], self._allowed[-1], self._input.value
        total = int(typed) + steps * self._step if typed else least
        self._input.value = str(min(max(total, least), most))
        self._input.action_end()

    def action_cancel(self) -> None:
        self.post_message(self.Cancelled())

    @on(Input.Submitted)
    def _submit(self) -> None:
        self.post_message(self.Submitted(int(self._input.value or 0)))
