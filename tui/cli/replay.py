"""`tapete replay FILE...`"""

import argparse
from pathlib import Path

from tapete.core.game import Game
from tapete.saves.shelf import read_record
from tapete.tui.cli.common import Answer, add_json, answer_each
from tapete.tui.words import _, plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a saved or typed record"))
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_each(arguments.files, position, None if arguments.json else describe)


def position(file: Path) -> Answer:
    return Game(read_record(file)).summary()


def describe(answer: Answer) -> str:
    return "\n".join(plain(f"{key}: {value}") for key, value in answer.items())
