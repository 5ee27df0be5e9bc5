"""Positions with answers that players agree on. The labels are a model's."""

import re
from random import Random

import numpy as np
import pytest

from tapete.core.game import Game
from tapete.core.poker.phh.history import read_history
from tapete.core.poker.phh.replay import hand_views
from tapete.core.poker.review import grades
from tapete.core.poker.review.drills import DRILLS, drill
from tapete.core.poker.review.holdem import grade
from tapete.core.poker.review.study import Study
from tapete.core.poker.starting_hands import COMBINATIONS
from tapete.core.review import Grade, Turn
from tests.core.poker.tables import deal
from tests.games import played, random_move


def facing(hole, line="", board="", players=6, stack=100, blinds=(0.5, 1), ante=0):
    """The view of whoever is to move after that line, in big blinds. A chip is a tenth of one."""
    flop = board.split()
    streets = iter(["".join(flop[:3]), *flop[3:]])
    table = {
        "variant": "NT",
        "antes": [round(10 * ante)] * players,
        "blinds_or_straddles": [round(10 * one) for one in blinds] + [0] * (players - len(blinds)),
        "min_bet": 10,
        "starting_stacks": [round(10 * stack)] * players,
        "actions": [f"d dh p{seat + 1} ????" for seat in range(players)],
    }

    def turn():
        return hand_views(read_history(table))[-1].to_move[0]

    for word in line.split():
        if word == "/":
            table["actions"].append(f"d db {next(streets)}")
        else:
            move = {"f": "f", "c": "cc", "x": "cc"}.get(word) or f"cbr {round(10 * float(word))}"
            table["actions"].append(f"p{turn() + 1} {move}")
    seat = turn()
    table["actions"][seat] = f"d dh p{seat + 1} {hole}"
    return hand_views(read_history(table), seat)[-1]


def graded(view, move):
    return grade(view, Turn(0, 1, move))


def played_share(view):
    grid = graded(view, "fold").grid
    folds = np.array([cell.shares[0] for row in grid.rows for cell in row])
    return 1 - np.average(folds, weights=COMBINATIONS)


def test_a_sound_player_opens_more_hands_from_each_later_seat():
    widths = [played_share(facing("AsKd", "f " * folds, players=9)) for folds in range(7)]
    assert widths == sorted(widths)
    assert 0.09 < widths[0] < 0.14 < widths[3] < 0.2 < 0.35 < widths[-1] < 0.5


def test_antes_and_a_better_price_widen_a_range():
    assert played_share(facing("AsKd", ante=0.2)) > played_share(facing("AsKd")) + 0.04
    small, big = (played_share(facing("AsKd", f"f f f {size} f")) for size in (2, 4))
    assert small > big + 0.2


def test_push_or_fold_matches_the_known_equilibrium():
    assert played_share(facing("AsKd", players=2, stack=10)) == pytest.approx(0.583, abs=0.02)
    assert played_share(facing("AsKd", "10", players=2, stack=10)) == pytest.approx(0.374, abs=0.03)


RIVER = "2.5 c / x 2 c / x 6 c / x"


@pytest.mark.parametrize(
    ("view", "move", "kind"),
    [
        (facing("Ts7d", players=2, stack=82), "raise 820", grades.LOOSE_PUSH),
        (facing("AsQs"), "fold", grades.TIGHT_OPEN),
        (facing("AsQs"), "call", grades.LIMP),
        (facing("8s3d"), "raise 25", grades.LOOSE_OPEN),
        (facing("8s3d", blinds=(0.5, 1, 2)), "raise 50", grades.LOOSE_OPEN),
        (facing("7s2d", "2.5"), "raise 90", grades.LOOSE_RAISE),
        (facing("Ks6d", "2.5"), "call", grades.LOOSE_DEFENCE),
        (facing("KsJs", "f f f 2.5 f"), "fold", grades.TIGHT_DEFENCE),
        (facing("KsKd", "c c f f c"), "check", grades.MISSED_RAISE),
        (facing("AsJd", "100"), "call", grades.LOOSE_CALL),
        (facing("9c8c", "2.5 c / x 5", "Ah Kd 2s", 2), "call", grades.LOOSE_CALL),
        (facing("7c7d", "f f 2.5 c f c / x 4 c", "Ah 7s 2s"), "fold", grades.TIGHT_FOLD),
        (facing("AsKs", f"{RIVER} 15", "Qs Js Ts 2d 3c", 2), "call", grades.MISSED_RAISE),
        (facing("QcQd", RIVER, "Qs 8d 3c 2h 7s", 2), "check", grades.MISSED_BET),
    ],
)
def test_a_clear_mistake_is_named(view, move, kind):
    decision = graded(view, move)
    assert decision.kind == kind
    assert decision.grade is not Grade.GOOD
    assert decision.best != move


@pytest.mark.parametrize(
    ("view", "moves"),
    [
        (facing("AsKd"), ["raise 20", "raise 25", "raise 30"]),
        (facing("Tc8s", "f f c", stack=3), ["fold", "raise 30"]),
        (facing("6s4s", players=2), ["call", "raise 25"]),
        (facing("As5s", "f f 2.5"), ["call", "raise 80"]),
        (facing("JsJd", "f f 2.5 7.5 f f"), ["call", "raise 180"]),
        (facing("KsKd", "2.5 c / x", "9h 6d 2c", 2), ["raise 17", "raise 38"]),
        (facing("7s7d", "2.5 c /", "7h 6d 2c", 2), ["check"]),
        (facing("9s8s", "2.5 c / x 2", "Ts 7s 2c", 2), ["raise 60", "raise 80"]),
        (facing("AsQs", "c x / x x / x x / 6", "Td Ad 6h 6c 5h", 2), ["fold", "call"]),
        (facing("AsKd", "2.5 c / x 2 7 c / 14 c / 70", "Kc 7d 2h 9s 3c", 2), ["fold", "call"]),
    ],
)
def test_no_sound_way_to_play_a_hand_is_blamed(view, moves):
    for move in moves:
        decision = graded(view, move)
        assert (decision.grade, decision.loss) == (Grade.GOOD, 0), move


def test_giving_up_a_bluff_on_the_river_is_not_blamed():
    view = facing("Jc3d", "f f 4 c f c / x x 7 f 14 c / 1 c /", "6c 4s 5d Ts Ac", stack=150)
    assert graded(view, "check") is None


def test_limping_aces_is_no_blunder():
    assert graded(facing("AsAd", "f f f", stack=23), "call").grade is Grade.MISTAKE


def test_a_decision_tells_its_price_its_equity_and_its_grid():
    decision = graded(facing("9s8s", "f f f 2.5 f"), "call")
    reasons = " ".join(map(str, decision.reasons))
    assert "BB, with 100 big blinds" in reasons
    assert "costs 1.5 big blinds, and needs 27%" in reasons
    assert "your share of the pot is 4" in reasons
    grid = decision.grid
    assert (grid.own, grid.moves) == ("98s", ("fold", "call", "raise 100"))
    assert [len(row) for row in grid.rows] == [13] * 13
    assert (grid.rows[0][0].shares, grid.rows[12][7].shares) == ((0, 0, 1), (1, 0, 0))
    assert [grid.rows[0][1].hand, grid.rows[12][7].hand] == ["AKs", "72o"]


def test_a_loose_call_is_forgiven_against_a_rival_who_is_always_all_in():
    def call_after(rounds):
        moves = ["1 raise 1500", "0 fold", "0 fold"] * rounds + ["1 raise 1500"]
        deals = [deal("As 9d", "2c 3c")] * (2 * rounds + 1)
        game = played("poker", deals, *moves, variant="holdem", hands_per_level=99)
        return graded(game.view(0), "call").grade

    assert (call_after(0), call_after(8)) == (Grade.BLUNDER, Grade.GOOD)


@pytest.mark.parametrize("seed", range(3))
def test_any_play_gets_legal_alternatives_in_order(seed):
    random = Random(seed)
    stacks = [random.choice((15, 90, 400, 3000)) for _ in range(3)] + [2000]
    game = Game.new("poker", str(seed), {"variant": "holdem", "players": 4, "stack": stacks})
    for _ in range(14):
        if game.outcome:
            break
        seat, move = random_move(game, random)
        if decision := graded(game.view(seat), move):
            values = [one.value for one in decision.alternatives]
            assert values == sorted(values, reverse=True)
            assert np.isfinite(values).all()
            assert move in [one.move for one in decision.alternatives]
            for one in decision.alternatives:
                Game(game.record()).play(seat, one.move)
        game.play(seat, move)


@pytest.mark.parametrize("kind", DRILLS)
def test_a_drill_has_an_answer_that_the_review_agrees_with(kind):
    problems = [drill(kind, str(seed)) for seed in range(5)]
    assert drill(kind, "0") == problems[0] != problems[1]
    assert {problem.answer == "fold" for problem in problems} == {True, False}
    for problem in problems:
        view = Game(problem.record).view(problem.seat)
        way_in = "call" if kind == "defending" else problem.alternatives[1].move
        wrong = way_in if problem.answer == "fold" else "fold"
        assert problem.is_solved_by(problem.answer)
        assert not problem.is_solved_by(wrong)
        assert graded(view, problem.answer).grade is Grade.GOOD
        assert graded(view, wrong).grade is not Grade.GOOD


def test_a_drill_takes_a_raise_of_about_its_size_but_not_an_all_in():
    problems = (drill("opening", str(seed)) for seed in range(20))
    problem = next(one for one in problems if one.answer.startswith("raise"))
    assert problem.is_solved_by("raise 45")
    assert not problem.is_solved_by("raise 2000")


def values(decision):
    return {one.move: one.value for one in decision.alternatives}


def reasons(decision):
    return " ".join(map(str, decision.reasons))


LIMPED_AND_RAISED = "c 4.2 c c c / x x x 6.8 c f 13.6 c f /"


def test_nobody_is_blamed_for_a_bluff_that_they_did_not_make():
    view = facing("Jc3d", f"{LIMPED_AND_RAISED} 1 c /", "6c 4s 5d Ts Ac", 4, 150)
    decision = graded(view, "check")
    assert decision is None or decision.grade is Grade.GOOD


def test_a_tiny_bet_buys_no_folds_and_no_cheap_card():
    view = facing("Jc3d", LIMPED_AND_RAISED, "6c 4s 5d Ts", 4, 150)
    study = Study(view, "raise 10")
    assert study.estimate.folds[10] < 0.01
    assert study.estimate.values[10][0] == pytest.approx(study.estimate.values[0][0], abs=10)


def test_a_call_that_loses_against_every_rival_is_not_good():
    decision = graded(facing("Jc3d", "c 4.2 c c", players=4, stack=150), "call")
    assert (decision.grade, decision.kind) == (Grade.DOUBTFUL, grades.LOOSE_DEFENCE)
    assert "the grade is milder" in reasons(decision)


def test_a_small_pair_may_join_a_raise_and_a_call_to_flop_a_set():
    decision = graded(facing("6c6h", "2.3 f c f f", players=8, stack=117), "call")
    assert decision.grade is Grade.GOOD
    assert values(decision)["call"] > -0.4


def test_a_check_is_never_worth_less_than_nothing():
    line = "2 c / x 1.5 5.5 c / 11.5 c /"
    decision = graded(facing("Ks6s", line, "Td 8h Qd 2c 2h", 2, 95), "raise 760")
    assert values(decision)["check"] >= 0


def test_a_bet_tells_how_often_it_is_folded_to():
    bluff = graded(facing("5c4c", RIVER, "Qs 8d Jc 2h Ks", 2), "raise 210")
    assert re.search(r"at once [4-7]\d% of the time, and a pure bluff needs 50%", reasons(bluff))
    missed = graded(facing("QcQd", RIVER, "Qs 8d 3c 2h 7s", 2), "check")
    assert "gets called or raised" in reasons(missed)


def test_the_best_move_needs_no_excuse_and_a_free_check_no_folds():
    assert "rivals" not in reasons(graded(facing("5h5d", "f f f f 3 8.5"), "call"))
    assert "folds" not in reasons(graded(facing("7s5c", "f f f c f"), "check"))


def test_a_raise_of_nearly_everything_is_listed_once():
    decision = graded(facing("KdJs", "2.2 c", players=3, stack=26), "raise 250")
    assert "raise 260" not in values(decision)


def test_a_pair_calls_one_blind_for_a_pot_of_thirty():
    view = facing("6s5d", "2.5 f f f f c / x 4 c / x 10 c / x 1", "Ah Kd 6h 9c 2s")
    assert values(graded(view, "fold"))["call"] > 0


def test_a_good_move_that_seems_to_lose_says_what_saves_it():
    decision = graded(facing("AcQh", "2.5 8 f f f f 22 100"), "call")
    assert "Against looser rivals, your move does about as well." in reasons(decision)


def test_a_raise_too_small_to_drive_out_a_limper_steals_nothing():
    assert values(graded(facing("Ts8c", "c", players=4, stack=2.5), "fold"))["raise 25"] < 0.4
    small, usual = (graded(facing("AcKc", "c", players=4), f"raise {to}") for to in (20, 35))
    assert small.best == "raise 35"
    assert graded(facing("AcAd", "c", players=4), "raise 20").grade is Grade.MISTAKE
    widths = [
        np.mean([c.shares[0] for row in one.grid.rows for c in row]) for one in (small, usual)
    ]
    assert widths[0] == pytest.approx(widths[1], abs=0.05)
