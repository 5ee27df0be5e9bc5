"""Choosing a game of Snake: a mode, its options, and one of the mazes that it lists."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from dataclasses import replace as replaced
from datetime import timedelta
from typing import Any, Self

from msgspec.structs import replace

from tapete.client.fields import Choice, Field
from tapete.client.games.snake import records
from tapete.client.games.snake.maze_files import OwnMazes, load_mazes, today
from tapete.client.games.snake.names import maze_title
from tapete.client.i18n import N_, _, ngettext, plain, say
from tapete.client.opponents import LEVELS, opponent_name
from tapete.client.setup import NewGame, Setup
from tapete.client.words import joined
from tapete.core.daily import daily_name
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.core.shuffle import fresh_seed
from tapete.core.snake.campaign import CAMPAIGN, Stage, stages_cleared
from tapete.core.snake.catalogue import MAZES, known_maze, variant
from tapete.core.snake.maze import Maze
from tapete.core.snake.options import MOST_SNAKES, Options
from tapete.core.snake.placement import starts, with_portals
from tapete.core.table import USUAL_LEVEL

MODES = {
    "free": N_("Free play"),
    "campaign": N_("Campaign"),
    "rivals": N_("Rivals"),
    "daily": N_("Daily maze"),
}
SPEEDS = {5: N_("Very slow"), 7: N_("Slow"), 10: N_("Normal"), 15: N_("Fast"), 20: N_("Very fast")}
SHARED_SPEED = 7  # A turn's trip over the network must take less than a tick.
RIVALS_GROWTH = 3  # Long snakes keep a round short.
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


@dataclass(frozen=True)
class SnakeSetup(Setup):
    mode: str = "free"
    own: OwnMazes = field(default_factory=OwnMazes)
    best_scores: Mapping[str, int] = field(default_factory=dict)

    def in_mode(self, wanted: object) -> Self:
        known = (mode for mode in MODES if mode == wanted)
        return replaced(self, mode="rivals" if self.shared else next(known, "free"))

    async def with_players_files(self) -> Self:
        own = await asyncio.wrap_future(self.player.queue_disk_job(load_mazes, self.player.home))
        return replaced(self, own=own, best_scores=await records.best_scores(self.player))

    def mazes(self, values: Mapping[str, Any]) -> list[MazeChoice]:
        if self.mode == "campaign":
            return _campaign(stages_cleared(self.best_scores))
        asked = {key: value for key, value in values.items() if key in Options.__struct_fields__}
        options = Options(**asked, growth=RIVALS_GROWTH if "snakes" in asked else 1)
        return _last_days() if self.mode == "daily" else _any_maze(options, self.own)

    def first_choice(self, mazes: Sequence[MazeChoice], last_maze: object) -> int:
        """The maze that was played last, or the first stage not yet cleared."""
        names = [choice.options.maze for choice in mazes]
        if self.mode != "campaign" and last_maze in names:
            return names.index(str(last_maze))
        return min(sum(choice.cleared for choice in mazes), len(names) - 1)

    def best(self, choice: MazeChoice) -> int:
        """Against rivals the score is rounds, and is no record."""
        return self.best_scores.get(choice.variant, 0) if choice.options.snakes == 1 else 0

    def mark(self, choice: MazeChoice) -> str:
        if choice.locked or not choice.maze:
            return _("locked") if choice.locked else _("faulty")
        return f"{'✓' * choice.cleared} {self.best(choice) or ''}".strip()

    def fields(self, chosen: Mapping[str, Any]) -> Sequence[Field]:
        if self.shared or self.mode == "rivals":
            return self._rival_fields(chosen)
        paces = [Choice(False, _("Keeps its speed")), Choice(True, _("Speeds up"))]
        free = [_speed(Options().speed), Field("rising", _("As it grows"), paces), *_variety()]
        return free if self.mode == "free" else []

    def _rival_fields(self, chosen: Mapping[str, Any]) -> list[Field]:
        people = [Choice(1, _("Just me")), Choice(2, _("Two, one keyboard"))]
        levels = [Choice(level, _(name)) for level, name in LEVELS.items()]
        most = 2 if self.tournament else MOST_SNAKES
        seats = Field("snakes", _("Snakes"), _numbers(*range(2, most + 1)))
        players = Field("people", _("Players"), people)
        has_bots = self.shared or seats.value(chosen) > players.value(chosen)
        return [
            seats,
            *([] if self.shared else [players]),
            *([Field("bot", _("Bots"), levels, USUAL_LEVEL)] if has_bots else []),
            _speed(SHARED_SPEED if self.shared else Options().speed),
            Field("rounds", _("Rounds to win"), _numbers(1, 2, 3, 5, 10), Options().rounds),
            *_variety(),
        ]

    def choose(self, values: Mapping[str, Any]) -> NewGame:
        return self.play(self.mazes(values)[0], values)

    def play(
        self, choice: MazeChoice, values: Mapping[str, Any], seed: str | None = None
    ) -> NewGame:
        remember = {"mode": self.mode, **values} | ({"maze": choice.options.maze} if values else {})
        if self.shared:
            return NewGame("snake", values["bot"], write_fields(choice.options), remember=remember)
        people = values.get("people", 1)
        bots = (Seat(bot=values.get("bot")),) * (values.get("snakes", 1) - people)
        rivals = choice.rivals or (Seat(),) * people + bots
        return NewGame(choice.game(seed), rivals, remember=remember)


def _numbers(*numbers: int) -> list[Choice]:
    return [Choice(number, str(number)) for number in numbers]


def _speed(default: int) -> Field:
    speeds = [Choice(speed, f"{_(name)} ({speed})") for speed, name in SPEEDS.items()]
    return Field("speed", _("Speed"), speeds, default)


def _variety() -> list[Field]:
    return [
        Field("wrap", _("Edges"), [Choice(False, _("Deadly")), Choice(True, _("Wrap around"))]),
        Field("foods", _("Foods at once"), _numbers(1, 3, 5, 10)),
        Field("portals", _("Portals"), [Choice(False, _("No")), Choice(True, _("Yes"))]),
    ]


def _any_maze(options: Options, own: OwnMazes) -> list[MazeChoice]:
    choices = [
        MazeChoice(maze_title(name), replace(options, maze=name), known_maze(name))
        for name in MAZES
    ]
    for name, maze in own.mazes.items():
        note = plain(joined(maze.comment, maze.author))
        choices.append(MazeChoice(maze_title(name, maze), replace(options, maze=name), maze, note))
    for damaged in own.damaged:
        file = plain(damaged.file.name)
        note = _("{file}: {cause}").format(file=file, cause=say(damaged.cause))
        choices.append(MazeChoice(file, replace(options, maze=file), None, note))
    return choices


def _campaign(cleared: int) -> list[MazeChoice]:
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


def _last_days() -> list[MazeChoice]:
    note = _("The same maze and the same food for everyone. A new one comes at midnight.")
    choices = []
    for ago in range(DAYS_LISTED):
        day = today() - timedelta(days=ago)
        name, title = daily_name(day), day.isoformat() if ago else _("Today")
        choices.append(MazeChoice(title, Options(maze=name), known_maze(name), note, seed=name))
    return choices
