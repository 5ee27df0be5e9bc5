"""`tapete resume [ID]`"""

import argparse

from tapete.cli.arguments import add_plain, is_plain
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.saves.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "id", nargs="?", metavar="ID", help=_("its id, or the start of it; else the latest game")
    )
    add_plain(parser)


def run(arguments: argparse.Namespace) -> int:
    player = Player(Home.find())
    save = player.unfinished().find(arguments.id)
    if is_plain(arguments, player.settings):
        from tapete.cli.plain.launch import launch_plain
        from tapete.cli.plain.starting import resume

        return launch_plain(player, lambda console: resume(console, save))
    from tapete.tui.launch import launch, need_terminal

    need_terminal()  # before the game is taken from another window
    claim = player.take_over(save.file)
    return launch(player, lambda app: app.sit_down(claim))
