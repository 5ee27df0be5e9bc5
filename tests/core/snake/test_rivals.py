import tomllib
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tapete.core.bots import new_bot
from tapete.core.clocked_table import play_tick
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.core.snake.campaign import CAMPAIGN
from tapete.core.snake.catalogue import MAZES, known_maze
from tapete.core.snake.maze import OPPOSITE, Heading, StartPlace
from tapete.core.snake.maze_text import read_maze
from tapete.core.snake.options import Options
from tapete.core.snake.placement import starts, with_portals
from tapete.core.snake.round import Round
from tests.core.snake.steering import maze_text, snake

UP, DOWN, LEFT, RIGHT = Heading
YARD = read_maze(maze_text("..@......", *["........."] * 6))


def after_one_tick(*places):
    played = Round(YARD, Options(), "", [StartPlace(*place) for place in places])
    played.supply.foods[:] = [(8, 6)]
    played.move(1)
    return [snake.crash and snake.crash.cause for snake in played.snakes]


@pytest.mark.parametrize(
    ("rival", "crashes"),
    [
        (((5, 3), LEFT), ["head_on", "head_on"]),  # both enter one cell
        (((4, 3), LEFT), ["head_on", "head_on"]),  # they swap cells
        (((4, 3), UP), ["rival", None]),  # into its neck
        (((4, 2), UP), ["rival", None]),
        (((4, 1), UP), [None, None]),  # into the cell that its tail is leaving
    ],
)
def test_snakes_that_meet(rival, crashes):
    assert after_one_tick(((3, 3), RIGHT), rival) == crashes


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(2, 4), st.integers(0, 10**6), st.booleans())
def test_the_order_of_the_seats_changes_no_outcome(count, seed, wrap):
    options = Options(wrap=wrap, foods=6, growth=2)
    places = starts(YARD, count)

    def played(order):
        current = Round(YARD, options, str(seed), [places[number] for number in order])
        snakes = [current.snakes[order.index(number)] for number in range(count)]
        random, history = Random(seed), []
        for tick in range(1, 40):
            for one in snakes:
                ways = [way for way in Heading if way is not OPPOSITE[one.heading]]
                inside = [way for way in ways if YARD.beyond(one.trail[-1], way, wrap)]
                one.turns.append(random.choice(inside))
            current.move(tick)
            history.append(([(s.body, s.crash, s.score) for s in snakes], [*current.supply.foods]))
        return history

    first, *others = map(played, permutations(range(count)))
    assert all(other == first for other in others)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.sampled_from(MAZES), st.integers(0, 99), st.integers(1, 400), st.booleans())
def test_a_record_of_four_snakes_replays_the_same_in_any_order_of_a_ticks_turns(
    name, seed, ticks, portals
):
    game = snake(name=name, seed=str(seed), snakes=4, foods=4, growth=5, portals=portals)
    bots = {seat: new_bot("snake", "easy", seed + seat) for seat in range(4)}
    seen = [game.view(0).snakes]
    while game.engine.tick < ticks and not game.outcome:
        play_tick(game, bots)
        seen.append(game.view(0).snakes)
    record = Record.from_table(game.record().to_table())
    reordered = sorted(record.moves, key=lambda line: (int(line.split()[1]), -int(line[0])))
    for again in (record, replace(record, moves=tuple(reordered))):
        assert Game(again).view(0) == game.view(0)
    assert [view.snakes for view in Replay.of(record).views] == seen


def test_the_last_alive_takes_the_round_and_the_first_to_enough_rounds_wins():
    game = snake("1 0 down", snakes=2, rounds=2, ticks=4)
    assert game.summary()["rounds_won"] == [1, 0]
    with pytest.raises(Refusal, match="round is over"):
        game.play(0, "5 up")
    game.engine.run_to(24)
    fresh = game.view(0)
    assert (fresh.round, fresh.countdown, fresh.own.heading) == (2, 3, LEFT)
    game.engine.run_to(39)
    assert (game.view(0).countdown, game.view(0).own.body) == (0, fresh.own.body)
    game.play(1, "39 up")
    game.engine.run_to(99)
    assert (game.outcome.winner, game.outcome.reason) == (0, "rounds")
    results = [game.result(seat) for seat in (0, 1)]
    assert [(r.won, r.score, r.rival_score, r.place) for r in results] == [
        (True, 2, 0, 1),
        (False, 0, 2, 2),
    ]


def test_nobody_takes_a_round_in_which_the_last_snakes_crash_together():
    view = snake(snakes=2, ticks=35).view(None)
    assert [event.winner for event in view.events] == [None]


def test_the_others_play_on_after_one_gives_up():
    game = snake(snakes=3, ticks=5)
    game.play(1, "resign")
    assert (game.result(1).place, game.outcome, game.to_move) == (3, None, (0, 2))
    game.engine.run_to(70)
    assert game.summary()["round"] == 2
    assert game.summary()["alive"] == [True, False, True]
    game.play(0, "resign")
    assert game.record().moves == ("1 5 resign", "0 70 resign")
    assert (game.outcome.winner, game.result(0).place) == (2, 2)
    assert Game(game.record()).view(2) == game.view(2)
    assert Replay.of(game.record()).views[71].outcome == game.outcome


@pytest.mark.parametrize("name", MAZES)
def test_every_maze_has_room_for_four_snakes_and_for_portals(name):
    assert all(snake(name=name, snakes=4, portals=True, ticks=6).summary()["alive"])
    maze = with_portals(known_maze(name))
    assert len(maze.reachable(wrap=False)) == len(known_maze(name).reachable(False)) - len(
        maze.twins
    )


def test_the_starts_and_portals_that_records_rely_on_never_move():
    assert starts(known_maze("open"), 4) == (
        ((7, 3), RIGHT),
        ((30, 16), LEFT),
        ((7, 12), RIGHT),
        ((30, 7), LEFT),
    )
    assert with_portals(known_maze("open")).portals == (((4, 6), (33, 13)), ((23, 5), (14, 14)))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"snakes": 3}, "no room for 3 snakes"),
        ({"portals": True}, "no room for portals"),
        ({"snakes": 2, "goal": 50}, "a goal is for one snake"),
    ],
)
def test_options_that_cannot_be_met_are_refused(options, reason):
    with pytest.raises(Refusal, match=reason):
        snake(maze=maze_text("..@....", "......."), **options)


def test_a_portal_leads_on_from_its_twin_and_food_reaches_the_far_room():
    rooms = maze_text("..@A.#.....", ".....#.A...", ".....#.....")
    assert list(snake(maze=rooms, ticks=2).view(0).own.body) == [(2, 0), (8, 1), (9, 1)]
    foods = {snake(maze=rooms, seed=str(seed)).view(0).foods[0] for seed in range(150)}
    assert {x > 5 for x, _ in foods} == {False, True}
    assert not foods & {(3, 0), (7, 1)}


def test_a_wall_behind_a_portal_kills():
    assert snake(maze=maze_text("..@A..", "...A#.", "......"), ticks=1).outcome.reason == "wall"


def test_several_foods_are_each_replaced_when_eaten():
    game, bots = snake(foods=5, seed="7"), {0: new_bot("snake", "hard", 1)}
    while game.view(0).own.score < 80:
        play_tick(game, bots)
        assert len(set(game.view(0).foods) - set(game.view(0).own.body)) == 5


def test_every_stage_can_be_started_and_has_a_variant_of_its_own():
    games = [snake(name=stage.options.maze, **_others(stage.options)) for stage in CAMPAIGN]
    assert [game.variant for game in games] == [stage.variant for stage in CAMPAIGN]
    assert len({game.variant for game in games}) == len(CAMPAIGN)
    assert [game.seats > 1 for game in games] == [bool(stage.rivals) for stage in CAMPAIGN]


def _others(options):
    return {key: getattr(options, key) for key in options.__struct_fields__ if key != "maze"}


def test_a_stored_game_of_four_snakes_with_portals_always_replays_the_same():
    file = Path(__file__).parents[2] / "fixtures" / "snake-rivals" / "four-snakes.toml"
    summary = Game(Record.from_table(tomllib.loads(file.read_text()))).summary()
    assert (summary["winner"], summary["ticks"]) == (3, 299)
    assert (summary["rounds_won"], summary["lengths"]) == ([0, 1, 1, 2], [13, 3, 11, 48])
