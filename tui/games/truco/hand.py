"""The viewer's own cards, between the state of the tricks and what the cards are worth."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var

from tapete.client.games.truco.offers import CARD_ACTIONS
from tapete.client.games.truco.scene import TrucoScene
from tapete.client.i18n import _
from tapete.core.cards import SpanishCard
from tapete.core.truco.cards import HAND_SIZE, LADDER, strength
from tapete.themes.cards import CardSize
from tapete.tui.games.truco.calls import Chosen
from tapete.tui.games.truco.pile import laid_by
from tapete.tui.games.truco.player_labels import trick_result
from tapete.tui.widgets.card import CARD_SIZES, CardWidget, NoFace
from tapete.tui.widgets.game_table import ScenePart
from tapete.tui.widgets.text import Text, styled


def rank_label(card: SpanishCard) -> str:
    """Its place in the order of strength."""
    return f"#{len(LADDER) - strength(card)}/{len(LADDER)}"


class HandCard(Vertical):
    """A card keeps its place, and so its key, for the whole hand."""

    DEFAULT_CSS = """
    HandCard {
        margin-left: 1;
        & > Text { width: 1fr; height: 1; text-align: center; }
        & > .rank { position: absolute; color: $ink; background: $paper; text-style: bold; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.face, self._key, self._rank = CardWidget(), Text(), Text(classes="rank")

    def compose(self) -> ComposeResult:
        yield from (self.face, self._key, self._rank)

    def show(
        self, card: SpanishCard | NoFace, size: CardSize, key: str, lit: bool, ranked: bool
    ) -> None:
        self.styles.width, self._rank.styles.offset = size.width, (0, size.height - 1)
        self.face.card_size, self.face.card = size, card
        self._rank.display = ranked and isinstance(card, SpanishCard)
        if isinstance(card, SpanishCard):
            self._rank.text = rank_label(card)
        if lit:
            self._key.text = styled(f"▲ {key} ▲", "on_accent", "accent", bold=True)
        else:
            self._key.text = styled(key, "accent", bold=True)


class Hand(ScenePart[TrucoScene]):
    DEFAULT_CSS = """
    Hand {
        layout: horizontal;
        align-horizontal: center;
        & > Text {
            width: 1fr;
            max-width: 15;
            height: 1fr;
            content-align-vertical: middle;
            text-wrap: nowrap;
            text-overflow: ellipsis;
        }
        & > #worth { margin-left: 1; text-align: right; }
    }
    """

    cursor: var[str | None] = var(None, init=False)
    ranked = var(False, init=False)  # each card shows its place in the order of strength

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        self._tricks, self._worth = Text(id="tricks"), Text(id="worth")
        self._cards = [HandCard() for _ in range(HAND_SIZE)]

    def compose(self) -> ComposeResult:
        yield from (self._tricks, *self._cards, self._worth)

    def show(self, scene: TrucoScene) -> None:
        view = scene.view
        size = CARD_SIZES[self.size_class]
        self.styles.height = size.height + 1
        laid = [one.card for one in laid_by(scene.near, view)]
        for number, place in enumerate(self._cards):
            card: SpanishCard | NoFace
            if scene.face_up:
                card = NoFace.NOTHING if view.dealt[number] in laid else view.dealt[number]
            else:
                card = NoFace.BACK if number < HAND_SIZE - len(laid) else NoFace.NOTHING
            move = str(card)
            place.show(card, size, scene.moves.get(move, ""), move == self.cursor, self.ranked)
        if view.options.players > 2:
            results = (trick_result(scene, number) for number in range(HAND_SIZE))
            self._tricks.text = Content("\n").join(results)
        else:
            self._tricks.text = styled(_mano(scene), "accent", bold=True)
        self._worth.text = Content("\n").join(_worth(scene))

    def watch_cursor(self) -> None:
        self.show(self.scene)

    watch_ranked = watch_cursor

    @on(CardWidget.Pressed)
    def _play(self, event: CardWidget.Pressed) -> None:
        if isinstance(event.widget.card, SpanishCard):
            self.post_message(Chosen(CARD_ACTIONS[self.scene.view.dealt.index(event.widget.card)]))


def _mano(scene: TrucoScene) -> str:
    """With no seat drawn for the viewer, this is where they learn that they are mano."""
    name = scene.names.player(scene.near)
    mano = scene.view.mano == scene.near
    if scene.names.you is None:
        return f"{name}\nmano" if mano else name
    return _("You are\nmano") if mano else ""


def _worth(scene: TrucoScene) -> list[Content]:
    view = scene.view
    facts = {_("Worth"): view.value}
    if scene.face_up and view.tanto is not None:
        facts["Tanto"] = view.tanto
        if view.flor:
            facts["Flor"] = view.flor
    return [
        Content.assemble(styled(label, "table_muted"), styled(f"{number:>3}", bold=True))
        for label, number in facts.items()
    ]
