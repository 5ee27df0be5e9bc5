"""The menu's pictures: "logo", "logo_large", "snake_small" and "snake_large"."""

from functools import cache

from tapete.themes.picture import Ink, Picture
from tapete.themes.sheet import paint, sheet_for


@cache
def sprite(name: str, ink: Ink = Ink.COLOUR) -> Picture:
    role = "logo" if name.startswith("logo") else "good"
    return paint(sheet_for("menu", ink)[name], ink, role)
