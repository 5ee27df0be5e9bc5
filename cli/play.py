"""`tapete play GAME`"""

import argparse

from tapete.client.i18n import _
from tapete.core.registry import game_spec
from tapete.core.table import seat_alone
from tapete.saves.home import Home
from tapete.tui.command_helpers import add_game, read_options
from tapete.tui.games.registry import fresh_game
from tapete.tui.player import Player


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--seed", metavar="S", help=_("the same seed gives the same deals"))
    parser.add_argument("--bot", metavar="LEVEL", help=_("easy, normal (the default) or hard"))


def run(arguments: argparse.Namespace) -> int:
    from tapete.tui.launch import launch

    player = Player(Home.find())
    name, options = game_spec(arguments.game).name, read_options(arguments.option)
    game = fresh_game(name, options, arguments.seed, player.home, player.settings)
    seats = seat_alone(game, arguments.bot)
    return launch(player, lambda app: app.start(game, seats))
