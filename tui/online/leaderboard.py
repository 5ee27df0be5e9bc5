"""The server's players, best first, for each game and stretch of time."""

import asyncio
from collections.abc import Iterable
from datetime import date
from functools import partial

from rich.text import Text as RichText
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import DataTable

from tapete.client.club.narration import empty_board_words
from tapete.client.connection import Connection
from tapete.client.figures import NOTHING, clock, number
from tapete.client.games.registry import LISTINGS, game_title
from tapete.client.i18n import N_, _, sentence
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES, SPECS
from tapete.saves.club.leaderboard import Period
from tapete.server.protocol import news, requests
from tapete.tui.keymap import arrows
from tapete.tui.online.profile import open_profile
from tapete.tui.screens.page import Page
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, styled

PERIODS: dict[Period, str] = {
    "all": N_("All time"),
    "month": N_("Month"),
    "week": N_("Week"),
    "today": N_("Today"),
}


class Leaders(DataTable[RichText], inherit_bindings=False):
    """Left and right are left to the screen."""

    DEFAULT_CSS = """
    Leaders, Leaders:focus, Leaders:ansi {
        width: auto;
        max-width: 100%;
        height: 1fr;
        color: $text;
        background: $panel;
        background-tint: transparent;
        & > .datatable--header, & > .datatable--header-hover {
            color: $muted;
            background: $panel;
            background-tint: transparent;
            text-style: none;
        }
        & > .datatable--hover { background: $panel; }
        & > .datatable--cursor { color: $on-accent; background: $accent; }
        &:nocolor > .datatable--cursor { text-style: reverse; }
    }
    """
    BINDINGS = [
        Binding("up,k", "cursor_up", show=False),
        Binding("down,j", "cursor_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("enter", "select_cursor", N_("Profile")),
    ]


class PodiumStep(VerticalGroup):
    DEFAULT_CSS = """
    PodiumStep {
        width: 24;
        height: 100%;
        align-vertical: bottom;
        & > Text { text-align: center; }
        & > Banner { height: 3; background: $panel-raised; }
        &#place-1 > Banner { height: 7; }
        &#place-2 > Banner { height: 5; }
    }
    """

    def __init__(self, place: int) -> None:
        super().__init__(id=f"place-{place}")
        self.place, self.holder = place, Text()

    def compose(self) -> ComposeResult:
        yield from (self.holder, Banner(str(self.place), "accent" if self.place == 1 else "muted"))


class LeaderboardScreen(Page):
    DEFAULT_CSS = """
    LeaderboardScreen {
        #stage { height: 1fr; align-horizontal: center; padding: 0; }
        #stage > Center { height: 1fr; }
        #remark { color: $muted; text-align: center; }
        ButtonBar { margin-top: 1; }
        &.-narrow ButtonBar { margin-top: 0; }
        &.-upright ButtonBar { margin: 1 0; }
        &.-standard #stage { margin: 0 1; }
        #podium { display: none; height: 9; margin-bottom: 1; align-horizontal: center; }
        &.-large #podium { display: block; }
        &.-large #stage { margin: 1 8 0 8; }
    }
    """
    FIRST_ACTIONS = ("turn", "next_period")
    BINDINGS = [
        *arrows("turn", N_("Game"), down=False),
        Binding("tab", "next_period(1)", N_("Period")),
        Binding("shift+tab", "next_period(-1)", show=False),
    ]

    game = var(GAMES[0], init=False)
    period: var[Period] = var("all", init=False)

    def __init__(self, server: Connection) -> None:
        super().__init__(_("Leaderboard"), _("Helped or unrated wins don't count."))
        self._server = server
        self._games, self._periods, self._remark = ButtonBar(), ButtonBar(), Text(id="remark")
        self.leaders = Leaders(cursor_type="row")

    def compose_body(self) -> Iterable[Widget]:
        yield from (self._games, self._periods)
        with Panel(id="stage"):
            yield HorizontalGroup(*map(PodiumStep, (2, 1, 3)), id="podium")
            yield Center(self.leaders)
        yield self._remark

    def on_mount(self) -> None:
        for name in ("game", "period", "size_class"):
            self.watch(self, name, self._choose, init=False)
        self._choose()

    def _choose(self) -> None:
        self._games.actions = [
            Action("", game_title(game), partial(self._show, game, self.period), game == self.game)
            for game in GAMES
        ]
        self._periods.actions = [
            Action("", _(name), partial(self._show, self.game, period), period == self.period)
            for period, name in PERIODS.items()
        ]
        self._load()

    def _show(self, game: str, period: Period) -> None:
        self.game, self.period = game, period

    @work(exclusive=True)
    async def _load(self) -> None:
        await asyncio.to_thread(self._server.player.flush)
        asked = requests.GetBoard(self.game, self.period, LISTINGS[self.game].scored, date.today())
        while True:
            try:
                board = await self._server.ask(asked, news.Leaderboard)
            except Refusal as refusal:
                self._remark.text = sentence(refusal)
                return
            self._fill(board)
            if not board.counting:
                return
            await asyncio.sleep(1)

    def _fill(self, board: news.Leaderboard) -> None:
        table = self.leaders
        table.clear(columns=True)
        empty = empty_board_words(self.period)
        about = _("Today's daily game, the same for everyone.") if self.period == "today" else ""
        self._remark.text = _("Counting…") if board.counting else about if board.leaders else empty
        compact = self.size_class.narrow
        for row, leader in enumerate(board.leaders):
            figures = list(self._figures(leader).items())[: 2 if compact else None]
            if not row:
                table.add_columns(
                    *map(RichText, ("", _("Player"), *(name for name, _v in figures)))
                )
            own = leader.name == self._server.name
            cells = [
                f"{leader.place:>2}",
                leader.name,
                *(v.rjust(len(name)) for name, v in figures),
            ]
            table.add_row(
                *(RichText(cell, "bold" if own else "") for cell in cells), key=leader.name
            )
            if own:
                table.move_cursor(row=row)
        self._space_columns()
        for step in self.query(PodiumStep):
            holders = (leader for leader in board.leaders if leader.place == step.place)
            step.holder.text = next(map(self._on_podium, holders), "")

    def _on_podium(self, leader: news.Leader) -> Content:
        figure = " ".join(next(iter(self._figures(leader).items())))
        return styled(leader.name, bold=True) + styled(f"\n{figure}", "muted")

    def _space_columns(self) -> None:
        """As far apart as the longest name leaves room for."""
        table = self.leaders
        widths = [
            max(cell.cell_len for cell in (column.label, *table.get_column(column.key)))
            for column in table.ordered_columns
        ]
        spare = self.query_one("#stage").size.width - 1 - sum(widths)  # one is for a scrollbar
        widest = 6 if self.size_class is SizeClass.LARGE else 3
        table.cell_padding = max(1, min(widest, spare // (2 * len(widths) or 1)))

    def _figures(self, leader: news.Leader) -> dict[str, str]:
        """The most telling first."""
        tally = leader.tally
        rating = {}
        if self.period == "all" and SPECS[self.game].shareable:
            rating[_("Rating")] = f"{leader.rating:.0f}" if leader.rating else NOTHING
        if LISTINGS[self.game].scored:
            best = number(tally.best_score) if tally.best_score else NOTHING
            return {_("Best"): best, **rating, _("Played"): number(tally.played)}
        if self.period == "today":
            time = clock(tally.seconds) if tally.won else _("unsolved")
            return {_("Time"): time, _("Tries"): number(tally.played)}
        return rating | {_("Won"): number(tally.won), _("Played"): number(tally.played)}

    @on(DataTable.RowSelected)
    def _open_profile(self, event: DataTable.RowSelected) -> None:
        open_profile(self.app, self._server, event.row_key.value or "")

    def action_turn(self, dx: int, dy: int) -> None:
        self.game = GAMES[(GAMES.index(self.game) + dx) % len(GAMES)]

    def action_next_period(self, step: int) -> None:
        periods = list(PERIODS)
        self.period = periods[(periods.index(self.period) + step) % len(periods)]
