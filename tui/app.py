"""The app: it opens games, and moves between screens."""

import asyncio
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from textual import events, on, work
from textual.binding import Binding
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen
from textual.signal import Signal

from tapete import themes
from tapete.client.games.registry import game_title
from tapete.client.i18n import N_, _, plain, say, sentence, use_language
from tapete.client.player import Player
from tapete.client.session import Session
from tapete.client.setup import NewGame
from tapete.core.message import Message
from tapete.core.refusal import Refusal, shorten
from tapete.core.table import TakenOver
from tapete.saves.games.autosave import Autosave, Trouble
from tapete.saves.games.ownership import Ownership
from tapete.saves.history.pages import Entry
from tapete.saves.settings import Settings
from tapete.themes.picture import Ink
from tapete.themes.theme import Theme
from tapete.tui.keymap import rebind, textual_keymap
from tapete.tui.look import Look, load_theme
from tapete.tui.screens.menu.screen import Menu
from tapete.tui.screens.page import Page
from tapete.tui.terminal.app import TerminalApp
from tapete.tui.terminal.ascii import AsciiFilter, lacks_utf8
from tapete.tui.terminal.bold import DarkBoldFilter
from tapete.tui.terminal.keys import QUIT_KEYS
from tapete.tui.widgets.buttons import KeyButton
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.messages import HoldInput, StartGame
from tapete.tui.widgets.sizes import SizeClass, too_small

if TYPE_CHECKING:
    from tapete.client.connection import Connection, Event
    from tapete.client.fields import AnyField

DAY_CHECK_SECONDS = 5  # a timer set for midnight would miss a sleep, or a change of time zone


class Tapete(TerminalApp):
    TITLE = "Tapete"
    CSS_PATH = Path(themes.__file__).with_name("styles") / "app.tcss"
    BINDINGS = [
        Binding(",".join(QUIT_KEYS), "quit", N_("Quit"), show=False, priority=True),
        Binding("ctrl+g", "go_to_notice", show=False, priority=True),
    ]

    disk_warning = var("")  # shown in every title bar
    today = var(date.min)  # set on mounting

    def __init__(
        self,
        player: Player,
        opening: Callable[["Tapete"], object] | None = None,
        *,
        menu: Callable[[], Menu] = Menu,
        connection: "Connection | None" = None,
    ) -> None:
        """`opening` leads somewhere other than the menu."""
        super().__init__()
        self.player = player
        self.session = Session(player, connection)
        self.club_events: Signal[Event] = Signal(self, "club events")
        self.resized: Signal[Size] = Signal(self, "resized")
        # What a server adds
        self.more_settings: Callable[[], Sequence[AnyField]] = tuple
        self.call = ""  # the words of the notice that `go_to_notice` answers
        self.go_to_notice: Callable[[], object] | None = None
        player.on_repair, player.on_settings_failure = self._repaired, self._settings_failed
        player.on_disk_trouble = partial(self._from_thread, self._show_disk_warning)
        self._opening, self._make_menu = opening, menu
        self._looks = count()
        self._keys_in_use: dict[str, str] = {}
        self.themes: dict[str, Theme | Refusal] = {}  # those that have been read
        self._ascii = AsciiFilter(keep_letters=not lacks_utf8(os.environ))
        self.add_filter(self._ascii)
        self._dark_bold = DarkBoldFilter()
        self.add_filter(self._dark_bold)
        self.animation_level = "none"
        use_language(self.settings.language)
        self._use_look(self._chosen_look())

    def get_default_screen(self) -> Screen[None]:
        self.menu = self._make_menu()
        return self.menu

    def on_mount(self) -> None:
        self._check_day()
        self.set_interval(DAY_CHECK_SECONDS, self._check_day)
        if words := self.player.settings_warning:
            self.notify(words, severity="warning", timeout=15)
        if isinstance(cause := self.themes[self.settings.theme], Refusal):
            text = _("The theme “{name}” is not in use: {cause}.")
            words = text.format(name=plain(shorten(self.settings.theme)), cause=say(cause))
            self.notify(words, severity="warning", timeout=15)
        if self._opening:
            self._opening(self)

    def _check_day(self) -> None:
        self.today = date.today()

    def on_resize(self, event: events.Resize) -> None:
        SizeClass.of(event.size).mark(self)
        self.resized.publish(event.size)

    def watch_tapping(self) -> None:
        for screen in self.screen_stack:
            screen.query(KeyButton).refresh(layout=True)
            screen.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go_to_notice" or self.go_to_notice is not None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A toast's own click would only put it away."""
        pressed, _region = next(
            iter(self.screen.get_widgets_at(*event.screen_offset)), (None, None)
        )
        if self.call and pressed and getattr(pressed.render(), "plain", "") == self.call:
            self.action_go_to_notice()

    def action_go_to_notice(self) -> None:
        assert self.go_to_notice is not None
        self.go_to_notice()

    async def on_event(self, event: events.Event) -> None:
        # Behind the notice that the window is too small, a key would play blind.
        blind = isinstance(event, events.Key) and event.key not in QUIT_KEYS
        if not (blind and too_small(self.size)):
            await super().on_event(event)

    # Settings

    @property
    def settings(self) -> Settings:
        return self.player.settings

    def change_settings(self, **changes: Any) -> None:
        self.player.change_settings(partial(replace, **changes))
        self._apply_settings()

    def use_bindings(self, standard: Sequence[Binding]) -> None:
        """Apply the player's keys to the screen that has these bindings. A change that clashes in
        one game may work in another, so each screen asks for its own.
        """
        rebound = rebind(standard, self.settings.keys).bindings
        keymap = textual_keymap(standard, rebound)
        if keymap != self._keys_in_use:
            self._keys_in_use = keymap
            self.set_keymap(keymap)

    def use_themes(self, themes: dict[str, Theme | Refusal]) -> None:
        self.themes = themes
        self._apply_settings()

    def _apply_settings(self) -> None:
        use_language(self.settings.language)
        if (look := self._chosen_look()) != self.look:  # restyling every widget is slow
            self._use_look(look)

    def _chosen_look(self) -> Look:
        name = self.settings.theme
        if name not in self.themes:
            self.themes[name] = load_theme(self.player.home, name)
        return Look.of(self.settings, self.themes[name], os.environ, self.player.remote)

    def _use_look(self, look: Look) -> None:
        self.look = look
        self._ascii.enabled = look.ink is Ink.ASCII
        self._dark_bold.enabled = look.has_plain_colours
        self.use_depth(look.depth)
        # Textual restyles only when the theme's name changes.
        theme = look.for_textual(f"tapete-{next(self._looks) % 2}")
        self.register_theme(theme)
        self.theme = theme.name

    def _settings_failed(self, words: str) -> None:
        self._from_thread(partial(self.notify, words, severity="warning"))

    # Moving between screens. Each is imported when first opened, so that the menu starts sooner.

    def go(self, screen: Screen[None] | None = None) -> None:
        """Leave everything for the menu, or for a screen that leads back to it."""
        if self.session.connection:
            self.session.connection.leave_table()
        self.show_only(screen)

    def show_only(self, screen: Screen[None] | None) -> None:
        """Over the menu. A seat at a shared table is kept."""
        if self.player.autosave and not self.player.autosave.ownership.over:
            self.menu.point_at_latest()
        self.session.leave()
        self.disk_warning = self.session.warning
        with self.batch_update():
            while len(self.screen_stack) > 1:
                self.pop_screen()
            if screen:
                self.push_screen(screen)

    def new_game(self, game: str) -> None:
        from tapete.tui.screens.new_game import NewGameScreen

        self.push_screen(NewGameScreen(game))

    def show_help(self, page: str, title: str = "") -> None:
        from tapete.tui.screens.help import HelpScreen

        assert isinstance(self.screen, Page)
        title = title or game_title(page)
        self.push_screen(HelpScreen(page, title, self.screen))

    def review(self, entry: Entry) -> None:
        from tapete.client.review.reviewed import Subject
        from tapete.tui.screens.review.screen import ReviewScreen

        self.push_screen(ReviewScreen(Subject.of_entry(self.player, entry)))

    def open_daily(self, game: str, day: date) -> None:
        self.hold_input(self._open_daily(game, day))

    @work(exclusive=True, group="daily")
    async def _open_daily(self, game: str, day: date) -> None:
        from tapete.client.review.problem import PosedProblem
        from tapete.client.today.challenges import open_challenge
        from tapete.tui.screens.review.problem import ProblemScreen

        asked_from = self.screen
        found = await asyncio.to_thread(open_challenge, self.player, game, day)
        if self.screen is not asked_from:
            return
        if isinstance(found, Path):
            self.resume(found)
        elif isinstance(found, PosedProblem):
            self.push_screen(ProblemScreen(*found))
        else:
            self.start(NewGame(found))

    async def action_quit(self) -> None:
        """Asks first if moves would be lost. The same key again is a yes."""

        if self.player.disk_trouble and not isinstance(self.screen, QuitDialog):
            self.push_screen(QuitDialog(self.session.warning, self.exit))
        else:
            self.exit()

    def explain(self, title: str, why: Message | Refusal) -> None:
        self.push_screen(Dialog(title, sentence(why)))

    # Games

    @on(HoldInput)
    def _hold_input(self, event: HoldInput) -> None:
        self.hold_input(event.work)

    @on(StartGame)
    def _start_asked(self, event: StartGame) -> None:
        self.start(event.new_game)

    def start(self, new: NewGame) -> None:
        self.hold_input(self._start(new))

    @work(exclusive=True, group="opening")
    async def _start(self, new: NewGame) -> None:
        try:
            self.sit_down(await self.session.start(new))
        except Refusal as refusal:
            self.explain(_("The game can't start"), refusal)

    def resume(self, file: Path) -> None:
        self.hold_input(self._resume(file))

    @work(exclusive=True, group="opening")
    async def _resume(self, file: Path) -> None:
        try:
            self.sit_down(await asyncio.to_thread(self.player.take_over, file))
        except Refusal as cause:
            self.go()
            why = Message("{file}: {cause}", file=file.name, cause=cause)
            self.explain(_("The game can't be opened"), why)

    def sit_down(self, ownership: Ownership) -> None:
        from tapete.tui.screens.play import PlayScreen

        self.go()
        report = partial(self._from_thread, self._troubled)
        self.push_screen(PlayScreen(self.session.sit(ownership, report, self.draw_input)))

    def _troubled(self, autosave: Autosave, trouble: Trouble | None) -> None:
        if isinstance(trouble, TakenOver) and autosave is self.player.autosave:
            self.go()
            take_back = partial(self.resume, autosave.ownership.save.file)
            text = _("This game was opened in another window, and goes on there.")
            answers = [Answer("t", _("Take it back"), take_back), Answer("escape", _("Menu"))]
            self.push_screen(Dialog(_("Opened elsewhere"), text, answers))
        self._show_disk_warning()

    def _show_disk_warning(self) -> None:
        self.disk_warning = self.session.warning

    def _repaired(self, repair: Message) -> None:
        self._from_thread(partial(self.notify, sentence(repair), severity="warning", timeout=15))

    def _from_thread(self, callback: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the app has closed
            self.call_later(callback, *arguments)


class QuitDialog(Dialog):
    """The question before quitting with moves that the disk hasn't taken."""

    def __init__(self, warning: str, leave: Callable[[], object]) -> None:
        text = _("{warning}. While Tapete is open, it keeps trying to save your last moves.")
        answers = [Answer("q", _("Quit and lose them"), leave), Answer("escape", _("Keep playing"))]
        super().__init__(_("Quit?"), text.format(warning=warning), answers)
