"""Random keys, clicks, drags and resizes, sent to the real app as its terminal would send them."""

import asyncio
import string
from random import Random

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character
from textual.widgets import Button, DataTable, OptionList, Select, Tab

from tapete.tui.terminal.keys import QUIT_KEYS
from tapete.tui.widgets.pictures import PictureWidget

USUAL_KEYS = ["enter", "enter", "space", "up", "down", "left", "right", *"12345y"]
ODD_KEYS = [
    *("tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown", "f1"),
    *(
        "ctrl+n",
        "ctrl+a",
        "escape",
        *map(_character_to_key, string.printable[:94] + "ñÇ世²٣\u0301"),
    ),
]
SIZES = [(80, 24), (44, 20), (112, 34), (79, 24), (200, 55), (80, 60), (200, 24), (133, 47)]
PHONES = [(48, 49), (46, 41), (44, 36)]
SMALL_SIZES = [(1, 1), (43, 24), (80, 19), (20, 5)]
CLICKABLE = (Button, DataTable, OptionList, PictureWidget, Select, Tab)
LEAVING = {"back", "give_up", "new_game", "help", "app.quit"}  # these come up seldom enough


class Monkey:
    def __init__(self, app, seed):
        self.app = app
        self.chance = Random(seed)
        self.screens = set()  # the classes of those that it has played with
        self.steps = 0
        self._on_phone = False

    async def play(self, steps):
        """At a keyboard and on an upright phone, beginning with whichever it last held."""
        await self._play_on_device(steps // 2)
        self._on_phone = not self._on_phone
        await self.resize(PHONES if self._on_phone else SIZES[:3])
        await self._play_on_device(steps - steps // 2)

    async def _play_on_device(self, steps):
        self.screens.add(type(self.app.screen))
        if self._on_phone:
            self.app.tapping = True
            await self.settle()
            await self._act({self.click: 80, self.drag: 12, self.wheel: 8}, steps)
        else:
            acts = {self.key: 70, self.click: 18, self.drag: 4, self.wheel: 2, self.resize: 3}
            await self._act(acts | {self.shrink: 1}, steps)

    async def _act(self, acts, steps):
        for act in self.chance.choices(list(acts), list(acts.values()), k=steps):
            self.screens.add(type(self.app.screen))
            self.steps += 1
            await act()
            if self.chance.random() < 0.75:  # the rest come in bursts
                await self.settle()
        await self.settle()

    async def settle(self):
        """Until the app has taken all that was sent. One that hangs or has crashed never does."""
        async with asyncio.timeout(120):
            with self.app._context():  # on a server there are several apps
                await self.app.input_settled()
        if self.app.fault:
            raise self.app.fault

    def press(self, key):
        self.app.post_message(events.Key(key, key_to_character(key)))

    async def key(self):
        active = self.app.screen.active_bindings.items()
        offered = [key for key, bound in active if bound.binding.action not in LEAVING]
        keys = self.chance.choices([offered or USUAL_KEYS, USUAL_KEYS, ODD_KEYS], [5, 4, 1])[0]
        key = self.chance.choice(keys)
        if key == "q":  # it quits on the menu, so the screen must be known
            await self.settle()
        if key not in (*QUIT_KEYS, "ctrl+z") and not (
            key == "q" and self.app.screen is self.app.menu
        ):
            self.press(key)

    def _somewhere(self):
        """Mostly on something that can be clicked, but never on the menu's Quit."""
        width, height = self.app.size
        visible = self.app.screen._compositor.visible_widgets
        spots = [
            region for widget, (region, _clip) in visible.items() if isinstance(widget, CLICKABLE)
        ]
        if spots and self.chance.random() < 0.7:
            x, y = map(int, self.chance.choice(spots).center)
        else:
            x, y = self.chance.randrange(width), self.chance.randrange(height)
        return x, 0 if y >= height - 1 and x > width - 12 else y

    def mouse(self, kind, place, button=1):
        x, y = place
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))

    async def click(self):
        place, button = self._somewhere(), self.chance.choice([1, 1, 1, 1, 3])
        for _ in range(self.chance.choice([1, 1, 2])):
            self.mouse(events.MouseDown, place, button)
            self.mouse(events.MouseUp, place, button)

    async def drag(self):
        self.mouse(events.MouseDown, self._somewhere())
        self.mouse(events.MouseMove, end := self._somewhere())
        await self.settle()
        if self.chance.random() < 0.3:
            await self.chance.choice([self.key, self.resize])()
        self.mouse(events.MouseUp, end)

    async def wheel(self):
        kind = self.chance.choice([events.MouseScrollUp, events.MouseScrollDown])
        self.mouse(kind, self._somewhere(), 0)

    async def resize(self, sizes=SIZES + PHONES):
        size = Size(*self.chance.choice(sizes))
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))

    async def shrink(self):
        await self.resize(SMALL_SIZES)
        await asyncio.sleep(0.05)
        await self.key()
        await self.click()
        await self.resize()
