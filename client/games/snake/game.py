"""What the client knows of Snake, beyond its place on the menu, with its own statistics."""

from tapete.client.figures import number
from tapete.client.games.snake.aids import SnakeAids
from tapete.client.games.snake.maze_files import new_snake_game
from tapete.client.games.snake.names import maze_title, terms_name
from tapete.client.games.snake.scene import SnakeScene
from tapete.client.games.snake.setup import SnakeSetup
from tapete.client.games.spec import GameClient
from tapete.client.i18n import N_, _
from tapete.client.statistics_parts import Figure, GameStatistics, Section
from tapete.core.snake.variant import SnakeVariant
from tapete.saves.history.game_totals import Totals

MOST_MAZES = 30  # there is a new one every day


def _sections(totals: Totals) -> list[Section]:
    """Each maze's best score, and the way of playing that set it."""
    best: dict[str, Figure] = {}
    top = max(1, totals.best_score)
    for stored, score in sorted(totals.best_scores.items(), key=lambda item: -item[1]):
        variant = SnakeVariant.read(stored)
        if "snakes" not in variant.terms:  # Against rivals the score is rounds, and not points.
            maze = maze_title(variant.maze)
            best.setdefault(maze, Figure(maze, number(score), score / top, terms_name(variant)))
    return [Section(_("Best score in each maze"), list(best.values())[:MOST_MAZES], wide=True)]


def _headline(totals: Totals) -> list[Figure]:
    return [
        Figure(_("Food"), number(totals.tallies.get("foods", 0))),
        Figure(_("Bonuses"), number(totals.tallies.get("bonuses", 0))),
    ]


CLIENT = GameClient(
    scene=SnakeScene,
    setup=SnakeSetup,
    statistics=GameStatistics(
        N_("Finish a run of Snake to see your scores over time, and your best in each maze."),
        _sections,
        _headline,
    ),
    aids=SnakeAids,
    deal=lambda player, seed, options: new_snake_game(player.home, seed, options),
)
