"""A named rival's face."""

from textual.reactive import var

from tapete.themes.sprites import portrait
from tapete.tui.look import look_of
from tapete.tui.widgets.pictures import PictureWidget


class Portrait(PictureWidget):
    """It takes no room for a person, or for a bot that is only a level."""

    rival: var[str | None] = var(None, init=False)

    def __init__(self, rival: str | None = None) -> None:
        super().__init__()
        self.set_reactive(Portrait.rival, rival)
        self.set_reactive(PictureWidget.picture, portrait(rival or "", look_of(self).ink))

    def watch_rival(self, rival: str | None) -> None:
        self.picture = portrait(rival or "", look_of(self).ink)
