"""Sending the terminal just the cells that changed."""

from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.style import Style
from textual._compositor import CompositorUpdate
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

Patch = tuple[Offset, Strip]
RESET = "\x1b[m"


class Patches(CompositorUpdate):
    def __init__(self, patches: Iterable[Patch]) -> None:
        self._patches = patches

    def render_segments(self, console: Console) -> str:
        return "".join(
            [f"\x1b[{y + 1};{x + 1}H{strip.render(console)}" for (x, y), strip in self._patches]
        )


class ThriftyPatches(Patches):
    """It sends only the colours that change from one run to the next, for a little more CPU."""

    def render_segments(self, console: Console) -> str:
        written, pen, row = [], Style(), None
        for (x, y), strip in self._patches:
            written.append(f"\x1b[{x + 1}G" if y == row else f"\x1b[{y + 1};{x + 1}H")
            row = y
            for text, style, _control in strip:
                codes, pen = _change_pen(pen, style or Style(), text.isspace(), console)
                written += codes, text
        return "".join(written) + RESET


@lru_cache(maxsize=1024)
def _change_pen(pen: Style, wanted: Style, blank: bool, console: Console) -> tuple[str, Style]:
    """The escape codes, and the style that they leave."""

    def codes(style: Style) -> str:
        return Strip([Segment("|", style)]).render(console).partition("|")[0]

    colour = wanted.color or (pen.color if blank and not wanted.reverse else None)
    lost = (pen.color and not colour) or (pen.bgcolor and not wanted.bgcolor)
    if lost or (bool(pen.bold), bool(pen.reverse)) != (bool(wanted.bold), bool(wanted.reverse)):
        return RESET + codes(wanted), wanted
    change = Style(
        color=None if colour == pen.color else colour,
        bgcolor=None if wanted.bgcolor == pen.bgcolor else wanted.bgcolor,
    )
    return codes(change), pen + change


def place_in_plain_sight(widget: Widget) -> Region | None:
    """Where it is, if it is all on show, with nothing over it, and is not about to move."""
    app = widget.app
    screen = app.screen
    visible = screen._compositor.visible_widgets
    if app._batch_count or screen._layout_required or widget not in visible:
        return None
    place, clip = visible[widget]
    for other, (region, _clip) in visible.items():  # front to back
        if other is widget:
            break
        if region.overlaps(place) and other.visible:
            return None
    return place if clip.contains_region(place) else None


def write_patches(widget: Widget, patches: Iterable[Patch]) -> None:
    """Write straight on its screen, for far less than the compositor would take."""
    widget.app._display(widget.screen, cast(RenderableType, ThriftyPatches(patches)))
