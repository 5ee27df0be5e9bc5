"""How far a replay has got. A click on the track goes there."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from tapete.client.figures import number
from tapete.tui.widgets.text import styled


class ReplayBar(Widget):
    """It lies over the right of the title bar, since a table needs every other row."""

    DEFAULT_CSS = """
    ReplayBar {
        position: absolute;
        layer: popup;
        dock: right;
        width: 22;
        height: 1;
        padding-right: 1;
        background: $panel;
    }
    """

    @dataclass
    class Pressed(Message):
        share: float

    step = reactive(0)
    speed: reactive[float] = reactive(1)

    def __init__(self, last: int) -> None:
        super().__init__()
        self._last = last

    @property
    def _counter(self) -> str:
        last = number(self._last)
        counter = f" {number(self.step):>{len(last)}}/{last}"
        return counter if self.speed == 1 else f"{counter} x{self.speed:g}"

    @property
    def _track(self) -> int:
        return max(2, self.size.width - len(self._counter))

    def render(self) -> Content:
        knob = round((self._track - 1) * (self.step / self._last if self._last else 1))
        return Content.assemble(
            styled("─" * knob + "■", "accent", bold=True),
            styled("·" * (self._track - knob - 1), "muted"),
            styled(self._counter, "text"),
        )

    def on_click(self, event: events.Click) -> None:
        if event.x < self._track:
            self.post_message(self.Pressed(event.x / (self._track - 1)))
