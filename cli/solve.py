"""`tapete solve FILE...`"""

import argparse
from pathlib import Path

from tapete.cli.arguments import add_json
from tapete.cli.output import complain, print_json
from tapete.client.i18n import _, ngettext, plain, say
from tapete.core.game import Game
from tapete.core.refusal import Refusal, shorten
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.solver import BUDGET, SearchResult, Verdict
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
    status = 0
    for file in arguments.files:
        try:
            found = solved(Path(file), arguments.budget)
        except Refusal as cause:
            status = 1
            if arguments.json:
                print_json({"file": file, "error": say(cause)})
            else:
                complain(file, cause)
        else:
            if arguments.json:
                facts = {"moves": found.moves, "positions": found.positions}
                print_json({"file": file, "verdict": found.verdict, **facts})
            else:
                print(describe(file, found))
    return status


def positions(text: str) -> int:
    if text.isdecimal() and len(text) < 20 and 1 <= int(text) <= MAX_BUDGET:
        return int(text)
    cause = _("“{text}” is not a whole number from 1 to {most}")
    raise argparse.ArgumentTypeError(cause.format(text=plain(shorten(text)), most=MAX_BUDGET))


def solved(file: Path, budget: int) -> SearchResult:
    game = Game(read_record(file))
    if game.name != "solitaire":
        raise Refusal("only a solitaire can be solved, and this is {game}", game=game.name)
    return Oracle(budget).answer(game.record())


def describe(file: str, found: SearchResult) -> str:
    moves = found.moves
    if found.verdict is Verdict.LOST:
        words = _("{file}: lost, whatever is played")
    elif found.verdict is Verdict.UNKNOWN:
        words = _("{file}: unknown after {positions} positions; a larger --budget may tell")
    elif moves:
        words = ngettext(
            "{file}: winnable in {count} move: {moves}",
            "{file}: winnable in {count} moves: {moves}",
            len(moves),
        )
    else:
        words = _("{file}: already won")
    return words.format(
        file=plain(file), positions=found.positions, count=len(moves), moves=" ".join(moves)
    )
