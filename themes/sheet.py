"""Sprite sheets: text files of drawings set side by side, each under its name.

In a drawing, a letter is a pixel in the colour that the legend gives it, and a dot is left bare.
With no colour, capitals are inked and small letters are not, so one drawing serves for both.
"""

from functools import cache
from pathlib import Path

from tapete.themes.picture import Cell, Ink, Picture, half_blocks, lettering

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


def sheet_for(name: str, ink: Ink) -> dict[str, Drawing]:
    """Without half blocks there are no square pixels, so ASCII has line art of its own."""
    return sheet(f"{name}_ascii" if ink is Ink.ASCII else name)


def paint(drawing: Drawing, ink: Ink, role: str, ground: str | None = None) -> Picture:
    """`role` colours line art, one-bit art and the letter X. `ground` fills what is bare."""
    draw = {Ink.COLOUR: in_colour, Ink.MONO: in_one_bit, Ink.ASCII: in_line_art}[ink]
    return draw(drawing, role, ground)


def in_colour(drawing: Drawing, role: str, ground: str | None) -> Picture:
    roles = {**legend(), "X": role, ".": ground}
    return half_blocks([[roles[pixel] for pixel in row.upper()] for row in drawing])


def in_one_bit(drawing: Drawing, role: str, ground: str | None) -> Picture:
    inked = [[pixel.isupper() for pixel in row] for row in drawing]
    return tuple(
        tuple(Cell(ONE_BIT[pair], role, ground) for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(inked[::2], inked[1::2], strict=True)
    )


def in_line_art(drawing: Drawing, role: str, ground: str | None) -> Picture:
    return lettering([row.replace(BLANK, " ") for row in drawing], role, ground, bold=True)
