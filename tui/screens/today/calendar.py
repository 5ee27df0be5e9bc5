"""A month of days, each marked with how much of it was done."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from textual import events
from textual.content import Content
from textual.message import Message

from tapete.client.games.registry import DAILIES
from tapete.client.i18n import _
from tapete.saves.history.daily import DailyLog
from tapete.tui.widgets.text import Text, styled

DAY_WIDTH = 4


class MonthCalendar(Text):
    DEFAULT_CSS = "MonthCalendar { width: 28; height: 7; }"

    @dataclass
    class Pressed(Message):
        day: date

    _weeks: list[list[date]] = []

    def show(self, chosen: date, today: date, log: DailyLog) -> None:
        def cell(day: date) -> Content:
            if day.month != chosen.month:
                return Content(" " * DAY_WIDTH)
            done = sum(result.done for result in log.results(day).values())
            text = f" {day.day:>2}{'✓' if done == len(DAILIES) else '·' if done else ' '}"
            if day == chosen:
                return styled(text, "on_accent", "accent", bold=True)
            role = "panel_line" if day > today else "good" if done else "text"
            return styled(text, role, bold=day == today)

        self._weeks = Calendar().monthdatescalendar(chosen.year, chosen.month)
        names = "".join(f"{name:>3} " for name in _("Mo Tu We Th Fr Sa Su").split())
        rows = (Content("").join(map(cell, week)) for week in self._weeks)
        self.text = Content("\n").join([styled(names, "muted"), *rows])

    def on_click(self, event: events.Click) -> None:
        if 0 < event.y <= len(self._weeks):
            self.post_message(self.Pressed(self._weeks[event.y - 1][event.x // DAY_WIDTH]))
