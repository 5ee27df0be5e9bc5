"""Snake's widgets."""

from tapete.tui.games import Widgets
from tapete.tui.games.snake.controls import SnakeControls
from tapete.tui.games.snake.form import SnakeForm
from tapete.tui.games.snake.table import SnakeTable

WIDGETS = Widgets(SnakeTable, SnakeControls, SnakeForm)
