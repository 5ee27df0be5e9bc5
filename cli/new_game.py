"""The words that ask for a game, here or after `ssh HOST plain play`."""

import argparse

from tapete.cli.arguments import add_game, read_options
from tapete.client.i18n import _
from tapete.client.setup import NewGame
from tapete.core.registry import game_spec


def add_new_game(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--seed", metavar="S", help=_("the same seed gives the same deals"))
    parser.add_argument("--bot", metavar="LEVEL", help=_("easy, normal (the default) or hard"))


def asked_for(arguments: argparse.Namespace) -> NewGame:
    name, options = game_spec(arguments.game).name, read_options(arguments.option)
    return NewGame(name, arguments.bot, options, arguments.seed)
