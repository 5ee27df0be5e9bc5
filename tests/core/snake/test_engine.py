import pickle
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.core.game import Game
from tapete.core.record import MAX_TICKS
from tapete.core.refusal import Refusal
from tapete.core.snake import engine
from tapete.core.snake.catalogue import MAZES, known_maze
from tests.core.snake.steering import (
    maze_text,
    play_until,
    round_the_board,
    snake,
    to_bonus,
    views,
)

YARD = maze_text("..@...", "......", "......", "......")


def test_the_default_is_an_open_maze_that_the_snake_crosses_unsteered():
    game = Game.new("snake", seed="7")
    game.engine.run_to(5)
    view = game.view(0)
    assert not view.maze.walls
    assert list(view.own.body) == [(11, 10), (12, 10), (13, 10)]
    assert view.legal == ("5 up", "5 down")
    assert game.summary() | {"score": 0, "length": 3, "ticks": 5} == game.summary()


def test_down_then_left_inside_one_tick_is_down_now_and_left_on_the_next():
    game = snake("0 down", "0 left", ticks=1)
    assert game.view(0).own.body.head == (8, 11)
    game.engine.run_to(2)
    assert game.view(0).own.body.head == (7, 11)


def test_a_turn_still_waiting_survives_a_save():
    resumed = Game(snake("0 down", "0 left", ticks=1).record())
    resumed.engine.run_to(2)
    assert resumed.view(0).own.body.head == (7, 11)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9 left", "can't turn back"),
        ("9 right", "already going that way"),
        ("2 up", "tick 2 has passed"),
        ("500 up", "ends at tick 32"),
        ("9 north", "not up, down, left or right"),
        *[(move, "a tick and a direction") for move in ("", "up", "-1 up", "² up", "9" * 9000)],
    ],
)
def test_a_refused_move_changes_nothing(move, reason):
    game = snake("0 up", "0 right", "1 down", "3 right", ticks=4)
    before = game.view(0), game.record()
    with pytest.raises(Refusal, match=reason):
        game.play(0, move)
    assert (game.view(0), game.record()) == before


@pytest.mark.parametrize(
    ("rows", "reason", "tick"), [(("..@.#",), "wall", 2), (("..@...",), "edge", 4)]
)
def test_a_wall_or_an_open_edge_kills(rows, reason, tick):
    game = snake(maze=maze_text(*rows, "....."), ticks=99)
    assert (game.outcome.winner, game.outcome.reason) == (None, reason)
    assert game.summary()["ticks"] == tick
    assert not game.result(0).won


def test_with_wrap_an_open_edge_leads_to_the_opposite_one():
    assert snake(ticks=30, wrap=True).view(0).own.body.head == (0, 10)
    assert snake("0 up", ticks=11, wrap=True).view(0).own.body.head == (8, 19)


def chase_the_tail(growth):
    """Eat once, which makes the snake four long, then turn in a tight square."""
    game = snake(seed="7", growth=growth)
    view = play_until(game, lambda view: view.own.score)
    compass = ["up", "right", "down", "left"] * 2
    for turn in compass[compass.index(view.own.heading) + 1 :][:3]:
        game.play(0, f"{view.tick} {turn}")
    game.engine.run_to(view.tick + 3)
    return game


def test_moving_into_the_cell_that_the_tail_is_leaving_is_safe():
    game = chase_the_tail(growth=1)
    assert game.outcome is None
    assert len(set(game.view(0).own.body)) == 4


def test_moving_into_the_tail_kills_a_snake_that_is_growing():
    # Coiled against the wall, it has two cells still to grow, and eats as it goes round.
    game = snake("1 down", "2 left", "3 up", maze=maze_text("@..", "..#"), growth=9, seed="1")
    game.engine.run_to(4)
    assert game.outcome.reason == "bite"
    assert next(iter(game.view(0).own.body)) == (0, 0)


def test_its_own_body_kills():
    assert chase_the_tail(growth=5).outcome.reason == "bite"


def test_food_grows_the_snake_and_raises_the_score():
    game = snake(seed="7", growth=3, points=7)
    view = play_until(game, lambda view: view.own.score)
    assert (view.own.score, len(view.own.body)) == (7, 4)
    assert [len(view.own.body) for view in views(game, ticks=3)] == [5, 6, 6]


def test_food_lands_only_on_a_free_cell_that_can_be_reached():
    sealed = maze_text("..@...#..", "......#..", "......#..", "......#..")
    for seed in range(30):
        for view in views(snake(maze=sealed, seed=str(seed)), ticks=80):
            assert view.foods[0][0] < 6
            assert view.foods[0] not in view.own.body
            assert view.bonus is None or view.bonus.cell not in {view.foods[0], *view.own.body}


def test_food_keeps_out_of_dead_ends_while_there_is_other_room():
    alley = maze_text("..@.......", "....######")
    assert {snake(maze=alley, seed=str(seed)).view(0).foods[0][0] for seed in range(60)} == {
        0,
        1,
        2,
        3,
    }


@pytest.mark.parametrize("seed", "abcdef")
def test_filling_the_maze_wins(seed):
    game = snake(maze=YARD, seed=seed)
    view = play_until(game, lambda view: view.outcome, round_the_board)
    assert (view.outcome.winner, view.outcome.reason, len(view.own.body)) == (0, "full", 24)
    assert view.result.won
    assert not view.foods


def test_reaching_the_goal_wins():
    view = play_until(snake(goal=20), lambda view: view.outcome)
    assert (view.result.won, view.result.reason, view.result.score) == (True, "goal", 20)


def test_a_bonus_comes_at_irregular_intervals_and_expires():
    seen = {view.tick: view.bonus for view in views(snake(seed="7"), round_the_board, ticks=900)}
    bonuses = list(dict.fromkeys(filter(None, seen.values())))
    assert len({b.appeared - a.appeared for a, b in pairwise(bonuses)}) > 2
    first = bonuses[0]
    assert [tick for tick in seen if seen[tick] == first] == [*range(first.appeared, first.expires)]


def test_a_bonus_is_worth_three_foods():
    game = snake(seed="7")
    before = play_until(game, lambda view: view.bonus)
    after = play_until(game, lambda view: not view.bonus, to_bonus)
    assert after.own.body.head == before.bonus.cell
    assert after.own.score - before.own.score == before.bonus.points == 30


def test_a_seed_always_gives_the_same_food_and_bonuses():
    seen = list(views(snake(seed="7"), ticks=400))
    assert list(dict.fromkeys(view.foods[0] for view in seen))[:4] == [
        (32, 1),
        (8, 2),
        (13, 4),
        (29, 9),
    ]
    bonuses = dict.fromkeys(view.bonus for view in seen if view.bonus)
    assert [(bonus.appeared, bonus.cell, bonus.expires) for bonus in bonuses] == [
        (84, (33, 7), 142),
        (291, (24, 10), 349),
    ]


def test_a_rising_speed_gains_one_for_five_cells_and_stops_at_double():
    game = snake(speed=4, rising=True, growth=10)
    speeds = {len(view.own.body): view.speed for view in views(game, ticks=300)}
    assert [speeds[length] for length in (3, 7, 8, 13, 23, 40)] == [4, 4, 5, 6, 8, 8]
    assert {view.speed for view in views(snake(speed=4, growth=10), ticks=100)} == {4}


def test_giving_up_replays_to_the_same_tick():
    game = snake("3 up", ticks=8)
    game.play(0, "resign")
    again = Game(game.record())
    assert again.view(0) == game.view(0)
    assert (again.view(0).tick, again.outcome.reason, again.outcome.winner) == (8, "resign", None)


@settings(max_examples=12, derandomize=True)
@given(st.sampled_from(MAZES), st.text(max_size=3), st.integers(0, 150), st.booleans())
def test_a_record_replays_to_the_same_view(name, seed, ticks, wrap):
    game = snake(name=name, seed=seed, wrap=wrap, growth=4)
    list(views(game, ticks=ticks))
    assert Game(game.record()).view(0) == game.view(0)


def test_a_view_stays_true_as_the_game_goes_on_and_pickles_without_the_trail():
    game = snake(wrap=True, ticks=5)
    early = game.view(0)
    game.engine.run_to(5000)
    late = game.view(0)
    assert list(early.own.body) == [(11, 10), (12, 10), (13, 10)]
    assert pickle.loads(pickle.dumps(late)) == late
    assert len(pickle.dumps(late.own.body)) < 500


def test_a_game_ends_before_it_outgrows_its_record(monkeypatch):
    lane = maze_text("..@...", "......")
    game = snake(maze=lane, wrap=True, seed="2")
    monkeypatch.setattr("tapete.core.snake.match.MAX_TICKS", 3)
    game.engine.run_to(MAX_TICKS)
    assert (game.outcome.reason, game.record().ticks) == ("time", 3)
    monkeypatch.setattr(engine, "MAX_MOVES", 2)
    assert snake("0 up", "1 left").outcome.reason == "time"


def test_the_records_own_maze_wins_over_the_name():
    game = snake(name="pillars", maze=YARD)
    assert game.view(0).maze.width == 6
    assert game.record().maze == YARD
    assert game.variant.startswith("pillars #")
    assert snake(name="pillars").record().maze == known_maze("pillars").text


def test_the_variant_names_all_that_makes_scores_incomparable():
    assert snake(name=" Open").variant == "open, speed 10"
    everything = snake(name="combs", speed=7, rising=True, wrap=True, growth=2, points=5, goal=90)
    assert everything.variant == "combs, speed 7, rising, wrap, growth 2, points 5, goal 90"


def test_an_unknown_maze_is_refused_with_the_choices():
    with pytest.raises(Refusal, match=r"no maze “\.\./x”; the mazes are open, pillars"):
        snake(name="../x")
