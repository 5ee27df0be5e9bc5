"""The buttons. Each keeps its place, so a thumb finds it and a move needs no new layout."""

from dataclasses import dataclass
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.reactive import var
from textual.widgets import Input

from tapete.client.games.poker import offers
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import N_, _
from tapete.client.scene import UNTIL_A_KEY, Offer
from tapete.core.poker.betting import CALL
from tapete.core.poker.view import ChipsView
from tapete.tui.look import is_tapping
from tapete.tui.widgets.buttons import Action, KeyButton
from tapete.tui.widgets.game_table import ScenePart, SkipPause
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.sizes import SizeClass

# In the place of a move, for the buttons that make none.
SIZING, CANCEL, SKIP_HAND = "sizing", "cancel", "skip"
PLACES = {"poker.fold": 0, "poker.raise": 2} | {f"poker.{key}": 2 + key for key in range(1, 7)}
MIDDLE = 1  # the place of any other
MOST_DIGITS = 9
NO_ACTION = Action("", "", lambda: None)


@dataclass
class OfferChosen(Message):
    offer: Offer
    key: str  # to name, if it must be pressed again


def first_row(scene: PokerScene) -> list[Offer]:
    sizing = [Offer(SIZING, label, "poker.raise")] if (label := scene.sizing_label) else []
    skip = [Offer(SKIP_HAND, _("Skip hand"), "poker.skip")] if scene.may_skip_hand else []
    return [*scene.answers, *sizing, *scene.offers_ahead, *skip, *scene.way_back]


def pointed_at(scene: PokerScene, cursor: int | None, dx: int, dy: int) -> int:
    """The first key lights check or call. Up and down change rows."""
    answers = len(first_row(scene))
    if dy and scene.sizes and (cursor or 0) < answers:
        return answers
    if dy or cursor is None:
        return int(CALL in scene.view.legal and dx >= 0)
    return (cursor + dx) % (answers + len(scene.sizes))


class BetBar(ScenePart[PokerScene]):
    """While a size is being chosen, its total takes the middle, and the sizes become steps."""

    BINDINGS = [
        Binding("up", "step(1)", show=False),
        Binding("down", "step(-1)", show=False),
        Binding("escape", "cancel", N_("Cancel")),
    ]

    cursor: var[int | None] = var(None, init=False)

    def __init__(self, scene: PokerScene) -> None:
        super().__init__(scene)
        self._answers = [KeyButton(NO_ACTION) for _place in range(3)]
        self._sizes = [KeyButton(NO_ACTION) for _size in offers.SIZES if scene.chips]
        self._total = LineInput(restrict="[0-9]*", max_length=MOST_DIGITS, select_on_focus=True)

    def compose(self) -> ComposeResult:
        yield Horizontal(*self._answers[:2], self._total, self._answers[2], id="answers")
        if self.scene.chips:
            yield Horizontal(*self._sizes, id="sizes")

    def _show_again(self) -> None:
        self.show(self.scene)

    watch_cursor = on_resize = on_input_changed = _show_again

    @property
    def lit(self) -> KeyButton | None:
        return next((button for button in self._answers + self._sizes if button.offer.lit), None)

    def show(self, scene: PokerScene) -> None:
        view = scene.betting if scene.sizing else None
        if self._total.display != bool(view):
            self._total.display, self._answers[MIDDLE].display = bool(view), not view
            if view:
                self._total.value = str(view.raises[0])
                if not is_tapping(self):  # the focus would raise a phone's keyboard
                    self.screen.set_focus(self._total)
        actions = self._sizing_actions(view) if view else self._actions(scene)
        for place, button in enumerate(self._answers + self._sizes):
            button.blank = place not in actions
            button.show(actions.get(place, NO_ACTION))
        lone = list(actions) == [MIDDLE] and not scene.betting  # its words may need the whole row
        self._answers[0].display = self._answers[-1].display = not lone

    def _actions(self, scene: PokerScene) -> dict[int, Action]:
        """By their places."""
        if scene.behind and scene.pause == UNTIL_A_KEY:
            go_on = partial(self.post_message, SkipPause())
            return {MIDDLE: Action(_("Enter"), _("Continue"), go_on, lit=True)}
        choices = [*first_row(scene), *scene.sizes.values()]
        pointed = choices[self.cursor] if scene.betting and self.cursor is not None else None
        actions = {}
        for offer in first_row(scene):
            key = _("Enter") if scene.marked else scene.key(offer.action)
            lit = offer == pointed or offer.move == scene.ahead or bool(scene.marked)
            label = offer.brief if scene.marked else offer.label
            action = Action(key, label, partial(self._choose, offer, key), lit, offer.brief)
            actions[PLACES.get(offer.action, MIDDLE)] = action
        for total, offer in scene.sizes.items():
            key, label = scene.key(offer.action), offer.brief
            if self.size_class is not SizeClass.COMPACT:
                label += f"\n{scene.names.amount(total)}"
            run = partial(self._choose, offer, key)
            actions[PLACES[offer.action]] = Action(key, label, run, offer == pointed)
        return actions

    def _choose(self, offer: Offer, key: str) -> None:
        self.post_message(OfferChosen(offer, "" if is_tapping(self) else key))

    def _sizing_actions(self, view: ChipsView) -> dict[int, Action]:
        small, big = view.blinds
        steps = -10 * big, -big, -small, small, big, 10 * big
        return dict(
            enumerate(
                [
                    Action(_("Esc"), _("Cancel"), self.action_cancel),
                    NO_ACTION,
                    Action(_("Enter"), self._raise().label, self._submit, True, _("OK")),
                    *(Action("", f"{step:+}", partial(self._add, step)) for step in steps),
                ]
            )
        )

    def _raise(self) -> Offer:
        assert self.scene.chips
        return offers.raise_to(self.scene.chips, self.scene.names, int(self._total.value or 0))

    def _add(self, chips: int) -> None:
        if view := self.scene.betting:
            total = int(self._total.value or 0) + chips
            self._total.value = str(min(max(total, view.raises[0]), view.raises[-1]))
            self._total.action_end()

    @on(Input.Submitted)
    def _submit(self) -> None:
        self._choose(self._raise(), _("Enter"))

    def action_step(self, blinds: int) -> None:
        if view := self.scene.betting:
            self._add(blinds * view.blinds[1])

    def action_cancel(self) -> None:
        self._choose(Offer(CANCEL, "", ""), "")
