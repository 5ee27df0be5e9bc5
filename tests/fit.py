"""Finding what a screen means to show and a terminal doesn't get: cut off, covered or missing."""

import re
from itertools import product

import pytest
from textual.scroll_view import ScrollView
from textual.widgets import Static

from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import KeyButton
from tapete.tui.widgets.pictures import PictureWidget, size_of

UPRIGHT = (44, 36)
SIZES = [(44, 20), (80, 24), (200, 55)]
# Spanish and Portuguese are the longer, so they get the tight sizes.
WINDOWS = [("en", SIZES[2]), ("es", UPRIGHT), *product(("es", "pt"), SIZES[:2])]
WORD = re.compile(r"\w+")

every_window = pytest.mark.parametrize(
    ("language", "size"), WINDOWS, ids=[f"{code}-{w}x{h}" for code, (w, h) in WINDOWS]
)


async def assert_fits(seen):
    """A widget with the class `may-shorten` may lose words, as a line of someone's names can."""
    await seen.settle()
    lines = seen.lines
    faults = [fault for widget in _on_show(seen.screen) for fault in _faults(widget, lines)]
    if faults:
        pytest.fail("\n".join([*faults, *lines]), pytrace=False)


def _on_show(node):
    """Those that are displayed, less any that the player can scroll to."""
    for child in node.children:
        if child.display:
            scrolls = node.styles.overflow_y != "hidden" and node.max_scroll_y
            if not scrolls or node.scrollable_content_region.contains_region(child.region):
                if child.visible:  # a hidden container may place visible things
                    yield child
                yield from _on_show(child)


def _faults(widget, lines):
    region = widget.region
    if isinstance(widget, PictureWidget) and size_of(widget.picture).area:
        width, height = size_of(widget.picture)
        shown = widget.screen.find_widget(widget).visible_region if region.area else region
        if shown.width < width or shown.height < height:
            yield f"cut off: {widget!r} has {shown.size} for a picture of {width}x{height}"
    elif isinstance(widget, ScrollView) and not widget.size.area:
        yield f"no room: {widget!r}"
    elif isinstance(widget, Banner) and widget.text:
        if not region.area or widget.screen.find_widget(widget).visible_region != region:
            yield f"cut off: the banner {widget.text!r}"
    elif isinstance(widget, Static | KeyButton) and not widget.has_class("may-shorten"):
        rendered = widget.render()
        meant = "" if widget.children else getattr(rendered, "plain", "")
        rows = lines[max(region.y, 0) : max(region.bottom, 0)]
        shown = "".join(WORD.findall(" ".join(row[region.x : region.right] for row in rows)))
        if "".join(WORD.findall(meant)) not in shown:
            yield f"not all shown: {meant!r} in {widget!r} at {tuple(region)}"
