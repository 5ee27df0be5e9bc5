"""The viewer's own cards, between their name plate and what the hand is worth."""

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.reactive import var

from tapete.client.games.truco.card_order import rank_label
from tapete.client.games.truco.offers import CARD_ACTIONS
from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.seats import hand_facts, laid_by
from tapete.client.words import join
from tapete.core.cards import SpanishCard
from tapete.core.truco.cards import HAND_SIZE
from tapete.themes.cards import CardSize
from tapete.tui.games.truco.calls import ActionChosen
from tapete.tui.games.truco.plate import SeatWidget
from tapete.tui.widgets.card import CardWidget, NoFace
from tapete.tui.widgets.game_table import ScenePart
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, styled


class HandCard(VerticalGroup):
    """A card keeps its place, and so its key, for the whole hand."""

    DEFAULT_CSS = """
    HandCard {
        width: auto;
        margin-right: 1;
        &:last-of-type { margin-right: 0; }
        & > Text { width: 100%; height: 1; text-align: center; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.face, self.caption = CardWidget(), Text()

    def compose(self) -> ComposeResult:
        yield from (self.face, self.caption)

    def show(self, card: SpanishCard | NoFace, key: str, lit: bool, ranked: bool) -> None:
        self.face.card = card
        rank = rank_label(card) if ranked and isinstance(card, SpanishCard) else ""
        gap = " " * bool(key and rank and self.face.card_size.width > len(key + rank))
        if lit:
            self.caption.text = styled(f"▲ {key} ▲", "on_accent", "accent", bold=True)
        else:
            self.caption.text = styled(key + gap, "accent", bold=True) + styled(rank, "table_muted")


class HandRow(ScenePart[TrucoScene]):
    DEFAULT_CSS = """
    HandRow {
        height: auto;
        layout: horizontal;
        align-horizontal: center;
        & > HorizontalGroup { width: auto; }
        & > SeatWidget, & > #facts { width: 1fr; max-width: 24; height: 100%; }
        & > SeatWidget { padding-right: 1; }
        & > #facts { content-align-vertical: middle; text-align: right; text-wrap: nowrap; }
    }
    """

    cursor: var[str | None] = var(None, init=False)
    ranked = var(False, init=False)  # each card shows its place in the order of strength
    card_size = var(CardSize.SMALL, init=False)

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        self._facts = Text(id="facts")
        self.cards = [HandCard() for _ in range(HAND_SIZE)]

    def compose(self) -> ComposeResult:
        yield SeatWidget(self.scene, 0, "near").data_bind(ScenePart.scene)  # type: ignore[misc]
        yield from (HorizontalGroup(*self.cards), self._facts)

    def show(self, scene: TrucoScene) -> None:
        laid = laid_by(scene.view, scene.near)
        for number, place in enumerate(self.cards):
            card: SpanishCard | NoFace
            if scene.face_up:
                dealt = scene.view.dealt[number]
                card = NoFace.NOTHING if dealt in laid else dealt
            else:
                card = NoFace.BACK if number < HAND_SIZE - len(laid) else NoFace.NOTHING
            place.face.card_size = self.card_size
            place.show(card, scene.moves.get(str(card), ""), str(card) == self.cursor, self.ranked)
        gap = "   " if self.size_class is SizeClass.UPRIGHT else "\n"
        self._facts.text = join(gap, hand_facts(scene))

    def watch_cursor(self) -> None:
        self.show(self.scene)

    watch_ranked = watch_card_size = watch_cursor

    @on(CardWidget.Pressed)
    def _play(self, event: CardWidget.Pressed) -> None:
        if isinstance(event.widget.card, SpanishCard):
            self.post_message(
                ActionChosen(CARD_ACTIONS[self.scene.view.dealt.index(event.widget.card)])
            )
