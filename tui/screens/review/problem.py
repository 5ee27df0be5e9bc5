"""One position, and one move to find."""

from collections.abc import Callable, Iterable

from textual import on
from textual.binding import Binding
from textual.widget import Widget

from tapete.client.games.registry import game_describer
from tapete.client.i18n import N_, _, sentence
from tapete.client.review.narration import alternative_lines
from tapete.client.scene import Seating
from tapete.client.words import join
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.review import Problem
from tapete.core.table import seat_alone
from tapete.tui.games import game_widgets, new_table
from tapete.tui.keymap import declared_bindings
from tapete.tui.screens.page import Page
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.game_area import GameArea
from tapete.tui.widgets.game_table import Move
from tapete.tui.widgets.text import content, styled
from tapete.tui.widgets.title_bar import TitleBar


class ProblemScreen(Page):
    AUTO_FOCUS = "GameTable"
    BINDINGS = [Binding("question_mark", "help", N_("Help"), id="help")]

    def __init__(self, title: str, problem: Problem, answered: Callable[[bool], object]) -> None:
        """`answered` is told whether each try was right."""
        super().__init__(title)
        self.title_bar.set_reactive(TitleBar.badge, styled(_("Find the best move"), "lit"))
        self.problem, self._answered = problem, answered
        game = Game(problem.record)
        self._game, self._view = game.name, game.view(problem.seat)
        seats = problem.record.seats or seat_alone(game, "hard")
        seating = Seating(seats, (problem.seat,), problem=True)
        self.widget = new_table(game.name, self._view, seating, self.key_names())

    def compose_body(self) -> Iterable[Widget]:
        yield GameArea(self.widget)

    def standard_bindings(self) -> list[Binding]:
        return declared_bindings(game_widgets(self._game).table, GameArea, type(self))

    @on(Move)
    def _answer(self, event: Move) -> None:
        problem, describe = self.problem, game_describer(self._game)
        if all(event.move != other.move for other in problem.alternatives):
            self.widget.tell(self._why_not(event.move))
            return
        right = problem.is_solved_by(event.move)
        self._answered(right)
        if right:
            lines = alternative_lines(
                problem.alternatives, event.move, self._view, "match", describe
            )
            done = Answer("enter", _("Done"), self.action_back)
            self.app.push_screen(Dialog(_("Right!"), content(join("\n", lines)), [done]))
        else:
            text = content(describe.move(self._view, event.move))
            text += " " + _("is not the best move here.")
            answers = [
                Answer("enter", _("Try again")),
                Answer("escape", _("Later"), self.action_back),
            ]
            self.app.push_screen(Dialog(_("Not quite"), text, answers, 0))

    def _why_not(self, move: str) -> str:
        try:
            Game(self.problem.record).play(self.problem.seat, move)
        except Refusal as refusal:
            return sentence(refusal)
        return _("That is not one of the moves here.")

    def action_help(self) -> None:
        self.app.show_help(self._game)
