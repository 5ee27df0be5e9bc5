"""Textual's App, with the habits that don't suit a game on someone else's terminal changed."""

import asyncio
import os
import signal
from collections.abc import Iterable
from typing import Any, cast

from rich.color import ColorSystem
from rich.console import RenderableType
from textual import events
from textual._callback import invoke
from textual._compositor import ChopsUpdate
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from tapete.tui.terminal import haste
from tapete.tui.terminal.depth import Depth
from tapete.tui.terminal.driver import Driver
from tapete.tui.terminal.updates import Patch, Patches, cropped

GOODBYES = (signal.SIGHUP, signal.SIGTERM, signal.SIGINT)
COLOUR_SYSTEMS = {
    "16": ColorSystem.STANDARD,
    "256": ColorSystem.EIGHT_BIT,
    "truecolor": ColorSystem.TRUECOLOR,
}


class TerminalApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command writes a file on the host
    ALLOW_SELECT = False

    def __init__(self) -> None:
        if os.environ.get("NO_COLOR") == "":  # by the convention that is unset; Textual obeys it
            del os.environ["NO_COLOR"]
        super().__init__(driver_class=Driver, ansi_color=True)
        self.fault: BaseException | None = None

    def on_load(self) -> None:
        if not self.is_headless:
            for number in GOODBYES:
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_unmount(self) -> None:
        if not self.is_headless:
            for number in GOODBYES:  # a second one mustn't cut the last save short
                asyncio.get_running_loop().remove_signal_handler(number)
                signal.signal(number, signal.SIG_IGN)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            await self._take_key(event)
        else:
            await super().on_event(event)

    async def _take_key(self, key: events.Key) -> None:
        """Finish with each key before the next. Textual passes keys to the screen and back through
        two queues, so a burst of them, as after a lag, can act out of order or on the wrong screen.
        """
        if self._exit or not self._screen_stack:
            return
        haste.put_off_collecting()
        screen = self.screen
        await screen._mounted_event.wait()
        if await self._check_bindings(key.key, priority=True):
            return
        with screen._context():
            for _owner, handler in screen._get_dispatch_methods(key.handler_name, key):
                await invoke(handler, key)
        if not key._stop_propagation and self.screen is screen:
            await self._check_bindings(key.key)

    def use_depth(self, depth: Depth) -> None:
        self.console._color_system = COLOUR_SYSTEMS[depth]

    def add_filter(self, line_filter: LineFilter) -> None:
        self._filters.append(line_filter)

    def notify(self, message: str, **options: Any) -> None:
        options["markup"] = False
        super().notify(message, **options)

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Never: the browser would open on the host."""

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or getattr(error, "error", error)  # a worker wraps its own
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print paths and locals, such as the rival's hand. See `fault`."""

    def _end_batch(self) -> None:
        """What was held back would else wait for the screen's next message, which may not come."""
        super()._end_batch()
        for screen in self._screen_stack:
            screen.check_idle()

    def patch(self, patches: Iterable[Patch]) -> None:
        """Write straight on the screen, for far less than the compositor would take."""
        self._display(self.screen, cast(RenderableType, Patches(patches)))

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if isinstance(renderable, ChopsUpdate):
            renderable = cast(RenderableType, Patches(cropped(renderable)))
        super()._display(screen, renderable)
