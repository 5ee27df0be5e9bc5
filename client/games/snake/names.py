"""Mazes and variants in the player's words."""

from typing import TYPE_CHECKING

from tapete.client.i18n import N_, _, ngettext, plain
from tapete.client.words import joined
from tapete.core.daily import DAILY
from tapete.core.snake.variant import SnakeVariant

if TYPE_CHECKING:  # the menu imports this module, and needs no engine
    from tapete.core.snake.maze import Maze
    from tapete.core.snake.view import SnakeView

MAZE_TITLES = {
    "open": N_("Open field"),
    "pillars": N_("Pillars"),
    "corners": N_("Corners"),
    "avenues": N_("Avenues"),
    "crossroads": N_("Crossroads"),
    "diamond": N_("Diamond"),
    "pinwheel": N_("Pinwheel"),
    "patios": N_("Patios"),
    "vineyard": N_("Vineyard"),
    "orchard": N_("Orchard"),
    "stadium": N_("Stadium"),
    "combs": N_("Combs"),
    "serpent": N_("Serpent"),
    "fortress": N_("Fortress"),
    "labyrinth": N_("Labyrinth"),
}
VARIANT_PARTS = {
    "speed": N_("speed {number}"),
    "rising": N_("speeding up"),
    "wrap": N_("edges wrap"),
    "growth": N_("grows by {number}"),
    "points": N_("{number} points a food"),
    "goal": N_("goal {number}"),
    "foods": N_("{number} foods"),
    "snakes": N_("{number} snakes"),
    "rounds": N_("first to {number}"),
    "portals": N_("portals"),
}


def maze_title(name: str, maze: "Maze | None" = None) -> str:
    if day := DAILY.fullmatch(name):
        return _("Daily maze {date}").format(date=day[1])
    if name in MAZE_TITLES:
        return _(MAZE_TITLES[name])
    return plain(maze.name if maze and maze.name else name)


def variant_name(stored: str, title: str = "") -> str:
    variant = SnakeVariant.read(stored)
    return joined(title or maze_title(variant.maze), terms_name(variant))


def terms_name(variant: SnakeVariant) -> str:
    """A later release may have stored a term that this one doesn't know."""
    names = (
        _(VARIANT_PARTS[key]).format(number=number) if key in VARIANT_PARTS else f"{key} {number}"
        for key, number in variant.terms.items()
    )
    return plain(joined(*map(str.strip, names)))


def points(score: int) -> str:
    return ngettext("{score} point", "{score} points", score).format(score=score)


def standing(view: "SnakeView") -> str:
    rounds = "-".join(str(snake.rounds_won) for snake in view.snakes)
    score = rounds if len(view.snakes) > 1 else points(view.own.score)
    return f"{maze_title(view.options.maze, view.maze)} · {score}"
