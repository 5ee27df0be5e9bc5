"""`tapete`"""

import argparse

from tapete.saves.home import Home
from tapete.tui.launch import launch
from tapete.tui.player import Player


def run(arguments: argparse.Namespace) -> int:
    return launch(Player(Home.find()))
