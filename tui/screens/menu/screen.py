"""The menu's screen: its rows, and moving between them."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from textual import events, on, work
from textual.binding import Binding
from textual.containers import Center, Grid, Vertical
from textual.widget import Widget
from textual.widgets import OptionList

from tapete.client.games.registry import DAILIES, LISTINGS
from tapete.client.i18n import N_, _, language
from tapete.client.today.narration import streak_words
from tapete.client.words import joined
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.games.unfinished import Save
from tapete.saves.history.daily import DailyLog, DailyResult
from tapete.saves.home import Damaged
from tapete.tui.keymap import POINTING, arrows
from tapete.tui.screens.menu.saves import SavesPanel, save_rows
from tapete.tui.screens.menu.tiles import GameTile, Logo
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action, ButtonBar, KeyButton
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.text import Text

# A fifth game leaves the challenges their keys.
GAME_KEYS, DAILY_KEYS = "123489", "567"


class MenuLink(NamedTuple):
    """A button under the games."""

    key: str
    label: str
    open: Callable[[], object]


class Menu(Page, inherit_bindings=False):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    Menu {
        & > TitleBar { display: none; }
        & > #body { align: center middle; }
        #body > * { max-width: 76; }
        SavesPanel { margin-top: 1; & > ChoiceList { max-height: 3; } }
        #today { margin-top: 1; }
        &.-compact.-crowded SavesPanel { margin-top: 0; }
        #games { height: auto; margin-top: 1; grid-rows: auto; }
        GameTile { align-horizontal: center; }
        GameTile Emblem { height: 8; }
        &.-crowded GameTile Emblem { height: 7; }
        GameTile > KeyButton { width: 15; }
        GameTile > Center { width: 15; }
        #blurb { height: 1; margin-top: 1; text-align: center; color: $table-muted; }
        #links { margin-top: 1; }
        &.-crowded #blurb { display: none; }

        &.-narrow #games { grid-gutter: 1 2; padding: 0 1; }
        &.-compact GameTile > Center { display: none; }
        &.-narrow GameTile > KeyButton { width: 1fr; height: 3; }
        &.-narrow GameTile > Center { width: 1fr; }
        &.-narrow #blurb { display: none; }
        &.-compact.-crowded GameTile > KeyButton { height: 1; }

        &.-upright > #body { overflow-y: auto; }
        &.-upright GameTile Emblem { height: 7; }
        &.-upright GameTile > KeyButton { height: 1; }
        &.-upright.-crowded GameTile > Center, &.-upright .-many Center { display: none; }
        &.-upright.-crowded GameTile > KeyButton, &.-upright .-many KeyButton { height: 3; }
        &.-upright #today { height: 3; }

        &.-large #body > * { max-width: 110; }
        &.-large #games, &.-large #today, &.-large SavesPanel, &.-large #links { margin-top: 2; }
        &.-large SavesPanel > ChoiceList { max-height: 5; }
        &.-large #games GameTile Emblem { height: 12; }
        &.-large GameTile > KeyButton, &.-large GameTile > Center { width: 21; }
    }
    """
    BINDINGS = [
        # Ahead of the list of saves, which would wrap round at its end.
        *(replace(key, priority=True) for key in arrows("move", N_("Choose"), pointing=True)),
        Binding("enter,space", "open", N_("Open"), priority=True, group=POINTING),
        Binding("d,delete", "delete", N_("Delete")),
        Binding("ctrl+n", "new_game", show=False),
        Binding("question_mark", "help", N_("Help")),
        Binding("q", "app.quit", N_("Quit")),
    ]

    def __init__(self) -> None:
        super().__init__("Tapete")
        self._to_saves = True  # once they are read, the focus goes to them

    def links(self) -> Sequence[MenuLink]:
        return [
            MenuLink("v", _("Rivals"), self._open_ladder),
            MenuLink("s", _("Statistics"), self._open_statistics),
            MenuLink("o", _("Settings"), self._open_settings),
        ]

    def compose_body(self) -> Iterable[Widget]:
        self._composed_for = self.app.look, language()
        self.saves = SavesPanel(len(self.app.player.home.files("saves")))
        self.tiles = [
            GameTile(listing, key, partial(self.app.new_game, name))
            for key, (name, listing) in zip(GAME_KEYS, LISTINGS.items(), strict=False)
        ]
        self._games = Grid(*(tile.data_bind(Page.size_class) for tile in self.tiles), id="games")
        self.watch_size_class()
        self._blurb = Text(id="blurb")
        self._links = ButtonBar(
            [Action(*link) for link in self.links()], focusable=True, id="links"
        )
        self._today = ButtonBar(self._today_actions({}, 0), focusable=True, id="today")
        with Vertical(id="body"):
            yield Center(Logo().data_bind(Page.size_class))
            yield self.saves
            yield self._games
            yield self._blurb
            yield self._today
            yield self._links

    @property
    def _columns(self) -> int:
        """A narrow window has two rows of games."""
        return ceil(len(self.tiles) / 2) if self.size_class.narrow else len(self.tiles)

    def watch_size_class(self) -> None:
        self._games.styles.grid_size_columns = self._columns
        self._games.set_class(self._columns > 2, "-many")

    def on_mount(self) -> None:
        self.watch(self.title_bar, "warning", self._show_warning)
        self.watch(self.app, "today", self._new_day, init=False)
        self._focus_first()

    def _show_warning(self, warning: str) -> None:
        self.title_bar.display = bool(warning)

    def _focus_first(self) -> None:
        self.set_class(bool(self.saves.display), "-crowded")
        if self.saves.display and self._to_saves:
            self.set_focus(self.saves.list)
        elif self.focused is None or (self.saves.list.has_focus and not self.saves.display):
            self.set_focus(self.tiles[0].button)

    def point_at_latest(self) -> None:
        """After leaving a game unfinished, Enter goes back to it."""
        self._to_saves = True

    @on(events.ScreenResume)
    async def _come_back(self) -> None:
        if self._composed_for != (self.app.look, language()):
            await self.recompose()
        self.app.hold_input(self._read_saves())

    @work(exclusive=True)
    async def _read_saves(self) -> None:
        if not self.is_active:
            return
        self.saves.rows = await asyncio.to_thread(lambda: save_rows(self.app.player.unfinished()))
        self._today.actions = await asyncio.wrap_future(
            self.app.player.queue_disk_job(self._read_today)
        )
        if self._to_saves:
            self.saves.list.highlighted = 0
        self._focus_first()
        self._to_saves = False

    # Today

    def _new_day(self) -> None:
        self._read_saves()

    def _read_today(self) -> list[Action]:
        log, today = DailyLog(self.app.player.home), date.today()
        actions = self._today_actions(log.results(today), log.streak(today))
        self.app.player.report_repairs()
        return actions

    def _today_actions(self, results: Mapping[str, DailyResult], streak: int) -> list[Action]:
        title = joined(_("Today"), streak_words(streak) if streak > 1 else "")
        actions = [Action("y", title, self._open_today)]
        for key, (game, daily) in zip(DAILY_KEYS, DAILIES.items(), strict=True):
            tick = " ✓" if game in results and results[game].done else ""
            actions.append(Action(key, _(daily.title) + tick, partial(self._open_daily, game)))
        return actions

    def _open_daily(self, game: str) -> None:
        self.app.open_daily(game, date.today())

    def _open_today(self) -> None:
        from tapete.tui.screens.today.screen import TodayScreen

        self.app.push_screen(TodayScreen())

    # Moving about

    def focus_rows(self) -> list[list[Widget]]:
        """What the arrows move between, as it is laid out."""
        games: list[Widget] = [tile.button for tile in self.tiles]
        columns = self._columns
        rows = [games[at : at + columns] for at in range(0, len(games), columns)]
        saves: list[list[Widget]] = [[self.saves.list]] if self.saves.display else []
        return [*saves, *rows, [*self._today.buttons], [*self._links.buttons]]

    def action_move(self, dx: int, dy: int) -> None:
        saves, rows = self.saves.list, self.focus_rows()
        if saves.has_focus and dy and (saves.highlighted or 0) + dy < saves.option_count:
            saves.highlighted = max(0, (saves.highlighted or 0) + dy)
            return
        y = next((y for y, row in enumerate(rows) if self.focused in row), 0)
        x = rows[y].index(self.focused) if self.focused in rows[y] else 0
        if saves.has_focus:
            dx, dy = 0, 1
        row = rows[min(max(y + dy, 0), len(rows) - 1)]
        self.set_focus(row[(x + dx) % len(row)] if dx else row[min(x, len(row) - 1)])

    @property
    def _tile(self) -> GameTile | None:
        return next((tile for tile in self.tiles if tile.button is self.focused), None)

    def on_descendant_focus(self) -> None:
        self._blurb.text = _(self._tile.listing.blurb) if self._tile else ""

    def on_key(self, event: events.Key) -> None:
        for button in self.query(KeyButton):
            if button.offer.key == event.key:
                self.set_focus(button)
                button.press()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "delete":
            row = self.saves.selected
            return self.focused is self.saves.list and not (row and isinstance(row.item, Damaged))
        return True

    def action_open(self) -> None:
        if isinstance(self.focused, KeyButton):
            self.focused.press()
        else:
            self._continue()

    def action_new_game(self) -> None:
        (self._tile or self.tiles[0]).button.press()

    def action_help(self) -> None:
        self.app.show_help("tapete", "Tapete")

    def _open_ladder(self) -> None:
        from tapete.tui.screens.statistics.ladder import LadderScreen

        self.app.push_screen(LadderScreen())

    def _open_statistics(self) -> None:
        from tapete.tui.screens.statistics.screen import StatisticsScreen

        self.app.push_screen(StatisticsScreen())

    def _open_settings(self) -> None:
        from tapete.tui.screens.settings.screen import SettingsScreen

        self.app.push_screen(SettingsScreen())

    # The saves

    @on(OptionList.OptionHighlighted)
    def _save_highlighted(self) -> None:
        self.refresh_bindings()

    @on(OptionList.OptionSelected)
    def _continue(self) -> None:
        item = self.saves.selected and self.saves.selected.item
        if isinstance(item, Damaged):
            why = Message(
                "the file {file} was left as it is: {cause}", file=item.file.name, cause=item.cause
            )
            self.app.explain(_("The game can't be opened"), why)
        elif isinstance(item, Save):
            self.app.resume(item.file)

    def action_delete(self) -> None:
        row = self.saves.selected
        if row is None or not isinstance(save := row.item, Save):
            return
        begun = self.app.player.is_begun(save)
        cost = _("It counts as a loss.") if begun else _("You hadn't moved, so it won't count.")
        answers = [
            Answer("y", _("Delete"), lambda: self.app.hold_input(self._delete(save.file))),
            Answer("n", _("Keep it")),
        ]
        text = f"{row.title}: {row.text}\n{cost}"
        self.app.push_screen(Dialog(_("Delete this game?"), text, answers))

    @work(group="deleting")
    async def _delete(self, file: Path) -> None:
        try:
            await asyncio.to_thread(self.app.player.delete, file)
        except Refusal as refusal:
            self.app.explain(_("The game is still there"), refusal)
        self.app.hold_input(self._read_saves())
