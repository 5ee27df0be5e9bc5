"""A problem as it is put to a player, and what they are told of their answer."""

from collections.abc import Callable
from typing import NamedTuple

from tapete.client.games.registry import game_describer
from tapete.client.i18n import _, sentence
from tapete.client.review.narration import Explanation, alternative_lines, reason_lines
from tapete.client.words import Words, fill, join, span
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.review import Problem


class PosedProblem(NamedTuple):
    title: str
    problem: Problem
    answered: Callable[[bool], object]  # tell it whether each try was right


def why_no_answer(problem: Problem, move: str) -> str:
    """Empty if the move is one of those that the problem has weighed."""
    if any(problem.listed(move) == other.move for other in problem.alternatives):
        return ""
    game = Game(problem.record)
    view, describe = game.view(problem.seat), game_describer(game.name)
    try:
        game.play(problem.seat, move)
    except Refusal as refusal:
        return sentence(refusal)
    # In the order of their names, which gives nothing away.
    moves = sorted(str(describe.move(view, other.move)) for other in problem.alternatives)
    return _("The choice here is: {moves}.").format(moves=", ".join(moves))


def explain_answer(problem: Problem, move: str, *, may_retry: bool = False) -> Explanation:
    """A wrong answer that may be tried again gets the reasons, but not the figures."""
    game = Game(problem.record)
    view, describe = game.view(problem.seat), game_describer(game.name)
    position, reasons = describe.position(view), reason_lines(problem.reasons_against(move))
    played, verdict = describe.move(view, move), list[Words]()
    if not problem.is_solved_by(move):
        verdict = [played + " " + _("is not the best move here.")]
        if may_retry:
            return Explanation([*verdict, *reasons])
        best = describe.move(view, problem.answer)
        verdict = [join(" ", [*verdict, fill(_("Better: {move}."), move=span(best, bold=True))])]
    listed = problem.listed(move)
    moves = alternative_lines(problem.alternatives, listed, view, problem.unit, describe)
    grid = describe.grid(view, problem.grid) if describe.grid and problem.grid else ()
    return Explanation([position, *verdict, "", *moves, *reasons], grid)
