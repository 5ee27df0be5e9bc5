"""The hand evaluator beside treys and phevaluator: `python -m benchmarks.evaluator`.

Each library gets the same random hands, already in its own encoding, one call a hand. The first
pass is reported apart, since it is the one that fills our tables.
"""

import time
from random import Random

import phevaluator
import treys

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


def main():
    short = False
    for size, target in TARGETS.items():
        random = Random(size)
        hands = [random.sample(FRENCH.cards, size) for _ in range(HANDS)]
        runs = {
            "tapete": ours(hands),
            "treys": with_treys(hands),
            "phevaluator": with_phevaluator(hands),
        }
        passes = [{name: hands_a_second(run) for name, run in runs.items()} for _ in range(PASSES)]
        best = {name: max(rates[name] for rates in passes) for name in runs}
        print(f"{size} cards (target: {target} times treys)")
        for name, rate in {**best, "tapete, first pass": passes[0]["tapete"]}.items():
            print(f"  {name:19}{rate:12,.0f} hands/s {rate / best['treys']:6.1f} x treys")
        short |= best["tapete"] < target * best["treys"]
    return int(short)


if __name__ == "__main__":
    raise SystemExit(main())
