"""The pictures that are not cards: the menu's, and the rivals' portraits."""

from functools import cache

from tapete.themes.picture import Ink, Picture
from tapete.themes.sheet import paint, sheet_for


@cache
def sprite(name: str, ink: Ink = Ink.COLOUR) -> Picture:
    """One of "logo", "logo_large", "snake_small", "snake_large" and "trophy"."""
    role = "logo" if name.startswith("logo") else "good"
    return paint(sheet_for("menu", ink)[name], ink, role)


@cache
def portrait(rival: str, ink: Ink = Ink.COLOUR) -> Picture:
    """Of the rival with that id, 11x6 cells. It is empty for any other bot."""
    drawing = sheet_for("portraits", ink).get(rival)
    return paint(drawing, ink, "ink", "paper") if drawing else ()
