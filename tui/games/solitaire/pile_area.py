"""All the places of a variant, drawn from a view, and the cards that glide between them."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Offset

from tapete.client.games.solitaire.scene import SolitaireScene
from tapete.client.i18n import _
from tapete.core.solitaire.moves import (
    DEAL_ROW,
    DRAW,
    FOUNDATION,
    PILES,
    STOCK,
    TURN,
    WASTE,
    read_move,
)
from tapete.core.solitaire.variants import Cards
from tapete.core.solitaire.view import Moved, SolitaireView
from tapete.tui.games.solitaire.card_pictures import suit_name
from tapete.tui.games.solitaire.layout import Layout, foundation_count
from tapete.tui.games.solitaire.pile import Caption, Contents, PileWidget
from tapete.tui.look import look_of
from tapete.tui.widgets.glide import Glide
from tapete.tui.widgets.sizes import Responsive


class PileArea(Responsive):
    DEFAULT_CSS = """
    PileArea {
        height: 1fr;
        layout: grid;
        grid-size: 2;
        grid-columns: auto 1fr;
        grid-rows: auto 1fr;
        & > Horizontal { height: auto; align-horizontal: center; }
        & > #hand { width: auto; }
        & > #foundations { align-horizontal: right; }
        & > #piles { height: 1fr; column-span: 2; }
        & > #piles > PileWidget { height: 1fr; }
        &.-upright {
            layout: vertical;
            & > #hand { dock: bottom; width: 1fr; }
            & > #foundations { align-horizontal: center; }
        }
    }
    """

    def __init__(self, scene: SolitaireScene) -> None:
        super().__init__()
        rules, self._scene = scene.view.rules, scene
        # Spider's foundations are numbered, and fill from the left.
        foundations = range(foundation_count(rules)) if rules.whole_suits else rules.suits
        self._rows = {
            "hand": [*[STOCK] * rules.has_stock, *[WASTE] * bool(rules.draw), *rules.cells],
            "foundations": [f"{FOUNDATION}{suit}" for suit in foundations],
            "piles": list(rules.piles),
        }
        self.places = {
            place: PileWidget(rules, place) for row in self._rows.values() for place in row
        }

    @property
    def _view(self) -> SolitaireView:
        return self._scene.view

    def compose(self) -> ComposeResult:
        for name, row in self._rows.items():
            yield Horizontal(*(self.places[place] for place in row), id=name)

    def use(self, layout: Layout) -> None:
        rows = layout.hand, layout.foundations, layout.piles
        for places, (card, pitch) in zip(self._rows.values(), rows, strict=True):
            for place in places:
                pile = self.places[place]
                pile.styles.width = pitch * (layout.waste_columns if place == WASTE else 1)
                pile.styles.padding = (0, 0, 0, (pitch - card.width) // 2)
                pile.stack.styles.height = "1fr" if place in PILES else card.height
                pile.stack.card_size, pile.stack.roomy = card, layout.roomy
        self.styles.width = layout.width
        self.show(self._scene)

    def pile_at(self, point: Offset) -> PileWidget | None:
        return next((pile for pile in self.places.values() if pile.region.contains(*point)), None)

    def show(self, scene: SolitaireScene) -> None:
        before, view, self._scene = self._view, scene.view, scene
        selection = scene.selection if scene.at_play else None
        glides = [
            (self.places[origin].stack.screen_offset_of(len(cards)), target, cards)
            for origin, target, cards in (_changes(before, view) if look_of(self).motion else ())
        ]
        marks = selection.marks(view) if selection else {}
        pointed = selection.pointed(view) if selection and scene.keys else None
        for place, pile in self.places.items():
            contents = self._contents(place)
            if len(contents.cards) < len(pile.stack.contents.cards):
                pile.stack.away = 0
            pile.stack.contents = contents
            width = pile.stack.card_size.width
            pile.caption = Caption(self._name_of(pile), width, marks.get(place), place == pointed)
        for start, target, cards in glides:
            self._glide(cards, start, self.places[target])

    def _contents(self, place: str) -> Contents:
        view = self._view
        if place == STOCK:
            can_turn = not view.stock and view.waste and view.passes_left != 0
            return Contents((), view.stock, _("turn") if can_turn else "")
        if place in PILES:
            return Contents(view.cards(place), view.face_down[PILES.index(place)])
        if place[0] != FOUNDATION:
            return Contents(view.cards(place))
        if view.rules.whole_suits:
            length = view.rules.suit_length
            kings = [card for cards in view.foundations for card in cards[length - 1 :: length]]
            return Contents(tuple(kings[int(place[1]) :][:1]))
        suit = next(suit for suit in view.rules.suits if suit == place[1])
        return Contents(view.cards(place), when_empty=suit_name(suit, look_of(self).ink))

    def _name_of(self, pile: PileWidget) -> str:
        """The key that chooses it, or what it holds."""
        view, key, width = self._view, self._scene.key, pile.stack.card_size.width
        if pile.place == STOCK:
            words = _("Stock {count}").format(count=view.stock)
            return words if len(words) <= width else str(view.stock)
        if pile.place == WASTE:
            words = _("Waste {count}").format(count=len(view.waste))
            return words if len(words) <= width else key("solitaire.waste")[:width]
        if pile.place in PILES:
            return pile.place
        if pile.place in view.rules.cells:
            return str(key("solitaire.cell"))[:width]
        return "" if view.rules.whole_suits else key("solitaire.up")[:width]

    def _glide(self, cards: Cards, start: Offset, target: PileWidget) -> None:
        stack = target.stack
        if stack.contents.cards[-len(cards) :] != cards or not stack.pieces:
            return  # they completed a suit, and went up
        end = stack.region.offset + stack.spread(stack.contents.cards)[-1].at - (0, len(cards) - 1)
        stack.away += len(cards)
        landed = partial(self._land, target, len(cards))
        Glide(stack.lifted(cards), start, lambda: end, landed).launch(self)

    def _land(self, pile: PileWidget, count: int) -> None:
        pile.stack.away = max(0, pile.stack.away - count)


def _changes(before: SolitaireView, view: SolitaireView) -> Iterator[tuple[str, str, Cards]]:
    """From where to where cards went, if the two views are one move apart."""
    if len(view.events) == len(before.events) + 1:
        yield from _journeys(view.events[-1])
    elif len(view.events) == len(before.events) - 1:
        for origin, target, cards in _journeys(before.events[-1]):
            yield target, origin, cards


def _journeys(moved: Moved) -> Iterator[tuple[str, str, Cards]]:
    if moved.move == DEAL_ROW:
        yield from ((STOCK, pile, (card,)) for pile, card in zip(PILES, moved.cards, strict=False))
    elif moved.move == DRAW:
        yield STOCK, WASTE, moved.cards[-1:]
    elif moved.move != TURN:
        origin, target, _length = read_move(moved.move)
        yield origin, target + moved.cards[0].suit if target == FOUNDATION else target, moved.cards
