"""How near the river solver comes to an equilibrium: `python -m benchmarks.poker_river`."""

import argparse
import time
from itertools import count, islice
from random import Random
from statistics import fmean

import numpy as np

from tapete.core.bots import new_bot
from tapete.core.game import Game
from tapete.core.poker import holes
from tapete.core.poker.bots.history import HandHistory
from tapete.core.poker.bots.ranges import Ranges
from tapete.core.poker.bots.reads import Reads
from tapete.core.poker.bots.river import RIVER, find_river
from tapete.core.poker.holes import FIRST, SECOND
from tapete.core.poker.solver.river import solve
from tapete.core.poker.solver.tree import FOLD

TARGET = 0.01  # of the pot


def exploitability(solution):
    """What a best response gains, in pots, as the mean of both seats. It sees all 1,326 hands."""
    root, strengths = solution.root, holes.strengths(solution.board)
    apart = np.ones((len(strengths), len(strengths)), np.float32)
    for mine in (FIRST, SECOND):
        for theirs in (FIRST, SECOND):
            apart *= mine[:, None] != theirs
    leads = apart * np.sign(strengths[:, None] - strengths).astype(np.float32)

    def best(river, me):
        if river.over:
            rival = solution.range(river, 1 - me).astype(np.float32)
            stake = root.pot / 2 + min(river.bet(0), river.bet(1))
            if river.line[-1] == FOLD:
                return (stake if river.turn == me else -stake) * (apart @ rival)
            return stake * (leads @ rival)
        values = [best(river.after(move), me) for move in river.moves(solution.played)]
        return np.max(values, axis=0) if river.turn == me else np.sum(values, axis=0)

    ranges = solution.range(root, 0), solution.range(root, 1)
    gains = sum(ranges[me] @ best(root, me) for me in (0, 1))
    return gains / 2 / (ranges[0] @ apart @ ranges[1]) / root.pot


def rivers(seed):
    """What to solve, from hands between two bots. Each has a first bet of an odd size."""
    for number in count():
        random = Random(f"{seed}:{number}")
        options = {"variant": "holdem", "stack": random.choice([400, 1000, 2000, 3000])}
        game, bot = Game.new("poker", f"{seed}:{number}", options), new_bot("poker", "hard", number)
        while not game.outcome and (view := game.view(game.to_move[0])).number == 1:
            ranges = Ranges(view, HandHistory(view.recent), Reads(), random)
            if river := find_river(view, ranges.hand):
                played = 0, min(river.stack, view.raise_to(random.uniform(0.1, 3)))
                weights = tuple(ranges.weights(seat, RIVER) for seat in view.order)
                yield view.board, weights, river, played
                break
            game.play(view.seat, bot.choose(view))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivers", type=int, default=100)
    parser.add_argument("--seed", default="measure")
    arguments = parser.parse_args()
    gaps, seconds = [], []
    for problem in islice(rivers(arguments.seed), arguments.rivers):
        start = time.process_time()
        solution = solve(*problem)
        seconds.append(time.process_time() - start)
        gaps.append(exploitability(solution))
    print(f"A best response gains {fmean(gaps):.2%} of the pot, and at most {max(gaps):.2%}")
    print(f"Solving takes {fmean(seconds):.3f} s of CPU, and at most {max(seconds):.3f} s")
    return int(max(gaps) > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
