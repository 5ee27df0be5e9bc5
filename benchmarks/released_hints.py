"""Prints how many of some deals the hints of release 7f0bb8f win. It runs on that release's Python.

`PYTHON benchmarks/released_hints.py VARIANT SEED...`
"""

import sys
from collections import Counter

from tapete.core.game import Game
from tapete.core.solitaire.hint import hint
from tapete.core.solitaire.shortcuts import safe_move


def hints_win(variant, seed):
    game, been, line = Game.new("solitaire", seed, {"variant": variant}), Counter(), ()
    while not (view := game.view(0)).won:
        been[view.position] += 1
        if variant.startswith(("klondike", "freecell")) and (safe := safe_move(view)):
            line = line if line[:1] == (safe,) else (safe,)
        line = line or hint(view)
        if not line or been[view.position] > 3:  # they may go round the stock again and recover
            return False
        game.play(0, line[0])
        line = line[1:]
    return True


if __name__ == "__main__":
    print(sum(hints_win(sys.argv[1], seed) for seed in sys.argv[2:]))
