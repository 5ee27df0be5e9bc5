import pytest
from msgspec.structs import replace

from tapete.client.games.solitaire.review import compare
from tapete.core.solitaire.oracle import Oracle
from tapete.saves.history.pages import add_result
from tapete.saves.home import Home
from tests.core.solitaire.deals import IN_ORDER, result_of, solitaire

SOLUTION = Oracle().answer(solitaire(IN_ORDER).record()).moves
MOVES = len(SOLUTION)


def told(game, *history, **facts):
    home = Home.find()
    for number, (moves, seconds) in enumerate(history):
        add_result(home, result_of(id=str(number), moves=moves, seconds=seconds))
    return list(map(str, compare(replace(game.record(), **facts), home, lambda share: None)))


def test_a_win_is_set_beside_the_solvers_line():
    assert told(solitaire(IN_ORDER, *SOLUTION), seconds=75) == [
        f"You won in {MOVES} moves and 1:15.",
        "The solver took just as many moves.",
    ]
    detour = solitaire(IN_ORDER, "1f", "21")
    game = solitaire(IN_ORDER, "1f", "21", *Oracle().answer(detour.record()).moves)
    assert told(game) == [
        f"You won in {MOVES + 1} moves.",
        f"The solver took {MOVES} moves: 1 fewer.",
    ]


@pytest.mark.parametrize(
    ("earlier", "said"),
    [
        ([], "Your first win at this variant."),
        ([(200, 200)], "Both are your best!"),
        ([(200, 61)], "Your fewest moves! Your best time is 1:01."),
        ([(50, 200)], "Your best time! Your shortest win took 50 moves."),
        ([(50, 200), (200, 61)], "Your best: 50 moves, and 1:01."),
    ],
)
def test_a_win_is_set_beside_the_players_own_best(earlier, said):
    assert told(solitaire(IN_ORDER, *SOLUTION), *earlier, (MOVES, 75), seconds=75)[2] == said


def test_a_win_with_help_holds_no_record():
    said = told(solitaire(IN_ORDER, *SOLUTION), (MOVES, 75), seconds=75, assisted=True)
    assert said[2] == f"Your best: {MOVES} moves, and 1:15."


def test_a_game_that_was_not_won_keeps_its_graph():
    assert told(solitaire(IN_ORDER, "1f", "resign")) == []
