from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.poker_river import exploitability, rivers
from tapete.core.cards import FRENCH
from tapete.core.poker import holes
from tapete.core.poker.bots.policy import Policy
from tapete.core.poker.evaluator import encode, strength
from tapete.core.poker.solver.river import solve
from tapete.core.poker.solver.tree import FOLD, River
from tests.core.poker.tables import deal, holdem

TO_THE_RIVER = "1 raise 60", "0 call", *["0 check", "1 check"] * 2


def cards(text):
    return tuple(FRENCH.read(text))


def only(*hands):
    weights = np.zeros(len(holes.HOLES))
    weights[[holes.number(cards(hand)) for hand in hands]] = 1
    return weights


def solved(game):
    return Policy().plan(game.view(game.to_move[0]), Random(0)).solved()


@pytest.mark.parametrize("board", ["Ks 9s 7s", "Ks 9d 9h 9c", "Ks 9s 7s 2s 2h", "As Ks Qs Js Ts"])
def test_the_strengths_of_all_holes_are_the_evaluators(board):
    board = cards(board)
    expected = [0 if {*hole} & {*board} else strength(encode(board + hole)) for hole in holes.HOLES]
    assert holes.strengths(board).tolist() == expected


@pytest.mark.parametrize("bet", [50, 100, 230])
def test_the_textbook_game_of_nuts_or_nothing_has_its_textbook_answer(bet):
    ranges = only("Ah Ad", "4h 3d"), only("Qh Qd")
    root = River(pot=100, stack=bet, least=bet)
    solution = solve(cards("As Ks 9c 7d 2h"), ranges, root)
    bluffs = solution.shares(root)[bet][holes.number(cards("4h 3d"))]
    calls = solution.shares(root.after(bet))[bet][holes.number(cards("Qh Qd"))]
    assert bluffs == pytest.approx(bet / (100 + bet), abs=0.03)
    assert calls == pytest.approx(100 / (100 + bet), abs=0.03)
    values = solution.values(root.after(bet), cards("Qh Qd"))
    assert values == pytest.approx({FOLD: 0, bet: 0}, abs=3)


def test_a_best_response_gains_under_a_hundredth_of_the_pot():
    for problem in islice(rivers("test"), 4):
        assert 0 <= exploitability(solve(*problem)) < 0.01


def test_a_royal_flush_raises():
    royal = deal("As Ks", "9h 9d", then="Qs Js Ts 4d 2c")
    game = holdem([3000] * 2, *TO_THE_RIVER, "0 check", "1 raise 77", deals=royal)
    chances = Policy().chances(game.view(0), Random(0))
    assert chances["fold"] + chances["call"] < 0.05


@pytest.mark.parametrize("stacks", [(3000, 3000), (3000, 70), (70, 3000), (400, 3000)])
@pytest.mark.parametrize("size", [0, 1 / 7, 1])
def test_any_legal_bet_is_answered_with_legal_moves(stacks, size):
    raises = holdem(list(stacks), *TO_THE_RIVER).view(0).raises
    moves = *TO_THE_RIVER, f"0 raise {raises[round(size * (len(raises) - 1))]}"
    answers = solved(holdem(list(stacks), *moves))
    assert sum(answers.values()) == pytest.approx(1, abs=1e-4)
    for answer in answers:
        holdem(list(stacks), *moves, f"1 {answer}")


def test_only_a_river_between_two_players_is_solved():
    checks = ["0 check", "1 check", "2 check"] * 2
    three = "2 call", "0 call", "1 check", *checks, "0 raise 40"
    assert solved(holdem([3000] * 3, *three)) is None
    assert solved(holdem([3000] * 3, *three, "1 fold")) is None
    assert solved(holdem([3000] * 2, *TO_THE_RIVER[:-1])) is None
