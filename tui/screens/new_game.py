"""The screen that holds a game's form, and starts what is chosen on it."""

from collections.abc import Iterable

from textual import on
from textual.binding import Binding
from textual.widget import Widget

from tapete.client.i18n import N_, _
from tapete.core.table import seat_alone
from tapete.tui.games.registry import game_ui, game_widgets
from tapete.tui.keymap import declared_bindings
from tapete.tui.screens.page import Page
from tapete.tui.screens.play import PlayScreen
from tapete.tui.widgets.form import Chooser, Form
from tapete.tui.widgets.game_form import Start


class NewGameScreen(Page):
    BINDINGS = [Binding("question_mark", "help", N_("Rules"))]

    def __init__(self, game: str) -> None:
        ui = game_ui(game)
        super().__init__(_(ui.title), _("New game"))
        self.game = game
        self.form = game_widgets(game).form(ui, self.app.settings.games.get(game, {}))

    def compose_body(self) -> Iterable[Widget]:
        yield self.form

    def standard_bindings(self) -> list[Binding]:
        return form_bindings(self.game)

    @on(Start)
    def _start(self, start: Start) -> None:
        self.app.remember(self.game, start.remember)
        for screen in self.app.screen_stack:
            if isinstance(screen, PlayScreen):
                screen.controls.leaving_for_a_new_game()
        rivals = start.rivals
        if start.game is None:
            self.app.deal(self.game, start.options, rivals, start.seed)
        else:
            seats = rivals if isinstance(rivals, tuple) else seat_alone(start.game, rivals)
            self.app.start(start.game, seats)

    def action_help(self) -> None:
        self.app.show_help(self.game)


def form_bindings(game: str) -> list[Binding]:
    """All the standard keys of a game's form."""
    return declared_bindings(Form, Chooser, game_widgets(game).form, NewGameScreen)
