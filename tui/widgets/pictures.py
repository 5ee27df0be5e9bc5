"""The widget that paints cells."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from tapete.themes.picture import Cell, Picture
from tapete.tui.look import Look, look_of

CHARACTER, ROLES = itemgetter(0), itemgetter(1, 2, 3)  # of a Cell


class PictureWidget(Widget):
    """Shows a Picture, and is as large as it unless CSS says otherwise."""

    DEFAULT_CSS = "PictureWidget { width: auto; height: auto; }"

    picture: var[Picture] = var((), init=False)

    def __init__(self, picture: Picture = (), *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.set_reactive(PictureWidget.picture, picture)
        self._own_style = Style()

    def watch_picture(self, before: Picture, picture: Picture) -> None:
        resized = size_of(before) != size_of(picture)
        self.refresh(layout=resized and self.styles.auto_dimensions)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return size_of(self.picture).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.picture)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._own_style = self.rich_style  # it is slow to work out, so not for each line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        cells = self.picture[y] if y < len(self.picture) else ()
        return self.strip(cells).adjust_cell_length(self.size.width, self._own_style)

    def strip(self, cells: Sequence[Cell]) -> Strip:
        """What a cell leaves transparent takes the colours of the widget."""
        return strip_of(cells, look_of(self), self._own_style)


def strip_of(cells: Sequence[Cell], look: Look, under: Style) -> Strip:
    return Strip(
        Segment("".join(map(CHARACTER, run)), under + look.style(*roles))
        for roles, run in groupby(cells, ROLES)
    )


def filtered(strip: Strip, widget: Widget) -> Strip:
    """For what is drawn past Textual's own rendering, which would apply NO_COLOR and ASCII."""
    for line_filter in widget.get_line_filters():
        strip = strip.apply_filter(line_filter, widget.styles.background)
    return strip


def size_of(picture: Picture) -> Size:
    return Size(len(picture[0]) if picture else 0, len(picture))
