"""Rows of cards: the board, a hand that is shown, and the player's own."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from tapete.client.games.poker.hand_names import arranged, capital, holding_name
from tapete.client.i18n import _
from tapete.core.cards import Card, FrenchCard
from tapete.core.poker.events import Drew
from tapete.core.poker.hand import HOLE_CARDS
from tapete.core.poker.view import ChipsView, PokerView
from tapete.themes.cards import CardSize
from tapete.themes.picture import Picture, lettering, paste
from tapete.tui.games.poker.shown import Scene, ScenePart
from tapete.tui.widgets.card import CardWidget, NoFace
from tapete.tui.widgets.text import Text, styled

Row = Sequence[FrenchCard | NoFace]
PLAYS = "▲"


def cards_of(view: PokerView, seat: int) -> Row:
    """Backs for the cards that can't be seen, and nothing for a hand that is out."""
    count, known = HOLE_CARDS.get(view.variant, 5), arranged(view.hands[seat])
    out = isinstance(view, ChipsView) and not view.players[seat].in_hand
    return [*known, *[NoFace.SLOT if out else NoFace.BACK] * (count - len(known))]


def with_badge(picture: Picture, badge: str, colour: str = "accent") -> Picture:
    """A word or a mark in a card's lower left corner."""
    label = lettering([f" {badge} "[: len(picture[0])]], "on_accent", colour, bold=True)
    return paste(picture, label, 0, len(picture) - 1)


class BadgedCard(CardWidget):
    badge = var("", init=False)

    def _picture_of(self, card: Card | NoFace) -> Picture:
        picture = super()._picture_of(card)
        if isinstance(card, NoFace) or not self.badge:
            return picture
        return with_badge(picture, self.badge, "accent" if self.badge == PLAYS else "lit")

    def watch_badge(self) -> None:
        self._paint()


class CardRow(HorizontalGroup):
    DEFAULT_CSS = """
    CardRow { width: auto; & > .spaced { margin-left: 1; } }
    """

    def __init__(self, count: int, dealer: Widget | None = None) -> None:
        """New cards glide from `dealer`."""
        self.cards = [BadgedCard(classes="spaced" if number else "") for number in range(count)]
        super().__init__(*self.cards)
        for card in self.cards:
            card.dealt_from = dealer

    def show(
        self,
        cards: Row,
        size: CardSize,
        winning: frozenset[FrenchCard] | None,
        new: Sequence[FrenchCard] = (),
    ) -> None:
        padded = [*cards, *[NoFace.SLOT] * (len(self.cards) - len(cards))]
        for place, card in zip(self.cards, padded, strict=True):
            plays = winning is not None and card in winning
            place.card_size, place.dim = size, winning is not None and not plays
            place.badge = PLAYS if plays else _("new") if card in new and not winning else ""
            place.card = card


def show_own_cards(row: CardRow, scene: Scene) -> None:
    view, seat = scene.view, scene.near
    folded = isinstance(view, ChipsView) and not view.players[seat].in_hand
    drawn = next((event.drawn for event in view.recent if isinstance(event, Drew)), ())
    winning = frozenset[FrenchCard]() if folded else scene.winning
    row.show(cards_of(view, seat), scene.fit.cards, winning, drawn)


@dataclass(frozen=True)
class Choosing:
    """An exchange that the player is making."""

    keys: tuple[str, ...]
    marked: frozenset[FrenchCard] = frozenset()
    cursor: int | None = None
    advised: frozenset[FrenchCard] = frozenset()  # the best cards to keep


class FiveCards(ScenePart):
    """The near hand in draw and the duel. Under it goes its name, or the keys that mark cards."""

    DEFAULT_CSS = """
    FiveCards {
        height: auto;
        & > Center { height: auto; }
        BadgedCard { margin-top: 1; }
        BadgedCard.spaced { margin: 1 0 0 1; }
        & > Text { height: 1; text-align: center; }
    }
    """

    @dataclass
    class Pressed(Message):
        number: int

    choosing: var[Choosing | None] = var(None, init=False)

    def __init__(self, dealer: Widget) -> None:
        super().__init__()
        self._row, self._caption = CardRow(5, dealer), Text()

    def compose(self) -> ComposeResult:
        yield Center(self._row)
        yield self._caption

    def watch_scene(self, scene: Scene) -> None:
        show_own_cards(self._row, scene)
        self.watch_choosing(self.choosing)

    def watch_choosing(self, choosing: Choosing | None) -> None:
        if self.scene is None:
            return
        for place in self._row.cards:
            marked = choosing is not None and place.card in choosing.marked
            if place.styles.offset.y.value != -marked:
                place.offset = (0, -marked)
        if choosing:
            self._caption.text = self._keys(choosing)
        else:
            name = capital(holding_name(self.scene.view, self.scene.near))
            self._caption.text = styled(name, "accent", bold=True)

    def _keys(self, choosing: Choosing) -> Content:
        labels = []
        for number, (key, place) in enumerate(zip(choosing.keys, self._row.cards, strict=True)):
            advice = _("keep") if place.card in choosing.advised else ""
            words = f"{key} {_('out') if place.card in choosing.marked else advice}".strip()
            # No-break spaces, because centring would trim plain ones from the ends of the line.
            words = words.center(place.card_size.width).replace(" ", "\N{NO-BREAK SPACE}")
            colours = ("on_accent", "accent") if number == choosing.cursor else ("accent", None)
            labels.append(styled(Content(words), *colours, bold=True))
        return Content(" ").join(labels)

    def on_click(self, event: events.Click) -> None:
        """Anywhere in a card's column, which makes a larger target for a finger."""
        for number, place in enumerate(self._row.cards):
            if event.screen_x in place.region.column_range:
                self.post_message(self.Pressed(number))
