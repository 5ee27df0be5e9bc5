"""The widgets that show a maze: in play, and in miniature on the form."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil

from rich.segment import Segment
from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tapete.core.snake.maze import Cell, Maze
from tapete.core.snake.view import Body, SnakeView
from tapete.themes import picture
from tapete.themes.picture import Ink
from tapete.tui.games.snake.picture import MazePicture, largest_scale
from tapete.tui.look import look_of
from tapete.tui.terminal.updates import place_in_plain_sight, write_patches
from tapete.tui.widgets.pictures import CHARACTER, ROLES, PictureWidget, filtered

FRAME = Size(2, 2)


class MazeWidget(PictureWidget):
    """A tick changes a few cells, and only those are drawn again."""

    def __init__(self) -> None:
        super().__init__()
        self.maze_picture: MazePicture | None = None
        # A moving snake is the same few runs of characters, over and over.
        self._filtered_strip = lru_cache(maxsize=256)(self._new_filtered_strip)

    def use(self, shown: MazePicture) -> None:
        self.maze_picture = shown
        self._filtered_strip.cache_clear()
        self.styles.width, self.styles.height = shown.size
        self.refresh()

    def show(self, view: SnakeView, ghost: Body | None) -> None:
        if not self.maze_picture or not (changed := self.maze_picture.show(view, ghost)):
            return
        if place := place_in_plain_sight(self):
            # The compositor would take several times the CPU: see docs/performance.md.
            rows, strip = self.maze_picture.rows, self._filtered_strip
            patches = [
                (Offset(place.x + x, place.y + y), strip(*rows[y][x : x + width]))
                for x, y, width, _height in changed
            ]
            write_patches(self, patches)
        else:
            self.refresh(*changed)

    def screen_offset(self, cell: Cell) -> Offset:
        """Where the middle of a cell is."""
        scale = self.maze_picture.scale if self.maze_picture else 1
        return self.region.offset + Offset((2 * cell[0] + 1) * scale // 2, cell[1] * scale // 2)

    def strip(self, cells: Sequence[picture.Cell]) -> Strip:
        """No cell is transparent, and the widget's own colours would only add bytes."""
        style = look_of(self).style
        runs = groupby(cells, ROLES)
        return Strip(Segment("".join(map(CHARACTER, run)), style(*roles)) for roles, run in runs)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own would draw and cache whole lines, where a tick needs a few characters."""
        rows = self.maze_picture.rows if self.maze_picture else []
        runs = (rows[y][crop.x : crop.right] if y < len(rows) else () for y in crop.line_range)
        return [self._new_filtered_strip(*run) for run in runs]

    def _new_filtered_strip(self, *cells: picture.Cell) -> Strip:
        return filtered(self.strip(cells), self)


class MazeFrame(Widget):
    """In the colour of danger, or dashed if a snake may pass through it."""

    DEFAULT_CSS = """
    MazeFrame {
        width: auto;
        height: auto;
        border: round $bad;
        &.-wraps { border: dashed $table-line; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.maze = MazeWidget()

    def compose(self) -> ComposeResult:
        yield self.maze


class MazePreview(Widget):
    DEFAULT_CSS = "MazePreview { align: center middle; }"

    def __init__(self) -> None:
        super().__init__()
        self._frame = MazeFrame()
        self._shown: tuple[Maze, int] | None = None

    def compose(self) -> ComposeResult:
        yield self._frame

    def show(self, maze: Maze | None, snakes: int, wrap: bool) -> None:
        self._shown = (maze, snakes) if maze else None
        self._frame.set_class(wrap, "-wraps")
        self._frame.display = maze is not None
        self.on_resize()

    def on_resize(self) -> None:
        room, widget = self.size - FRAME, self._frame.maze
        if self._shown and room.area:
            widget.use(_miniature(*self._shown, room, look_of(widget).ink))


@lru_cache(maxsize=32)
def _miniature(maze: Maze, snakes: int, room: Size, ink: Ink) -> MazePicture:
    if scale := largest_scale(maze, room, ink):
        small = MazePicture(maze, scale, ink, snakes)
    else:
        small = MazePicture(_shrunk(maze, room), 1, ink)
    small.show_start()
    return small


def _shrunk(maze: Maze, room: Size) -> Maze:
    """Each way by only as much as it must be, since shrinking closes the narrow gaps."""
    across, down = ceil(maze.width / room.width), ceil(maze.height / (2 * room.height))
    return Maze(
        width=ceil(maze.width / across),
        height=ceil(maze.height / down),
        walls=frozenset((x // across, y // down) for x, y in maze.walls),
        start=(maze.start[0] // across, maze.start[1] // down),
        heading=maze.heading,
    )
