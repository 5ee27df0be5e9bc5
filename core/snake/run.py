"""The rules of a tick: moving, eating, crashing, and where food lands."""

from collections import deque
from enum import Enum, StrEnum, auto
from functools import lru_cache

from tapete.core.record import MAX_TICKS
from tapete.core.shuffle import Stream
from tapete.core.snake.maze import START_LENGTH, Cell, Heading, Maze
from tapete.core.snake.options import Options
from tapete.core.snake.view import Body, Bonus

BONUS_WORTH = 3  # in foods
BONUS_WAITS = range(50, 150)  # ticks from the end of one bonus's time to the next bonus
DRAWS = 64


class Thing(Enum):
    WALL = auto()
    SNAKE = auto()
    FOOD = auto()
    BONUS = auto()


class Ending(StrEnum):
    WALL = "wall"
    EDGE = "edge"
    BITE = "bite"
    TIME = "time"  # as long a game as a record can hold
    GOAL = "goal"
    FULL = "full"


CRASHES = (Ending.WALL, Ending.EDGE, Ending.BITE)
WINS = (Ending.GOAL, Ending.FULL)


@lru_cache(maxsize=8)
def _feeding_grounds(maze: Maze, wrap: bool) -> tuple[list[Cell], list[Cell]]:
    """Where food may land: first the cells that are safe to eat from, then the dead ends."""
    reachable = maze.reachable(wrap)
    safe = maze.without_dead_ends(reachable, wrap)
    return sorted(safe), sorted(reachable - safe)


class Run:
    """One snake in one maze."""

    def __init__(self, maze: Maze, options: Options, seed: str) -> None:
        self._maze = maze
        self._options = options
        self._seed = seed
        self._safe, self._dead_ends = _feeding_grounds(maze, options.wrap)
        self._trail = maze.first_body()
        self._tail = 0  # its place along the trail
        self._growing = START_LENGTH - len(self._trail)
        self._grid = dict.fromkeys(maze.walls, Thing.WALL) | dict.fromkeys(self._trail, Thing.SNAKE)
        self.tick = 0
        self.heading = maze.heading
        self.turns: deque[Heading] = deque()  # one is taken on each tick
        self.ending: Ending | None = None
        self.score = 0
        self.foods = 0
        self.bonuses = 0
        self.food: Cell | None = None
        self.bonus: Bonus | None = None
        self._bonuses_planned = 0
        self._plan_bonus(after=0)
        self._serve_food()

    @property
    def body(self) -> Body:
        return Body(self._trail, range(self._tail, len(self._trail)))

    @property
    def course(self) -> Heading:
        """Where it will be heading once it has taken the turns that wait."""
        return self.turns[-1] if self.turns else self.heading

    def run_to(self, tick: int) -> None:
        while self.tick < tick and not self.ending:
            self.tick += 1
            self._move()
            if not self.ending:
                self._time_bonus()
                if self.tick == MAX_TICKS:
                    self.ending = Ending.TIME

    def _move(self) -> None:
        if self.turns:
            self.heading = self.turns.popleft()
        cell = self._maze.beyond(self._trail[-1], self.heading, self._options.wrap)
        if cell is None:
            self.ending = Ending.EDGE
            return
        found = self._grid.get(cell)
        if found is Thing.WALL:
            self.ending = Ending.WALL
        elif found is Thing.SNAKE and (self._growing or cell != self._trail[self._tail]):
            self.ending = Ending.BITE
        elif found is Thing.FOOD or found is Thing.BONUS:
            self._eat(found, cell)
        else:
            self._enter(cell)

    def _enter(self, cell: Cell) -> None:
        if self._growing:
            self._growing -= 1
        else:
            del self._grid[self._trail[self._tail]]
            self._tail += 1
        self._trail.append(cell)
        self._grid[cell] = Thing.SNAKE

    def _eat(self, meal: Thing, cell: Cell) -> None:
        self._growing += self._options.growth
        self._enter(cell)
        if meal is Thing.FOOD:
            self.foods += 1
            self.score += self._options.points
            self._serve_food()
        else:
            self.bonuses += 1
            self.score += self._options.points * BONUS_WORTH
            self.bonus = None
        if 0 < self._options.goal <= self.score:
            self.ending = Ending.GOAL

    def _serve_food(self) -> None:
        # Each food has a stream of its own, so two runs on one seed chase the same cells.
        stream = Stream(self._seed, 2 * self.foods)
        self.food = self._free_cell(stream, self._safe) or self._free_cell(stream, self._dead_ends)
        if self.food is None and self.bonus:
            self.food, self.bonus = self.bonus.cell, None
        if self.food is None:
            self.ending = Ending.FULL
        else:
            self._grid[self.food] = Thing.FOOD

    def _plan_bonus(self, after: int) -> None:
        self._bonus_stream = Stream(self._seed, 2 * self._bonuses_planned + 1)
        self._bonus_due = after + BONUS_WAITS[self._bonus_stream.below(len(BONUS_WAITS))]
        self._bonuses_planned += 1

    def _time_bonus(self) -> None:
        if self.bonus and self.tick == self.bonus.expires:
            del self._grid[self.bonus.cell]
            self.bonus = None
        if self.tick == self._bonus_due:
            expires = self.tick + self._maze.width + self._maze.height
            if cell := self._free_cell(self._bonus_stream, self._safe):
                self.bonus = Bonus(cell, self._options.points * BONUS_WORTH, self.tick, expires)
                self._grid[cell] = Thing.BONUS
            self._plan_bonus(after=expires)

    def _free_cell(self, stream: Stream, cells: list[Cell]) -> Cell | None:
        """Draw until one is free. Only in a maze that is all but full are they counted out."""
        for _ in range(DRAWS if cells else 0):
            cell = cells[stream.below(len(cells))]
            if cell not in self._grid:
                return cell
        free = [cell for cell in cells if cell not in self._grid]
        return free[stream.below(len(free))] if free else None
