"""What the client knows of Snake, beyond its place on the menu."""

from tapete.client.games.snake.aids import SnakeAids
from tapete.client.games.snake.maze_files import new_snake_game
from tapete.client.games.snake.statistics import STATISTICS
from tapete.client.games.spec import GameClient
from tapete.client.scene import Scene
from tapete.client.setup import Setup

CLIENT = GameClient(
    scene=Scene,
    setup=Setup,
    statistics=STATISTICS,
    aids=SnakeAids,
    deal=lambda player, seed, options: new_snake_game(player.home, seed, options),
)
