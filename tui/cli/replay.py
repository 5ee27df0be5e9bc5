"""`tapete replay FILE...`"""

import argparse
from pathlib import Path

from tapete.core.game import Game
from tapete.core.poker.phh import replay_hand
from tapete.saves.files import read_toml
from tapete.saves.shelf import read_record
from tapete.tui.cli.common import Answer, add_json, answer_each
from tapete.tui.words import _, plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a record, or a .phh hand"))
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_each(arguments.files, position, None if arguments.json else describe)


def position(file: Path) -> Answer:
    if file.suffix.lower() == ".phh":
        return replay_hand(read_toml(file))
    return Game(read_record(file)).summary()


def describe(answer: Answer) -> str:
    return "\n".join(plain(f"{key}: {value}") for key, value in answer.items())
