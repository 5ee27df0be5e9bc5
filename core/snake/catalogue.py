"""The mazes that every player has, and the campaign that leads through them."""

from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files

from tapete.core.refusal import Refusal, shorten
from tapete.core.snake.daily import DAILY, daily_text
from tapete.core.snake.maze import Maze
from tapete.core.snake.maze_text import read_maze
from tapete.core.snake.options import Options

CAMPAIGN = tuple(
    Options(maze=maze, speed=speed, growth=growth, goal=goal)
    for maze, speed, growth, goal in (
        ("pillars", 7, 1, 100),
        ("corners", 7, 2, 120),
        ("avenues", 8, 2, 140),
        ("crossroads", 8, 2, 160),
        ("diamond", 9, 2, 180),
        ("pinwheel", 9, 2, 200),
        ("patios", 10, 2, 200),
        ("vineyard", 10, 2, 220),
        ("orchard", 10, 3, 220),
        ("stadium", 11, 3, 240),
        ("combs", 11, 3, 240),
        ("serpent", 11, 3, 260),
        ("fortress", 12, 3, 280),
        ("labyrinth", 12, 3, 300),
    )
)
MAZES = ("open", *(stage.maze for stage in CAMPAIGN))  # easiest first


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
    parts = [options.maze if ours else f"{options.maze} #{maze.fingerprint}"]
    parts.append(f"speed {options.speed}")
    parts += [flag for flag in ("rising", "wrap") if getattr(options, flag)]
    for key in ("growth", "points", "goal"):
        if getattr(options, key) != getattr(Options(), key):
            parts.append(f"{key} {getattr(options, key)}")
    return ", ".join(parts)


def stages_cleared(best_scores: Mapping[str, int]) -> int:
    """How far the campaign has got. A goal is a score, so the best scores are all it need keep."""
    for number, stage in enumerate(CAMPAIGN):
        if best_scores.get(variant(stage, known_maze(stage.maze)), 0) < stage.goal:
            return number
    return len(CAMPAIGN)
