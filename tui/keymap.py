"""A screen's keys and their names, with the player's changes, less any that can't work."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.binding import Binding
from textual.dom import DOMNode

from tapete.client.i18n import N_, _
from tapete.core.refusal import Refusal, shorten
from tapete.tui.terminal.keys import QUIT_KEYS, SIGNS, known_key

WAYS_OUT = {"escape", *QUIT_KEYS}
# A binding in this group gives up its key to any action that the player has put there.
SPARE = Binding.Group("spare")
# These move the focus or act on it. A finger goes straight to its target, and isn't offered them.
POINTING = Binding.Group("pointing")
NO_KEY = "none"
KEY_NAMES = {
    "enter": N_("Enter"),
    "escape": N_("Esc"),
    "space": N_("Space"),
    "tab": N_("Tab"),
    "delete": N_("Del"),
    "backspace": N_("Backspace"),
    "pageup": N_("PgUp"),
    "pagedown": N_("PgDn"),
    "home": N_("Home"),
    "end": N_("End"),
}
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class Keymap(NamedTuple):
    bindings: list[Binding]  # one key in each
    refused: dict[str, Refusal]  # by binding id


def arrows(
    action: str, label: str = "", *, across: bool = True, down: bool = True, pointing: bool = False
) -> list[Binding]:
    """The arrows and hjkl, bound to `action(dx, dy)` and listed once."""
    steps = {"left,h": (-1, 0), "right,l": (1, 0)} if across else {}
    steps |= {"up,k": (0, -1), "down,j": (0, 1)} if down else {}
    shown = "←→" * across + "↑↓" * down
    group = POINTING if pointing else None
    return [
        Binding(keys, f"{action}{step}", label, show=bool(label), key_display=shown, group=group)
        for keys, step in steps.items()
    ]


def declared_bindings(*classes: type[DOMNode]) -> list[Binding]:
    """What Tapete's own classes declare or inherit, one binding for each key."""
    found: dict[tuple[str, str], Binding] = {}
    for cls in classes:
        for base in cls.__mro__:
            if issubclass(base, DOMNode) and not base.__module__.startswith("textual."):
                for binding in Binding.make_bindings(vars(base).get("BINDINGS", ())):
                    found.setdefault((binding.key, binding.action), binding)
    return list(found.values())


def textual_keymap(defaults: Sequence[Binding], rebound: Sequence[Binding]) -> dict[str, str]:
    """What `App.set_keymap` needs, to turn the one list into the other.

    It drops every binding on a key that an action leaves or takes, so those are named again.
    """
    touched = {binding.key for binding in set(defaults) ^ set(rebound)}
    names = {binding.id for binding in rebound if binding.id and binding.key in touched}
    return {name: ",".join(b.key for b in rebound if b.id == name) for name in names}


def rebind(defaults: Sequence[Binding], chosen: Mapping[str, str]) -> Keymap:
    moved: dict[str, str] = {}
    refused: dict[str, Refusal] = {}
    for binding in defaults:
        if binding.id and binding.id in chosen:
            try:
                moved[binding.id] = read_key(chosen[binding.id])
            except Refusal as refusal:
                refused[binding.id] = refusal
    # A refused key goes back to its default, where it may meet another that had moved there.
    while clashes := _clashes(_with_keys(defaults, moved), defaults, moved):
        refused |= clashes
        moved = {name: key for name, key in moved.items() if name not in clashes}
    return Keymap(_with_keys(defaults, moved), refused)


def key_names(defaults: Sequence[Binding], chosen: Mapping[str, str]) -> dict[str, str]:
    """By binding id, as the player has them."""
    return {b.id: binding_name(b) for b in reversed(rebind(defaults, chosen).bindings) if b.id}


def read_key(typed: str) -> str:
    key = known_key(typed)
    if key is None:
        raise Refusal("“{key}” is not a key that every terminal sends", key=shorten(typed, 20))
    if key in WAYS_OUT:
        raise Refusal("{key} is kept as a way out", key=key_name(key))
    return key


def _with_keys(defaults: Sequence[Binding], moved: Mapping[str, str]) -> list[Binding]:
    bindings = (b.with_key(moved[b.id]) if b.id and b.id in moved else b for b in defaults)
    displaced = {
        b for b in defaults if b.group is SPARE and b.id not in moved and b.key in moved.values()
    }
    return list(dict.fromkeys(b.with_key(NO_KEY) if b in displaced else b for b in bindings))


def _clashes(
    bindings: Sequence[Binding], defaults: Sequence[Binding], moved: Mapping[str, str]
) -> dict[str, Refusal]:
    """Actions that share a standard key are never possible at once, so they may share any."""
    sharing = {
        (one.id, other.action) for one in defaults for other in defaults if one.key == other.key
    }
    return {
        name: taken(other)
        for name, key in moved.items()
        for other in bindings
        if other.key == key and (name, other.action) not in sharing
    }


def taken(by: Binding) -> Refusal:
    key = key_name(by.key)
    if by.description:
        return Refusal("{key} is already “{action}”", key=key, action=_(by.description))
    return Refusal("{key} is already in use", key=key)


def key_name(key: str) -> str:
    if key in KEY_NAMES:
        return _(KEY_NAMES[key])
    modifier, _plus, rest = key.partition("+")
    if rest:
        return f"{modifier.title()}+{key_name(rest).title()}"
    return ARROWS.get(key) or SIGNS.get(key) or (key if len(key) == 1 else key.title())


def binding_name(binding: Binding) -> str:
    return binding.key_display or key_name(binding.key)
