"""`tapete arena GAME LEVEL LEVEL`"""

import argparse
import signal
from collections.abc import Iterator
from multiprocessing import Pool

from tapete.cli.arguments import add_game, add_json, read_options
from tapete.cli.output import print_json, with_progress_bar
from tapete.client.figures import exact_percent
from tapete.client.i18n import _
from tapete.core.arena import Arena, interval
from tapete.core.bots import bot_maker
from tapete.core.game import Game
from tapete.core.refusal import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("levels", nargs=2, metavar="LEVEL", help="easy, normal, hard")
    parser.add_argument("--matches", type=int, default=1000, metavar="N", help=_("how many"))
    parser.add_argument("--seed", default="arena", help=_("another seed gives other deals"))
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    matches, levels = arguments.matches, arguments.levels
    if matches < 1:
        raise Refusal("--matches must be 1 or more")
    options = read_options(arguments.option)
    game = Game.new(arguments.game, arguments.seed, options).name  # refuses bad options now
    first, second = (bot_maker(game, level) for level in levels)
    arena = Arena(game, (first, second), options, arguments.seed)

    second_wins = sum(with_progress_bar(winners(arena, matches), _("Playing"), matches))
    wins = [matches - second_wins, second_wins]
    intervals = [interval(count, matches) for count in wins]
    if arguments.json:
        answer = {"game": game, "levels": levels, "matches": matches, "wins": wins}
        print_json(answer | {"intervals": [[round(end, 4) for end in pair] for pair in intervals]})
        return 0
    line = _("{level:8} {wins} of {matches}  {rate}  ({sure} interval {low} to {high})")
    for level, count, ends in zip(levels, wins, intervals, strict=True):
        rate, low, high = map(exact_percent, (count / matches, *ends))
        facts = {"wins": count, "matches": matches, "rate": rate, "sure": "95%"}
        print(line.format(level=level, low=low, high=high, **facts))
    return 0


def winners(arena: Arena, matches: int) -> Iterator[int]:
    """On every core. Ctrl+C is left to the parent, which ends the workers."""
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(arena.winner, range(matches), chunksize=10)
