"""The buttons under the table, and the dialog that holds those a small window has no room for."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from tapete.client.i18n import N_, _
from tapete.core.solitaire.deals import Deal
from tapete.core.solitaire.solver import Verdict
from tapete.tui.games.solitaire.table import SolitaireTable
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.local_controls import LocalControls
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import AnyText, styled

LABELS = {
    "undo": N_("Undo"),
    "redo": N_("Redo"),
    "restart": N_("Restart"),
    "new_deal": N_("New deal"),
    "finish": N_("Finish"),
    "hint": N_("Hint"),
    "light": N_("Winnable?"),
    "rewind": N_("Rescue"),
    "solution": N_("Solve"),
    "more": N_("More"),
}
LIGHTS = {
    Verdict.WINNABLE: (N_("Still winnable"), "good"),
    Verdict.LOST: (N_("Can't be won"), "bad"),
    Verdict.UNKNOWN: (N_("Not sure"), "accent"),
    None: (N_("Thinking…"), "lit"),
}
IN_THE_DIALOG = {"redo": "r", "restart": "x", "light": "v", "rewind": "b", "solution": "s"}


class AidsBar(ButtonBar):
    def __init__(self, run_action: Callable[[str], Awaitable[object]]) -> None:
        super().__init__()
        self._run_action = run_action

    def show(
        self, table: SolitaireTable, verdict: Verdict | None, *, lost: bool, light_on: bool
    ) -> None:
        next_step = "new_deal" if lost else "finish" if table.view.finish else "hint"
        if table.size_class is SizeClass.COMPACT:
            names = ["undo", "light" if light_on and not lost else next_step, "more"]
        elif table.size_class is SizeClass.LARGE:
            names = ["undo", "redo", "restart", next_step, "light", "rewind", "solution", "more"]
        elif lost:
            names = ["undo", "light" if light_on else "restart", "rewind", next_step, "more"]
        else:
            names = ["undo", next_step, "light", "solution", "more"]

        def action(name: str) -> Action:
            label: AnyText = _(LABELS[name])
            if name == "light" and light_on:
                words, role = LIGHTS[verdict]
                label = styled(_(words), "on_accent", role)
            run = partial(self.call_later, self._run_action, name)
            lit = name in ("new_deal", "finish")
            return Action(table.key_for(f"solitaire.{name}"), label, run, lit)

        self.actions = [] if table.over else list(map(action, names))


def more_dialog(
    controls: LocalControls[Any, Any], deal: Deal | None, safe_up: bool, toggle: Callable[[], None]
) -> Dialog:
    answers = [
        Answer(key, _(LABELS[name]), partial(controls.call_later, controls.run_action, name))
        for name, key in IN_THE_DIALOG.items()
        if controls.check_action(name, ())
    ]
    if not (controls.widget.over or controls.widget.view.rules.whole_suits):
        label = _("Send safe cards up myself") if safe_up else _("Send safe cards up for me")
        answers.append(Answer("t", label, toggle))
    text = _("These cards were dealt from a file, so they have no code.")
    if deal:
        text = _("Give a friend this code, and you both play the same cards:\n{code}")
        text = text.format(code=deal.code)
        answers.append(Answer("c", _("Copy"), partial(controls.app.copy_to_clipboard, deal.code)))
    return Dialog(_("This deal"), text, [*answers, Answer("escape", _("Close"))])
