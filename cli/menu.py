"""`tapete`"""

import argparse

from tapete.client.player import Player
from tapete.saves.home import Home
from tapete.tui.launch import launch


def run(arguments: argparse.Namespace) -> int:
    return launch(Player(Home.find()))
