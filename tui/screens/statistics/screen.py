"""The screen that holds the pages, with their tabs and filters."""

import asyncio
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from textual import on, work
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import DataTable, Tabs

from tapete.client.figures import duration, number, percent
from tapete.client.games.registry import LISTINGS, game_client, game_title
from tapete.client.i18n import N_, _, ngettext, say
from tapete.client.statistics.filters import Filter, Filters, query_for
from tapete.client.statistics.reader import HOLD_SECONDS, Reader
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES, game_spec
from tapete.saves.games.unfinished import now
from tapete.saves.history.archive import ArchiveReport, Order, Query
from tapete.saves.history.pages import Entry
from tapete.saves.history.totals import Statistics
from tapete.tui.keymap import arrows
from tapete.tui.screens.page import Page
from tapete.tui.screens.statistics.filters import FILTER_KEYS, FilterChooser
from tapete.tui.screens.statistics.game_page import game_page
from tapete.tui.screens.statistics.history import COLUMNS, HistoryPanel, sorted_by
from tapete.tui.screens.statistics.overview import GameSummary, overview
from tapete.tui.screens.statistics.sheet import EmptyPage, PageBuilder, Sheet
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.tabs import PageTabs
from tapete.tui.widgets.text import content

OVERVIEW, HISTORY = "overview", "history"
PAGES = (OVERVIEW, *GAMES, HISTORY)
WHEN_EMPTY = {
    OVERVIEW: N_(
        "Finish a game, and this page will show your wins, losses and streaks, "
        "your latest results, and a calendar of the days you played."
    ),
    HISTORY: N_("Every game that you finish will be listed here, to sort and to watch again."),
}
FAR = 10**9
LONGEST_FILTER = 18


class StatisticsScreen(Page):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    StatisticsScreen {
        &.-large > Sheet { padding: 0 2; }
        &.-narrow HistoryPanel > Text { height: 2; text-wrap: wrap; }
        &.-upright > ButtonBar { height: 3; }
        &.-large > ButtonBar { margin: 1 0; }
    }
    """
    BINDINGS = [
        Binding("enter", "replay", N_("Replay")),
        Binding("w", "review", N_("Review")),
        Binding("t", "practise", N_("Practise")),
        *arrows("turn", N_("Page"), down=False),
        Binding("x", "clear", N_("Clear filters")),
        Binding("s", "sort", N_("Sort")),
        Binding("r", "reverse", N_("Reverse")),
        *arrows("move", N_("Scroll"), across=False),
        Binding("tab", "turn(1, 0)", show=False),
        Binding("shift+tab", "turn(-1, 0)", show=False),
        Binding("pageup", "leap(-1)", show=False),
        Binding("pagedown,space", "leap(1)", show=False),
        Binding("home", f"leap(-{FAR})", show=False),
        Binding("end", f"leap({FAR})", show=False),
        *(Binding(key, f"filter('{kind}')", show=False) for kind, key in FILTER_KEYS.items()),
        Binding("question_mark", "help", N_("Help")),
    ]

    def __init__(self) -> None:
        super().__init__(_("Statistics"))
        self.page = OVERVIEW
        self._summary: ArchiveReport | None = None
        self._reader = Reader(self.app.player, self._show_progress)
        self._filters = Filters(Statistics())
        self._order = Order()
        self._today = now().date()
        self._named: set[Path] = set()
        self._tabs = PageTabs([_("Overview"), *map(game_title, GAMES), _("History")])
        self._tabs.add_class("-slim")
        self._sheet = Sheet()
        self._filter_bar = ButtonBar()

    def compose_body(self) -> Iterable[Widget]:
        return self._tabs, self._sheet, self._filter_bar

    def on_mount(self) -> None:
        self._load()

    def on_resize(self) -> None:
        if not self.history:  # which lays itself out, and so keeps its cursor
            self._sheet.refresh(recompose=True)

    # What to show

    @property
    def game(self) -> str | None:
        return self.page if self.page in GAMES else None

    @property
    def offers(self) -> dict[str, Filter]:
        return self._filters.offered(self.game, any_game=self.page == HISTORY)

    @property
    def wanted(self) -> Query:
        return query_for(self.offers, self.game, self._today)

    @property
    def history(self) -> HistoryPanel | None:
        return next(iter(self._sheet.query_children(HistoryPanel)), None)

    def _load(self) -> None:
        """Keys typed ahead are meant for the new page, but none waits for a long count."""
        self.app.hold_input(self._read(), HOLD_SECONDS)

    @work(exclusive=True)
    async def _read(self) -> None:
        """The totals answer at once if they can. The rest takes reading the whole history."""
        if self._summary is None:
            self._summary = await self._reader.summary()
            self._filters.everything = self._summary.statistics
        self._show_filters()
        query, report = self.wanted, self._summary
        if self.page == HISTORY or query != Query():
            order = self._order if self.page == HISTORY else Order()
            report = await self._reader.report(query, order)
        self._name_damaged(report.statistics)
        self._sheet.builder = await self._builder(report, query)
        games = [report.statistics[game] for game in ([self.game] if self.game else GAMES)]
        played, seconds = sum(one.finished for one in games), sum(one.seconds for one in games)
        words = ngettext("{count} game in {time}", "{count} games in {time}", played)
        words = words.format(count=number(played), time=duration(seconds))
        self.title_bar.details = words if played else ""

    async def _builder(self, report: ArchiveReport, query: Query) -> PageBuilder:
        game, today = self.game, self._today
        if not (report.statistics[game].finished if game else len(report.results)):
            if query != Query():
                words = _("No game matches these filters. Clear them to see every game.")
                return lambda: [EmptyPage(_("Nothing to show"), words)]
            promise = game_client(game).statistics.when_empty if game else WHEN_EMPTY[self.page]
            return lambda: [EmptyPage(_("No games yet"), _(promise))]
        if game:
            own = await self._reader.game_report(game, report.statistics[game], query)
            return lambda: game_page(own, today, self.app.size)
        if self.page == HISTORY:
            return lambda: [HistoryPanel(report.results, today, self._order)]
        return lambda: overview(report, today, self.app.size, self.app.look.ink)

    def _show_progress(self, share: float) -> None:
        self.title_bar.details = _("Counting: {share}").format(share=percent(share))
        self._sheet.builder = _counting

    def _show_filters(self) -> None:
        self._filter_bar.actions = [
            Action(
                FILTER_KEYS[kind],
                content(offer.label).truncate(LONGEST_FILTER, ellipsis=True),
                partial(self.action_filter, kind),
                lit=offer.chosen is not None,
            )
            for kind, offer in self.offers.items()
            if self._filters.everything.games
        ]

    def _name_damaged(self, statistics: Statistics) -> None:
        for damaged in statistics.damaged:
            if damaged.file not in self._named:
                self._named.add(damaged.file)
                words = _("Some games are not counted. {file} was left as it is: {cause}")
                text = words.format(file=damaged.file.name, cause=say(damaged.cause))
                self.notify(text, severity="warning", timeout=15, markup=False)

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        history = self.history if self.page == HISTORY else None
        match action:
            case "replay" | "sort" | "reverse":
                return history is not None
            case "review":
                game = history.chosen.game if history else ""
                return game in LISTINGS and game_client(game).describer is not None
            case "practise":
                return bool(self.game and game_spec(self.game).practice)
            case "move" | "leap":
                return history is not None or self._sheet.max_scroll_y > 0
            case "filter":
                return bool(self._filters.everything.games) and parameters[0] in self.offers
            case "clear":
                return self.wanted != Query()
        return True

    def action_turn(self, dx: int, dy: int) -> None:
        self._turn_to(PAGES[(PAGES.index(self.page) + dx) % len(PAGES)])

    @on(Tabs.TabActivated)
    def _tab_chosen(self) -> None:
        self._turn_to(PAGES[self._tabs.index])

    @on(GameSummary.Pressed)
    def _tile_pressed(self, event: GameSummary.Pressed) -> None:
        self._turn_to(event.game)

    def _turn_to(self, page: str) -> None:
        if page != self.page:
            self.page = page
            self._tabs.turn(PAGES.index(page) - self._tabs.index)
            self._load()

    def action_move(self, dx: int, dy: int) -> None:
        if history := self.history:
            history.table.move_to(history.table.index + dy)
        else:
            self._sheet.scroll_relative(y=2 * dy, animate=False, immediate=True)

    def action_leap(self, pages: int) -> None:
        history = self.history
        self.action_move(0, pages * (history.table.screenful if history else 6))

    def action_filter(self, kind: str) -> None:
        offer = self.offers[kind]

        def choose(index: int | None) -> None:
            if index is not None:
                self._filters.chosen[offer.name] = list(offer.choices)[index]
                self._load()

        self.app.push_screen(FilterChooser(offer), choose)

    def action_clear(self) -> None:
        self._filters.chosen.clear()
        self._load()

    def action_sort(self) -> None:
        names = list(COLUMNS)
        self._sort_by(names[(names.index(self._order.column) + 1) % len(names)])

    def action_reverse(self) -> None:
        self._sort_by(self._order.column)

    @on(DataTable.HeaderSelected)
    def _heading_clicked(self, event: DataTable.HeaderSelected) -> None:
        self._sort_by(str(event.column_key.value))

    def _sort_by(self, column: str) -> None:
        self._order = sorted_by(column, self._order)
        self._load()

    @on(DataTable.RowSelected)
    def action_replay(self) -> None:
        if history := self.history:
            self.app.hold_input(self._open(history.chosen))

    @work(exclusive=True, group="replay")
    async def _open(self, entry: Entry) -> None:
        from tapete.tui.screens.replay import ReplayScreen

        try:
            replay = await asyncio.to_thread(self.app.player.replay, entry)
        except Refusal as cause:
            why = Message("its record, {id}: {cause}", id=entry.id, cause=cause)
            self.app.explain(_("The game can't be shown"), why)
        else:
            if self.is_active:
                self.app.push_screen(ReplayScreen(replay))

    def action_review(self) -> None:
        if history := self.history:
            self.app.review(history.chosen)

    def action_practise(self) -> None:
        from tapete.tui.screens.review.practice import PracticeScreen

        self.app.push_screen(PracticeScreen(self.page))

    def action_help(self) -> None:
        from tapete.tui.screens.help import HelpScreen  # Markdown is slow to import

        glossary = HelpScreen("statistics", _("Statistics"), self)
        glossary.title_bar.details = _("What the figures mean")
        self.app.push_screen(glossary)


def _counting() -> list[Widget]:
    return [EmptyPage(_("Counting"), _("Reading the whole history. The figures will appear here."))]
