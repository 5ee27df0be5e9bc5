"""`tapete import`"""

import argparse
from pathlib import Path

from tapete.client.i18n import _
from tapete.core.refusal import Refusal
from tapete.saves.files import read_bytes
from tapete.saves.home import Home
from tapete.saves.transfer import import_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    try:
        import_and_report(Home.find(), read_bytes(arguments.file))
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=arguments.file, cause=cause) from None
    return 0


def import_and_report(home: Home, data: bytes) -> None:
    try:
        added, known = import_games(home, data)
    except OSError as error:
        raise Refusal("it can't be saved: {cause}", cause=error.strerror) from None
    print(_("Games added: {added}. Already here: {known}.").format(added=added, known=known))
