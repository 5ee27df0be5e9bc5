"""The app: it opens games, and moves between screens."""

import asyncio
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from textual import events, work
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen

from tapete import themes
from tapete.client.i18n import N_, _, plain, say, sentence, use_language
from tapete.core.clocked_table import table_kind
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.refusal import Refusal, shorten
from tapete.core.table import TakenOver, seat_alone
from tapete.saves.games.autosave import Autosave, Trouble
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save
from tapete.saves.history.pages import Entry
from tapete.saves.settings import Settings
from tapete.themes.picture import Ink
from tapete.themes.theme import Theme
from tapete.tui.games.registry import fresh_game, game_ui
from tapete.tui.key_names import binding_name
from tapete.tui.keymap import rebind, textual_keymap
from tapete.tui.look import Look, load_theme
from tapete.tui.player import Player
from tapete.tui.screens.menu import Menu
from tapete.tui.screens.page import Page
from tapete.tui.terminal.app import TerminalApp
from tapete.tui.terminal.ascii import AsciiFilter, lacks_utf8
from tapete.tui.terminal.bold import DarkBoldFilter
from tapete.tui.terminal.keys import QUIT_KEYS
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.sizes import too_small

if TYPE_CHECKING:
    from tapete.tui.widgets.form import AnyField


class Tapete(TerminalApp):
    TITLE = "Tapete"
    MENU = Menu
    FRAME_RATE = 30  # of gliding cards
    CSS_PATH = Path(themes.__file__).with_name("styles") / "app.tcss"
    BINDINGS = [Binding(",".join(QUIT_KEYS), "quit", N_("Quit"), show=False, priority=True)]

    disk_warning = var("")  # shown in every title bar

    def __init__(self, player: Player, opening: Callable[["Tapete"], object] | None = None) -> None:
        """`opening` leads somewhere other than the menu."""
        super().__init__()
        self.player = player
        player.on_repair = self._repaired
        self._opening = opening
        self._looks = count()
        self.key_names: dict[str, str] = {}  # by binding id, as the player has them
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
        self.menu = self.MENU()
        return self.menu

    def on_mount(self) -> None:
        if damaged := self.player.damaged_settings:
            text = _("The settings are not in use, and were left as they are. {file}: {cause}")
            words = text.format(file=damaged.file.name, cause=say(damaged.cause))
            self.notify(words, severity="warning", timeout=15)
        if isinstance(cause := self.themes[self.settings.theme], Refusal):
            text = _("The theme “{name}” is not in use: {cause}.")
            words = text.format(name=plain(shorten(self.settings.theme)), cause=say(cause))
            self.notify(words, severity="warning", timeout=15)
        if self._opening:
            self._opening(self)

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
        self.player.change_settings(partial(replace, **changes), self._settings_failed)
        self._apply_settings()

    def remember(self, game: str, choices: Mapping[str, Any]) -> None:
        """Keep some of a game's own choices, in `settings.games`."""

        def change(settings: Settings) -> Settings:
            merged = {**settings.games.get(game, {}), **choices}
            return replace(settings, games={**settings.games, game: merged})

        self.player.change_settings(change, self._settings_failed)

    def use_bindings(self, standard: Sequence[Binding]) -> None:
        """Apply the player's keys to the screen that has these bindings. A change that clashes in
        one game may work in another, so each screen asks for its own.
        """
        rebound = rebind(standard, self.settings.keys).bindings
        self.key_names |= {b.id: binding_name(b) for b in reversed(rebound) if b.id}
        keymap = textual_keymap(standard, rebound)
        if keymap != self._keys_in_use:
            self._keys_in_use = keymap
            self.set_keymap(keymap)

    def more_settings(self) -> "Sequence[AnyField]":
        """Rows that a server adds to the settings screen."""
        return ()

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
        return Look.of(self.settings, self.themes[name], os.environ)

    def _use_look(self, look: Look) -> None:
        self.look = look
        self._ascii.enabled = look.ink is Ink.ASCII
        self._dark_bold.enabled = look.has_plain_colours
        self.use_depth(look.depth)
        # Textual restyles only when the theme's name changes.
        theme = look.for_textual(f"tapete-{next(self._looks) % 2}")
        self.register_theme(theme)
        self.theme = theme.name

    def _settings_failed(self, error: OSError) -> None:
        text = _("Your choices can't be saved: {cause}.").format(cause=_cause(error))
        self._from_thread(partial(self.notify, text, severity="warning"))

    # Moving between screens. Each is imported when first opened, so that the menu starts sooner.

    def go(self, screen: Screen[None] | None = None) -> None:
        """Leave everything for the menu, or for a screen that leads back to it."""
        if self.player.autosave and not self.player.autosave.ownership.over:
            self.menu.point_at_latest()
        self.player.leave_game()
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
        title = title or _(game_ui(page).title)
        self.push_screen(HelpScreen(page, title, self.screen))

    def review(self, entry: Entry) -> None:
        from tapete.tui.screens.review.screen import ReviewScreen, Subject

        self.push_screen(ReviewScreen(Subject.of_entry(self.player, entry)))

    def open_daily(self, game: str, day: date) -> None:
        from tapete.tui.screens.today.challenges import open_daily

        self.hold_input(self.run_worker(open_daily(self, game, day), group="daily", exclusive=True))

    async def action_quit(self) -> None:
        """Asks first if moves would be lost. The same key again is a yes."""
        from tapete.tui.screens.quit import QuitDialog

        if self.player.disk_trouble and not isinstance(self.screen, QuitDialog):
            self.push_screen(QuitDialog(self.warning, self.exit))
        else:
            self.exit()

    def explain(self, title: str, refusal: Refusal) -> None:
        self.push_screen(Dialog(title, sentence(refusal)))

    # Games

    def deal(
        self,
        game: str,
        options: Mapping[str, Any],
        rivals: tuple[Seat, ...] | str | None = None,
        seed: str | None = None,
    ) -> None:
        """Start a game with those seats, or against bots of that level."""
        self.hold_input(self._deal(game, options, rivals, seed))

    @work(exclusive=True, group="opening")
    async def _deal(
        self,
        game: str,
        options: Mapping[str, Any],
        rivals: tuple[Seat, ...] | str | None,
        seed: str | None,
    ) -> None:
        try:
            home = self.player.home
            new = await asyncio.to_thread(fresh_game, game, options, seed, home, self.settings)
            self.start(new, rivals if isinstance(rivals, tuple) else seat_alone(new, rivals))
        except Refusal as refusal:
            self.explain(_("The game can't start"), refusal)

    def start(self, game: Game, seats: tuple[Seat, ...]) -> None:
        """The first seat that isn't a bot's is the player's own."""
        own = next((number for number, seat in enumerate(seats) if not seat.bot), 0)
        if self.settings.name and not seats[own].name:
            seats = (*seats[:own], Seat(self.settings.name), *seats[own + 1 :])
        self.player.drop_untouched_game()
        self.sit_down(Ownership(self.player.home, Save.new(self.player.home, game, seats)))

    def resume(self, file: Path) -> None:
        self.hold_input(self._resume(file))

    @work(exclusive=True, group="opening")
    async def _resume(self, file: Path) -> None:
        try:
            self.sit_down(await asyncio.to_thread(self.player.take_over, file))
        except Refusal as cause:
            self.go()
            refusal = Refusal("{file}: {cause}", file=file.name, cause=cause)
            self.explain(_("The game can't be opened"), refusal)

    def sit_down(self, ownership: Ownership) -> None:
        from tapete.tui.screens.play import PlayScreen

        self.go()
        autosave = self.player.keep(ownership, partial(self._from_thread, self._troubled))
        game, seats = ownership.save.game, ownership.save.record.seats
        table = table_kind(game)(game, seats, lambda game: autosave.keep(), self.draw_input)
        table.save()
        self.push_screen(PlayScreen(table, ownership.save.seat))

    @property
    def warning(self) -> str:
        """Shown in every title bar."""
        error = self.player.disk_trouble
        return _("Not saved: {cause}").format(cause=_cause(error)) if error else ""

    def _troubled(self, autosave: Autosave, trouble: Trouble | None) -> None:
        if isinstance(trouble, TakenOver) and autosave is self.player.autosave:
            self.go()
            take_back = partial(self.resume, autosave.ownership.save.file)
            text = _("This game was opened in another window, and goes on there.")
            answers = [Answer("t", _("Take it back"), take_back), Answer("escape", _("Menu"))]
            self.push_screen(Dialog(_("Opened elsewhere"), text, answers))
        self.disk_warning = self.warning

    def _repaired(self, repair: Refusal) -> None:
        self._from_thread(partial(self.notify, sentence(repair), severity="warning", timeout=15))

    def _from_thread(self, callback: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the app has closed
            self.call_later(callback, *arguments)


def _cause(error: OSError) -> str:
    return plain(error.strerror or _("the data folder is busy"))
