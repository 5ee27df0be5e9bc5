"""Opening a shared table or a tournament: the game's own form, with the table's terms added."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from string import ascii_lowercase
from typing import Any

from textual import on
from textual.binding import Binding
from textual.widget import Widget

from tapete.client.club.narration import SYSTEMS, days_words
from tapete.client.connection import Connection
from tapete.client.fields import Choice, Field
from tapete.client.games.registry import game_client, game_title
from tapete.client.i18n import N_, _
from tapete.core.registry import SPECS
from tapete.core.table import USUAL_LEVEL
from tapete.server.protocol.requests import Open, OpenTournament
from tapete.tui.games import game_widgets
from tapete.tui.screens.new_game import form_bindings
from tapete.tui.screens.page import Page
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.requests import Start

CLOCKS = (15, 30, 60, 120)
DAYS = (1, 3, 7)
DAY = 24 * 60 * 60
LOBBY_KEYS = "ncmhjkl"  # its own actions, and the cursor


def games_by_key(games: Iterable[str]) -> dict[str, str]:
    """Each game gets the first letter of its name that is free."""
    found: dict[str, str] = {}
    for game in games:
        free = (key for key in game + ascii_lowercase if key not in (*LOBBY_KEYS, *found))
        found[next(free)] = game
    return found


SHARED_GAMES = games_by_key(name for name, spec in SPECS.items() if spec.shareable)


def which_game(title: str, then: Callable[[str], object]) -> Dialog:
    games = [Answer(key, game_title(g), partial(then, g)) for key, g in SHARED_GAMES.items()]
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
        self._challenge = challenge
        self._tournament = tournament
        self._remembered = f"{game}_tournament" if tournament else f"{game}_table"
        setup = game_client(game).setup(game, server.player, shared=True)
        chosen = server.player.remembered(self._remembered)
        self.form = game_widgets(game).form(setup, chosen, self._terms)

    def compose_body(self) -> Iterable[Widget]:
        yield self.form

    def standard_bindings(self) -> list[Binding]:
        return form_bindings(self._game)

    def _terms(self, chosen: Mapping[str, Any]) -> list[Field]:
        first = [] if self._challenge else [_system() if self._tournament else _privacy()]
        if SPECS[self._game].clocked:
            return first
        return [*first, _clock(slow=not self._server.player.guest)]

    @on(Start)
    def _open(self, event: Start) -> None:
        event.stop()
        start, terms = event.new_game, self.form.terms
        self._server.player.remember(self._remembered, {**start.remember, **terms})
        days, clock = divmod(terms.get("clock", 0), DAY)
        table = Open(
            self._game,
            dict(start.options),
            start.rivals if isinstance(start.rivals, str) else USUAL_LEVEL,
            private=terms.get("private", False),
            clock=clock,
            days=days,
            challenge=self._challenge,
        )
        if self._tournament:
            self._server.send(OpenTournament(table, terms["system"]))
        else:
            self._server.ask_for_table(table)

    def action_help(self) -> None:
        self.app.show_help(self._game)


def _privacy() -> Field:
    choices = [
        Choice(False, _("Anyone"), _("It is listed in the lobby.")),
        Choice(True, _("By code only"), _("It is not listed: you pass its code on.")),
    ]
    return Field("private", _("Who may join"), choices)


def _system() -> Field:
    hints = {
        "knockout": _("Lose once and you are out. The best rated get the byes."),
        "round_robin": _("Everyone plays everyone, and the most wins take the title."),
    }
    return Field("system", _("Format"), [Choice(s, _(SYSTEMS[s]), hints[s]) for s in SYSTEMS])


def _clock(slow: bool) -> Field:
    """Its values are seconds."""
    late = _("When it runs out, a bot makes that one move.")
    patient = _("A slow table: come and go as you like. No bot ever plays for you.")
    choices = [Choice(0, _("None"), _("Everyone may take their time."))]
    choices += [Choice(each, _("{count} seconds").format(count=each), late) for each in CLOCKS]
    choices += [Choice(days * DAY, days_words(days), patient) for days in DAYS if slow]
    return Field("clock", _("Turn clock"), choices)
