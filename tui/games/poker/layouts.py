"""Where the seats and the cards go, in each variant."""

from collections.abc import Iterator

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from tapete.client.games.poker.hand_names import arranged, capital, holding_name
from tapete.client.games.poker.labels import exchange_name
from tapete.client.i18n import _
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.view import DuelView
from tapete.themes.cards import CardSize
from tapete.tui.games.poker.cards import CardRow, FiveCards, Row, cards_of, show_own_cards
from tapete.tui.games.poker.fit import SeatStyle
from tapete.tui.games.poker.seat import SeatWidget, fixed
from tapete.tui.games.poker.shown import Scene, ScenePart
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.card import NoFace
from tapete.tui.widgets.text import Text, styled

MOST_PIPS = 10


class Headline(Text):
    """The pot, or who has won it. A click goes on to the next side pot."""

    DEFAULT_CSS = "Headline { height: 1; text-align: center; text-wrap: nowrap; }"

    class Pressed(Message):
        pass

    def on_click(self) -> None:
        self.post_message(self.Pressed())


class Layout(ScenePart):
    """All but the prompt and the buttons. One with no board puts `odds` in its middle."""

    DEFAULT_CSS = """
    Layout {
        height: 1fr;
        Center { height: auto; }
        #felt { height: 1fr; align-vertical: middle; }
        &.-with-odds #deck { display: none; }
    }
    """

    def __init__(self, scene: Scene, odds: Text) -> None:
        super().__init__()
        self.set_reactive(ScenePart.scene, scene)
        self.odds = odds
        self.headline = Headline(classes="may-shorten")
        self.five_cards: FiveCards | None = None

    def bound(self, part: ScenePart) -> Widget:
        return part.data_bind(ScenePart.scene)

    def watch_scene(self, scene: Scene) -> None:
        self.headline.text = scene.headline


class ChipsLayout(Layout):
    """Rivals sit along the top. On a large table, the first and last move to the sides."""

    DEFAULT_CSS = """
    ChipsLayout {
        #rivals { height: auto; layout: horizontal; align-horizontal: center; }
        #rivals.-lines { layout: vertical; max-height: 9; overflow-y: auto; }
        #middle { height: 1fr; align: center middle; }
        .side, .-gone { display: none; }
        &.-ring #felt { max-width: 120; margin: 0 1; border: round $table-line; }
        &.-ring #rivals { padding-top: 1; }
        #felt > Banner { display: none; height: 3; }
        &.-ring #felt > Banner { display: block; }
        &.-ring .side { display: block; }
        &.-ring .flank { display: none; }
        #middle > .side { height: 100%; align-vertical: middle; }
    }
    """

    def compose_seats(self, *felt: Widget) -> Iterator[Widget]:
        rivals = self.scene.rivals
        flanks = [rivals[0], rivals[-1]] if len(rivals) >= 3 else []
        seats = [SeatWidget(seat, classes="flank" if seat in flanks else "") for seat in rivals]
        self._rivals = Widget(*map(self.bound, seats), id="rivals")
        sides = [self.bound(SeatWidget(seat, classes="side")) for seat in flanks]
        self._all_in = Banner(role="bad")
        yield self._rivals
        yield Horizontal(
            *sides[:1], Vertical(self._all_in, *felt, id="felt"), *sides[1:], id="middle"
        )

    def watch_scene(self, scene: Scene) -> None:
        super().watch_scene(scene)
        self.set_class(scene.fit.ring, "-ring")
        self._all_in.text = _("All-in") if scene.fit.ring and scene.all_in_moment else ""
        self._rivals.set_class(scene.fit.seats is SeatStyle.LINE, "-lines")


class HoldemLayout(ChipsLayout):
    DEFAULT_CSS = """
    HoldemLayout {
        #near > .beside { width: 1fr; height: 100%; align: right middle; padding-right: 1; }
        #near > #holding { width: 1fr; height: 100%; padding-left: 1; content-align: left middle; }
    }
    """

    def compose(self) -> ComposeResult:
        self._board = CardRow(HAND_SIZE)
        self._hole = CardRow(2, dealer=self._board.cards[2])
        self._holding = Text(id="holding")
        for card in self._board.cards:
            card.dealt_from = self._board.cards[-1]
        yield from self.compose_seats(Center(self._board), self.headline)
        with HorizontalGroup(id="near"):
            near = self.bound(SeatWidget(self.scene.near, style=SeatStyle.MINI))
            yield Vertical(near, classes="beside")
            yield from (self._hole, self._holding)

    def watch_scene(self, scene: Scene) -> None:
        super().watch_scene(scene)
        self._board.show(scene.view.board, scene.fit.cards, scene.winning)
        show_own_cards(self._hole, scene)
        name = capital(holding_name(scene.view, scene.near))
        self._holding.text = styled(name, "accent", bold=True)


class DrawLayout(ChipsLayout):
    """Draw has no board. In its place lie the deck and the discards, or the hand to beat."""

    def compose(self) -> ComposeResult:
        self._middle = CardRow(HAND_SIZE)
        self.five_cards = FiveCards(dealer=self._middle.cards[1])
        yield from self.compose_seats(Center(self._middle, id="deck"), self.headline, self.odds)
        yield self.bound(self.five_cards)
        yield self.bound(SeatWidget(self.scene.near, style=SeatStyle.LINE, classes="near"))

    def watch_scene(self, scene: Scene) -> None:
        super().watch_scene(scene)
        self._middle.display = scene.fit.middle_cards is not None
        if size := scene.fit.middle_cards:
            self._middle.show(self._middle_cards(scene), size, scene.winning)

    def _middle_cards(self, scene: Scene) -> Row:
        view = scene.view
        if scene.award and scene.verdict and scene.fit.seats is not SeatStyle.FULL:
            rivals = [seat for seat in scene.award.contenders if seat != scene.near]
            return arranged(
                max(filter(None, map(view.ranking, rivals)), key=lambda hand: hand.strength).cards
            )
        if scene.fit.middle_cards is CardSize.COMPACT:  # too small to look like a deck
            return [NoFace.NOTHING] * HAND_SIZE
        discards = NoFace.BACK if any(view.exchanged) else NoFace.SLOT
        return NoFace.NOTHING, NoFace.BACK, NoFace.NOTHING, discards, NoFace.NOTHING


class DuelPlate(ScenePart):
    """A name, the rounds that it has taken, and how many cards it changed."""

    DEFAULT_CSS = "DuelPlate { height: 1; & > Text { height: 1; text-align: center; } }"

    def __init__(self, seat: int) -> None:
        self._text = Text()
        super().__init__(self._text)
        self.seat = seat

    def watch_scene(self, scene: Scene) -> None:
        view = scene.view
        assert isinstance(view, DuelView)
        score, count = view.scores[self.seat], view.exchanged[self.seat]
        rounds = _("{score} of {rounds}").format(score=score, rounds=view.rounds)
        if view.rounds <= MOST_PIPS:
            rounds = (" " if view.rounds <= 5 else "").join(
                "●" * score + "○" * (view.rounds - score)
            )
        colours = ("on_accent", "accent") if self.seat in view.to_move else ("text", "panel_raised")
        exchange = exchange_name(count) if count is not None and view.draw else ""
        self._text.text = Content.assemble(
            styled(
                fixed(set_cell_size(f" {scene.names.short(self.seat)}", 14)), *colours, bold=True
            ),
            styled(fixed(f" {rounds} "), "accent", "panel"),
            styled(fixed(f"{exchange} ".rjust(13)), "muted", "panel"),
        )


class DuelLayout(Layout):
    DEFAULT_CSS = """
    DuelLayout {
        #shown { height: 1; text-align: center; color: $table-muted; }
        &.-with-odds #shown, &.-with-odds Headline { display: none; }
    }
    """

    def compose(self) -> ComposeResult:
        self._far, self._far_name = CardRow(HAND_SIZE), Text(id="shown")
        self.five_cards = FiveCards(dealer=self._far.cards[2])
        yield self.bound(DuelPlate(self.scene.rivals[0]))
        yield Center(self._far)
        yield self._far_name
        yield Vertical(self.headline, self.odds, id="felt")
        yield self.bound(self.five_cards)
        yield self.bound(DuelPlate(self.scene.near))

    def watch_scene(self, scene: Scene) -> None:
        super().watch_scene(scene)
        [far] = scene.rivals
        self._far.show(cards_of(scene.view, far), scene.fit.cards, scene.winning)
        self._far_name.text = capital(holding_name(scene.view, far))


LAYOUTS = {"holdem": HoldemLayout, "draw": DrawLayout, "duel": DuelLayout}
