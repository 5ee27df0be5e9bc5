"""A game played at this keyboard, alone or against bots."""

from collections.abc import Sequence

from textual import on
from textual.binding import Binding

from tapete.client.aids import Aids
from tapete.client.i18n import N_, _
from tapete.client.opponents import against
from tapete.client.words import joined
from tapete.core.record import first_person
from tapete.core.table import LocalTable
from tapete.tui.games import game_widgets
from tapete.tui.keymap import declared_bindings
from tapete.tui.screens.game import GameScreen
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.game_area import GameArea
from tapete.tui.widgets.local_controls import Assisted


class PlayScreen(GameScreen):
    table: LocalTable
    BINDINGS = [
        Binding("escape", "back", N_("Menu")),
        Binding("ctrl+n", "new_game", N_("New"), id="new_game"),
        Binding("a", "again", N_("Play again"), id="again"),
    ]

    def __init__(self, aids: Aids) -> None:
        super().__init__(aids.table, first_person(aids.table.seats))
        self.aids = aids
        self.controls = game_widgets(aids.table.name).controls(aids, self.widget)

    def make_area(self) -> GameArea:
        return GameArea(self.widget, self.controls)

    def standard_bindings(self) -> list[Binding]:
        return play_bindings(self.table.name)

    def details(self) -> str:
        return joined(
            _("assisted") if self.table.assisted else "",
            self.scene.details,
            self.aids.details,
            against(self.table.name, self.table.seats),
        )

    def ending_actions(self) -> Sequence[Action]:
        own = self.controls.ending_actions()
        key = self.scene.key("again")
        again = Action(key, _("Play again"), self.action_again, lit=not any(a.lit for a in own))
        return [*own, again, Action(_("Esc"), _("Menu"), self.action_back)]

    def interrupted(self) -> None:
        self.controls.interrupted()

    @on(Assisted)
    def _assisted(self) -> None:
        self.update_details()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.scene.over if action == "again" else super().check_action(action, parameters)

    def action_back(self) -> None:
        self.app.go()

    def action_new_game(self) -> None:
        self.app.new_game(self.table.name)

    def action_again(self) -> None:
        self.app.start(self.aids.again())


def play_bindings(game: str) -> list[Binding]:
    """All the standard keys of a local game."""
    widgets = game_widgets(game)
    return declared_bindings(widgets.table, widgets.controls, GameArea, PlayScreen)
