"""Sprite sheets: text files of drawings set side by side, each under its name.

In a drawing, a letter is a pixel in the colour that the legend gives it, and a dot is left bare.
With no colour, capitals are inked and small letters are not, so one drawing serves for both.
"""

from functools import cache
from pathlib import Path

from tapete.themes.picture import Cell, Picture, half_blocks

SHEETS = Path(__file__).with_name("sheets")
BLANK = "·"  # in line art, where a dot is a character like any other
ONE_BIT = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}

Drawing = tuple[str, ...]


@cache
def sheet(name: str) -> dict[str, Drawing]:
    drawings = {}
    for strip in (SHEETS / f"{name}.txt").read_text(encoding="utf-8").split("\n\n"):
        rows = [line.split() for line in strip.splitlines() if not line.startswith("# ")]
        for title, *drawing in zip(*rows, strict=True):
            drawings[title] = tuple(drawing)
    return drawings


@cache
def legend() -> dict[str, str]:
    return {letter: role for letter, (role,) in sheet("legend").items()}


def in_colour(drawing: Drawing, ground: str | None = None, suit: str = "ink") -> Picture:
    roles = legend() | {"X": suit}
    return half_blocks([[roles.get(pixel, ground) for pixel in row.upper()] for row in drawing])


def in_one_bit(drawing: Drawing, role: str, ground: str | None = None) -> Picture:
    inked = [[pixel.isupper() for pixel in row] for row in drawing]
    return tuple(
        tuple(Cell(ONE_BIT[pair], role, ground) for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(inked[::2], inked[1::2], strict=True)
    )


def in_characters(drawing: Drawing, role: str, ground: str | None = None) -> Picture:
    """Line art, where each character stands for itself."""
    return tuple(
        tuple(Cell(char, role, ground) for char in row.replace(BLANK, " ")) for row in drawing
    )
