"""The mazes that every player has, and the name of each way of playing them."""

from functools import lru_cache
from importlib.resources import files

from msgspec.structs import asdict

from tapete.core.daily import DAILY
from tapete.core.refusal import Refusal, shorten
from tapete.core.snake.daily import daily_text
from tapete.core.snake.maze import Maze
from tapete.core.snake.maze_text import read_maze
from tapete.core.snake.options import Options
from tapete.core.snake.variant import SnakeVariant

MAZES = (  # easiest first
    "open",
    "pillars",
    "corners",
    "avenues",
    "crossroads",
    "diamond",
    "pinwheel",
    "patios",
    "vineyard",
    "orchard",
    "stadium",
    "combs",
    "serpent",
    "fortress",
    "labyrinth",
)
TERMS = ("rising", "wrap", "growth", "points", "goal", "foods", "snakes", "rounds", "portals")


def is_known(name: str) -> bool:
    return name in MAZES or DAILY.fullmatch(name) is not None


@lru_cache(maxsize=32)
def known_maze(name: str) -> Maze:
    if DAILY.fullmatch(name):
        return read_maze(daily_text(name))
    if name not in MAZES:
        raise Refusal(
            "there is no maze “{name}”; the mazes are {choices}",
            name=shorten(name),
            choices=", ".join(MAZES),
        )
    return read_maze((files(__package__) / "mazes" / f"{name}.txt").read_text(encoding="utf-8"))


def variant(options: Options, maze: Maze) -> str:
    """`open, speed 10`, then whatever else makes scores incomparable.

    A player's own maze carries its fingerprint, so that redrawing it starts its scores afresh.
    """
    ours = is_known(options.maze) and known_maze(options.maze).fingerprint == maze.fingerprint
    chosen, usual = asdict(options), asdict(Options())
    terms = {"speed": str(options.speed)} | {
        key: "" if chosen[key] is True else str(chosen[key])
        for key in TERMS
        if chosen[key] != usual[key]
    }
    return str(SnakeVariant(options.maze if ours else f"{options.maze} #{maze.fingerprint}", terms))
