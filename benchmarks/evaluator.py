"""The hand evaluator beside treys and phevaluator: `python -m benchmarks.evaluator`.

Each library gets the same random hands, already in its own encoding, one call a hand. The first
pass is reported apart, since it is the one that fills our tables.
"""

import time
from random import Random

import phevaluator
import treys

from benchmarks.figures import Figure, report
from tapete.core.cards import FRENCH
from tapete.core.poker.evaluator import encode, strength

HANDS = 200_000
PASSES = 5
TARGETS = {5: 1.2, 7: 15}  # times treys


def ours(hands):
    codes = [encode(hand) for hand in hands]
    return lambda: [strength(hand) for hand in codes]


def with_treys(hands):
    evaluate = treys.Evaluator().evaluate
    codes = [[treys.Card.new(str(card)) for card in hand] for hand in hands]
    parts = [(hand[:2], hand[2:]) for hand in codes]
    return lambda: [evaluate(hole, board) for hole, board in parts]


def with_phevaluator(hands):
    evaluate = phevaluator.evaluate_cards
    codes = [[phevaluator.Card.to_id(str(card)) for card in hand] for hand in hands]
    return lambda: [evaluate(*hand) for hand in codes]


def hands_a_second(run):
    start = time.process_time()
    run()
    return HANDS / (time.process_time() - start)


def figures():
    for size, target in TARGETS.items():
        random = Random(size)
        hands = [random.sample(FRENCH.cards, size) for _ in range(HANDS)]
        runs = [ours(hands), with_treys(hands), with_phevaluator(hands)]
        passes = [[hands_a_second(run) for run in runs] for _ in range(PASSES)]
        tapete, of_treys, of_phevaluator = map(max, zip(*passes, strict=True))
        what, unit = f"Poker hands of {size} cards", "a second"
        yield Figure(what, tapete, unit, "treys", of_treys, at_least=target)
        yield Figure(what, tapete, unit, "phevaluator", of_phevaluator)
        yield Figure(f"{what}, first pass", passes[0][0], unit, "treys", of_treys)


def main():
    return report(figures())


if __name__ == "__main__":
    raise SystemExit(main())
