"""A corner of the table, to judge a theme by."""

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.reactive import var

from tapete.client.i18n import _
from tapete.core.cards import FRENCH, SPANISH
from tapete.themes import cards
from tapete.themes.cards import CardSize
from tapete.themes.picture import Ink, Picture, overlap
from tapete.tui.look import Look
from tapete.tui.widgets.card import CARD_SIZES
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, styled

SAMPLES = SPANISH.read("7o 1b 1e 12c"), FRENCH.read("Tc Kd As Qh")
WIDTHS = {CardSize.COMPACT: 39, CardSize.SMALL: 29, CardSize.LARGE: 49}


def sample_cards(size: CardSize, ink: Ink) -> Picture:
    """Every suit of both decks and a back; in a compact window, one row of them."""
    spanish, french = ([cards.face(card, size, ink) for card in deck] for deck in SAMPLES)
    if size is CardSize.COMPACT:
        row = [cards.back(size, ink), *spanish[1:3], *french[2:]]
        return overlap(*((picture, at * (size.width + 1), 0) for at, picture in enumerate(row)))
    spread = WIDTHS[size] - size.width
    below = size.height + len(spanish)
    return overlap(
        *((picture, at * spread // 3, at) for at, picture in enumerate(spanish)),
        *((p, at * spread // 4, below) for at, p in enumerate([cards.back(size, ink), *french])),
    )


class ThemePreview(Vertical):
    DEFAULT_CSS = """
    ThemePreview { align-vertical: middle; & > Text { margin-top: 1; text-align: center; } }
    """

    size_class = var(SizeClass.STANDARD, init=False)
    look: var[Look | None] = var(None, init=False, always_update=True)

    def __init__(self) -> None:
        super().__init__()
        self._cards, self._words = PictureWidget(), Text()

    def compose(self) -> ComposeResult:
        yield Center(self._cards)
        yield self._words

    def watch_look(self) -> None:
        if self.look:
            size = CardSize.COMPACT if self.size_class.narrow else CARD_SIZES[self.size_class]
            self._cards.picture = sample_cards(size, self.look.ink)
            self._cards.refresh()
            samples = {"accent": _("Your turn"), "good": _("Won"), "bad": _("Lost")}
            words = [styled(text, role, bold=True) for role, text in samples.items()]
            self._words.text = Content("   ").join(words)

    watch_size_class = watch_look
