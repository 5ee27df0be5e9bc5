"""The menu's pictures: the logo, and a tile for each game."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Center, VerticalGroup
from textual.reactive import var

from tapete.client.games.spec import Listing
from tapete.client.i18n import _
from tapete.themes.cards import CardSize
from tapete.themes.emblem import emblem_picture
from tapete.themes.font import big_letters
from tapete.themes.picture import Ink, lettering
from tapete.themes.sprites import sprite
from tapete.tui.look import look_of
from tapete.tui.widgets.buttons import Action, KeyButton
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.sizes import SizeClass


class Logo(PictureWidget):
    size_class = var(SizeClass.STANDARD)

    def watch_size_class(self, size_class: SizeClass) -> None:
        ink = look_of(self).ink
        if size_class.narrow:
            rows = None if ink is Ink.ASCII else big_letters("Tapete")
            self.picture = lettering(rows or ["T A P E T E"], "logo", None)
        else:
            self.picture = sprite("logo_large" if size_class is SizeClass.LARGE else "logo", ink)


class Emblem(PictureWidget):
    size_class = var(SizeClass.STANDARD)

    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self._emblem = listing.emblem

    def watch_size_class(self, size_class: SizeClass) -> None:
        size = CardSize.LARGE if size_class is SizeClass.LARGE else CardSize.SMALL
        self.picture = emblem_picture(self._emblem, size, look_of(self).ink)


class GameTile(VerticalGroup):
    size_class = var(SizeClass.STANDARD)

    def __init__(self, listing: Listing, key: str, choose: Callable[[], object]) -> None:
        super().__init__()
        self.listing = listing
        self.button = KeyButton(Action(key, _(listing.title), choose), focusable=True)

    def compose(self) -> ComposeResult:
        yield Center(Emblem(self.listing).data_bind(GameTile.size_class))
        yield self.button

    def on_click(self) -> None:
        self.screen.set_focus(self.button)
        self.button.press()
