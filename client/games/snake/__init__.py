"""Snake."""

from datetime import date

from tapete.client.games.snake.names import standing, variant_name
from tapete.client.games.spec import Daily, Listing
from tapete.client.i18n import N_
from tapete.core.daily import daily_name
from tapete.core.game import Game


def daily_game(day: date) -> Game:
    name = daily_name(day)
    return Game.new("snake", name, {"maze": name})


LISTING = Listing(
    title=N_("Snake"),
    blurb=N_("Eat, grow, and keep clear of the walls, your rivals and yourself."),
    emblem="snake",
    daily=Daily(N_("Maze"), N_("Snake, with the same walls and food for everyone."), daily_game),
    standing=standing,
    variant_name=variant_name,
    scored=True,
)
