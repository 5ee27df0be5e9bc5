"""`tapete`"""

import argparse

from tapete.cli.arguments import is_plain
from tapete.client.player import Player
from tapete.saves.home import Home


def run(arguments: argparse.Namespace) -> int:
    player = Player(Home.find())
    if is_plain(arguments, player.settings):
        from tapete.cli.plain.launch import launch_plain

        return launch_plain(player)
    from tapete.tui.launch import launch

    return launch(player)
