"""`tapete play GAME`"""

import argparse

from tapete.cli.common import add_game, read_options
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.client.session import Session
from tapete.client.setup import NewGame
from tapete.core.registry import game_spec
from tapete.saves.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--seed", metavar="S", help=_("the same seed gives the same deals"))
    parser.add_argument("--bot", metavar="LEVEL", help=_("easy, normal (the default) or hard"))


def run(arguments: argparse.Namespace) -> int:
    from tapete.tui.launch import launch

    player = Player(Home.find())
    name, options = game_spec(arguments.game).name, read_options(arguments.option)
    dealt = Session(player).deal(NewGame(name, arguments.bot, options, arguments.seed))
    return launch(player, lambda app: app.sit_down(dealt))
