"""`tapete solve FILE...`"""

import argparse
from functools import partial
from pathlib import Path

from tapete.cli.common import Answer, add_json, answer_each
from tapete.client.i18n import _, ngettext, plain
from tapete.core.game import Game
from tapete.core.refusal import Refusal, shorten
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.solver import BUDGET, Verdict
from tapete.saves.games.unfinished import read_record

MAX_BUDGET = 20_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a solitaire's record"))
    parser.add_argument(
        "--budget",
        type=positions,
        default=BUDGET,
        metavar="N",
        help=_("how many positions to try before giving up ({count})").format(count=BUDGET),
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    answer = partial(verdict, budget=arguments.budget)
    return answer_each(arguments.files, answer, None if arguments.json else describe)


def positions(text: str) -> int:
    if text.isdecimal() and len(text) < 20 and 1 <= int(text) <= MAX_BUDGET:
        return int(text)
    cause = _("“{text}” is not a whole number from 1 to {most}")
    raise argparse.ArgumentTypeError(cause.format(text=plain(shorten(text)), most=MAX_BUDGET))


def verdict(file: Path, budget: int) -> Answer:
    game = Game(read_record(file))
    if game.name != "solitaire":
        raise Refusal("only a solitaire can be solved, and this is {game}", game=game.name)
    found = Oracle(budget).answer(game.record())
    return {"verdict": found.verdict, "moves": found.moves, "positions": found.positions}


def describe(answer: Answer) -> str:
    moves = answer["moves"]
    if answer["verdict"] is Verdict.LOST:
        words = _("{file}: lost, whatever is played")
    elif answer["verdict"] is Verdict.UNKNOWN:
        words = _("{file}: unknown after {positions} positions; a larger --budget may tell")
    elif moves:
        words = ngettext(
            "{file}: winnable in {count} move: {moves}",
            "{file}: winnable in {count} moves: {moves}",
            len(moves),
        )
    else:
        words = _("{file}: already won")
    file, searched = plain(answer["file"]), answer["positions"]
    return words.format(file=file, positions=searched, count=len(moves), moves=" ".join(moves))
