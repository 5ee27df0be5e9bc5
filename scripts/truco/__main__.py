"""Solve the envido and the truco at every score, for the most matches won, and write the result.

Scores are solved from the end of the match backwards, so each knows what its points are worth.
"""

import argparse
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from scripts.truco.envido import FALTA, EnvidoGame
from scripts.truco.tricks import TrucoGame
from tapete.core.truco.bots import blueprint
from tapete.core.truco.bots.blueprint import Blueprint, Book
from tapete.core.truco.bots.spots import ENVIDO_NEEDS, TRUCO_NEEDS, score_name
from tapete.core.truco.options import TrucoOptions

LONG_MATCH = TrucoOptions(target=30)
# Every gain to the mano, in an order that lets a negative one index from the end.
GAINS = np.array([*range(FALTA + 1), *range(-FALTA, 0)])


def payoff(chance: Callable[[int, int], float], mano: int, pie: int) -> np.ndarray:
    """The mano's chance of the match after each gain, for players who need those points."""
    falta = LONG_MATCH.falta_points((LONG_MATCH.target - mano, LONG_MATCH.target - pie))
    values = []
    for gain in np.where(abs(GAINS) == FALTA, np.sign(GAINS) * falta, GAINS):
        needs = mano - max(gain, 0), pie + min(gain, 0)
        values.append(chance(*needs) if min(needs) > 0 else float(gain > 0))
    return np.array(values)


class Training:
    def __init__(self, truco: TrucoGame, rounds: int, longest: int) -> None:
        self._truco = truco
        self._rounds = rounds
        self._longest = longest
        self._before_hand = np.zeros((longest + 1, longest + 1))
        self._after_envido = np.zeros_like(self._before_hand)

    def run(self) -> Blueprint:
        envido = self._solve_envido()
        return Blueprint(
            before_hand=self._before_hand.round(4).tolist(),
            after_envido=self._after_envido.round(4).tolist(),
            envido=envido,
            truco=self._solve_truco(),
        )

    def _truco_payoff(self, mano: int, pie: int) -> np.ndarray:
        return payoff(lambda mano, pie: 1 - self._before_hand[pie, mano], mano, pie)

    def _solve_envido(self) -> dict[str, Book]:
        # How often the tricks pay each gain is taken from play for points, whatever the score.
        for_points = self._truco.solve(GAINS, self._rounds)
        truco_gains = np.array([self._truco.value(for_points, gain == GAINS) for gain in GAINS])
        truco_gains /= truco_gains.sum()
        games = {"full": EnvidoGame(basic=False), "basic": EnvidoGame(basic=True)}
        solved: dict[str, dict[str, np.ndarray]] = {bets: {} for bets in games}
        for mano, pie in sorted(product(range(1, self._longest + 1), repeat=2), key=sum):
            self._after_envido[mano, pie] = truco_gains @ self._truco_payoff(mano, pie)
            values = payoff(lambda *needs: self._after_envido[needs], mano, pie)
            score = score_name(ENVIDO_NEEDS, mano, pie)
            for bets, game in games.items():
                if score not in solved[bets]:
                    solved[bets][score] = game.solve(values, self._rounds)
            self._before_hand[mano, pie] = games["full"].value(solved["full"][score], values)
        return {
            bets: Book(game.index.spots, {s: game.index.page(x) for s, x in solved[bets].items()})
            for bets, game in games.items()
        }

    def _solve_truco(self) -> Book:
        pages = {}
        for mano, pie in product([n for n in TRUCO_NEEDS if n <= self._longest], repeat=2):
            strategy = self._truco.solve(self._truco_payoff(mano, pie), self._rounds)
            pages[score_name(TRUCO_NEEDS, mano, pie)] = self._truco.index.page(strategy)
        return Book(self._truco.index.spots, pages)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.truco", description=__doc__)
    parser.add_argument("--seed", default="tapete")
    parser.add_argument("--deals", type=int, default=60_000)
    parser.add_argument("--rounds", type=int, default=400, help="of CFR, at each score")
    parser.add_argument(
        "--out", type=Path, default=Path(blueprint.__file__).parent / blueprint.FILE
    )
    arguments = parser.parse_args()

    truco = TrucoGame(Random(arguments.seed), arguments.deals)
    trained = Training(truco, arguments.rounds, LONG_MATCH.target).run()
    arguments.out.write_bytes(msgspec.json.encode(trained) + b"\n")
    print(f"{arguments.out.stat().st_size} bytes, in {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
