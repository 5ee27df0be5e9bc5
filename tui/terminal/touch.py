"""Telling a finger from a mouse, which a terminal reports alike."""

from textual import events


class TouchDetector:
    """A mouse is reported as it hovers from cell to cell. A finger moves once at most, to the
    place that it taps.
    """

    def __init__(self) -> None:
        self._hovering = False
        self.is_mouse = False

    def follow(self, event: events.Event) -> None:
        hovering = isinstance(event, events.MouseMove) and not event.button
        self.is_mouse |= hovering and self._hovering
        self._hovering = hovering
