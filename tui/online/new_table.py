"""Opening a shared table or a tournament: the game's own form, with the table's terms added."""

from collections.abc import Callable, Iterable
from functools import partial
from string import ascii_lowercase

from textual import on
from textual.binding import Binding
from textual.widget import Widget

from tapete.client.club.table_terms import TableTerms
from tapete.client.connection import Connection
from tapete.client.games.registry import game_title
from tapete.client.i18n import N_, _
from tapete.core.registry import SPECS
from tapete.server.protocol.requests import Open
from tapete.tui.games import game_widgets
from tapete.tui.screens.new_game import form_bindings
from tapete.tui.screens.page import Page
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.messages import StartGame

LOBBY_KEYS = "ncmbhjkl"  # its own actions, and the cursor


def games_by_key(games: Iterable[str]) -> dict[str, str]:
    """Each game gets the first letter of its name that is free."""
    found: dict[str, str] = {}
    for game in games:
        free = (key for key in game + ascii_lowercase if key not in (*LOBBY_KEYS, *found))
        found[next(free)] = game
    return found


SHARED_GAMES = games_by_key(name for name, spec in SPECS.items() if spec.shareable)


def which_game(title: str, then: Callable[[str], object], slow: bool = False) -> Dialog:
    games = [
        Answer(key, game_title(game), partial(then, game))
        for key, game in SHARED_GAMES.items()
        if not (slow and SPECS[game].clocked)
    ]
    return Dialog(title, _("Which game?"), [*games, Answer("escape", _("Back"))], 0)


class NewTableScreen(Page):
    BINDINGS = [Binding("question_mark", "help", N_("Rules"))]

    def __init__(
        self, server: Connection, game: str, *, challenge: str = "", tournament: bool = False
    ) -> None:
        details = _("New tournament") if tournament else _("New table")
        details = _("Challenge {name}").format(name=challenge) if challenge else details
        super().__init__(game_title(game), details)
        self._server = server
        self._game = game
        away = bool(challenge) and not server.presence(challenge)
        terms = self._terms = TableTerms(game, server.player, challenge, tournament, away)
        self.form = game_widgets(game).form(terms.setup, terms.remembered, terms.fields)

    def compose_body(self) -> Iterable[Widget]:
        yield self.form

    def standard_bindings(self) -> list[Binding]:
        return form_bindings(self._game)

    @on(StartGame)
    def _open(self, event: StartGame) -> None:
        event.stop()
        request = self._terms.request(event.new_game, self.form.terms)
        if isinstance(request, Open):
            self._server.ask_for_table(request)
        else:
            self._server.send(request)

    def action_help(self) -> None:
        self.app.show_help(self._game)
