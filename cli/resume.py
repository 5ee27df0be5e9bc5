"""`tapete resume [ID]`"""

import argparse

from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.saves.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "id", nargs="?", metavar="ID", help=_("its id, or the start of it; else the latest game")
    )


def run(arguments: argparse.Namespace) -> int:
    from tapete.tui.launch import launch, need_terminal

    player = Player(Home.find())
    save = player.unfinished().find(arguments.id)
    need_terminal()  # before the game is taken from another window
    claim = player.take_over(save.file)
    return launch(player, lambda app: app.sit_down(claim))
