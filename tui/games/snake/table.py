"""Snake's table: the maze, the words around it, and steering by keys and taps."""

from dataclasses import dataclass
from functools import partial
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message

from tapete.client.games.snake.scene import SnakeScene, Stoppage
from tapete.client.i18n import N_, _
from tapete.tui.games.snake.board import MazeBoard, centre
from tapete.tui.games.snake.maze_widget import FRAME
from tapete.tui.games.snake.picture import size_at
from tapete.tui.keymap import SPARE
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text

BARS = Size(0, 2)  # the title bar and the key bar
STOPPAGE, ENDING = Size(38, 7), Size(64, 11)  # at most
SETTLE_SECONDS = 0.7

key = partial(Binding, show=False)  # The prompt names them, and the key bar has no room.


@dataclass
class SecondPlayerMove(Message):
    seat: int
    move: str


class StoppagePanel(Panel):
    DEFAULT_CSS = """
    StoppagePanel { display: none; border: round $accent; & > Text { text-align: center; } }
    """

    def __init__(self) -> None:
        super().__init__()
        self._banner, self._text = Banner(), Text()

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._text)

    def show(self, stoppage: Stoppage) -> None:
        self.display = bool(stoppage.headline)
        self._banner.text, self._text.text = stoppage


class SnakeTable(GameTable[SnakeScene]):
    SIDEBAR = {SizeClass.LARGE: 32}  # for a shared table's chat
    DEFAULT_CSS = """
    SnakeTable {
        align: center middle;
        StoppagePanel, EndingPanel { layer: gliding; dock: bottom; }
        .-at-top { dock: top; }
        #no-room { display: none; text-align: center; }
        &.-compact { align-vertical: top; }
        &.-compact Banner { height: 1; }
    }
    """
    BINDINGS = [
        key("up,k", "steer('up', 0)", N_("Up"), id="snake.up"),
        key("left,h", "steer('left', 0)", N_("Left"), id="snake.left"),
        key("down,j", "steer('down', 0)", N_("Down"), id="snake.down"),
        key("right,l", "steer('right', 0)", N_("Right"), id="snake.right"),
        key("w", "steer('up', 1)", N_("Up, player 2"), id="snake.up2", group=SPARE),
        key("a", "steer('left', 1)", N_("Left, player 2"), id="snake.left2", group=SPARE),
        key("s", "steer('down', 1)", N_("Down, player 2"), id="snake.down2", group=SPARE),
        key("d", "steer('right', 1)", N_("Right, player 2"), id="snake.right2", group=SPARE),
    ]

    def __init__(self, scene: SnakeScene) -> None:
        super().__init__(scene)
        self.has_room = True
        self._board = MazeBoard(self.prompt_line, scene.view.options.wrap)
        self.maze = self._board.maze
        self._stoppage, self._no_room = StoppagePanel(), Text(id="no-room")
        self._steering_until = 0.0

    def compose(self) -> ComposeResult:
        yield from (self._board, self._no_room, self._stoppage, self.ending_panel)

    # Following the game

    def show(self, scene: SnakeScene) -> None:
        """Most ticks only move the snakes. Those skip the watchers, to keep a tick cheap."""
        if scene.situation == self.scene.situation and scene.seating == self.scene.seating:
            self.set_reactive(GameTable.scene, scene)  # type: ignore[misc]
            self._board.show_tick(scene)
            return
        if scene.view.outcome and not self.scene.view.outcome and scene.view.own.crash:
            # Just after a crash, `a` is still meant as a turn, and not as Play again.
            self._steering_until = monotonic() + SETTLE_SECONDS
            self.set_timer(SETTLE_SECONDS, self.refresh_bindings)
        super().show(scene)

    def watch_scene(self, scene: SnakeScene) -> None:
        self._board.show_tick(scene)

    def update_prompt(self) -> None:
        super().update_prompt()
        self._board.show_words(self.scene)
        self._stoppage.show(self.scene.stoppage if self.has_room else Stoppage())
        self._place_panels()

    # Layout

    def on_mount(self) -> None:
        self._fit(self.app.size - BARS)  # a guess, so that the first frame is right too

    def on_resize(self) -> None:
        self._fit(self.size)
        self.call_after_refresh(self.update_prompt)

    def _fit(self, room: Size) -> None:
        self.has_room = self._board.fit(self.scene.view, room)
        self._no_room.display = not self.has_room
        least = size_at(self.scene.view.maze, 1) + FRAME + BARS
        width, height = map(max, least, SizeClass.COMPACT.value)
        words = _("This maze needs a window of at least {width}x{height}.")
        self._no_room.text = words.format(width=width, height=height)
        self._board.show_tick(self.scene)

    def _place_panels(self) -> None:
        """At the foot of the table; or under the scores, if that would hide the head or crash."""
        rows_below = self.region.bottom - self.maze.screen_offset(self.scene.watched_cell).y
        compact = self.size_class is SizeClass.COMPACT
        for panel, most in ((self._stoppage, STOPPAGE), (self.ending_panel, ENDING)):
            at_top = rows_below <= most.height - 2 * compact
            panel.set_class(at_top, "-at-top")
            centre(panel, min(most.width, self.size.width), self.size.width, down=at_top)

    # Steering

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.scene.can_act or (self.scene.playing and monotonic() < self._steering_until)

    def action_steer(self, heading: str, player: int) -> None:
        scene, move = self.scene, f"{self.scene.view.tick} {heading}"
        if scene.can_act and (seat := scene.steered_by(player)) != scene.view.seat:
            self.post_message(SecondPlayerMove(seat, move))
        else:
            self.play(move)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        head = self.maze.screen_offset(self.scene.view.own.body.head)
        self.action_steer(self.scene.tapped(*event.screen_offset - head), 0)
