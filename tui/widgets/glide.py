"""A picture that slides across the screen. The game never waits for it: only the picture lags."""

from collections.abc import Callable
from time import monotonic

from textual.geometry import Offset
from textual.widget import Widget

from tapete.themes.picture import Picture
from tapete.tui.look import look_of
from tapete.tui.widgets.pictures import PictureWidget

SECONDS = 0.2


class Glide(PictureWidget):
    """It removes itself when it lands.

    `end` is asked at every frame, since the layout may change on the way.
    """

    DEFAULT_CSS = "Glide { layer: gliding; position: absolute; }"

    def __init__(
        self,
        picture: Picture,
        start: Offset,
        end: Callable[[], Offset],
        landed: Callable[[], object],
    ) -> None:
        super().__init__(picture)
        self._start, self._end, self._landed = start, end, landed
        self._began = monotonic()
        self.offset = start

    def launch(self, destination: Widget) -> None:
        """After the frame that answers the key, since mounting a widget would delay that one."""
        destination.call_after_refresh(destination.screen.mount, self)

    def on_mount(self) -> None:
        self._frames = self.set_interval(1 / look_of(self).frame_rate, self._next_frame)

    def _next_frame(self) -> None:
        left = 1 - (monotonic() - self._began) / SECONDS
        if left > 0:
            way, progress = self._end() - self._start, 1 - left**2
            self.offset = self._start + Offset(round(way.x * progress), round(way.y * progress))
        else:
            self._frames.stop()
            self._landed()
            self.remove()
