from datetime import date

from tapete.client.games.snake import daily_game
from tapete.core.snake.daily import challenge_day
from tests.core.snake.steering import snake

NAME = "daily-2027-01-31"


def test_only_the_days_own_game_counts_as_its_challenge():
    assert challenge_day(daily_game(date(2027, 1, 31)).record()) == date(2027, 1, 31)
    others = [
        snake(seed=NAME),
        snake(name=NAME),
        snake(name=NAME, seed=NAME, foods=5),
        snake(name="daily-2027-99-99", seed="daily-2027-99-99"),
    ]
    assert [challenge_day(game.record()) for game in others] == [None] * 4
