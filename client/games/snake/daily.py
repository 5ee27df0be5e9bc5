"""The daily maze, as a challenge of the day."""

from datetime import date

from tapete.core.daily import daily_name
from tapete.core.game import Game


def daily_game(day: date) -> Game:
    name = daily_name(day)
    return Game.new("snake", name, {"maze": name})
