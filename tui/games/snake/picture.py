"""A maze and all that is in it, as rows of characters that are updated from view to view."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from tapete.core.snake.maze import STEPS, Cell, Maze
from tapete.core.snake.placement import starts
from tapete.core.snake.view import Body, Cause, SnakeState, SnakeView
from tapete.themes import maze_tiles as tiles
from tapete.themes import picture
from tapete.themes.maze_tiles import Tile, TileKind
from tapete.themes.picture import Ink

FLOOR, GHOST, FOOD = map(Tile, (TileKind.FLOOR, TileKind.GHOST, TileKind.FOOD))


def size_at(maze: Maze, scale: int) -> Size:
    return Size(maze.width * scale, (maze.height * scale + 1) // 2)


def largest_scale(maze: Maze, room: Size, ink: Ink) -> int | None:
    for scale in tiles.scales(ink):
        width, height = size_at(maze, scale)
        if width <= room.width and height <= room.height:
            return scale
    return None


class _Layer:
    """Which cells one snake covers, each with its place along the trail."""

    def __init__(self, maze: Maze, seat: int | None) -> None:
        """A ghost has no seat."""
        self._maze, self._seat = maze, seat
        self.steps: dict[Cell, int] = {}
        self._body: Body | None = None

    def update(self, body: Body | None) -> list[Cell]:
        """Returns the cells that have changed."""
        before, self._body = self._body, body
        if before and body and body.follows(before):
            left = [before.at(step) for step in range(before.steps.start, body.steps.start)]
            entered = {body.at(step): step for step in range(before.steps.stop, body.steps.stop)}
            for cell in left:
                del self.steps[cell]
            self.steps.update(entered)
            return [*left, *entered, before.head, body.at(body.steps.start)]
        old, self.steps = self.steps, dict(zip(body, body.steps, strict=True)) if body else {}
        return [*old, *self.steps]

    def tile(self, cell: Cell) -> Tile:
        """A band stays on its cell as the snake slides over it, so it is never redrawn."""
        if self._seat is None or self._body is None:
            return GHOST
        body, step, banding = self._body, self.steps[cell], tiles.SKINS[self._seat].banding
        beside = {body.at(other) for other in (step - 1, step + 1) if other in body.steps}
        sides = (way[0] for way in STEPS if self._maze.beyond(cell, way, wrap=True) in beside)
        joins = "".join(sorted(sides))
        kind = TileKind.BAND if banding[step % len(banding)] == "#" else TileKind.BODY
        # In a maze two cells wide, one neighbour may lie on two sides.
        return Tile(kind, self._seat, joins=joins if joins in tiles.COILS else "lr")


class MazePicture:
    def __init__(self, maze: Maze, scale: int, ink: Ink, snakes: int = 1) -> None:
        self.maze, self.scale, self.ink = maze, scale, ink
        self.size = size_at(maze, scale)
        self._layers = [_Layer(maze, seat) for seat in (*range(snakes), None)]
        self._marks: dict[Cell, Tile] = {}  # heads and food, which lie over all else
        self._tongues: dict[Cell, Tile] = {}  # which lie under all else
        self._fixed = _fixed_tiles(maze)
        self.rows = [
            [self._character(x, y) for x in range(self.size.width)] for y in range(self.size.height)
        ]

    def show(self, view: SnakeView, ghost: Body | None = None) -> list[Region]:
        """Any view will do, in any order. Returns the runs of characters that have changed."""
        marks = dict.fromkeys(view.foods, FOOD)
        if view.bonus:
            marks[view.bonus.cell] = Tile(TileKind.BONUS)
        bodies = [snake.body if _body_shows(snake, view) else None for snake in view.snakes]
        for seat, (snake, body) in enumerate(zip(view.snakes, bodies, strict=True)):
            if not snake.crash:
                marks[snake.body.head] = Tile(TileKind.HEAD, seat, snake.heading)
            elif body or _just_crashed(snake, view):
                marks.setdefault(snake.body.head, Tile(TileKind.CRASH))
        return self._change([*bodies, ghost], marks)

    def show_start(self) -> None:
        places = starts(self.maze, len(self._layers) - 1)
        bodies = [Body(cells, range(len(cells))) for cells in map(self.maze.first_body, places)]
        heads = {head: Tile(TileKind.HEAD, seat, way) for seat, (head, way) in enumerate(places)}
        self._change([*bodies, None], heads)

    def _change(self, bodies: Sequence[Body | None], marks: dict[Cell, Tile]) -> list[Region]:
        scale = self.scale
        tongues = _tongues(self.maze, marks) if scale > 2 and self.ink is Ink.COLOUR else {}
        changed = (self._marks.items() ^ marks.items()) | (self._tongues.items() ^ tongues.items())
        cells = {cell for cell, _tile in changed}
        self._marks, self._tongues = marks, tongues
        for layer, body in zip(self._layers, bodies, strict=True):
            cells.update(layer.update(body))
        spots = {
            (row, x)
            for across, down in cells
            for row in range(down * scale // 2, (down * scale + scale + 1) // 2)
            for x in range(across * scale, across * scale + scale)
        }
        runs: list[list[int]] = []
        for row, x in sorted(spots):
            if (fresh := self._character(x, row)) != self.rows[row][x]:
                self.rows[row][x] = fresh
                if runs and runs[-1][0] == row and runs[-1][2] == x:
                    runs[-1][2] += 1
                else:
                    runs.append([row, x, x + 1])
        return [Region(left, row, right - left, 1) for row, left, right in runs]

    def _tile(self, cell: Cell) -> Tile:
        if cell in self._marks:
            return self._marks[cell]
        for layer in self._layers:
            if cell in layer.steps:
                return layer.tile(cell)
        return self._fixed.get(cell) or self._tongues.get(cell, FLOOR)

    def _character(self, x: int, row: int) -> picture.Cell:
        y, scale = 2 * row, self.scale
        upper = self._tile((x // scale, y // scale))
        lower = self._tile((x // scale, (y + 1) // scale)) if scale % 2 else upper
        return tiles.character(upper, lower, x % scale, y % scale, scale, self.ink)


def _fixed_tiles(maze: Maze) -> dict[Cell, Tile]:
    fixed = {(x, maze.height): Tile(TileKind.OUTSIDE) for x in range(maze.width)}
    for x, y in maze.walls:
        fixed[x, y] = Tile(TileKind.WALL if (x, y - 1) in maze.walls else TileKind.WALL_TOP)
    for number, pair in enumerate(maze.portals):
        fixed |= dict.fromkeys(pair, Tile(TileKind.PORTAL, number))
    return fixed


def _tongues(maze: Maze, marks: dict[Cell, Tile]) -> dict[Cell, Tile]:
    return {
        ahead: Tile(TileKind.TONGUE, heading=tile.heading)
        for cell, tile in marks.items()
        if tile.kind is TileKind.HEAD and (ahead := maze.beyond(cell, tile.heading, wrap=False))
    }


def _body_shows(snake: SnakeState, view: SnakeView) -> bool:
    """A crashed snake is no obstacle, so it stays on show only if its crash ended the round."""
    if snake.crash is None:
        return True
    last = max(other.crash.tick for other in view.snakes if other.crash)
    return snake.crash.tick == last and bool(view.round_over or view.outcome)


def _just_crashed(snake: SnakeState, view: SnakeView) -> bool:
    assert snake.crash is not None
    return snake.crash.cause is not Cause.RESIGNED and view.tick < snake.crash.tick + view.speed
