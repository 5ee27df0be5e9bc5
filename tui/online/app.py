"""The app as a server's players get it. It reads the server's news, and changes screen to suit."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

from msgspec.structs import replace
from textual import events, work
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from tapete.client.fields import AnyField, Choice, Field
from tapete.client.games.registry import game_title
from tapete.client.i18n import _, say, sentence
from tapete.core.refusal import Refusal
from tapete.core.registry import SPECS
from tapete.saves.club.inbox import Notice
from tapete.saves.games.ownership import Ownership
from tapete.server.players.context import LOBBY
from tapete.server.protocol import news, requests
from tapete.tui.app import Tapete
from tapete.tui.online.account import AccountScreen, account_field
from tapete.tui.online.flash import flash
from tapete.tui.online.lobby import LobbyScreen, go_to_table
from tapete.tui.online.menu import OnlineMenu
from tapete.tui.online.narration import notice_words
from tapete.tui.online.new_table import NewTableScreen
from tapete.tui.online.player import OnlinePlayer
from tapete.tui.online.remote_server import RemoteServer
from tapete.tui.online.remote_table import RemoteTable
from tapete.tui.online.shared import SharedScreen, TournamentGameScreen
from tapete.tui.online.time_zone import TimeZonePrompt, time_zone_field, use_time_zone
from tapete.tui.online.tournament import TournamentScreen
from tapete.tui.online.waiting_room import WaitingRoom
from tapete.tui.screens.game import GameScreen
from tapete.tui.silence import ConnectionSilent
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.sizes import too_small

NOTICE_SECONDS = 15
LONG_WAIT = 15  # seconds: after it, a player at the table is alerted to their turn too


class OnlineApp(Tapete):
    BINDINGS = [Binding("ctrl+g", "go_to_notice", show=False, priority=True)]
    player: OnlinePlayer

    def __init__(self, player: OnlinePlayer) -> None:
        super().__init__(player)
        self.server = RemoteServer(self, player)
        self.server.send(requests.Hello(self.settings.name))
        self._greeted = player.context.destination is not None
        self._invitation = (
            None if player.context.destination == LOBBY else player.context.destination
        )
        self._called_to = ""  # the table of the latest notice
        self._waiting_since: float | None = None  # for the player's own turn
        self._held_announcement = ""  # until a clocked game is left

    def get_default_screen(self) -> Screen[None]:
        self.menu = OnlineMenu(self.server)
        return self.menu

    def on_mount(self) -> None:
        self._listen()
        self.screen_change_signal.subscribe(self, self._screen_changed)
        if self.player.context.destination:
            self.push_screen(LobbyScreen(self.server))
        if not self._invitation:
            self._show_welcome()
        self._take_up_invitation(self.size)

    def _show_welcome(self) -> None:
        """Once, and again whenever the host changes it."""
        club = self.player.context.club
        if club.welcome and club.welcome != self.settings.welcome_read:
            self.change_settings(welcome_read=club.welcome)
            self.push_screen(Dialog(club.name or _("Welcome"), club.welcome))

    def on_resize(self, event: events.Resize) -> None:
        self._take_up_invitation(event.size)

    def _take_up_invitation(self, window: Size) -> None:
        """A window that is too small to play in takes no seat, until it has grown."""
        if self._invitation and not too_small(window):
            self.server.ask_for_table(requests.Join(self._invitation))
            self._invitation = None

    def go(self, screen: Screen[None] | None = None) -> None:
        self.server.leave_table()
        self._go_without_leaving(screen)

    def _go_without_leaving(self, screen: Screen[None] | None) -> None:
        if self.player.autosave:
            self.server.send(requests.Doing())
        super().go(screen)
        self.disk_warning = self.warning

    def sit_down(self, ownership: Ownership) -> None:
        super().sit_down(ownership)
        self.server.send(requests.Doing(ownership.save.game.name))

    def more_settings(self) -> Sequence[AnyField]:
        hint = _("Ring the bell and set the window's title for a challenge, a friend or your turn.")
        alerts = Field(
            "alerts", _("Alerts"), [Choice(True, _("On")), Choice(False, _("Off"))], hint=hint
        )
        zone = time_zone_field(self.settings.time_zone, self._ask_time_zone)
        account = [] if self.player.guest else [account_field(self._open_account)]
        return [*super().more_settings(), alerts, zone, *account]

    def _ask_time_zone(self) -> None:
        def choose(zone: str | None) -> None:
            if zone is not None:
                use_time_zone(zone)
                self.change_settings(time_zone=zone)

        self.push_screen(TimeZonePrompt(), choose)

    def _open_account(self) -> None:
        self.push_screen(AccountScreen(self.server))

    @property
    def warning(self) -> str:
        if self.server.table and self.server.table.state.unsaved:
            return _("Not saved: {cause}").format(cause=_("the server's disk is failing"))
        return super().warning

    # News from the server

    @work(group="news")
    async def _listen(self) -> None:
        async for message in self.player.link.news():
            await self.take(message)
        self.exit()

    async def take(self, message: news.News) -> None:
        server = self.server
        match message:
            case news.LobbyState():
                self._lobby_changed(message)
            case Notice():
                self._show_notice(message)
            case news.Said(in_lobby=True):
                server.lobby_chat.hear(message)
            case news.Silence(True):
                for widget in self.screen.walk_children(Widget, with_self=True):
                    widget.post_message(ConnectionSilent())
            case news.Announcement(words):
                self._announce(say(words))
            case news.Renamed(name):
                self.player.settings = replace(self.settings, name=name)
                server.send(requests.Hello(name))
                self._announce(_("The host has renamed you {name}.").format(name=name))
            case news.AccountChanged(changes):
                self._announce(" ".join(map(sentence, changes)))
                server.account_changed.publish(None)
            case news.Left():
                server.unanswered_leaves -= 1
            case _ if not server.unanswered_leaves:
                await self._take_table_news(message)

    async def _take_table_news(self, message: news.News) -> None:
        server, table = self.server, self.server.table
        match message:
            case news.TableState():
                await self._table_changed(message)
            case news.Seen() if table:
                first = table.view is None
                table.see(message)
                if first:
                    await self._show_table(table)
                self._alert_to_turn(table)
            case news.Said() if table:
                server.table_chat.hear(message)
            case news.Noted(remark) if table:
                server.remarked.publish(remark)
            case news.Refused(refusal):
                self._refused(refusal)
            case news.Unseated(reason) if table:
                self.go(LobbyScreen(server))
                self.explain(_("Table {code}").format(code=table.state.code), reason)

    async def _table_changed(self, state: news.TableState) -> None:
        server = self.server
        if server.table and server.table.state.code == state.code:
            before = server.table.state
            server.table.restate(state)
            server.table_changed.publish(state)
            self._alert_to_newcomer(before, state)
        else:
            if server.joining:  # a rematch keeps the conversation
                server.table_chat.clear()
            server.joining, server.table = False, RemoteTable(state, server.send)
            self._waiting_since = monotonic() if state.stage == "waiting" else None
            if state.stage == "waiting":
                await self._show_table(server.table)
        self.disk_warning = self.warning

    async def _show_table(self, table: RemoteTable) -> None:
        await self.input_settled()  # so that a chat's draft holds every key typed so far
        if table is self.server.table:
            if table.state.code == self._called_to:  # its notice has been answered
                self.clear_notifications()
            game_screen = TournamentGameScreen if table.state.tournament else SharedScreen
            screen = game_screen if table.view else WaitingRoom
            self._go_without_leaving(screen(self.server, table))
            await self.input_settled()

    def _refused(self, refusal: Refusal) -> None:
        if self.server.joining:
            self.server.joining = False
            self.explain(_("No seat"), refusal)
        elif isinstance(self.screen, SharedScreen):
            self.screen.widget.tell(sentence(refusal))
        else:
            self.notify(sentence(refusal), severity="warning")

    def _lobby_changed(self, lobby: news.LobbyState) -> None:
        server = self.server
        known = {tournament.code for tournament in server.lobby.tournaments}
        server.lobby = lobby
        server.lobby_changed.publish(lobby)
        for tournament in lobby.tournaments:
            just_opened = tournament.code not in known and tournament.organiser == server.name
            if just_opened and isinstance(self.screen, NewTableScreen):
                self.switch_screen(TournamentScreen(server, tournament.code))
        live = [table for table in lobby.tables if table.needs_me]
        if not self._greeted and live and self.screen is self.menu:
            text = _("Your seat is waiting at table {code}, in a game of {game}.")
            words = text.format(code=live[0].code, game=game_title(live[0].game))
            join = partial(server.ask_for_table, requests.Join(live[0].code))
            answers = [Answer("enter", _("Go back to it"), join), Answer("escape", _("Later"))]
            self.push_screen(Dialog(_("Welcome back"), words, answers, 0))
        self._greeted = True

    # Notices

    def _show_notice(self, notice: Notice) -> None:
        """It takes no keys from what the player is doing."""
        words = notice_words(notice)
        self.alert(words)
        if notice.code:
            self._called_to = notice.code
            words = f"{words} {_('Ctrl+G takes you there.')}"
        if game := _clocked_game(self.screen):
            flash(game.title_bar, words)
        else:
            self.notify(words, timeout=NOTICE_SECONDS)

    def _announce(self, words: str) -> None:
        self.alert(words)
        if game := _clocked_game(self.screen):
            flash(game.title_bar, words)
            self._held_announcement = words  # the title bar may have cut it short
        else:
            self._show_announcement(words)

    def _show_announcement(self, words: str) -> None:
        self.notify(words, severity="warning", timeout=NOTICE_SECONDS, markup=False)

    def _screen_changed(self, screen: Screen[object]) -> None:
        if _clocked_game(screen):
            self.clear_notifications()
        elif self._held_announcement:
            self._show_announcement(self._held_announcement)
            self._held_announcement = ""

    def alert(self, words: str) -> None:
        """Catch the eye of someone who is looking at another window."""
        if self.settings.alerts:
            self.bell()
            self.show_in_window_title(words)

    def _alert_to_turn(self, table: RemoteTable) -> None:
        if not (table.view and table.view.legal):
            self._waiting_since = self._waiting_since or monotonic()
        elif self._waiting_since is not None:
            waited, self._waiting_since = monotonic() - self._waiting_since, None
            if waited > LONG_WAIT or not self.app_focus:
                self.alert(notice_words(Notice("your_turn", table.name)))

    def _alert_to_newcomer(self, before: news.TableState, state: news.TableState) -> None:
        known = {chair.name for chair in before.chairs}
        if name := next((c.name for c in state.chairs if c.name and c.name not in known), None):
            self.alert(notice_words(Notice("sat_down", state.game, name)))

    def action_go_to_notice(self) -> None:
        server = self.server
        table = next((t for t in server.lobby.tables if t.code == self._called_to), None)
        self.clear_notifications()
        if table and not (server.table and server.table.state.code == table.code):
            go_to_table(self, server, table)


def _clocked_game(screen: Screen[object]) -> GameScreen | None:
    """The screen, if its game would run on while a toast hid part of it."""
    if isinstance(screen, GameScreen) and SPECS[screen.table.name].clocked:
        return None if screen.scene.over else screen
    return None
