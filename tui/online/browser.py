"""Keeping a browser's page told of the screens, the focus and what a finger can scroll."""

from weakref import WeakSet

from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from tapete.client.browser import page_state
from tapete.client.connection import Connection
from tapete.tui.app import Tapete
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.screens.game import GameScreen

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
        state = page_state(
            self._server,
            in_lobby=any(isinstance(screen, LobbyScreen) for screen in app.screen_stack),
            depth=len(app.screen_stack) - 1,
            typing=isinstance(app.focused, Input),
            scrolling=self._scrolling(),
        )
        if state != self._told:
            self._told = state
            app.write_to_terminal(state)

    def _scrolling(self) -> list[Region] | None:
        """Where a finger scrolls, if not everywhere. On the rest of a table it drags."""
        screen = self._app.screen
        if not (self._touch and isinstance(screen, GameScreen)):
            return None
        return [each.region for each in screen.walk_children(Widget) if each.allow_vertical_scroll]
