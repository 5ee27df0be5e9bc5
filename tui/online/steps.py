"""Asking a step's questions, one after another."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from textual import on
from textual.app import App, ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from tapete.client.club.steps import Step
from tapete.client.connection import Connection
from tapete.client.i18n import _
from tapete.server.protocol.requests import Action as Request
from tapete.tui.online.keyed_list import KeyedList
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog, Modal, Panel
from tapete.tui.widgets.text import Text, content


def take_step(app: App[Any], server: Connection, step: Step) -> None:
    steps = step.then
    if isinstance(steps, Request):
        server.send(steps)
    elif step.costly and len(steps) == 1:
        yes = Answer("y", steps[0].label, partial(take_step, app, server, steps[0]))
        app.push_screen(Dialog(step.label, step.question, [yes, Answer("n", _("Not now"))]))
    else:
        choices = {each.label: partial(take_step, app, server, each) for each in steps}
        app.push_screen(StepPicker(step.label, choices, step.question))


class StepPicker(Modal[None]):
    """A list to choose from."""

    DEFAULT_CSS = """
    StepPicker {
        & > Panel { width: 56; overflow-y: hidden; }
        Text { color: $muted; }
        KeyedList { height: auto; max-height: 60vh; margin-bottom: 1; }
    }
    """

    def __init__(
        self, title: str, choices: Mapping[str, Callable[[], object]], question: str = ""
    ) -> None:
        super().__init__()
        self._heading, self._choices, self._question = title, choices, question

    def compose(self) -> ComposeResult:
        lines, margin = KeyedList(), Content("\n " * self.app.has_class("-upright"))  # for a finger
        lines.show({label: content(label) + margin for label in self._choices})
        with Panel(self._heading):
            yield from (Text(self._question), lines)
            yield ButtonBar([Action(_("Esc"), _("Back"), self.dismiss)])

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss()
            self._choices[event.option_id or ""]()
