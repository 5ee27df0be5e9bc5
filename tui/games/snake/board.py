"""The framed maze, with the scores above it and the prompt or the bonus's time below."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tapete.client.games.snake.scene import SnakeScene, swatch
from tapete.core.snake.options import MOST_SNAKES
from tapete.core.snake.view import SnakeView
from tapete.tui.games.snake.maze_widget import FRAME, MazeFrame
from tapete.tui.games.snake.picture import MazePicture, largest_scale, size_at
from tapete.tui.look import look_of
from tapete.tui.widgets.prompt import Prompt
from tapete.tui.widgets.text import AnyText, Text, content, styled

WORDS_WIDTH = 60  # of the lines above and below a small maze
AROUND_A_NAME = 5  # cells: its swatch, the cross of a crash, and a margin on each side


def centre(docked: Widget, width: int, within: int, down: int = 0) -> None:
    """CSS can't centre a docked widget."""
    docked.styles.width, docked.styles.offset = width, ((within - width) // 2, down)


class SnugText(Text):
    """As wide as its words. Unlike `width: auto`, it needs no layout while their length holds."""

    DEFAULT_CSS = "SnugText { width: 0; height: 1; text-align: center; text-wrap: nowrap; }"

    def say(self, words: AnyText) -> None:
        self.text = words
        length = content(words).cell_length
        self.styles.width = length + 2 if length else 0


class SnakeScores(HorizontalGroup):
    DEFAULT_CSS = "SnakeScores { width: auto; height: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self._labels = [SnugText() for _seat in range(MOST_SNAKES + 1)]

    def compose(self) -> ComposeResult:
        yield from self._labels

    def show(self, figures: Iterable[Content], room: int) -> None:
        """The last figures are left out if they don't fit."""
        for label, figure in zip_longest(self._labels, figures):
            room -= figure.cell_length + 2 if figure else 0
            label.say(figure if figure and room >= 0 else "")


class MazeBoard(Widget):
    DEFAULT_CSS = """
    MazeBoard {
        align: center middle;
        & > SnakeScores { layer: popup; dock: top; }
        & > Prompt, & > SnugText { layer: popup; dock: bottom; }
    }
    """

    def __init__(self, prompt: Prompt, wraps: bool) -> None:
        super().__init__()
        self._frame = MazeFrame().set_class(wraps, "-wraps")
        self.maze = self._frame.maze
        self._scores, self._bonus, self._prompt = SnakeScores(), SnugText(), prompt
        self._width = self._score_room = WORDS_WIDTH
        self._figures: object = None  # as they were last shown

    def compose(self) -> ComposeResult:
        yield from (self._frame, self._scores, self._bonus, self._prompt)

    def fit(self, view: SnakeView, room: Size, *, over: bool) -> bool:
        """Take the largest scale that the room allows, or hide if there is none."""
        ink = look_of(self.maze).ink
        # The ending's buttons come before a maze too large to share the window with them.
        scale = largest_scale(view.maze, room - FRAME, ink) or (1 if over else None)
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
        self.styles.width = self._width
        self.styles.height = min(height, room.height) if on_frame else height + 2
        self._scores.styles.margin = (0, 2 * on_frame)
        self._centre_words()
        return True

    def show_tick(self, scene: SnakeScene) -> None:
        """All that can change on any tick. Words are made again only if their figures changed."""
        view, ghost = scene.view, scene.ghost
        beside = ghost.at(view.tick) if ghost else None
        self.maze.show(view, beside.own.body if beside else None)
        if (bonus := scene.bonus_time) != self._bonus.text:
            self._bonus.say(bonus)
            self._centre_words()
        ghost_score = (beside or ghost.last).own.score if ghost else None
        figures = view.own.score, len(view.own.body), ghost_score, scene.best
        if scene.alone and figures != self._figures:
            self._figures = figures
            self._scores.show(map(content, scene.figures(ghost_score)), self._score_room)

    def show_words(self, scene: SnakeScene) -> None:
        if not scene.alone:
            self._scores.show(_rival_figures(scene, self._score_room), self._score_room)
        self._bonus.display = not self._prompt.text
        self._centre_words()

    def _centre_words(self) -> None:
        for words in (self._prompt, self._bonus):
            length = content(words.text).cell_length
            centre(words, min(length + 2, self._width) if length else 0, self._width)


def _rival_figures(scene: SnakeScene, room: int) -> Iterator[Content]:
    """Each snake's pattern, name and rounds won. One that has crashed is dimmed and crossed."""
    snakes = scene.view.snakes
    names = list(map(scene.name, range(len(snakes))))
    colon = room >= WORDS_WIDTH or any(name[-1:].isdigit() for name in names)
    wins = [f"{':' if colon else ''} {snake.rounds_won}" for snake in snakes]
    room -= sum(AROUND_A_NAME + len(won) for won in wins)
    width = room
    while width > 1 and sum(min(cell_len(name), width) for name in names) > room:
        width -= 1
    for seat, snake in enumerate(snakes):
        name = _shortened(names[seat], width)
        words = Content.assemble("×" if snake.crash else " ", name, wins[seat])
        role = "table_muted" if snake.crash else "accent" if seat in scene.seating.mine else None
        yield content(swatch(seat)) + styled(words, role, bold=not snake.crash)


def _shortened(name: str, width: int) -> Content:
    """A numbered name keeps its number, which is what tells it from the next: "P1" and "P2"."""
    number = name.rpartition(" ")[2]
    if content(name).cell_length > width and number.isdigit() and number != name:
        name = name[0] + number
    return content(name).truncate(width)
