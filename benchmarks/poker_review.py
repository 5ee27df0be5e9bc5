"""How much of real play the hold'em review grades, and how much of it is blamed.

    python -m benchmarks.poker_review [--player NAME] FILE...

The files are hand histories. Without a name, every seat whose cards are told is reviewed.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from time import process_time

from tapete.client.games.poker.hand_files import read_hand_file
from tapete.core.refusal import Refusal
from tapete.core.review import Grade, Review


def reviews(file: Path, player: str | None) -> Iterator[Review]:
    for hand in read_hand_file(file) or ():
        try:
            seats = hand.replay().seats
        except Refusal:
            continue
        for seat, sitter in enumerate(seats):
            replay = hand.seen_by(seat)
            if player in (None, sitter.name):
                yield replay.review(lambda share: None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--player")
    arguments = parser.parse_args()
    found = [review for file in arguments.files for review in reviews(file, arguments.player)]
    grades = Counter(decision.grade for review in found for decision in review.decisions)
    moves = grades.total() + sum(review.ungraded for review in found)
    print(f"{len(found)} hands, {moves} moves, {process_time() / len(found):.3f} s of CPU a hand")
    print(f"graded    {grades.total():5} {grades.total() / moves:6.1%}")
    for grade in Grade:
        print(f"{grade:9} {grades[grade]:5} {grades[grade] / moves:6.1%}")


if __name__ == "__main__":
    main()
