"""Each game's widgets. They draw its scenes, and post what was chosen."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from tapete.client.games.registry import game_client
from tapete.client.scene import Seating
from tapete.core.engine import View
from tapete.tui.widgets.game_form import GameForm
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.local_controls import LocalControls


class Widgets(NamedTuple):
    """It is `WIDGETS` in the game's `__init__.py`, which is imported on first use."""

    table: type[GameTable[Any]]
    controls: type[LocalControls[Any, Any]] = LocalControls
    form: type[GameForm] = GameForm


def game_widgets(game: str) -> Widgets:
    widgets: Widgets = import_module(f"{__name__}.{game}").WIDGETS
    return widgets


def new_table(
    game: str, view: View, seating: Seating, keys: Mapping[str, str] = {}
) -> GameTable[Any]:
    return game_widgets(game).table(game_client(game).scene(view, seating, keys))
