"""A layout that sets buttons in centred rows, and wraps them as words are wrapped."""

from collections.abc import Iterator, Mapping
from typing import Protocol, cast

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

ROOMY_GAP, TIGHT_GAP = 2, 1
WIDEST_TALL = 22
TALL_ROWS = 2  # more would crowd a phone

Row = dict[Widget, int]  # each with its width


class Shrinkable(Protocol):
    def least_width(self, rows: int) -> int:
        """With that many rows for its words."""


class FlowLayout(Layout):
    """Buttons of one row are as wide as their words. Taller ones are for fingers, so they share
    out the width, and their rows lie apart.
    """

    name = "flow"

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        if not children:
            return []
        height = children[0].styles.height
        tall = int(height.value) if height else 1
        step = tall + (tall > 1)
        most = TALL_ROWS if tall > 1 else len(children)
        if parent.styles.height and not parent.styles.height.is_auto:
            most = (size.height + step - tall) // step
        placements: list[WidgetPlacement] = []
        for number, row in enumerate(_fitting_rows(children, size, tall, most)):
            if tall > 1:
                row = _stretched(row, size.width)
            placements += _centred(row, Region(0, number * step, size.width, tall))
        return placements


def _fitting_rows(children: list[Widget], size: Size, tall: int, most: int) -> list[Row]:
    rows = _rows({child: child.get_content_width(size, size) for child in children}, size.width)
    for lines in range(1, tall + 1):
        if len(rows) > most:
            least = {child: cast(Shrinkable, child).least_width(lines) for child in children}
            rows = _rows(least, size.width)
    return _evened(rows, size.width) if tall > 1 else rows


def _rows(widths: Mapping[Widget, int], room: int) -> list[Row]:
    rows: list[Row] = []
    left = 0
    for child, width in widths.items():
        if not rows or width > left:
            rows.append({})
            left = room
        rows[-1][child] = min(width, room)
        left -= width + TIGHT_GAP
    return rows


def _evened(rows: list[Row], room: int) -> list[Row]:
    """As many rows, with the widest as narrow as it can be."""
    widths = {child: width for row in rows for child, width in row.items()}
    tries = (_rows(widths, narrower) for narrower in range(max(widths.values()), room + 1))
    return next(tried for tried in tries if len(tried) <= len(rows))


def _stretched(row: Row, room: int) -> Row:
    """The narrowest grow first, so that the buttons end as alike as they can be."""
    row = dict(row)
    for _cell in range(room - sum(row.values()) - TIGHT_GAP * (len(row) - 1)):
        narrowest = min(row, key=row.__getitem__)
        row[narrowest] += row[narrowest] < WIDEST_TALL
    return row


def _centred(row: Row, room: Region) -> Iterator[WidgetPlacement]:
    spare, gaps = room.width - sum(row.values()), len(row) - 1
    gap = ROOMY_GAP if spare >= ROOMY_GAP * gaps else TIGHT_GAP
    x = (spare - gap * gaps) // 2
    for child, width in row.items():
        region = Region(x, room.y, width, room.height)
        yield WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, child)
        x = region.right + gap
