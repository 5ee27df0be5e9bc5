from collections import Counter
from functools import reduce
from itertools import count
from random import Random

import pytest

from tapete.core.game import Game
from tapete.core.solitaire.deals import winnable_seed
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver import Verdict, solve
from tapete.core.solitaire.variants import VARIANTS
from tests.core.solitaire.deals import (
    ALL_UP,
    DEAD_END,
    DRAW_ALL,
    IN_ORDER,
    layout,
    solitaire,
)
from tests.core.solitaire.endgames import can_be_won, small_endgame


@pytest.mark.parametrize("variant", VARIANTS)
def test_on_small_endgames_it_agrees_with_an_unpruned_search(variant):
    random, verdicts, rules = Random(variant), Counter(), VARIANTS[variant]
    for _ in range(50):
        position = small_endgame(random, rules)
        answer = solve(position)
        verdicts[answer.verdict] += 1
        if answer.verdict is Verdict.LOST:
            assert not can_be_won(position)
        else:
            for move in answer.moves:
                assert move in position.legal_moves()
                position = position.after(move)
            assert position.won
    assert min(verdicts[Verdict.LOST], verdicts[Verdict.WINNABLE]) >= 5, verdicts


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "spider_four"])
def test_the_solution_of_a_whole_deal_replays_to_a_win(variant):
    seed = winnable_seed(map(str, count(1)), variant)
    game = Game.new("solitaire", seed, {"variant": variant})
    for move in Oracle().answer(game.record()).moves:
        game.play(0, move)
    assert game.view(0).won


def test_spider_splits_runs_to_fill_the_spaces_before_a_deal():
    high, low = "Ks Qs Js Ts 9s 8s", "7s 6s 5s 4s 3s 2s As"
    position = layout("spider_one", high, high, "7s 6s 5s 4s", stock=f"{low} 3s 2s As", up=[78])
    answer = solve(position, budget=2_000)
    assert reduce(Position.after, answer.moves, position).won


def test_out_of_budget_it_says_unknown_and_the_same_every_time():
    record = Game.new("solitaire", "1").record()
    answer = Oracle(100).answer(record)
    assert (answer.verdict, answer.moves) == (Verdict.UNKNOWN, ())
    assert 100 <= answer.positions < 125
    assert Oracle(100).answer(record) == answer


def test_a_search_can_be_stopped():
    def stop():
        raise InterruptedError

    oracle, record = Oracle(), solitaire(IN_ORDER).record()
    with pytest.raises(InterruptedError):
        oracle.answer(record, stop)
    assert oracle.answer(record).verdict is Verdict.WINNABLE


def test_a_game_that_is_over_has_its_verdict_too():
    won = Oracle().answer(solitaire(IN_ORDER, *ALL_UP).record())
    assert (won.verdict, won.moves) == (Verdict.WINNABLE, ())
    assert Oracle().answer(solitaire(IN_ORDER, "resign").record()).verdict is Verdict.LOST


def test_rewinding_stops_at_the_last_winnable_position():
    game = solitaire(DEAD_END, *DRAW_ALL)
    moves, sure = Oracle().rewind(game.record())
    assert sure
    for _ in range(moves):
        assert Oracle().answer(game.record()).verdict is Verdict.LOST
        game.undo()
    assert Oracle().answer(game.record()).verdict is Verdict.WINNABLE
    assert Oracle().rewind(game.record()) == (0, True)


def test_rewinding_admits_what_it_could_not_decide():
    assert Oracle(5).rewind(solitaire(IN_ORDER, "sw").record()) == (None, False)
