"""The day's challenges, with a calendar of past days and the player's own blunders."""

import asyncio
from collections.abc import Iterable
from datetime import date, timedelta

from textual import events, on, work
from textual.binding import Binding
from textual.containers import Center, Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from tapete.client.figures import month, short_date
from tapete.client.games.registry import DAILIES
from tapete.client.i18n import N_, _
from tapete.client.today.challenges import OldBlunder, open_blunder, unsolved_blunders
from tapete.client.today.narration import blunders_words, hint, outcome, share_line, streak_words
from tapete.core.daily import FIRST_DAY
from tapete.core.refusal import Refusal
from tapete.saves.history.daily import DailyLog
from tapete.tui.keymap import arrows
from tapete.tui.screens.page import Page
from tapete.tui.screens.today.calendar import MonthCalendar
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.text import Text, content, copy_text, styled


class TodayScreen(Page):
    FIRST_ACTIONS = ("open", "copy")
    DEFAULT_CSS = """
    TodayScreen {
        & > #body { align: center middle; }
        #body > * { max-width: 76; }
        Banner { margin-bottom: 1; }
        #panels { layout: horizontal; height: auto; }
        #day { width: 1fr; height: 9; }
        &.-large #day, &.-large #month { height: 11; padding: 1 2; }
        &.-large #month { width: 34; }
        #day > Text { dock: bottom; height: 2; color: $muted; }
        #month { width: 32; height: 9; }
        #share { margin-top: 1; text-align: center; color: $table-muted; }
        &.-compact Banner { display: none; }
        &.-narrow #panels { layout: vertical; }
        &.-narrow #day { height: 7; border-bottom: none; }
        &.-narrow #month { width: 1fr; }
        &.-compact #share { margin-top: 0; }
        /* Below, "Copied" would cover the line, which some must then copy by hand. */
        &.-narrow ToastRack { dock: top; align: right top; margin: 0; }
    }
    """
    BINDINGS = [
        Binding("enter", "open", N_("Play"), priority=True),
        *arrows("move", N_("Day"), down=False),
        Binding("c", "copy", N_("Copy")),
        Binding("t", "practise", N_("Practice")),
        Binding("pageup", "move(-7, 0)", N_("A week back"), show=False, priority=True),
        Binding("pagedown", "move(7, 0)", show=False, priority=True),
        Binding("question_mark", "help", N_("Help"), id="help"),
    ]

    def __init__(self) -> None:
        super().__init__(_("Today"))
        self.day = date.today()
        self._log = DailyLog(self.app.player.home)
        self._blunders: list[OldBlunder] = []
        self._banner, self._list, self._calendar = Banner(), ChoiceList(), MonthCalendar()
        self._hint, self._share = Text(), Text(id="share")
        self._day_panel, self._month_panel = Panel(id="day"), Panel(id="month")

    def compose_body(self) -> Iterable[Widget]:
        with Container(id="body"):
            yield self._banner
            with Container(id="panels"):
                with self._day_panel:
                    yield from (self._list, self._hint)
                with self._month_panel:
                    yield Center(self._calendar)
            yield self._share

    def on_mount(self) -> None:
        self.watch(self.app, "today", self._new_day, init=False)

    def _new_day(self, before: date, today: date) -> None:
        self.day = today if self.day == before else min(self.day, today)
        self._read()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.app.hold_input(self._read())

    @work(exclusive=True)
    async def _read(self) -> None:
        def read() -> int:
            player.flush()
            self._log = DailyLog(player.home)
            self._blunders = unsolved_blunders(player.home)
            streak = self._log.streak(date.today())
            player.report_repairs()
            return streak

        player = self.app.player
        streak = await asyncio.wrap_future(player.queue_disk_job(read))
        self.title_bar.details = streak_words(streak) if streak else ""
        self._banner.text = streak_words(streak) if streak else _("Today")
        self._show()

    def _show(self) -> None:
        day, today, results = self.day, date.today(), self._log.results(self.day)
        lines = []
        for game, daily in DAILIES.items():
            result = results.get(game)
            tick = styled(" ✓ ", "good", bold=True) if result and result.done else content(" · ")
            lines.append(Content.assemble(tick, _(daily.title), "  ", outcome(result)))
        if count := len(self._blunders):
            lines.append(content(f" ? {blunders_words(count)}"))
        row = self._list.highlighted or 0
        self._list.set_options(lines)
        self._list.highlighted = min(row, len(lines) - 1)
        self._day_panel.border_title = content(
            _("Today") if day == today else short_date(day, today)
        )
        self._month_panel.border_title = content(f"{month(day)} {day.year}")
        self._calendar.show(day, today, self._log)
        self._share.text = share_line(day, results) if results else ""
        self.refresh_bindings()

    @property
    def _game(self) -> str | None:
        """Of the row under the cursor; None for the blunders."""
        return [*DAILIES, None][self._list.highlighted or 0]

    @on(OptionList.OptionHighlighted)
    def _explain(self) -> None:
        self._hint.text = hint(self._game)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self._share.text)

    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        app = self.app
        if self._game:
            app.open_daily(self._game, self.day)
        else:
            app.hold_input(self._open_blunder())

    async def _open_blunder(self) -> None:
        from tapete.tui.screens.review.problem import ProblemScreen

        try:
            posed = await asyncio.to_thread(open_blunder, self.app.player, self._blunders)
        except Refusal as refusal:
            self.app.explain(_("The game can't be opened"), refusal)
        else:
            self.app.push_screen(ProblemScreen(*posed))

    def action_move(self, dx: int, dy: int) -> None:
        self._go_to(self.day + timedelta(dx))

    @on(MonthCalendar.Pressed)
    def _day_pressed(self, event: MonthCalendar.Pressed) -> None:
        self._go_to(event.day)

    def _go_to(self, day: date) -> None:
        self.day = min(max(day, FIRST_DAY), date.today())
        self._show()

    def action_copy(self) -> None:
        copy_text(self, share_line(self.day, self._log.results(self.day)))

    def action_practise(self) -> None:
        from tapete.tui.screens.review.practice import PracticeScreen

        self.app.push_screen(PracticeScreen())

    def action_help(self) -> None:
        self.app.show_help("today", _("Today"))
