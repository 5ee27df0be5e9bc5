"""The playing time, as the statistics will count it."""

from collections.abc import Callable

from tapete.client.figures import clock
from tapete.tui.widgets.text import Text


class PlayClock(Text):
    """It starts at a move. The time stands still for a player who is away, and so does it."""

    DEFAULT_CSS = """
    PlayClock {
        width: 8;
        height: 1fr;
        padding-left: 1;
        color: $table-muted;
        content-align-vertical: middle;
    }
    """

    def __init__(self, seconds: Callable[[], int]) -> None:
        super().__init__(clock(seconds()))
        self._seconds = seconds

    def on_mount(self) -> None:
        self._timer = self.set_interval(0.5, self._tick, pause=True)

    def _tick(self) -> None:
        self.text = clock(self._seconds())

    def start(self) -> None:
        self._timer.resume()

    def stop(self) -> None:
        """The ending gives the final time."""
        self._timer.pause()
        self.text = ""
