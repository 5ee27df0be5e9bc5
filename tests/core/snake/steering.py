"""Small mazes, and a player to steer through them."""

from collections import deque

from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.snake.maze import OPPOSITE, Heading


def maze_text(*rows):
    return "\n".join(("start", *rows, "end"))


def snake(*moves, maze=None, ticks=None, seed="", name="open", **options):
    options = {"maze": name, **options}
    return Game(
        Record(game="snake", seed=seed, moves=moves, ticks=ticks, maze=maze, options=options)
    )


def way_to(view, target):
    """The first step of a shortest way there; failing that, any step that is safe."""
    blocked = {*view.maze.walls, *view.own.body}
    frontier, first_steps = deque([(view.own.body.head, None)]), []
    while frontier:
        cell, first = frontier.popleft()
        if cell == target:
            return first
        for heading in Heading:
            beyond = view.maze.beyond(cell, heading, view.options.wrap)
            if (
                beyond
                and beyond not in blocked
                and (first or heading != OPPOSITE[view.own.heading])
            ):
                blocked.add(beyond)
                frontier.append((beyond, first or heading))
                first_steps.append(first or heading)
    return first_steps[-1] if first_steps else view.own.heading


def to_food(view):
    return way_to(view, view.foods[0])


def to_bonus(view):
    return way_to(view, view.bonus.cell if view.bonus else view.foods[0])


def round_the_board(view):
    """A circuit of every cell of a maze with no walls and an even number of rows."""
    x, y = view.own.body.head
    if x == 0:
        return Heading.UP if y else Heading.RIGHT
    if y % 2 == 0:
        return Heading.RIGHT if x < view.maze.width - 1 else Heading.DOWN
    return Heading.LEFT if x > 1 or y == view.maze.height - 1 else Heading.DOWN


def step(game, steer=to_food):

    view = game.view(0)
    if (heading := steer(view)) != view.own.heading:
        game.play(0, f"{view.tick} {heading}")
    game.engine.run_to(view.tick + 1)
    return game.view(0)


def views(game, steer=to_food, ticks=10_000):
    """Each tick's view, until the game ends."""
    for _ in range(ticks):
        if game.outcome is None:
            yield step(game, steer)


def play_until(game, reached, steer=to_food):
    return next(view for view in views(game, steer) if reached(view))
