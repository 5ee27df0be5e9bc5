"""Playing Snake in the real app, one beat of its clock at a time."""

from tapete.tui.games.snake.controls import SnakeControls
from tests.core.snake.steering import to_food

BEAT = SnakeControls.beat


def beat(seen, times=1):
    for _ in range(times):
        BEAT(seen.screen.controls)
    return seen.screen.widget.scene.view


async def drive(seen, until):
    """Towards the food."""
    seen.screen.controls.action_go()
    view = seen.screen.widget.scene.view
    while not until(view):
        seen.screen.play(f"{view.tick} {to_food(view)}")
        view = beat(seen)
    await seen.settle()
