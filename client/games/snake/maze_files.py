"""A player's own mazes, and starting a game in any maze."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from tapete.core.daily import DAILY, daily_name
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal, shorten
from tapete.core.shuffle import fresh_seed
from tapete.core.snake.catalogue import MAZES, is_known
from tapete.core.snake.maze import Maze
from tapete.core.snake.maze_text import read_maze
from tapete.saves.files import read_text
from tapete.saves.home import Damaged, Home

FOLDER = "mazes"
TODAY = "daily"


@dataclass(frozen=True)
class OwnMazes:
    mazes: dict[str, Maze] = field(default_factory=dict)
    damaged: tuple[Damaged, ...] = ()


def today() -> date:
    """In the player's own time zone, as the menu's challenges are."""
    return date.today()


def load_mazes(home: Home) -> OwnMazes:
    """It reads the disk: keep it off the loop."""
    mazes, damaged = {}, []
    for name, file in _maze_files(home).items():
        try:
            mazes[name] = read_maze(read_text(file))
        except Refusal as cause:
            damaged.append(Damaged(file, cause))
    return OwnMazes(mazes, tuple(damaged))


def new_snake_game(home: Home, seed: str | None, options: Mapping[str, Any]) -> Game:
    """`Game.new`, but the maze may also be `daily` or one of the player's own."""
    table: dict[str, Any] = {"game": "snake", "options": dict(options)}
    key = next((key for key in options if key.strip().lower() == "maze"), None)
    if key is not None:
        name = str(options[key]).strip().lower()
        name = daily_name(today()) if name == TODAY else name
        table["options"][key] = name
        if not is_known(name):
            table["maze"] = _own_maze(home, name).text
        elif seed is None and DAILY.fullmatch(name):
            seed = name
    return Game(Record.from_table({**table, "seed": fresh_seed() if seed is None else seed}))


def _maze_files(home: Home) -> dict[str, Path]:
    """A maze goes by its file's name, with the extension only if that name is taken."""
    found: dict[str, Path] = {}
    for file in home.files(FOLDER, "*"):
        if file.is_file() and not file.name.endswith("~"):
            # A file's name may hold bytes that are not text, and a record can't.
            name = file.stem.encode(errors="replace").decode().strip().lower()
            while not name or name in found or name == TODAY or is_known(name):
                name += file.suffix.encode(errors="replace").decode().strip().lower() or "+"
            found[name] = file
    return found


def _own_maze(home: Home, name: str) -> Maze:
    files = _maze_files(home)
    if name not in files:
        raise Refusal(
            "there is no maze “{name}”; the mazes are {choices}",
            name=shorten(name),
            choices=", ".join((*MAZES, TODAY, *files)),
        )
    try:
        return read_maze(read_text(files[name]))
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=files[name], cause=cause) from None
