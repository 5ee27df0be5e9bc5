"""The solver of a duel's last tricks, against the arithmetic of a bluff and the real rules."""

import numpy as np
import pytest

from tapete.core.truco.strategy.duel.rules import duel_of
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.state import ACCEPT, DECLINE, MAZO, TRUCO
from tapete.core.truco.values.duel import DuelEstimate
from tapete.core.truco.values.judgement import Judgement
from tapete.core.truco.values.solver.last_tricks import LastTricks, Position
from tests.core.truco.test_rules import truco


def judged(deal, moves, **options):
    game = truco(deal, moves, **options)
    return Judgement(game.view(game.to_move[0]))


def test_a_last_card_is_bluffed_and_paid_as_often_as_arithmetic_says():
    # For one point or two, a quarter of the calls are bluffs, and a third of them are declined.
    points, wins = (1, 2, 3, 4), 0.3
    payoffs = points, tuple(-each for each in points)
    position = Position(False, (4,) * 14, (0, 8, 7), (), -1, ((1 - wins, wins), (1,)), payoffs)
    game = truco("3o 4c 5b 4e 2c 1o", "0 3o, 1 4e, 0 4c, 1 2c, 1 1o")

    def mix(seat):
        return LastTricks(position).mixes(duel_of(SeenHand(game.view(seat)).state, seat))[:, 0]

    assert mix(0)[TRUCO] == pytest.approx(wins / 3 / (1 - wins), abs=0.01)
    game.play(0, "truco")
    assert mix(1)[DECLINE] == pytest.approx(1 / 3, abs=0.02)


@pytest.mark.parametrize(
    ("deal", "moves", "scores"),
    [
        ("3o 12c 5b 4e 2c 1o", "0 3o, 1 4e, 0 5b, 1 1o, 1 truco, 0 quiero, 1 2c", [0, 0]),
        ("5o 7e 6c 10b 3c 12e", "0 5o, 1 10b, 1 truco, 0 quiero, 1 12e, 0 7e, 0 6c", [9, 12]),
        ("3o 2c 11b 3e 2o 12c", "0 3o, 1 3e, 0 2c, 1 truco, 0 quiero, 1 2o, 0 11b", [12, 11]),
        ("1b 6o 3c 4e 3b 7o", "0 truco, 1 quiero, 0 1b, 1 4e, 0 6o, 1 3b, 1 retruco", [4, 7]),
    ],
    ids=["the mano leads", "the other leads", "two pardas", "after a truco"],
)
def test_what_it_plays_loses_nothing_when_the_real_rules_count_it(deal, moves, scores):
    lines, checked = moves.split(", "), 0
    for count in range(len(lines)):
        judgement = judged(deal, ", ".join(lines[: count + 1]), scores=scores)
        seen, values = judgement.seen, judgement.values
        if seen.state.trick:
            mix = judgement.estimate.strategy.mixes(duel_of(seen.state, seen.place))[:, 0]
            assert mix[list(values)].sum() == pytest.approx(1)
            assert sum(mix[a] * value for a, value in values.items()) > max(values.values()) - 0.005
            checked += 1
    assert checked >= 4


def test_a_flaw_in_the_networks_answer_to_a_rare_raise_is_not_taught():
    moves = "0 7o, 1 envido, 0 no_quiero, 1 12e, 0 truco, 1 quiero, 0 2b, 1 3e, 1 retruco"
    values = judged("7o 2b 3c 12e 3e 7e", moves, scores=[5, 4]).values
    assert values[TRUCO] < max(values[ACCEPT], values[DECLINE]) + 0.008


def test_a_quiero_and_a_call_in_one_breath_are_read_as_a_raise():
    deal, start = "1e 3o 2c 4b 7e 3b", "0 3o, 1 4b, 0 truco, 1 retruco, "
    at_once, after_quiero = (
        DuelEstimate(SeenHand(truco(deal, start + last).view(1))).guesses().weights
        for last in ("0 vale_cuatro", "0 quiero, 0 vale_cuatro")
    )
    np.testing.assert_allclose(at_once, after_quiero)


def test_nothing_is_left_to_play_for_under_the_highest_card():
    judgement = judged("1e 3o 2c 4b 7e 3b", "0 3o, 1 4b, 0 1e")
    assert judgement.best != TRUCO
    assert judgement.values[0] == judgement.values[1] == judgement.values[MAZO]
