"""Rendering only the cells that have changed.

For any change, Textual renders nearly every widget on the screen, even those that others cover.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from rich.console import RenderableType
from textual._compositor import ChopsUpdate, Compositor, CompositorMap, ReflowResult
from textual._context import visible_screen_stack
from textual.geometry import Offset, Region, Size
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tapete.tui.terminal.updates import Patch, Patches

Span = tuple[int, int]  # the columns from the first, up to the second


class Sprite(NamedTuple):
    """Lines that lie over every widget. Moving them needs no layout."""

    region: Region
    lines: Sequence[Strip]


class SparseCompositor(Compositor):
    def __init__(self) -> None:
        super().__init__()
        self.sprites: Sequence[Sprite] = ()

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        """Textual also takes a new painting order for a change. Showing one widget renumbers all
        its siblings, so the whole screen would be drawn again.
        """
        before, dirty, same_size = (
            _places(self._full_map),
            set(self._dirty_regions),
            size == self.size,
        )
        result = super().reflow(parent, size)
        self._full_map_invalidated = False  # or the next look at a region would lay it out again
        if same_size:
            moved = before ^ _places(self._full_map)
            self._dirty_regions = dirty | {shown for _widget, _region, shown in moved if shown}
        return result

    def render_update(
        self,
        full: bool = False,
        screen_stack: list[Screen[Any]] | None = None,
        simplify: bool = False,
    ) -> RenderableType | None:
        """Patches are quicker even when every cell is dirty. Only a screenshot asks for `full`."""
        if full:
            return super().render_update(full, screen_stack, simplify)
        visible_screen_stack.set(screen_stack or [])
        return self.render_partial_update()

    def render_partial_update(self) -> ChopsUpdate | None:
        dirty: dict[int, list[Span]] = defaultdict(list)
        for y, left, right in self._regions_to_spans(self._dirty_regions):
            dirty[y].append((left, right))
        self._dirty_regions.clear()
        patches = sorted(self._patches(dirty), key=lambda patch: (patch[0].y, patch[0].x))
        return cast(ChopsUpdate, Patches(_joined(patches))) if patches else None

    def _patches(self, dirty: dict[int, list[Span]]) -> Iterator[Patch]:
        """Each widget, from the front, draws the dirty cells that are still left."""
        for region, drawn in reversed(self.sprites):
            for run in _take(dirty, region):
                yield (
                    run.offset,
                    drawn[run.y - region.y].crop(run.x - region.x, run.right - region.x),
                )
        for widget, (region, clip) in self.visible_widgets.items():
            if not any(dirty.values()):
                return
            if runs := _take(dirty, region.intersection(clip)):
                top = runs[0].y
                rows = Region(0, top - region.y, region.width, runs[-1].bottom - top)
                lines = widget.render_lines(rows)
                for run in runs:
                    line = lines[run.y - top]
                    yield run.offset, line.crop(run.x - region.x, run.right - region.x)


def _places(layout: CompositorMap) -> set[tuple[Widget, Region, Region]]:
    return {(widget, at.region, at.visible_region) for widget, at in layout.items()}


def _take(dirty: dict[int, list[Span]], region: Region) -> list[Region]:
    """Remove a region's cells from the dirty ones, and return them, from the top."""
    runs, first, last = [], region.x, region.right
    for y in region.line_range:
        if spans := dirty.get(y):
            dirty[y] = left_over = []
            for left, right in spans:
                start, end = max(left, first), min(right, last)
                if start < end:
                    runs.append(Region(start, y, end - start, 1))
                    left_over += [(a, b) for a, b in ((left, start), (end, right)) if a < b]
                else:
                    left_over.append((left, right))
    return runs


def _joined(patches: list[Patch]) -> list[Patch]:
    """Neighbours are sent as one, with no move of the cursor between them."""
    groups: list[tuple[Offset, list[Strip]]] = []
    reached = None
    for place, strip in patches:
        if place != reached:
            groups.append((place, []))
        groups[-1][1].append(strip)
        reached = place + Offset(strip.cell_length, 0)
    return [(place, Strip.join(strips)) for place, strips in groups]


def render_sparsely(screen: Screen[Any]) -> None:
    screen._compositor = SparseCompositor()


def show_sprites(screen: Screen[Any], sprites: Sequence[Sprite]) -> None:
    """In place of those before, at once."""
    compositor = cast(SparseCompositor, screen._compositor)
    for sprite in (*compositor.sprites, *sprites):
        compositor._dirty_regions.add(sprite.region.intersection(compositor.size.region))
    compositor.sprites = sprites
    screen._on_timer_update()
    if compositor._dirty_regions and not screen.app._batch_count:
        screen._compositor_refresh()
