"""The bottom line of every screen: what can be done now."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from tapete.client.i18n import _
from tapete.tui.key_names import ARROWS, binding_name
from tapete.tui.look import can_press
from tapete.tui.terminal.footer import FooterKey

# These actions stand on the right, in this order.
COMMON = ("new_game", "give_up", "help", "back", "app.quit")
# The keys that may be shown side by side under one label, by their signs.
SIDE_BY_SIDE = {sign: key for key, sign in ARROWS.items()} | {"-": "minus", "+": "plus"}


class Key(NamedTuple):
    key: str
    name: str
    label: str
    action: str

    @property
    def is_group(self) -> bool:
        return bool(self.name) and set(self.name) <= set(SIDE_BY_SIDE)

    @property
    def width(self) -> int:
        return cell_len(f" {self.name} {self.label}".rstrip() + " ")


class KeyGroup(FooterKey):
    """Several keys under one label, such as "←→ Step". A tap presses the one nearest to it."""

    def on_mouse_down(self, event: events.MouseDown) -> None:  # type: ignore[override]
        event.prevent_default()
        nearest = min(max(event.x - 1, 0), len(self.key_display) - 1)
        self.app.simulate_key(SIDE_BY_SIDE[self.key_display[nearest]])


class KeyBar(Footer, inherit_css=False):
    """A Footer that translates its labels, and leaves out the keys that don't fit."""

    DEFAULT_CSS = """
    KeyBar {
        dock: bottom;
        height: 1;
        layout: horizontal;
        background: $panel;
        & > .gap { width: 1fr; }
        & > FooterKey, & > FooterKey:hover { background: $panel; }
        & > FooterKey > .footer-key--key { color: $accent; background: $panel; }
        & > FooterKey > .footer-key--description { color: $text; background: $panel; }
    }
    """

    def __init__(self, first: Sequence[str]) -> None:
        """The keys of the `first` actions lead, so they are the last to be left out."""
        super().__init__()
        self._first = first
        self._keys: list[Key] = []
        self._widgets: dict[Key, FooterKey] = {}
        self._gap = Static(classes="gap")

    def compose(self) -> ComposeResult:
        self._keys, self._widgets = self._fitting(), {}
        yield from self._in_order()

    def _in_order(self) -> list[Widget]:
        """A key's widget is kept for its return, since mounting one is slow."""
        for key in set(self._keys) - set(self._widgets):
            self._widgets[key] = (KeyGroup if key.is_group else FooterKey)(*key)
            self._widgets[key].set_reactive(FooterKey.compact, False)
        own = [self._widgets[key] for key in self._keys if key.action not in COMMON]
        common = [self._widgets[key] for key in self._keys if key.action in COMMON]
        return [*own, self._gap, *common]

    def bindings_changed(self, screen: Screen[object]) -> None:
        """The table is drawn first, and the bar only if it has changed."""
        self.call_after_refresh(self._update)

    def on_resize(self) -> None:
        self.call_next(self._update)

    async def _update(self) -> None:
        if not self.is_attached or (keys := self._fitting()) == self._keys:
            return
        self._keys = keys
        if new := [widget for widget in self._in_order() if widget not in self.children]:
            for widget in new:
                widget.display = False  # or a frame would show them out of order
            await self.mount_all(new)
        shown = self._in_order()  # the keys may have changed again meanwhile
        for widget in self.children:
            widget.display = widget in shown
        self.sort_children(key=lambda widget: shown.index(widget) if widget in shown else -1)

    def left_out(self) -> list[Key]:
        """The keys that apply now and have no room here. The arrows are no single key to tap."""
        shown = {key.key for key in self._fitting()}.union(ARROWS)
        return [key for key in self._active() if key.key not in shown]

    def _active(self) -> list[Key]:
        keys: dict[str, Key] = {}
        for _node, binding, enabled, _tooltip in self.screen.active_bindings.values():
            if binding.show and enabled and (label := _(binding.description)):
                key = Key(binding.key, binding_name(binding), label, binding.action)
                unnamed = not (can_press(self, key.key) or key.is_group)
                keys.setdefault(label, key._replace(name="") if unnamed else key)
        return list(keys.values())

    def _fitting(self) -> list[Key]:
        """The first common keys go, then the last of the screen's own: the help offers them."""
        keys = self._active()
        own = [key for key in keys if key.action not in COMMON]
        places = {action: place for place, action in enumerate(self._first)}
        own.sort(key=lambda key: places.get(key.action.partition("(")[0], len(places)))
        common = [key for action in COMMON for key in keys if key.action == action]
        while not self._fits(own + common):
            if len(common) > 2 or not own:
                common.pop(0)
            elif own[-1].action in self._first and self._fits(bare := own + _bare_help(common)):
                return bare
            else:
                own.pop()
        return own + common

    def _fits(self, keys: Sequence[Key]) -> bool:
        return sum(key.width for key in keys) <= self.app.size.width


def _bare_help(keys: Sequence[Key]) -> list[Key]:
    """A question mark needs no word beside it."""
    return [key._replace(label="") if key.name == "?" else key for key in keys]
