"""Key names as a player reads them."""

from textual.binding import Binding

from tapete.client.i18n import N_, _
from tapete.tui.terminal.keys import SIGNS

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


def key_name(key: str) -> str:
    if key in KEY_NAMES:
        return _(KEY_NAMES[key])
    modifier, _plus, rest = key.partition("+")
    if rest:
        return f"{modifier.title()}+{key_name(rest).title()}"
    return ARROWS.get(key) or SIGNS.get(key) or (key if len(key) == 1 else key.title())


def binding_name(binding: Binding) -> str:
    return binding.key_display or key_name(binding.key)
