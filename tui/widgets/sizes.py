"""The four shapes of window that every screen is laid out for."""

from enum import Enum

from textual.dom import DOMNode
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget


class SizeClass(Enum):
    """Each value is the least window of that class."""

    COMPACT = Size(44, 20)
    UPRIGHT = Size(44, 36)  # a phone
    STANDARD = Size(80, 24)
    LARGE = Size(112, 34)

    @classmethod
    def of(cls, window: Size) -> "SizeClass":
        return next((size for size in reversed(cls) if size.fits(window)), cls.COMPACT)

    def fits(self, window: Size) -> bool:
        return window.width >= self.value.width and window.height >= self.value.height

    @property
    def narrow(self) -> bool:
        return self in (SizeClass.COMPACT, SizeClass.UPRIGHT)

    def mark(self, node: DOMNode) -> None:
        """Give the node the CSS class of that name, such as `-compact`, and perhaps `-narrow`."""
        wanted = {f"-{size.name.lower()}": size is self for size in SizeClass}
        wanted["-narrow"] = self.narrow
        if any(node.has_class(name) != on for name, on in wanted.items()):
            node.update_classes(wanted)


def too_small(window: Size) -> bool:
    return not SizeClass.COMPACT.fits(window)


class Responsive(Widget):
    """A container that follows the window's size class, as a reactive and as a CSS class.

    Textual's own breakpoints go by width or by height, and these need both.
    """

    size_class = var(SizeClass.STANDARD, init=False)

    def __init__(self) -> None:
        super().__init__()
        self.set_reactive(Responsive.size_class, SizeClass.of(self.app.size))
        self.size_class.mark(self)

    def on_resize(self) -> None:
        size_class = SizeClass.of(self.app.size)
        size_class.mark(self)
        self.size_class = size_class
