"""The rules of a tick: moving, eating and crashing. A game for one snake is a single round."""

from collections import deque
from collections.abc import Sequence

from tapete.core.snake.food import FoodSupply
from tapete.core.snake.maze import START_LENGTH, Cell, Heading, Maze, StartPlace
from tapete.core.snake.options import Options
from tapete.core.snake.view import Body, Cause, Crash


class Snake:
    def __init__(self, maze: Maze, start: StartPlace) -> None:
        self.trail = maze.first_body(start)  # every cell that it has entered
        self.tail = 0  # its place along the trail
        self.growing = START_LENGTH - len(self.trail)
        self.heading = start.heading
        self.turns: deque[Heading] = deque()  # one is taken on each tick
        self.crash: Crash | None = None
        self.score = self.foods = self.bonuses = 0

    @property
    def body(self) -> Body:
        return Body(self.trail, range(self.tail, len(self.trail)))

    @property
    def course(self) -> Heading:
        """Where it will be heading once it has taken the turns that wait."""
        return self.turns[-1] if self.turns else self.heading


Targets = dict[Snake, Cell | None]  # where each head is going; None is past the edge


class Round:
    def __init__(
        self, maze: Maze, options: Options, seed: str, starts: Sequence[StartPlace], tick: int = 0
    ) -> None:
        self._maze = maze
        self._options = options
        self.snakes = [Snake(maze, start) for start in starts]
        self.alive = list(self.snakes)
        self._bodies = {cell: snake for snake in self.snakes for cell in snake.body}
        self.supply = FoodSupply(maze, options, seed, self._bodies, tick)

    def move(self, tick: int) -> None:
        """Each step is done for all the snakes before the next, so their order never matters."""
        targets: Targets = {}
        for snake in self.alive:
            if snake.turns:
                snake.heading = snake.turns.popleft()
            targets[snake] = self._maze.beyond(snake.trail[-1], snake.heading, self._options.wrap)
        causes = [(snake, self._crash_cause(snake, targets)) for snake in targets]
        for snake, cause in causes:
            if cause:
                self.remove(snake, Crash(cause, tick))
        for snake in self.alive:
            self._eat(snake, targets[snake])
            self._move_tail(snake)
        for snake, cell in targets.items():
            if cell and not snake.crash:
                snake.trail.append(cell)
                self._bodies[cell] = snake
        self.supply.refill()

    def remove(self, snake: Snake, crash: Crash) -> None:
        snake.crash = crash
        self.alive.remove(snake)
        for cell in snake.body:
            del self._bodies[cell]

    def _crash_cause(self, snake: Snake, targets: Targets) -> Cause | None:
        cell = targets[snake]
        if cell is None:
            return Cause.EDGE
        if cell in self._maze.walls:
            return Cause.WALL
        owner = self._bodies.get(cell)
        if owner and not self._is_leaving(owner, cell, targets[owner]):
            if owner is snake:
                return Cause.BITE
            swapped = cell == owner.trail[-1] and targets[owner] == snake.trail[-1]
            return Cause.HEAD_ON if swapped else Cause.RIVAL
        return Cause.HEAD_ON if [*targets.values()].count(cell) > 1 else None

    def _is_leaving(self, snake: Snake, cell: Cell, target: Cell | None) -> bool:
        grows = snake.growing or self.supply.points_at(target)
        return cell == snake.trail[snake.tail] and not grows

    def _eat(self, snake: Snake, cell: Cell | None) -> None:
        if cell and (points := self.supply.points_at(cell)):
            snake.score += points
            snake.growing += self._options.growth
            if cell in self.supply.foods:
                snake.foods += 1
                self.supply.foods.remove(cell)
            else:
                snake.bonuses += 1
                self.supply.bonus = None

    def _move_tail(self, snake: Snake) -> None:
        if snake.growing:
            snake.growing -= 1
        else:
            del self._bodies[snake.trail[snake.tail]]
            snake.tail += 1
