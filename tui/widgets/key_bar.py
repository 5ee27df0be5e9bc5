"""The bottom line of every screen: what can be done now."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from tapete.client.i18n import _
from tapete.tui.keymap import ARROWS, POINTING, binding_name
from tapete.tui.look import can_press, is_tapping
from tapete.tui.widgets.text import content, styled

# These actions stand on the right, in this order.
COMMON = ("new_game", "give_up", "help", "back", "app.quit")
# The keys that may be shown side by side under one label, by their signs.
SIDE_BY_SIDE = {sign: key for key, sign in ARROWS.items()} | {"-": "minus", "+": "plus"}


class Key(NamedTuple):
    key: str
    name: str
    label: str
    action: str
    spread: bool = False  # for a finger, a pair such as "←→ Step" is "← Step →", half for each

    @property
    def is_group(self) -> bool:
        return bool(self.name) and set(self.name) <= set(SIDE_BY_SIDE)

    @property
    def words(self) -> Content:
        name, label = styled(self.name, "accent", bold=True), content(self.label)
        parts = (name[:1], label, name[1:]) if self.spread else (name, label)
        return Content(" ").join(filter(None, parts)).pad(1, 1)

    def tapped_at(self, x: int) -> str:
        """Of several keys under one label, such as "←→ Step", the one nearest to the tap."""
        if not self.is_group:
            return self.key
        if self.spread:
            return SIDE_BY_SIDE[self.name[2 * x >= self.words.cell_length]]
        return SIDE_BY_SIDE[self.name[min(max(x - 1, 0), len(self.name) - 1)]]


class KeyBar(Static):
    """Unlike Textual's Footer, it translates its labels and leaves out the keys that don't fit.
    It is one widget, since a new layout at every turn would be slow.
    """

    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; color: $text; background: $panel; text-wrap: nowrap; }
    """

    keys: reactive[Sequence[Key]] = reactive(())

    def __init__(self, first: Sequence[str]) -> None:
        """The keys of the `first` actions lead, so they are the last to be left out."""
        super().__init__()
        self._first = first

    def on_mount(self) -> None:
        self._update()
        # The table is drawn first.
        self.screen.bindings_updated_signal.subscribe(
            self, lambda _screen: self.call_after_refresh(self._update)
        )

    def on_resize(self) -> None:
        self._update()

    def _update(self) -> None:
        if self.is_attached:
            self.keys = self._fitting()

    def _places(self) -> Iterator[tuple[int, Key]]:
        x, gap = 0, self.size.width - _width(self.keys)
        for key in self.keys:
            if key.action in COMMON:
                x, gap = x + max(gap, 0), 0
            yield x, key
            x += key.words.cell_length

    def render(self) -> Content:
        line = Content()
        for x, key in self._places():
            line = line.pad_right(x - line.cell_length) + key.words
        return line

    def on_mouse_down(self, event: events.MouseDown) -> None:
        for x, key in self._places():
            if 0 <= event.x - x < key.words.cell_length:
                self.app.simulate_key(key.tapped_at(event.x - x))

    def left_out(self) -> list[Key]:
        """The keys that apply now and have no room here. The arrows are no single key to tap."""
        shown = {key.key for key in self._fitting()}.union(ARROWS)
        return [key for key in self._active() if key.key not in shown]

    def _active(self) -> list[Key]:
        keys: dict[str, Key] = {}
        for _node, binding, enabled, _tooltip in self.screen.active_bindings.values():
            if binding.group is POINTING and is_tapping(self):
                continue
            if binding.show and enabled and (label := _(binding.description)):
                key = Key(binding.key, binding_name(binding), label, binding.action)
                if key.is_group and len(key.name) == 2 and is_tapping(self):
                    key = key._replace(spread=True)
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
        return _width(keys) <= self.app.size.width


def _width(keys: Sequence[Key]) -> int:
    return sum(key.words.cell_length for key in keys)


def _bare_help(keys: Sequence[Key]) -> list[Key]:
    """A question mark needs no word beside it."""
    return [key._replace(label="") if key.name == "?" else key for key in keys]
