"""The days on which games were played, a column for each week."""

from collections.abc import Sequence
from datetime import date, timedelta

from tapete.client.figures import month
from tapete.client.i18n import _, ngettext
from tapete.saves.history.trend import Calendar
from tapete.themes.picture import Cell
from tapete.tui.screens.statistics.boxes import Box
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.text import content

HEIGHT = 8
MOST_WEEKS = 53
# From how many games a day gets each mark.
MARKS = (
    (6, Cell("■", "accent", None, True)),
    (3, Cell("■", "good")),
    (1, Cell("▪", "good")),
    (0, Cell("·", "panel_line")),
)


class DaysPlayed(PictureWidget):
    """As many weeks as fit, up to this one. It gives the count of days in its box's frame."""

    DEFAULT_CSS = "DaysPlayed { width: 1fr; height: 1fr; }"

    def __init__(self, calendars: Sequence[Calendar], today: date) -> None:
        super().__init__()
        self._calendars, self._today = calendars, today

    def on_resize(self) -> None:
        (width, height), today = self.size, self._today
        weekdays = _("Mo Tu We Th Fr Sa Su").split()
        margin = max(map(len, weekdays)) + 1
        weeks = min(MOST_WEEKS, (width - margin + 1) // 2)
        if weeks < 1 or height < HEIGHT:
            return
        left, top = (width - margin - 2 * weeks + 1) // 2, (height - HEIGHT) // 2
        rows = [[Cell(" ")] * width for _row in range(height)]

        def write(x: int, y: int, words: str) -> None:
            x = min(x, width - len(words))
            rows[y][x : x + len(words)] = [Cell(char, "muted") for char in words]

        for y, name in enumerate(weekdays, top + 1):
            write(left, y, name)
        first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
        played = 0
        for count in range((today - first).days + 1):
            day = first + timedelta(days=count)
            x = left + margin + 2 * (count // 7)
            if day.day == 1:
                write(x, top, month(day))
            games = sum(calendar.games_on(day) for calendar in self._calendars)
            played += games > 0
            rows[top + 1 + day.weekday()][x] = next(mark for n, mark in MARKS if games >= n)
        self.picture = tuple(map(tuple, rows))
        words = ngettext("{count} day", "{count} days", played).format(count=played)
        self.query_ancestor(Box).border_subtitle = content(words)


def calendar_box(calendars: Sequence[Calendar], today: date) -> Box:
    return Box(_("Days played"), DaysPlayed(calendars, today), rows=HEIGHT)
