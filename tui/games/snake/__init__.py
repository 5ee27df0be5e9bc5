"""Snake."""

from collections.abc import Mapping
from typing import Any

from tapete.client.figures import GameStatistics
from tapete.client.i18n import N_
from tapete.core.game import Game
from tapete.core.snake import SNAKE
from tapete.saves.home import Home
from tapete.tui.games.snake.daily import daily_game, day_of
from tapete.tui.games.snake.names import standing, variant_name
from tapete.tui.games.spec import Daily, GameUI, Widgets


def _new_game(home: Home, seed: str | None, options: Mapping[str, Any]) -> Game:
    from tapete.tui.games.snake.maze_files import new_snake_game  # the menu doesn't need it

    return new_snake_game(home, seed, options)


def _widgets() -> Widgets:
    from tapete.tui.games.snake.controls import SnakeControls
    from tapete.tui.games.snake.form import SnakeForm
    from tapete.tui.games.snake.table import SnakeTable

    return Widgets(SnakeForm, SnakeTable, SnakeControls)


def _statistics() -> GameStatistics:
    from tapete.tui.games.snake.statistics import STATISTICS

    return STATISTICS


SNAKE_UI = GameUI(
    spec=SNAKE,
    title=N_("Snake"),
    blurb=N_("Eat, grow, and keep clear of the walls, your rivals and yourself."),
    emblem="snake",
    daily=Daily(
        N_("Maze"), N_("Snake, with the same walls and food for everyone."), daily_game, day_of
    ),
    widgets=_widgets,
    standing=standing,
    variant_name=variant_name,
    statistics=_statistics,
    new_game=_new_game,
    scored=True,
)
