from tapete.client.games.snake.aids import SnakeAids
from tests.client.games.snake.test_scene import HARD, YOU, Run
from tests.core.snake.steering import snake


def test_only_the_daily_maze_keeps_its_seed_when_played_again():
    day = "daily-2027-01-31"
    games = snake(name=day, seed=day), snake(seed=day)
    again = [SnakeAids(Run(YOU, game=game).table, None).again().game for game in games]
    assert [game.record().seed == day for game in again] == [True, False]


def test_giving_up_ends_the_game_for_both_people_at_the_keyboard():
    run = Run(YOU, YOU, HARD, HARD)
    before = run.scene
    run.table.play(0, "resign")
    SnakeAids(run.table, None).follow(before, run.scene)
    assert run.table.over
