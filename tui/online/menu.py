"""The menu on a server: more links, who you are here, and the tables that are waiting for you."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from textual import events, on, work
from textual.widget import Widget

from tapete.client.club.narration import table_status
from tapete.client.connection import Connection
from tapete.client.games.registry import game_title
from tapete.client.i18n import _, ngettext
from tapete.client.words import joined
from tapete.core.refusal import Refusal
from tapete.server.players.context import BROWSER
from tapete.server.protocol import news, requests
from tapete.tui.online.account import AccountScreen
from tapete.tui.online.leaderboard import LeaderboardScreen
from tapete.tui.online.lobby import LobbyScreen, go_to_table
from tapete.tui.screens.menu.screen import Menu, MenuLink
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text

TURNS_SHOWN = {
    SizeClass.COMPACT: 1,
    SizeClass.UPRIGHT: 1,
    SizeClass.STANDARD: 2,
    SizeClass.LARGE: 4,
}


class OnlineMenu(Menu):
    VERTICAL_BREAKPOINTS = [(0, "-short"), (44, "-tall")]
    DEFAULT_CSS = """
    OnlineMenu {
        & > #welcome { background: $panel; color: $text; padding: 0 1; }
        & > #turns { background: $panel; }
        /* The greeting and the extra links take the room of these. */
        &.-standard #body > #blurb, &.-narrow Logo { display: none; }
        &.-upright.-short #games GameTile > Center { display: none; }
        &.-upright.-short #games GameTile > KeyButton { height: 3; }
        &.-standard #body > SavesPanel, &.-standard.-crowded #body > #games { margin-top: 0; }
    }
    """

    def __init__(self, server: Connection) -> None:
        super().__init__()
        self._server = server
        self._hangs_on_a_cookie = False

    def links(self) -> Sequence[MenuLink]:
        push = self.app.push_screen
        return [
            MenuLink("t", _("Play with people"), self._open_lobby),
            MenuLink("b", _("Leaderboard"), lambda: push(LeaderboardScreen(self._server))),
            *super().links(),
        ]

    def compose_body(self) -> Iterable[Widget]:
        self._welcome, self._turns = Text(id="welcome"), ButtonBar(focusable=True, id="turns")
        self._show_news()
        yield from (self._welcome, self._turns)
        yield from super().compose_body()

    def on_mount(self) -> None:
        self.hear(news.LobbyState, lambda lobby: self._show_news())
        self.watch(self, "size_class", self._show_news)

    def focus_rows(self) -> list[list[Widget]]:
        turns: list[Widget] = [button for button in self._turns.buttons if button.display]
        return [turns, *super().focus_rows()] if turns else super().focus_rows()

    @on(events.ScreenResume)
    def _come_back_to_menu(self) -> None:
        if self.is_active:
            self._server.now_playing()
            if BROWSER in os.environ:
                self._check_for_a_way_back()
        self._show_news()

    @work(exclusive=True, group="way back")
    async def _check_for_a_way_back(self) -> None:
        """Browsers lose their cookies, which would lose the account that has no other device."""
        with suppress(Refusal):
            own = await self._server.ask(requests.GetDevices(), news.Devices)
            self._hangs_on_a_cookie = len(own.devices) == 1 and not own.recovery
            self._show_news()

    def _offer_recovery(self) -> None:
        self.app.push_screen(AccountScreen(self._server))

    def _show_news(self) -> None:
        """The tables that are waiting take the greeting's place."""
        self._welcome.text = self._greeting()
        turns = self._waiting_tables()
        keep = Action("", _("Don't lose your account: get a code"), self._offer_recovery, lit=True)
        self._turns.actions = turns or [keep] * self._hangs_on_a_cookie
        self._turns.display, self._welcome.display = bool(self._turns.actions), not turns

    def _waiting_tables(self) -> list[Action]:
        own, most = self._server.name, TURNS_SHOWN[self.size_class]
        tables = [t for t in self._server.lobby.tables if _is_waiting_for(t, own)]
        actions = [
            Action(
                "" if number else "r",
                _call_words(table, own),
                partial(go_to_table, self.app, self._server, table),
            )
            for number, table in enumerate(tables[:most])
        ]
        more = [Action("", f"+{len(tables) - most}", self._open_lobby)]
        return actions + more if tables[most:] else actions

    def _greeting(self) -> str:
        if self._server.player.guest:
            return _("Guest: nothing is kept. To make a key, run ssh-keygen and connect again.")
        others = max(len(self._server.lobby.people) - 1, 0)
        crowd = ngettext("{count} other player is on", "{count} other players are on", others)
        hello = _("Playing as {name}").format(name=self._server.name)
        hello *= not self._server.player.unnamed
        return joined(
            self._server.player.context.club.name,
            hello,
            crowd.format(count=others) if others else "",
        )

    def _open_lobby(self) -> None:
        self.app.push_screen(LobbyScreen(self._server))


def _is_waiting_for(table: news.TableState, own_name: str) -> bool:
    return table.awaits_me or table.needs_me or table.challenged == own_name


def _call_words(table: news.TableState, own_name: str) -> str:
    others = (c.name for c in table.chairs if c.name and c.name != own_name and not c.left)
    rival = next(others, "")
    if table.challenged == own_name:
        return _("{name} challenges you").format(name=rival)
    return joined(table_status(table, own_name), game_title(table.game), rival)
