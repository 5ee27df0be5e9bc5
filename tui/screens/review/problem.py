"""One position, and one move to find."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from textual import on
from textual.binding import Binding
from textual.widget import Widget

from tapete.client.i18n import N_, _
from tapete.client.review.problem import explain_answer, why_no_answer
from tapete.client.scene import Seating
from tapete.core.game import Game
from tapete.core.review import Problem
from tapete.core.table import seat_alone
from tapete.tui.games import game_widgets, new_table
from tapete.tui.keymap import declared_bindings
from tapete.tui.screens.page import Page
from tapete.tui.screens.review.explanation import ExplanationDialog
from tapete.tui.widgets.dialog import Answer
from tapete.tui.widgets.game_area import GameArea
from tapete.tui.widgets.game_table import PlayMove
from tapete.tui.widgets.text import styled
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
        self._game = game.name
        seats = problem.record.seats or seat_alone(game, "hard")
        seating = Seating(seats, (problem.seat,), problem=True)
        self.widget = new_table(game.name, game.view(problem.seat), seating, self.key_names())

    def compose_body(self) -> Iterable[Widget]:
        yield GameArea(self.widget)

    def on_mount(self) -> None:
        self.watch(self.app, "tapping", self._name_keys, init=False)

    def _name_keys(self) -> None:
        self.widget.scene = replace(self.widget.scene, keys=self.key_names())

    def standard_bindings(self) -> list[Binding]:
        return declared_bindings(game_widgets(self._game).table, GameArea, type(self))

    @on(PlayMove)
    def _answer(self, event: PlayMove) -> None:
        if refusal := why_no_answer(self.problem, event.move):
            self.widget.tell(refusal)
        elif self.is_active:
            right = self.problem.is_solved_by(event.move)
            self._answered(right)
            title = _("Right!") if right else _("Not quite")
            self.app.push_screen(self.verdict(title, event.move, right))

    def verdict(self, title: str, move: str, right: bool) -> ExplanationDialog:
        done = [Answer("enter", _("Done"), self.action_back)]
        again = [Answer("enter", _("Try again")), Answer("escape", _("Later"), self.action_back)]
        explanation = explain_answer(self.problem, move, may_retry=True)
        return ExplanationDialog(title, explanation, done if right else again)

    def action_help(self) -> None:
        self.app.show_help(self._game)
