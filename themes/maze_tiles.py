"""How one cell of a maze looks, at each size.

A scale is a cell's side in pixels. A pixel is one column wide and half a row high, so it is square.
"""

from enum import IntEnum, auto
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from tapete.core.snake.maze import STEPS, Heading
from tapete.themes.picture import Cell, Ink, pixel_pair


class TileKind(IntEnum):
    """Where two share a character that can show only one, the later is shown."""

    OUTSIDE = auto()  # the half row under a maze of odd height
    FLOOR = auto()
    GHOST = auto()
    TONGUE = auto()
    WALL = auto()
    WALL_TOP = auto()
    BODY = auto()
    BAND = auto()
    PORTAL = auto()
    FOOD = auto()
    BONUS = auto()
    HEAD = auto()
    CRASH = auto()


FLESH = TileKind.BODY, TileKind.BAND


class Tile(NamedTuple):
    kind: TileKind
    number: int = 0  # which snake, or which pair of portals
    heading: Heading = Heading.RIGHT
    joins: str = "lr"  # the initials of the sides where the body goes on, in alphabetical order


class Skin(NamedTuple):
    """Each snake has markings as well as a colour, so that colour is never needed."""

    body: str
    head: str
    band: str
    banding: str  # which cells along its trail are bands
    pattern: str  # without colour, or in ASCII
    halves: str  # at scale 1 without colour: the upper half, the lower, and both
    heads: str  # likewise: in the upper half, and in the lower
    lines: str = ""  # without colour: one for each of BENDS, in place of the pattern


SKINS = (
    Skin("snake_body", "snake_head", "snake_bonus", "..#", "█", "▀▄█", "@a"),
    Skin("snake_2", "snake_2_head", "snake_2_head", ".#", "═", "`_=", "Bb", "═║╗╔╝╚"),
    Skin("snake_3", "snake_3_head", "snake_3_head", "...##", "━", "'.-", "Cc", "━┃┓┏┛┗"),
    Skin("snake_4", "snake_4_head", "snake_4", ".", "≈", "^v~", "Dd"),
)
BENDS = "lr", "du", "dl", "dr", "lu", "ru"
# A body leaves a gap above it and to its right, so that its coils never run together.
COILS = dict(zip(BENDS, ("▆▆", "█▌", "▆▖", "▆▆", "█▌", "█▙"), strict=True))  # at scale 2
COILS |= {"l": "▆▃", "r": "▃▆", "u": "▜▘", "d": "▟▖"}
PLAIN_HALVES = '",#'  # for walls, and for the first snake in ASCII
FLOOR = "snake_floor"
ROLES = {
    TileKind.OUTSIDE: "table",
    TileKind.FLOOR: FLOOR,
    TileKind.GHOST: "snake_ghost",
    TileKind.WALL: "snake_wall",
    TileKind.WALL_TOP: "snake_wall",
    TileKind.TONGUE: "snake_food",
    TileKind.PORTAL: "snake_portal",
    TileKind.FOOD: "snake_food",
    TileKind.BONUS: "snake_bonus",
    TileKind.CRASH: "bad",
}

# A face is written on the head's colour, in as many whole rows as the scale gives.
FACES = {
    Heading.UP: {2: ["''"], 3: ["• •"], 4: ["▘••▝", "    "]},
    Heading.DOWN: {2: [".."], 3: ["• •"], 4: ["    ", "▖••▗"]},
    Heading.LEFT: {2: [": "], 3: [":  "], 4: ["▘•  ", "▖•  "]},
    Heading.RIGHT: {2: [" :"], 3: ["  :"], 4: ["  •▝", "  •▗"]},
}
CORNERS = "▘▝▖▗"  # of a face, where the floor rounds it off
DAZED = {2: ["><"], 3: ["x x"], 4: ["x  x", " ~~ "]}
PORTAL_FACES = {2: ["??"], 3: ["(?)"], 4: ["╭??╮", "╰??╯"]}  # ? is the pair's letter
# At scale 2 there are too few pixels for a sprite: characters, and their role.
MARKS = {TileKind.FOOD: (" ▘", "snake_band"), TileKind.BONUS: ("$$", "ink")}
# Shape alone must tell the tiles apart without colour, and so in ASCII, which may have none.
SHAPES = {
    TileKind.GHOST: "··",
    TileKind.WALL: "░░",
    TileKind.WALL_TOP: "░░",
    TileKind.HEAD: "@@",
    TileKind.CRASH: "><",
    TileKind.FOOD: "()",
    TileKind.BONUS: "$$",
}
# At scale 1, what can't pass for a half block: in the upper half, and in the lower.
HALF_SHAPES = {TileKind.CRASH: "Xx", TileKind.FOOD: "*o", TileKind.BONUS: "%$"}
# Likewise for each pair of portals, in the letters that nothing else uses.
HALF_PORTALS = [letter + letter.lower() for letter in "PQRSTUWYZEFGHIJKLMN"]

# `#` is the tile's own colour. A large ghost is a string of beads: it can't be taken for an
# obstacle, and a bead takes half the bytes of a whole cell.
PAINTS = {
    ".": FLOOR,
    "l": "snake_band",
    "t": "snake_wall_top",
    "w": "paper",
    "g": "snake_ghost_bead",
}
SPOTS = {3: {(0, 1), (1, 2)}, 4: {(1, 1), (0, 2), (1, 2), (2, 2), (1, 3)}}  # in place of a band
SPRITES = {
    3: {
        TileKind.FOOD: ".l. ### ###",
        TileKind.BONUS: ".#. #w# .#.",
        TileKind.WALL_TOP: "ttt ### ###",
        TileKind.GHOST: "... .g. ...",
    },
    4: {
        TileKind.FOOD: "..l. #### #### .##.",
        TileKind.BONUS: ".##. #w## #### .##.",
        TileKind.WALL_TOP: "tttt #### #### ####",
        TileKind.GHOST: ".gg. .gg. .... ....",
    },
}


def scales(ink: Ink) -> tuple[int, ...]:
    """Largest first. An odd scale splits characters in half, which is a last resort in ASCII
    or without colour.
    """
    return (4, 3, 2, 1) if ink is Ink.COLOUR else (4, 2, 1)


@cache
def character(upper: Tile, lower: Tile, x: int, y: int, scale: int, ink: Ink) -> Cell:
    """For two pixels, one above the other. The upper is at (x, y) within its cell."""
    if scale == 1 and (ink is not Ink.COLOUR or _shows_letter(upper, lower)):
        return _shared_character(upper, lower, ink)
    if ink is Ink.MONO:
        return _colourless_character(upper, x, y, scale)
    if ink is Ink.ASCII:
        return Cell(_shape(upper)[x * 2 // scale], "ink", _role(upper))
    if upper == lower and scale > 1 and (face := _face(upper, scale)):
        mark, bold = face[y // 2][x], upper.kind is not TileKind.HEAD  # bold eyes would cost bytes
        return Cell(mark, FLOOR if mark in CORNERS else "ink", _role(upper), bold)
    if scale == 2 and upper.kind in MARKS:
        marks, role = MARKS[upper.kind]
        return Cell(marks[x], role, _role(upper), bold=True)
    if scale == 2 and upper.kind in FLESH:
        return Cell(COILS[upper.joins][x], _role(upper), FLOOR)
    return pixel_pair(_pixel(upper, x, y, scale), _pixel(lower, x, (y + 1) % scale, scale))


def _colourless_character(tile: Tile, x: int, y: int, scale: int) -> Cell:
    shape = _shape(tile)[x * 2 // scale]
    if tile.kind in FLESH and (lines := SKINS[tile.number].lines):
        shape = _line(lines, tile.joins, x - (scale - 1) // 2, y)
    elif tile.kind in FLESH and tile.number == 0:
        upper, lower = (_is_body(tile.joins, x, y + down, scale) for down in (0, 1))
        shape = COILS[tile.joins][x] if scale == 2 else " ▀▄█"[upper + 2 * lower]
    return Cell(shape, "text", FLOOR)


def _line(lines: str, joins: str, x: int, y: int) -> str:
    """For a character that far from the one where the line bends."""
    across, down = lines[0], lines[1]
    if x == y == 0:
        return lines[BENDS.index(joins)] if joins in BENDS else across if joins in "lr" else down
    if y:
        return down if x == 0 and "d" in joins else " "
    return across if ("l" if x < 0 else "r") in joins else " "


def _is_body(joins: str, x: int, y: int, scale: int) -> bool:
    last = scale - 1
    if len(joins) == 1:  # a tail narrows to its tip
        from_body = {"l": x, "r": last - x, "u": y, "d": last - y}[joins]
        if from_body >= scale // 2 and (y != 2 if joins in "lr" else x != 1):
            return False
    if x == last or y == 0:
        return (y > 0 and "r" in joins) or (x < last and "u" in joins)
    bend = {(0, 1): "dr", (last - 1, 1): "dl", (0, last): "ru", (last - 1, last): "lu"}
    return scale < 4 or bend.get((x, y)) != joins


def _shows_letter(upper: Tile, lower: Tile) -> bool:
    """At scale 1 a portal's letter fills its character, which would hide half a snake."""
    other, chief = sorted((upper, lower))
    return chief.kind is TileKind.PORTAL and other.kind not in FLESH


def _role(tile: Tile) -> str:
    if tile.kind in FLESH:
        return SKINS[tile.number].body if tile.kind is TileKind.BODY else SKINS[tile.number].band
    return SKINS[tile.number].head if tile.kind is TileKind.HEAD else ROLES[tile.kind]


def _shape(tile: Tile) -> str:
    if tile.kind in FLESH:
        return SKINS[tile.number].pattern * 2
    if tile.kind is TileKind.PORTAL:
        return ascii_uppercase[tile.number] * 2
    return SHAPES.get(tile.kind, "  ")


def _face(tile: Tile, scale: int) -> list[str] | None:
    match tile.kind:
        case TileKind.HEAD:
            return FACES[tile.heading][scale]
        case TileKind.CRASH:
            return DAZED[scale]
        case TileKind.PORTAL:
            return [row.replace("?", ascii_uppercase[tile.number]) for row in PORTAL_FACES[scale]]
    return None


def _pixel(tile: Tile, x: int, y: int, scale: int) -> str:
    if scale == 1 and tile.kind is TileKind.BAND and tile.number:  # it would pass for the head
        return SKINS[tile.number].body
    if scale > 1 and tile.kind in FLESH:
        if not _is_body(tile.joins, x, y, scale):
            return FLOOR
        return _role(tile) if (x, y) in SPOTS[scale] else SKINS[tile.number].body
    if tile.kind is TileKind.TONGUE:
        across, down = STEPS[tile.heading]
        along = (x if across else y) if across + down > 0 else scale - 1 - (x if across else y)
        return _role(tile) if along < scale // 2 and (y == 2 if across else x == 1) else FLOOR
    sprite = SPRITES.get(scale, {}).get(tile.kind)
    return PAINTS.get(sprite.split()[y][x], _role(tile)) if sprite else _role(tile)


def _shared_character(upper: Tile, lower: Tile, ink: Ink) -> Cell:
    """Two cells in one character, without colour or half blocks, or with a portal's letter."""
    other, chief = sorted((upper, lower))
    above, below = (tile.kind >= TileKind.WALL for tile in (upper, lower))
    if chief.kind is TileKind.HEAD:
        shape = SKINS[chief.number].heads[chief is not upper]
    elif chief.kind is TileKind.PORTAL:
        shape = HALF_PORTALS[chief.number % len(HALF_PORTALS)][chief is not upper]
    elif chief.kind in HALF_SHAPES:
        shape = HALF_SHAPES[chief.kind][chief is not upper]
    else:
        patterned = chief.kind >= TileKind.BODY and (chief.number or ink is Ink.MONO)
        halves = SKINS[chief.number].halves if patterned else PLAIN_HALVES
        shape = f" {halves}"[above + 2 * below]
    if ink is Ink.MONO:
        return Cell(shape, "text", FLOOR)
    return Cell(shape, _role(chief), _role(other), bold=True)
