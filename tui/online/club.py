"""Following a server's news on the screens: going to a table, notices, and a server's settings."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from tapete.client import connection as events
from tapete.client.club.remote_table import RemoteTable
from tapete.client.club.time_zone import use_time_zone
from tapete.client.connection import Connection, Event
from tapete.client.fields import AnyField, Choice, Field
from tapete.client.games.registry import game_title
from tapete.client.i18n import _, sentence
from tapete.core.refusal import Refusal
from tapete.core.registry import SPECS
from tapete.server.players.context import BROWSER
from tapete.server.protocol import news, requests
from tapete.tui.app import Tapete
from tapete.tui.online.account import AccountScreen, account_field
from tapete.tui.online.browser import BrowserPage
from tapete.tui.online.flash import flash
from tapete.tui.online.lobby import LobbyScreen, go_to_table
from tapete.tui.online.menu import OnlineMenu
from tapete.tui.online.new_table import NewTableScreen
from tapete.tui.online.shared import SharedScreen, TournamentGameScreen
from tapete.tui.online.time_zone import TimeZonePrompt, time_zone_field
from tapete.tui.online.tournament import TournamentScreen
from tapete.tui.online.waiting_room import WaitingRoom
from tapete.tui.screens.game import GameScreen
from tapete.tui.screens.settings.name import NamePrompt
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.messages import ConnectionSilent
from tapete.tui.widgets.sizes import too_small

NOTICE_SECONDS = 15
LONG_WAIT = 15  # seconds: after it, a player at the table is alerted to their turn too


def served_app(server: Connection) -> Tapete:
    opening = partial(NewsFollower, server)
    return Tapete(server.player, opening, menu=partial(OnlineMenu, server), connection=server)


class NewsFollower:
    def __init__(self, server: Connection, app: Tapete) -> None:
        self._server, self._app = server, app
        self._invitation: str | None = None
        self._called_to = ""  # the table or tournament of the latest notice
        self._held_announcement = ""  # until a clocked game is left
        app.go_to_notice, app.more_settings = self._go_to_notice, self._settings
        app.run_worker(self._follow(), group="news")
        app.screen_change_signal.subscribe(app, self._screen_changed)
        app.resized.subscribe(app, self._take_up_invitation)
        if server.player.unnamed:
            question = _("Welcome! What shall the others call you?")
            app.push_screen(NamePrompt(server.player, question), self._named)
        else:
            self._arrive()
        if BROWSER in os.environ:
            BrowserPage(server, app, touch=os.environ[BROWSER] == "touch")

    async def _named(self, result: None) -> None:
        if self._server.player.unnamed:
            await asyncio.to_thread(self._server.player.take_any_name)
        self._arrive()

    def _arrive(self) -> None:
        app, server = self._app, self._server
        destination = server.player.context.destination
        if destination and destination.place == "resume":
            app.run_worker(self._resume(destination.which))
        elif destination:
            app.push_screen(LobbyScreen(server))
            self._invitation = destination.which or None
        if not self._invitation and (welcome := server.take_welcome()):
            app.push_screen(Dialog(server.player.context.club.name or _("Welcome"), welcome))
        self._take_up_invitation(app.size)

    async def _resume(self, save_id: str) -> None:
        unfinished = await asyncio.to_thread(self._app.player.unfinished)
        with suppress(Refusal):  # it has ended since, and the menu is the place to be
            self._app.resume(unfinished.find(save_id).file)

    def _take_up_invitation(self, window: Size) -> None:
        """A window that is too small to play in takes no seat, until it has grown."""
        server, code = self._server, self._invitation
        if code and server.lobby.people and not too_small(window):
            self._invitation = None
            if tournament := server.tournament(code):
                self._app.push_screen(TournamentScreen(server, tournament))
            else:
                server.ask_for_table(requests.Join(code))

    async def _follow(self) -> None:
        app = self._app
        async for event in self._server.events():
            if isinstance(event, events.Seated):
                await self._show_table(event.table)
            self._change_screen(event)
            self._tell(event)
            app.disk_warning = app.session.warning
            app.club_events.publish(event)
        app.exit()

    # Changing screen

    async def _show_table(self, table: RemoteTable) -> None:
        app = self._app
        await app.input_settled()  # so that a chat's draft holds every key typed so far
        if table is self._server.table:
            if table.state.code == self._called_to:  # its notice has been answered
                app.clear_notifications()
            game_screen = TournamentGameScreen if table.state.tournament else SharedScreen
            app.show_only((game_screen if table.view else WaitingRoom)(self._server, table))
            await app.input_settled()

    def _change_screen(self, event: Event) -> None:
        app, server = self._app, self._server
        match event:
            case news.LobbyState():
                self._take_up_invitation(app.size)
            case events.SentAway(code, reason):
                app.go(LobbyScreen(server))
                if state := server.tournament(event.tournament):
                    app.push_screen(TournamentScreen(server, state))
                app.explain(_("Table {code}").format(code=code), reason)
            case events.NoSeat(refusal):
                app.explain(_("No seat"), refusal)
            case events.TournamentOpened(state) if isinstance(app.screen, NewTableScreen):
                app.switch_screen(TournamentScreen(server, state))
            case events.SeatWaiting(table) if app.screen is app.menu:
                text = _("Your seat is waiting at table {code}, in a game of {game}.")
                words = text.format(code=table.code, game=game_title(table.game))
                join = partial(server.ask_for_table, requests.Join(table.code))
                answers = [Answer("enter", _("Go back to it"), join), Answer("escape", _("Later"))]
                app.push_screen(Dialog(_("Welcome back"), words, answers, 0))

    def _go_to_notice(self) -> None:
        server = self._server
        table = server.listed_table(self._called_to)
        self._app.clear_notifications()
        if table and not (server.table and server.table.state.code == table.code):
            go_to_table(self._app, server, table)
        elif state := server.tournament(self._called_to):
            self._app.go(LobbyScreen(server))
            self._app.push_screen(TournamentScreen(server, state))

    # Telling the player, without taking any keys from what they are doing

    def _tell(self, event: Event) -> None:
        match event:
            case events.Alerted(words):
                self._alert(words)
            case events.TurnCame(words, waited) if waited > LONG_WAIT or not self._app.app_focus:
                self._alert(words)
            case events.Noticed(words, code):
                self._notice(words, code)
            case events.Announced(words):
                self._announce(words)
            case news.Refused(refusal):
                self._refused(refusal)
            case news.Silence(True):
                for widget in self._app.screen.walk_children(Widget, with_self=True):
                    widget.post_message(ConnectionSilent())

    def _alert(self, words: str) -> None:
        if self._app.settings.alerts:
            self._app.bell()
            self._app.show_in_window_title(words)

    def _notice(self, words: str, code: str) -> None:
        self._alert(words)
        screen = self._app.screen
        if isinstance(screen, TournamentScreen | TournamentGameScreen) and screen.code == code:
            return  # it says so itself
        if code:
            self._called_to = code
            way = _("Tap here to go.") if self._app.tapping else _("Ctrl+G takes you there.")
            self._app.call = f"{words} {way}"
        if game := _clocked_game(screen):
            flash(game.title_bar, self._app.call if code and not self._app.tapping else words)
        else:
            self._app.notify(self._app.call if code else words, timeout=NOTICE_SECONDS)

    def _announce(self, words: str) -> None:
        self._alert(words)
        self._held_announcement = words
        if game := _clocked_game(self._app.screen):
            flash(game.title_bar, words)  # which may cut it short, so it is shown again later
        else:
            self._screen_changed(self._app.screen)

    def _screen_changed(self, screen: Screen[object]) -> None:
        if _clocked_game(screen):
            self._app.clear_notifications()
        elif self._held_announcement:
            self._app.notify(self._held_announcement, severity="warning", timeout=NOTICE_SECONDS)
            self._held_announcement = ""

    def _refused(self, refusal: Refusal) -> None:
        if isinstance(screen := self._app.screen, SharedScreen):
            screen.widget.tell(sentence(refusal))
        else:
            self._app.notify(sentence(refusal), severity="warning")

    # Settings

    def _settings(self) -> Sequence[AnyField]:
        app, server = self._app, self._server
        hint = _("Ring the bell and set the window's title for a challenge, a friend or your turn.")
        choices = [Choice(True, _("On")), Choice(False, _("Off"))]
        zone = time_zone_field(
            app.settings.time_zone, lambda: app.push_screen(TimeZonePrompt(), self._use_time_zone)
        )
        account = account_field(lambda: app.push_screen(AccountScreen(server)))
        fields: list[AnyField] = [Field("alerts", _("Alerts"), choices, hint=hint), zone]
        return fields if server.player.guest else [*fields, account]

    def _use_time_zone(self, zone: str | None) -> None:
        if zone is not None:
            use_time_zone(zone)
            self._app.change_settings(time_zone=zone)


def _clocked_game(screen: Screen[object]) -> GameScreen | None:
    """The screen, if its game would run on while a toast hid part of it."""
    if isinstance(screen, GameScreen) and SPECS[screen.table.name].clocked:
        return None if screen.scene.over else screen
    return None
