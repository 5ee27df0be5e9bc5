"""The buttons for a turn, and for choosing ahead of it."""

from dataclasses import dataclass

from textual.app import ComposeResult
from textual.message import Message
from textual.reactive import var

from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import _
from tapete.client.scene import Offer
from tapete.core.poker.betting import CALL
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.game_table import ScenePart

SIZING = "sizing"  # in the place of a move, for the button that opens the choice of a size


@dataclass
class Chosen(Message):
    offer: Offer
    key: str  # to name, if it must be pressed again


def first_row(scene: PokerScene) -> list[Offer]:
    sizing = [Offer(SIZING, label, "poker.raise")] if (label := scene.sizing_label) else []
    return [*scene.answers, *sizing, *scene.offers_ahead]


def pointed_at(scene: PokerScene, cursor: int | None, dx: int, dy: int) -> int:
    """The first key lights check or call. Up and down change rows."""
    answers = len(first_row(scene))
    if dy and scene.sizes and (cursor or 0) < answers:
        return answers
    if dy or cursor is None:
        return int(CALL in scene.view.legal and dx >= 0)
    return (cursor + dx) % (answers + len(scene.sizes))


class BetBar(ScenePart[PokerScene]):
    # The sizes are written on the felt, since two rows of solid buttons would run together.
    DEFAULT_CSS = """
    BetBar { height: auto; }
    BetBar #sizes > KeyButton { background: transparent; color: $table-text; }
    BetBar #sizes > KeyButton.-lit { background: $accent; color: $on-accent; }
    """

    cursor: var[int | None] = var(None, init=False)

    def compose(self) -> ComposeResult:
        self._answers, self._sizes = ButtonBar(), ButtonBar(id="sizes")
        yield from (self._answers, self._sizes)

    def watch_cursor(self) -> None:
        self.show(self.scene)

    def show(self, scene: PokerScene) -> None:
        answers = first_row(scene)
        offers = [] if scene.sizing else [*answers, *scene.sizes.values()]
        lit = self.cursor if scene.betting else None
        actions = [self._action(offer, at == lit) for at, offer in enumerate(offers)]
        self._answers.actions, self._sizes.actions = (
            actions[: len(answers)],
            actions[len(answers) :],
        )

    def _action(self, offer: Offer, pointed: bool) -> Action:
        scene = self.scene
        key = _("Enter") if scene.marked else scene.key(offer.action)
        lit = pointed or offer.move == scene.ahead or bool(scene.marked)
        label = offer.brief or offer.label
        return Action(key, label, lambda: self.post_message(Chosen(offer, key)), lit)
