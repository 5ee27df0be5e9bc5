"""`tapete play GAME`"""

import argparse

from tapete.cli.arguments import add_plain, is_plain
from tapete.cli.new_game import add_new_game, asked_for
from tapete.client.player import Player
from tapete.client.session import Session
from tapete.saves.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_new_game(parser)
    add_plain(parser)


def run(arguments: argparse.Namespace) -> int:
    player = Player(Home.find())
    new = asked_for(arguments)
    if is_plain(arguments, player.settings):
        from tapete.cli.plain.launch import launch_plain
        from tapete.cli.plain.starting import start

        return launch_plain(player, lambda console: start(console, new))
    from tapete.tui.launch import launch

    dealt = Session(player).deal(new)
    return launch(player, lambda app: app.sit_down(dealt))
