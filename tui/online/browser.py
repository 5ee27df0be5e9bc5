"""Telling a browser's page what it can't see in the cells. Its side is server/web/static/."""

import json
from weakref import WeakSet

from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from tapete.client.connection import Connection
from tapete.tui.app import Tapete
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.screens.game import GameScreen

APP_STATE = 7770  # the number of an escape sequence that no terminal uses
KEPT_KEYS = ("ctrl+n", "ctrl+q", "ctrl+t", "ctrl+w")


class BrowserPage:
    def __init__(self, server: Connection, app: Tapete, *, touch: bool) -> None:
        self._server, self._app, self._touch = server, app, touch
        self._followed: WeakSet[Screen[object]] = WeakSet()
        self._told = ""
        app.tapping, app.kept_keys = touch, KEPT_KEYS
        app.screen_change_signal.subscribe(app, self._follow)
        self._follow(app.screen)

    def _follow(self, screen: Screen[object]) -> None:
        if screen not in self._followed:
            self._followed.add(screen)
            self._app.watch(screen, "focused", self._changed)
            if self._touch and isinstance(screen, GameScreen):
                screen.screen_layout_refresh_signal.subscribe(self._app, self._changed)
        self._changed()

    def _changed(self, what: object = None) -> None:
        self._app.call_later(self._tell)

    def _tell(self) -> None:
        app = self._app
        if not app.screen_stack:
            return
        state = {
            "path": self._path(),
            "depth": len(app.screen_stack) - 1,
            "typing": isinstance(app.focused, Input),
            "scrolling": self._scrolling(),
        }
        if (told := json.dumps(state)) != self._told:
            self._told = told
            app.write_to_terminal(f"\x1b]{APP_STATE};{told}\x1b\\")

    def _path(self) -> str:
        """Where to come back to."""
        if table := self._server.table:
            return f"/join/{table.state.code}"
        if autosave := self._app.player.autosave:
            return f"/resume/{autosave.ownership.save.id}"
        in_lobby = any(isinstance(screen, LobbyScreen) for screen in self._app.screen_stack)
        return "/lobby" if in_lobby else "/"

    def _scrolling(self) -> list[Region] | None:
        """Where a finger scrolls, if not everywhere. On the rest of a table it drags."""
        screen = self._app.screen
        if not (self._touch and isinstance(screen, GameScreen)):
            return None
        return [each.region for each in screen.walk_children(Widget) if each.allow_vertical_scroll]
