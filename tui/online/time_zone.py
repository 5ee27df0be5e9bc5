"""Choosing a time zone."""

import os
from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, OptionList

from tapete.client.club.time_zone import zones
from tapete.client.fields import LinkField
from tapete.client.i18n import _
from tapete.saves.club.accounts import likeness
from tapete.server.players.context import BROWSER_ZONE
from tapete.tui.online.keyed_list import KeyedList
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.text import content, styled

OWN = "server"  # the list's line for choosing none
MOST_LISTED = 60


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _unchosen() -> str:
    return _("The browser's") if os.environ.get(BROWSER_ZONE) in zones() else _("The server's")


def time_zone_field(zone: str, open_prompt: Callable[[], object]) -> LinkField:
    return LinkField(
        "time_zone",
        _("Time zone"),
        _city(zone) or _unchosen(),
        open_prompt,
        _("The day's challenges change at your midnight."),
    )


class TimeZonePrompt(Modal[str]):
    DEFAULT_CSS = """
    TimeZonePrompt {
        & > Panel { width: 50; height: 18; }
        KeyedList { margin: 1 0; }
    }
    """
    BINDINGS = [Binding("up", "step(-1)"), Binding("down", "step(1)")]

    def compose(self) -> ComposeResult:
        self._list = KeyedList()
        self._list.can_focus = False
        self._list.add_class("-steered")
        with Panel(_("Time zone")):
            yield LineInput(placeholder=_("Type a big city near you"), max_length=40)
            yield self._list
            choose = Action(_("Enter"), _("Choose"), self._list.action_select, lit=True)
            yield ButtonBar([choose, Action(_("Esc"), _("Cancel"), self.dismiss)])

    def on_mount(self) -> None:
        self._show("")

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        self._show(likeness(event.value))

    def _show(self, wanted: str) -> None:
        lines = {} if wanted else {OWN: content(_unchosen())}
        for zone in [zone for zone in zones() if wanted in likeness(zone)][:MOST_LISTED]:
            clock = styled(f"{datetime.now(ZoneInfo(zone)):%H:%M}  ", bold=True)
            lines[zone] = clock + content(f"{_city(zone)}  {zone.rpartition('/')[0]}")
        self._list.show(lines)

    def action_step(self, step: int) -> None:
        self._list.action_cursor_down() if step > 0 else self._list.action_cursor_up()

    @on(Input.Submitted)
    def _submit(self) -> None:
        self._list.action_select()

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        self.dismiss("" if event.option_id == OWN else event.option_id)
