"""The framed maze, with the scores above it and the prompt or the bonus's time below."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import Widget

from tapete.client.scene import Seating
from tapete.core.snake.ghost import Ghost
from tapete.core.snake.view import SnakeView
from tapete.tui.games.snake import scoreboard
from tapete.tui.games.snake.maze_widget import FRAME, MazeFrame
from tapete.tui.games.snake.picture import MazePicture, largest_scale, size_at
from tapete.tui.games.snake.scoreboard import Label, Scoreboard
from tapete.tui.look import look_of
from tapete.tui.widgets.prompt import Prompt
from tapete.tui.widgets.text import content

WORDS_WIDTH = 60  # of the lines above and below a small maze


def centre(docked: Widget, width: int, within: int, down: int = 0) -> None:
    """CSS can't centre a docked widget."""
    docked.styles.width, docked.styles.offset = width, ((within - width) // 2, down)


class MazeBoard(Widget):
    DEFAULT_CSS = """
    MazeBoard {
        align: center middle;
        & > Scoreboard { layer: popup; dock: top; }
        & > Prompt, & > Label { layer: popup; dock: bottom; }
    }
    """

    def __init__(self, prompt: Prompt, wraps: bool) -> None:
        super().__init__()
        self._frame = MazeFrame()
        self._frame.set_class(wraps, "-wraps")
        self.maze = self._frame.maze
        self._scoreboard, self._bonus, self._prompt = Scoreboard(), Label(), prompt
        self._width = self._score_room = WORDS_WIDTH
        self._figures: object = None  # as they were last shown

    def compose(self) -> ComposeResult:
        yield from (self._frame, self._scoreboard, self._bonus, self._prompt)

    def fit(self, view: SnakeView, room: Size) -> bool:
        """Take the largest scale that the room allows, or hide if there is none."""
        ink = look_of(self.maze).ink
        scale = largest_scale(view.maze, room - FRAME, ink)
        self.display = scale is not None
        if scale is None:
            return False
        if self.maze.maze_picture is None or self.maze.maze_picture.scale != scale:
            self.maze.use(MazePicture(view.maze, scale, ink, len(view.snakes)))
        width, height = size_at(view.maze, scale) + FRAME
        # With no rows to spare, as at 80x24, the words lie on the frame.
        on_frame = height + 2 > room.height
        self._width = min(max(width, WORDS_WIDTH), room.width)
        self._score_room, self._figures = self._width - 4 * on_frame, None
        self.styles.width, self.styles.height = self._width, height if on_frame else height + 2
        self._scoreboard.styles.margin = (0, 2 * on_frame)
        self._centre_words()
        return True

    def show_tick(self, view: SnakeView, ghost: Ghost | None, best: int) -> None:
        """All that can change on any tick. Words are made again only if their figures changed."""
        beside = ghost.at(view.tick) if ghost else None
        self.maze.show(view, beside.own.body if beside else None)
        if (bonus := scoreboard.bonus_time(view)) != self._bonus.text:
            self._bonus.say(bonus)
            self._centre_words()
        ghost_score = (beside or ghost.last).own.score if ghost else None
        figures = view.own.score, len(view.own.body), ghost_score, best
        if len(view.snakes) == 1 and figures != self._figures:
            self._figures = figures
            self._scoreboard.show(scoreboard.own_figures(view, best, ghost_score), self._score_room)

    def show_words(self, view: SnakeView, seating: Seating) -> None:
        if len(view.snakes) > 1:
            room = self._score_room
            self._scoreboard.show(scoreboard.rival_figures(view, seating, room), room)
        self._bonus.display = not self._prompt.text
        self._centre_words()

    def _centre_words(self) -> None:
        for words in (self._prompt, self._bonus):
            length = content(words.text).cell_length
            centre(words, min(length + 2, self._width) if length else 0, self._width)
