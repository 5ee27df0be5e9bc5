"""This checkout's `hard` against another's, such as a release's, with mirrored deals.

    python -m benchmarks.head_to_head ../other/.venv/bin/python poker '{"variant": "holdem"}'

The other checkout runs this file in a process of its own. Each process keeps a copy of the game,
and tells the other its side's moves.
"""

import argparse
import json
import sys
from random import Random
from subprocess import PIPE, Popen

from tapete.core.arena import interval
from tapete.core.bots import BotTurn, bot_maker
from tapete.core.game import Game


def play(name, options, seed, match, side, source, sink):
    """Whether this process's side wins."""
    game = Game.new(name, f"{seed}:{match // 2}", options)
    seats = range((match + side) % 2, game.seats, 2)
    bots = {seat: bot_maker(name, "hard")(Random(f"{seed}:{match}:{seat}")) for seat in seats}
    while game.outcome is None:
        if game.to_move[0] in bots:
            move = BotTurn(game, bots).decide()
            print(json.dumps(move), file=sink, flush=True)
        else:
            move = json.loads(source.readline())
        game.play(*move)
    return game.outcome.winner in bots


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the other checkout's")
    parser.add_argument("game", choices=["poker", "truco"])
    parser.add_argument("options", nargs="?", type=json.loads, default={}, help="as JSON")
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", default="measure")
    parser.add_argument("--rival", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()

    def wins(side, source, sink):
        setup = arguments.game, arguments.options, arguments.seed
        return sum(play(*setup, match, side, source, sink) for match in range(arguments.matches))

    if arguments.rival:
        wins(1, sys.stdin, sys.stdout)
        return
    command = [arguments.python, "-I", __file__, *sys.argv[1:], "--rival"]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as rival:
        won = wins(0, rival.stdout, rival.stdin)
    low, high = interval(won, arguments.matches)
    print(f"Won {won / arguments.matches:.1%} ({low:.1%} to {high:.1%}) of {arguments.matches:,}")


if __name__ == "__main__":
    main()
