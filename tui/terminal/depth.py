"""How many colours a terminal has. SSH doesn't forward COLORTERM, so TERM must tell."""

from collections.abc import Mapping
from typing import Literal

Depth = Literal["16", "256", "truecolor"]

TRUECOLOR = (
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "iterm",
    "kitty",
    "rio",
    "wezterm",
    "direct",
)
# Whatever calls itself plain `xterm` today, PuTTY included, has 256 colours.
CUBE = ("256", "putty", "konsole", "gnome", "mintty", "tmux", "vte")


def colour_depth(environment: Mapping[str, str]) -> Depth:
    term = environment.get("TERM", "").lower()
    if environment.get("COLORTERM", "").lower() in {"truecolor", "24bit"}:
        return "truecolor"
    if any(name in term for name in TRUECOLOR):
        return "truecolor"
    if term == "xterm" or any(name in term for name in CUBE):
        return "256"
    return "16"
