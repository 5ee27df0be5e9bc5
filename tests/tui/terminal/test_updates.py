from random import Random

import pyte
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset
from textual.strip import Strip

from tapete.tui.terminal.updates import Patches, ThriftyPatches


def test_thrifty_patches_draw_the_same_in_fewer_bytes():
    random, console = Random(1), Console(color_system="256", force_terminal=True)
    colours, flags = [None, "color(70)", "color(70)", "color(200)"], [None] * 6 + [True]

    def segment():
        colour, ground = random.choices(colours, k=2)
        bold, reverse = random.choices(flags, k=2)
        style = Style(color=colour, bgcolor=ground, bold=bold, reverse=reverse)
        return Segment(random.choice(["ab", "  "]), style)

    def seen(written):
        screen = pyte.Screen(20, 41)
        pyte.Stream(screen).feed(written + "!")
        cells = (screen.buffer[y][x] for y in range(41) for x in range(20))
        return [c._replace(fg="") if c.data == " " and not c.reverse else c for c in cells]

    patches = [(Offset(n % 2 * 9, n // 2), Strip([segment() for _ in range(4)])) for n in range(80)]
    full, thrifty = (kind(patches).render_segments(console) for kind in (Patches, ThriftyPatches))
    assert seen(thrifty) == seen(full)
    assert len(thrifty) < len(full)
