"""Whether Truco's review tells the truth: its chances, its grades, and how long it takes."""

import argparse
import time
from collections import Counter, defaultdict
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.truco import EVERYONE
from tapete.core.bots import BotTurn
from tapete.core.game import Game
from tapete.core.review import Grade, Playthrough, Turn
from tapete.core.truco.coach import advise
from tapete.core.truco.review.reviewer import review
from tapete.core.truco.strategy.policy import strategy
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.values.duel import DuelEstimate
from tapete.core.truco.values.judgement import Judgement


def played(level, seed, options=None):
    """A match of that level, in seat 0, against `hard`, with no record to look into."""
    game = Game.new("truco", f"review {seed}", {"mano": seed % 2, **(options or {})})
    makers = [EVERYONE[level], *[EVERYONE["hard"]] * (game.seats - 1)]
    bots = {seat: maker(Random(f"{seed} {seat}")) for seat, maker in enumerate(makers)}
    views, turns, moves = [game.view(0)], [], 0
    game.on_linger(lambda: views.append(game.view(0)))
    while move := BotTurn(game, bots).decide():
        moves += 1
        if move[0] == 0:
            turns.append(Turn(len(views) - 1, moves, move[1]))
        game.play(*move)
        views.append(game.view(0))
    return Playthrough(0, views, turns)


def stated_chance(view):
    """One round of the review's sampling, for the strategy's favourite move alone."""
    estimate = DuelEstimate(seen := SeenHand(view))
    mix = strategy(seen.state, seen.place)
    estimate.refine([favourite := mix.index(max(mix))])
    return estimate.chance(favourite)


def calibration(matches, share):
    tenths, random = defaultdict(lambda: defaultdict(list)), Random(0)
    for seed in range(matches):
        game = played("hard", seed)
        won = game.views[-1].outcome.winner == 0
        for turn in game.turns:
            if random.random() < share:
                chance = stated_chance(game.views[turn.step])
                tenths[min(9, int(10 * chance))][seed].append((chance, won))
    print("Stated  Happened  Decisions  95% margin")
    for _, by_match in sorted(tenths.items()):
        pairs = [pair for match in by_match.values() for pair in match]
        stated, happened = map(fmean, zip(*pairs, strict=True))
        # A match's decisions share its result, so they count together.
        residues = (sum(won - happened for _, won in match) for match in by_match.values())
        margin = 1.96 * sqrt(sum(residue**2 for residue in residues)) / len(pairs)
        print(f"{stated:6.1%}{happened:10.1%}{len(pairs):11,}{margin:12.1%}")


def grades(levels, matches):
    for level in levels:
        reviews = (review(played(level, seed), lambda share: None) for seed in range(matches))
        decisions = [decision for each in reviews for decision in each.decisions]
        losses, counts = [each.loss for each in decisions], Counter(d.grade for d in decisions)
        margin = 1.96 * stdev(losses) / sqrt(len(losses))
        shares = ", ".join(f"{counts[grade] / len(losses):.1%} {grade}" for grade in Grade)
        print(f"{level:7}mean loss {fmean(losses):.2%} ± {margin:.2%} in {len(losses):,}: {shares}")
        usual = fmean(each.alternatives[0].share > 0 for each in decisions)
        print(f"  the strategy plays the best move in {usual:.1%}", flush=True)


def errors(matches):
    """The standard error of every move's gap to the best."""
    views = (view for seed in range(matches) for view in played("normal", seed).views if view.legal)
    found = [each.error(action) for each in map(Judgement, views) for action in each.values]
    rough = sum(error > 0.005 for error in found)
    print(f"{rough} of {len(found):,} are over half a point; the greatest is {max(found):.2%}")


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def speed(matches):
    for players in (2, 4, 6):
        games = [played("normal", seed, {"players": players}) for seed in range(matches)]
        reviews = [seconds(review, game, lambda share: None) for game in games]
        coach = [seconds(advise, view) for view in games[0].views if view.legal]
        for name, times in (("a review", reviews), ("the coach", coach)):
            print(f"{players} players, {name}: mean {fmean(times):.2f} s, most {max(times):.2f} s")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.truco_review", description=__doc__)
    parser.add_argument("part", choices=["calibration", "errors", "grades", "speed"])
    parser.add_argument("--matches", type=int)
    parser.add_argument("--share", type=float, default=0.1, help="of decisions, for calibration")
    parser.add_argument("--levels", nargs="+", default=["easy", "normal", "hard"], help="to grade")
    arguments = parser.parse_args()
    if arguments.part == "calibration":
        calibration(arguments.matches or 1500, arguments.share)
    elif arguments.part == "errors":
        errors(arguments.matches or 5)
    elif arguments.part == "grades":
        grades(arguments.levels, arguments.matches or 30)
    else:
        speed(arguments.matches or 3)


if __name__ == "__main__":
    main()
