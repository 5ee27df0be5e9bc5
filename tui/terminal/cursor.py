"""Where the terminal's own cursor belongs. It is hidden, and magnifiers follow it."""

from typing import Protocol, runtime_checkable

from textual.geometry import Offset
from textual.widget import Widget
from textual.widgets import Input, OptionList


@runtime_checkable
class HasPointer(Protocol):
    @property
    def pointed_at(self) -> Widget:
        """The part of it that the arrows have reached, or else the one to read first."""


def cursor_place(focused: Widget) -> Offset:
    match focused:
        case Input():
            return focused.cursor_screen_offset
        case OptionList(highlighted=int(index)):
            line = focused._index_to_line.get(index, 0) - focused.scroll_offset.y
            return focused.content_region.offset + Offset(0, line)
        case HasPointer():
            return focused.pointed_at.content_region.offset
    return focused.content_region.offset
