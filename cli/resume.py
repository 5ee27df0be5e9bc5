"""`tapete resume [ID]`"""

import argparse

from tapete.client.i18n import _
from tapete.saves.home import Home
from tapete.tui.player import Player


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
