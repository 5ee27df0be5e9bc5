from dataclasses import replace

import pytest

from tapete.client.games.poker.grid import grid_lines
from tapete.client.review.problem import explain_answer, why_no_answer
from tapete.core.game import Game
from tapete.core.poker.review.drills import drill
from tapete.core.review import Problem
from tapete.core.truco.review.problem import explained
from tapete.core.truco.values.judgement import Judgement
from tests.games import played


@pytest.fixture(scope="module")
def problem():
    return drill("opening", "1")


def told(lines):
    return "\n".join(map(str, lines))


def test_a_right_answer_and_a_wrong_one_both_get_the_reasons(problem):
    wrong = problem.alternatives[-1].move
    for move in problem.answer, wrong:
        explanation = explain_answer(problem, move)
        assert "a sound player raises" in told(explanation.lines)
        assert f"Yours: {problem.grid.own}" in told(explanation.grid)
        assert ("Better:" in told(explanation.lines)) == (move == wrong)


def test_an_answer_that_may_be_tried_again_is_not_told_the_best(problem):
    lines, grid = explain_answer(problem, problem.alternatives[-1].move, may_retry=True)
    assert "a sound player raises" in told(lines)
    assert "Better" not in told(lines)
    assert "worth" not in told(lines)
    assert not grid


def test_a_move_that_was_not_weighed_is_told_which_were(problem):
    assert why_no_answer(problem, problem.answer) == ""
    assert why_no_answer(problem, "raise 600").startswith("The choice here is: ")


def test_the_grid_can_be_read_from_its_characters_alone(problem):
    grid, view = problem.grid, Game(problem.record).view(problem.seat)
    moves, shares = ("fold", "call", "raise 50", "raise 2000"), {"AA": (0, 0, 0.6, 0.4)}
    shares |= {"AKs": (0, 0, 1, 0), "AQs": (0.1, 0.9, 0, 0)}
    rows = [
        [replace(c, shares=shares.get(c.hand, (1, 0, 0, 0)), reach=c.hand != "AJs") for c in row]
        for row in grid.rows
    ]
    lines = told(grid_lines(view, replace(grid, moves=moves, rows=rows, own="AKo"))).split("\n")
    assert [line[:17] for line in lines[1:4]] == [
        "   A  K  Q  J  T ",
        "A  +# +  =     · ",
        "K [·] ·  ·  ·  · ",
    ]
    assert lines[15] == "· folds  = calls  + raises  # all-in"


def test_the_reasons_speak_of_the_card_that_was_played():
    game = played("truco", "6b 2o 1e 2b 4c 5c", "1 2b", mano=1, scores=[6, 2])
    alternatives = Judgement(game.view(0)).alternatives
    problem = explained(Problem(game.record(), 0, alternatives[0].move, alternatives), game.view(0))
    for move, name in (("6b", "6 de bastos"), ("1e", "1 de espadas")):
        said = told(explain_answer(problem, move, may_retry=True).lines)
        assert f"by laying the {name}" in said
