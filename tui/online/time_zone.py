"""A player's time zone, which decides when their day's challenges change."""

import os
import time
from collections.abc import Callable
from datetime import datetime
from functools import cache
from importlib.resources import files
from pathlib import Path
from zoneinfo import TZPATH, ZoneInfo, available_timezones

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, OptionList

from tapete.client.fields import LinkField
from tapete.client.i18n import _
from tapete.saves.club.accounts import likeness
from tapete.tui.online.keyed_list import KeyedList
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.text import content, styled

SERVERS_ZONE = os.environ.get("TZ")  # read before a player's process clears its environment
OWN = "server"  # the list's line for the server's zone
MOST_LISTED = 60


@cache
def zones() -> list[str]:
    """Those named after a place. In the likes of Etc/GMT+3, the sign is the wrong way round."""
    places = (zone for zone in available_timezones() if "/" in zone and zone[:4] != "Etc/")
    return ["UTC", *sorted(places)]


def use_time_zone(zone: str) -> None:
    """For the whole process. TZ may name any file, so only a known zone is put there."""
    chosen = f":{_zone_file(zone)}" if zone and zone in zones() else SERVERS_ZONE
    if chosen is None:
        os.environ.pop("TZ", None)
    else:
        os.environ["TZ"] = chosen
    time.tzset()


def _zone_file(zone: str) -> Path:
    """The one that ZoneInfo reads. Given a name, the C library would look only in the system's."""
    folders = (*TZPATH, str(files("tzdata") / "zoneinfo"))
    return next(file for folder in folders if (file := Path(folder, zone)).is_file())


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def time_zone_field(zone: str, open_prompt: Callable[[], None]) -> LinkField:
    return LinkField(
        "time_zone",
        _("Time zone"),
        _city(zone) or _("The server's"),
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
        lines = {} if wanted else {OWN: content(_("The server's"))}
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
