"""How colours look: WCAG contrast, and distance as seen with each kind of colour blindness."""

import math

from rich.color import Color
from rich.terminal_theme import TerminalTheme

# A name's colour is the terminal's choice. These are xterm's, on its black ground.
XTERM_NORMAL = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
XTERM_BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
XTERM = TerminalTheme(
    (0, 0, 0),
    (229, 229, 229),
    [tuple(bytes.fromhex(colour)) for colour in XTERM_NORMAL.split()],
    [tuple(bytes.fromhex(colour)) for colour in XTERM_BRIGHT.split()],
)

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# From linear RGB, scaled so that white is (1, 1, 1). The middle row is luminance.
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8728))


def linear(colour):
    channels = Color.parse(colour).get_truecolor(XTERM).normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def through(matrix, channels):
    sums = (sum(a * b for a, b in zip(row, channels, strict=True)) for row in matrix)
    return [min(1, max(0, total)) for total in sums]


def contrast(one, other):
    darker, lighter = sorted(through(TO_XYZ, linear(colour))[1] for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def lab(colour, vision):
    seen = through(TO_XYZ, through(VISION[vision], linear(colour)))
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in seen)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def distance(one, other, vision):
    """CIE76: about 2 can just be told apart, and 20 is plainly another colour."""
    return math.dist(lab(one, vision), lab(other, vision))
