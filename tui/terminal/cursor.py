"""Where the terminal's own cursor belongs. It is hidden, and magnifiers follow it."""

from textual.geometry import Offset
from textual.widget import Widget
from textual.widgets import Input, OptionList


def cursor_place(focused: Widget) -> Offset:
    match focused:
        case Input():
            return focused.cursor_screen_offset
        case OptionList(highlighted=int(index)):
            line = focused._index_to_line.get(index, 0) - focused.scroll_offset.y
            return focused.content_region.offset + Offset(0, line)
    # A game's table names the part of it that the arrows have reached.
    part: Widget = getattr(focused, "pointed_at", focused)
    return part.content_region.offset
