"""Sending the terminal just the cells that changed."""

from collections.abc import Iterable
from typing import cast

from rich.console import Console, RenderableType
from textual._compositor import CompositorUpdate
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

Patch = tuple[Offset, Strip]


class Patches(CompositorUpdate):
    def __init__(self, patches: Iterable[Patch]) -> None:
        self._patches = patches

    def render_segments(self, console: Console) -> str:
        return "".join(
            [f"\x1b[{y + 1};{x + 1}H{strip.render(console)}" for (x, y), strip in self._patches]
        )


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
    widget.app._display(widget.screen, cast(RenderableType, Patches(patches)))
