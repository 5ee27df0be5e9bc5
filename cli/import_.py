"""`tapete import`"""

import argparse
from io import BufferedReader
from math import inf
from pathlib import Path

from tapete.client.i18n import _
from tapete.client.player import disk_failure
from tapete.core.refusal import Refusal
from tapete.saves.files import open_file
from tapete.saves.home import Home
from tapete.saves.transfer import import_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    try:
        with open_file(arguments.file) as file:
            import_and_report(Home.find(), file)
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=arguments.file, cause=cause) from None
    return 0


def import_and_report(home: Home, file: BufferedReader, room: float = inf) -> None:
    try:
        added, known = import_games(home, file, room)
    except OSError as error:
        raise Refusal("it can't be saved: {cause}", cause=disk_failure(error)) from None
    print(_("Games added: {added}. Already here: {known}.").format(added=added, known=known))
