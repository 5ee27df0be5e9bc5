"""The strategy that self-play found (scripts/truco), read from strategy.json on first use.

A book has a page for each score. A page has a word for each spot, and the word has one base-36
digit for each choice with each holding: how often to make it.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec

from tapete.core.truco.bots import spots
from tapete.core.truco.bots.position import Position
from tapete.core.truco.calls import CALLS, Bet
from tapete.core.truco.cards import tanto
from tapete.core.truco.view import TrucoView

FILE = "strategy.json"
BASE = 36

Mix = dict[str, float]  # how often to make each move


class Book(msgspec.Struct):
    spots: list[str]
    pages: dict[str, str]

    def mix(self, score: str, spot: str, holding: int, moves: Sequence[str]) -> Mix | None:
        """None for a spot that training never met."""
        if spot not in self.spots:
            return None
        word = self.pages[score].split()[self.spots.index(spot)]
        weights = [int(digit, BASE) for digit in word[holding * len(moves) :][: len(moves)]]
        if not (total := sum(weights)):
            return None
        return {move: weight / total for move, weight in zip(moves, weights, strict=True)}


class Blueprint(msgspec.Struct):
    # The mano's chance of the match, by the points that it needs and that the pie does.
    before_hand: list[list[float]]
    after_envido: list[list[float]]
    envido: dict[str, Book]  # by the `bets` option
    truco: Book


@cache
def blueprint() -> Blueprint:
    return msgspec.json.decode(files(__package__).joinpath(FILE).read_bytes(), type=Blueprint)


def match_chance(need: int, rival_need: int, is_mano: bool, bet: Bet) -> float:
    """Between equals, once this hand's `bet` is settled and has left these points to win."""
    if need <= 0 or rival_need <= 0:
        return float(need <= 0)
    if bet is Bet.TRUCO:
        table, is_mano = blueprint().before_hand, not is_mano
    else:
        table = blueprint().after_envido
    return table[need][rival_need] if is_mano else 1 - table[rival_need][need]


def envido_mix(view: TrucoView) -> Mix | None:
    chain = view.pending.chain if view.pending and view.pending.bet is Bet.ENVIDO else ()
    return (
        blueprint()
        .envido[view.options.bets]
        .mix(
            _score(view, spots.ENVIDO_NEEDS),
            spots.envido_spot(view.seat == view.mano, chain),
            spots.TANTOS.index(tanto(view.dealt)),
            spots.choices(Bet.ENVIDO, chain, bool(chain), view.options.bets == "basic"),
        )
    )


def truco_mix(view: TrucoView, chance: float) -> Mix | None:
    answering = view.pending is not None
    chain = view.pending.chain if view.pending else CALLS[Bet.TRUCO][: view.value - 1]
    return blueprint().truco.mix(
        _score(view, spots.TRUCO_NEEDS),
        spots.truco_spot(spots.situation(Position.of(view)), chain, answering),
        spots.grade(chance),
        spots.choices(Bet.TRUCO, chain, answering),
    )


def _score(view: TrucoView, grid: tuple[int, ...]) -> str:
    mano_needs, pie_needs = view.needs if view.seat == view.mano else view.needs[::-1]
    return spots.score_name(grid, mano_needs, pie_needs)
