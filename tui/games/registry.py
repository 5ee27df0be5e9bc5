"""The list of games, as the screens and commands see them."""

from collections.abc import Mapping
from typing import Any

from tapete.client.opponents import against
from tapete.core.game import Game
from tapete.saves.games.unfinished import Save
from tapete.saves.home import Home
from tapete.saves.settings import Settings
from tapete.tui.games.poker import POKER_UI
from tapete.tui.games.snake import SNAKE_UI
from tapete.tui.games.solitaire import SOLITAIRE_UI
from tapete.tui.games.spec import Describer, GameUI, Widgets
from tapete.tui.games.truco import TRUCO_UI

GAME_UIS = {ui.spec.name: ui for ui in (TRUCO_UI, POKER_UI, SOLITAIRE_UI, SNAKE_UI)}
DAILIES = {name: ui.daily for name, ui in GAME_UIS.items() if ui.daily}


def game_ui(game: str) -> GameUI:
    return GAME_UIS[game]


def game_widgets(game: str) -> Widgets:
    return game_ui(game).widgets()


def game_describer(game: str) -> Describer:
    load = game_ui(game).describer
    assert load is not None
    return load()


def fresh_game(
    game: str, options: Mapping[str, Any], seed: str | None, home: Home, settings: Settings
) -> Game:
    """It may read files or search for a seed: keep it off the event loop."""
    ui = game_ui(game)
    if ui.new_game:
        return ui.new_game(home, seed, options)
    if seed is None:
        seed = ui.pick_seed(options, settings.games.get(game, {}))
    return Game.new(game, seed, options)


def describe_save(save: Save) -> str:
    name = save.game.name
    standing = game_ui(name).standing(save.game.view(save.seat))
    return " · ".join(filter(None, (standing, against(name, save.record.seats))))
