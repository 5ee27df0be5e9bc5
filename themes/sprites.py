"""The menu's pictures."""

from functools import cache

from tapete.themes.picture import Ink, Picture
from tapete.themes.sheet import in_characters

SIZES = {"logo": (47, 4), "logo_large": (71, 7), "snake_small": (14, 6), "snake_large": (20, 10)}


@cache
def sprite(name: str, ink: Ink = Ink.COLOUR) -> Picture:
    width, height = SIZES[name]
    return in_characters((name.center(width, "."),) * height, "accent")
