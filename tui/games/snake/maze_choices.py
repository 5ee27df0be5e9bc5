"""What the form lists in each mode: mazes, each with the options that it is played under."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from msgspec.structs import replace

from tapete.client.games.snake.maze_files import OwnMazes, today
from tapete.client.games.snake.names import maze_title
from tapete.client.i18n import _, ngettext, plain, say
from tapete.client.opponents import opponent_name
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.shuffle import fresh_seed
from tapete.core.snake.campaign import CAMPAIGN, Stage, stages_cleared
from tapete.core.snake.catalogue import MAZES, known_maze, variant
from tapete.core.snake.daily import daily_name
from tapete.core.snake.maze import Maze
from tapete.core.snake.options import Options
from tapete.core.snake.placement import starts, with_portals

DAYS_LISTED = 7


@dataclass(frozen=True)
class MazeChoice:
    title: str
    options: Options
    maze: Maze | None  # None if its file is faulty
    note: str = ""
    seed: str | None = None
    rivals: str | None = None  # a stage's level of bots
    locked: bool = False
    cleared: bool = False

    @property
    def variant(self) -> str:
        return variant(self.options, self.maze) if self.maze else ""

    def as_played(self) -> Maze | None:
        """With its portals. It raises Refusal if the maze has no room for these options."""
        maze = with_portals(self.maze) if self.maze and self.options.portals else self.maze
        if maze:
            starts(maze, self.options.snakes)
        return maze

    def game(self, seed: str | None = None) -> Game:
        assert self.maze is not None
        seed = next(given for given in (seed, self.seed, fresh_seed()) if given is not None)
        options = write_fields(self.options)
        return Game(Record(game="snake", seed=seed, maze=self.maze.text, options=options))


def any_maze(options: Options, own: OwnMazes) -> list[MazeChoice]:
    choices = [
        MazeChoice(maze_title(name), replace(options, maze=name), known_maze(name))
        for name in MAZES
    ]
    for name, maze in own.mazes.items():
        note = plain(" · ".join(filter(None, (maze.comment, maze.author))))
        choices.append(MazeChoice(maze_title(name, maze), replace(options, maze=name), maze, note))
    for damaged in own.damaged:
        file = plain(damaged.file.name)
        note = _("{file}: {cause}").format(file=file, cause=say(damaged.cause))
        choices.append(MazeChoice(file, replace(options, maze=file), None, note))
    return choices


def campaign(best_scores: Mapping[str, int]) -> list[MazeChoice]:
    cleared = stages_cleared(best_scores)
    locked = _("Locked: clear stage {number} first.")
    return [
        MazeChoice(
            f"{number + 1:>2} {maze_title(stage.options.maze)}",
            stage.options,
            known_maze(stage.options.maze),
            locked.format(number=number) if number > cleared else _task(stage),
            rivals=stage.rivals,
            locked=number > cleared,
            cleared=number < cleared,
        )
        for number, stage in enumerate(CAMPAIGN)
    ]


def _task(stage: Stage) -> str:
    options = stage.options
    task = _("Score {goal} to clear it, at speed {speed}. Each food adds {growth} to the length.")
    if stage.rivals:
        task = ngettext(
            "Win {rounds} rounds against {count} bot ({level}).",
            "Win {rounds} rounds against {count} bots ({level}).",
            options.snakes - 1,
        )
    sentences = [task, _("There are {foods} foods at once.") * (options.foods > 1)]
    sentences.append(_("A portal leads to its twin.") * options.portals)
    level = opponent_name("snake", stage.rivals) if stage.rivals else ""
    facts = write_fields(options) | {"count": options.snakes - 1, "level": level}
    return " ".join(filter(None, sentences)).format(**facts)


def daily() -> list[MazeChoice]:
    note = _("The same maze and the same food for everyone. A new one comes at midnight.")
    choices = []
    for ago in range(DAYS_LISTED):
        day = today() - timedelta(days=ago)
        name, title = daily_name(day), day.isoformat() if ago else _("Today")
        choices.append(MazeChoice(title, Options(maze=name), known_maze(name), note, seed=name))
    return choices
