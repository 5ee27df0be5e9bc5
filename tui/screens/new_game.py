"""The screen that holds a game's form."""

from collections.abc import Iterable

from textual.binding import Binding
from textual.widget import Widget

from tapete.client.games.registry import game_client, game_title
from tapete.client.i18n import N_, _
from tapete.tui.games import game_widgets
from tapete.tui.keymap import declared_bindings
from tapete.tui.screens.page import Page
from tapete.tui.widgets.form import Chooser, Form


class NewGameScreen(Page):
    BINDINGS = [Binding("question_mark", "help", N_("Rules"))]

    def __init__(self, game: str) -> None:
        super().__init__(game_title(game), _("New game"))
        self.game, player = game, self.app.player
        setup = game_client(game).setup(game, player)
        self.form = game_widgets(game).form(setup, player.remembered(game))

    def compose_body(self) -> Iterable[Widget]:
        yield self.form

    def standard_bindings(self) -> list[Binding]:
        return form_bindings(self.game)

    def action_help(self) -> None:
        self.app.show_help(self.game)


def form_bindings(game: str) -> list[Binding]:
    """All the standard keys of a game's form."""
    return declared_bindings(Form, Chooser, game_widgets(game).form, NewGameScreen)
