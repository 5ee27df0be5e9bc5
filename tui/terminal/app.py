"""Textual's App, with the habits that don't suit a game on someone else's terminal changed."""

import asyncio
import os
import signal
from collections.abc import Awaitable, Collection, Iterable
from typing import Any

from rich.color import ColorSystem
from rich.control import Control
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Input
from textual.worker import Worker

from tapete.core.names import plain
from tapete.tui.terminal.cursor import cursor_place
from tapete.tui.terminal.depth import Depth
from tapete.tui.terminal.driver import Driver
from tapete.tui.terminal.input_queue import InputQueue
from tapete.tui.terminal.keys import QUIT_KEYS, as_bound
from tapete.tui.terminal.touch import TouchDetector

GOODBYES = (signal.SIGHUP, signal.SIGTERM, signal.SIGINT)
SAVE_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"
# Textual keeps the parsed CSS of 64. Past that, each new kind of widget has it all parsed again.
MOST_STYLED_CLASSES = 256
COLOUR_SYSTEMS = {
    "16": ColorSystem.STANDARD,
    "256": ColorSystem.EIGHT_BIT,
    "truecolor": ColorSystem.TRUECOLOR,
}


class TerminalApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False  # its Screenshot command writes a file on the host
    ALLOW_SELECT = False
    # Without priority, so that a player who has given these keys to a game keeps them.
    BINDINGS = [
        Binding("ctrl+l", "repaint", show=False),
        Binding("ctrl+z", "suspend_process", show=False),
    ]

    tapping = var(False, init=False)  # the latest input was a touch

    def __init__(self) -> None:
        if os.environ.get("NO_COLOR") == "":  # by the convention that is unset; Textual obeys it
            del os.environ["NO_COLOR"]
        super().__init__(driver_class=Driver, ansi_color=True)
        self.stylesheet._parse_cache.grow(MOST_STYLED_CLASSES)
        self.fault: BaseException | None = None
        self.may_suspend = False  # over SSH there is no shell to come back from
        self.kept_keys: Collection[str] = ()  # by a browser, for itself
        self._input = InputQueue(self, QUIT_KEYS)
        self._input_screen: Screen[Any] | None = None
        self._input_undrawn = False
        self._title_shown = False
        self._touch = TouchDetector()
        self._tapped_key: events.Key | None = None

    def on_load(self) -> None:
        if not self.is_headless:
            for number in GOODBYES:
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_mount(self) -> None:
        if isinstance(self._driver, Driver):
            self._handle_job_control()

    def on_unmount(self) -> None:
        self._restore_window_title("")
        if not self.is_headless:
            for number in GOODBYES:  # a second one mustn't cut the last save short
                asyncio.get_running_loop().remove_signal_handler(number)
                signal.signal(number, signal.SIG_IGN)

    # Input

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if not is_input:
            await super().on_event(event)
        elif event is not self._input.released:
            self._touch.follow(event)
            self._input.put(event)
        elif self._screen_stack and not self._exit:
            self._input_screen = self.screen
            if not isinstance(event, events.MouseMove):
                self._input_undrawn = True
                self._restore_window_title(self.title)
            typed = self._is_typed(event)
            if isinstance(event, events.Key) and len(event.key) == 1:
                event = as_bound(event, self._bound_keys())
            await super().on_event(event)
            if isinstance(event, events.MouseUp):
                self.tapping = not self._touch.is_mouse
            elif typed:
                self.tapping = False

    def _is_typed(self, event: events.Event) -> bool:
        """A phone types too: into a text field, and Esc for its Back button."""
        if not isinstance(event, events.Key) or event is self._tapped_key:
            return False
        return event.key != "escape" and not isinstance(self.focused, Input)

    def simulate_key(self, key: str) -> None:
        """A tap on the key bar presses a key, and is still a tap."""
        self._tapped_key = events.Key(key, None)
        self.post_message(self._tapped_key)

    def _bound_keys(self) -> set[str]:
        chain = self.screen._modal_binding_chain
        return {key for _node, bindings in chain for key in bindings.key_to_bindings}

    def on_key(self, event: events.Key) -> None:
        # A key whose handler changed the screen mustn't go on to the new screen's bindings.
        if not self._screen_stack or self.screen is not self._input_screen:
            event.prevent_default()

    def hold_input(self, work: Worker[Any] | Awaitable[object], seconds: float = 10) -> None:
        """Keep keys and clicks waiting, for `seconds` at most, for work that will change the
        screen, such as loading a save. Never for a bot or a solver."""
        self._input.hold(work if isinstance(work, Worker) else self.run_worker(work), seconds)

    async def input_settled(self) -> None:
        """Wait until all input so far has had its effect, and the screen is laid out."""
        await self._input.join()

    async def draw_input(self) -> None:
        """Draw what the latest key or click did, ahead of work that would delay that frame."""
        if self._input_undrawn:
            await self.input_settled()
            self._input_undrawn = False
            if self._screen_stack:
                self.screen._on_timer_update()

    async def _press_keys(self, keys: Iterable[str]) -> None:
        """Pilot's presses return once they have had their effect."""
        await super()._press_keys(keys)
        await self.input_settled()

    def action_suspend_process(self) -> None:
        """As a terminal does it: the whole job stops, unless no shell could bring it back."""
        self._stop_process(-os.getpgrp())

    def _handle_job_control(self) -> None:
        """Textual's own handlers repaint nothing, and after SIGSTOP they take the terminal a
        second time, forgetting how to leave it."""
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTSTP, self._stop_process, os.getpid())
        loop.add_signal_handler(signal.SIGCONT, self._retake_terminal)

    def _stop_process(self, pid: int) -> None:
        if self.may_suspend and not self._exit:
            with self.suspend():
                for number in (signal.SIGTSTP, signal.SIGCONT):
                    asyncio.get_running_loop().remove_signal_handler(number)
                os.kill(pid, signal.SIGTSTP)
                self._handle_job_control()

    def _retake_terminal(self) -> None:
        """A shell may have drawn on it meanwhile, and changed its modes."""
        if not self._exit:
            with self.suspend():
                pass

    # Output

    def refresh_css(self, animate: bool = True) -> None:
        """With no screen yet, Textual would parse the stylesheet only to parse it again."""
        if self.screen_stack:
            super().refresh_css(animate)
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def post_display_hook(self) -> None:
        """Whatever moves the focus changes the screen, so this follows every move."""
        focused = self.focused if self._screen_stack else None
        if self._driver and focused and (place := cursor_place(focused)) != self.cursor_position:
            self.cursor_position = place
            self._driver.write(str(Control.move_to(*self.size.clamp_offset(place))))

    def action_repaint(self) -> None:
        self.screen.refresh(layout=True)

    def write_to_terminal(self, sequence: str) -> None:
        if self._driver:
            self._driver.write(sequence)

    def show_in_window_title(self, words: str) -> None:
        """Until the next key or click, when the terminal's own title comes back."""
        if self._driver and os.environ.get("TERM") != "linux":  # its console would print it
            save = "" if self._title_shown else SAVE_TITLE
            self._driver.write(f"{save}\x1b]2;{plain(words)}\x1b\\")
            self._title_shown = True

    def _restore_window_title(self, otherwise: str) -> None:
        """Some terminals save no title, and show `otherwise`."""
        if self._driver and self._title_shown:
            self._driver.write(f"\x1b]2;{otherwise}\x1b\\{RESTORE_TITLE}")
            self._title_shown = False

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
        # Once asked to exit, Textual mounts nothing more, but still runs the handlers of a screen
        # that was opening. They miss their widgets in every possible way, and nothing is lost.
        if not self._exit:
            self.fault = self.fault or getattr(error, "error", error)  # a worker wraps its own
            super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print paths and locals, such as the rival's hand. See `fault`."""

    def _end_batch(self) -> None:
        """What was held back would else wait for the screen's next message, which may not come."""
        super()._end_batch()
        for screen in self._screen_stack:
            screen.check_idle()
