"""Driving the real app with Textual's Pilot."""

import asyncio
import re
import signal
from contextlib import asynccontextmanager

import pyte
from msgspec.structs import replace
from textual import events
from textual.drivers.headless_driver import HeadlessDriver
from textual.keys import _character_to_key, key_to_character

from tapete.client.player import Player
from tapete.client.setup import NewGame
from tapete.saves.home import Home
from tapete.tui.app import Tapete
from tapete.tui.terminal.app import GOODBYES

COLOURS = re.compile(r"\x1b\[[0-9;]*m")  # most of the output, and slow for pyte to read
POINTER_SHAPES = re.compile(r"\x1b\]22;\w*\x07")  # pyte would take one for a title


class RecordingDriver(HeadlessDriver):
    """It keeps what the app writes, for pyte to read when a test looks."""

    is_headless = False

    def __init__(self, *arguments, **named):
        super().__init__(*arguments, **named)
        self.written = []
        self._terminal = pyte.Screen(1, 1)
        self._stream = pyte.Stream(self._terminal)

    def write(self, data):
        self.written.append(data)

    def read(self):
        width, height = self._app.size
        self._terminal.resize(height, width)
        self._stream.feed(POINTER_SHAPES.sub("", COLOURS.sub("", "".join(self.written))))
        self.written.clear()
        return self._terminal

    def lines(self):
        if self.read().dirty:  # pyte takes milliseconds over a display, and waiting polls it
            self._terminal.dirty.clear()
            self._lines = self._terminal.display
        return list(self._lines)


@asynccontextmanager
async def running(app, size=(80, 24)):
    handlers = {number: signal.getsignal(number) for number in GOODBYES}
    app.driver_class = RecordingDriver
    try:
        async with app.run_test(size=size, headless=False, notifications=True) as pilot:
            await pilot.pause()
            await app.input_settled()
            yield Window(pilot)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


class Window:
    """One running app, as a player meets it."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        """What a terminal shows, having been sent all that the app has written."""
        self.screen._on_timer_update()  # the frame that is due
        return self.app._driver.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    async def press(self, *keys):
        """As the driver sends them. Pilot's own `press` waits for an idle processor at each."""
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            character = key if len(key) == 1 else key_to_character(key)
            self.app.post_message(events.Key(name, character))
            await self.settle()

    async def settle(self):
        """Until every message has been handled, and the screen is laid out."""
        await self.app.input_settled()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def until(self, condition, seconds=30):
        try:
            async with asyncio.timeout(seconds):
                while not condition():
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"still waiting, on this screen:\n{self.text}") from None

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    def find(self, words):
        """Where some words are on the screen, as (x, y)."""
        return next((line.index(words), y) for y, line in enumerate(self.lines) if words in line)

    async def click(self, words, times=1):
        await self.sees(words)
        await self.click_at(*self.find(words), times=times)

    async def click_at(self, x, y, times=1):
        """With a mouse, which hovers on its way."""
        for _cell in range(2):
            self.app.post_message(events.MouseMove(None, x, y, 0, 0, 0, False, False, False, x, y))
        await self.tap_at(x, y, times)

    async def tap(self, words):
        await self.sees(words)
        await self.tap_at(*self.find(words))

    async def tap_at(self, x, y, times=1):
        """As a terminal reports it, so that it takes its turn among the keys."""
        for kind in (events.MouseDown, events.MouseUp) * times:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()


@asynccontextmanager
async def window(game=None, seats=None, *, size=(80, 24), opening=None, **settings):
    """The app on the menu, or seated at a Game. Bots don't pause, and cards don't glide."""
    player = Player(Home.find())
    player.settings = replace(player.settings, **{"pace": "instant", "motion": False} | settings)
    if game:
        opening = lambda app: app.start(NewGame(game, seats))  # noqa: E731
    try:
        async with running(Tapete(player, opening), size) as seen:
            yield seen
    finally:
        player.close()
