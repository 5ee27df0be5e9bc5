"""Follows the first round through the solver: who holds which range, and what a move is worth.

Amounts are rounded, so that most decisions find their spot already solved.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tapete.core.poker.holes import number
from tapete.core.poker.review.estimates import Estimate, Looseness
from tapete.core.poker.review.matchups import ANY_HAND, Weights, equity_among, resized, width
from tapete.core.poker.review.moments import FOLDED, Moment, Step
from tapete.core.poker.review.preflop_solver import (
    MOST_POTS,
    PUSH_OR_FOLD,
    PreflopSolution,
    PreflopSpot,
    Rival,
    usual_raises,
)
from tapete.core.poker.showdown import Cards
from tapete.core.poker.starting_hands import HAND_OF_HOLE

DEPTHS = (*range(1, 12), 13, 15, 17, 20, 24, 30, 40, 55, 75, 100, 140, 200)  # in big blinds
DEEP = 25  # big blinds; past that, those yet to speak are all taken to have one stack
ALIKE = 1.45  # a raise within this factor of a usual one is valued as that one
# People also make a move with hands for which it is nearly the best.
STRAY, NEARLY = 0.15, 0.2  # as a share of the range; what counts as near, as one of the price
TRAPS = 0.1  # how often a hand worth a raise only calls
NEARLY_ALL = 0.9  # a raise of this share of a stack is valued as an all-in
NEVER = 1e-4
# The solver may be wrong by this share of the pot, and of a bet up to so many pots.
DOUBT, MOST_GUESSED = 0.025, 4
SECOND_CALLER = 0.2  # of the pot
SIZING = 0.15  # of a raise's value, when only its size is in question


class PreflopChoice(NamedTuple):
    """A spot, with each player's last move before it, which stands for their range."""

    spot: PreflopSpot
    own: "Made | None"
    rivals: "tuple[Made | None, ...]"


class Made(NamedTuple):
    choice: PreflopChoice
    raised: bool
    narrowed: float  # a raise far bigger than the pot stands for this share of the hands that raise


def estimate(
    steps: Sequence[Step],
    moment: Moment,
    seat: int,
    hole: Cards,
    played: int,
    rivals: Sequence[Looseness],
) -> Estimate:
    made, hand = last_moves(steps), HAND_OF_HOLE[number(hole)]
    choice, moves = choice_at(moment, seat, made, played)
    solution, seats = solve(choice), moment.rivals(seat)
    ranges = [[leaning(made.get(one), one, rival) for one in seats] for rival in rivals]
    values = np.array([solution.values(each)[:, hand] for each in ranges], float).T * moment.blind
    pot, entered = moment.pot + moment.owed(seat), sum(one in made for one in seats)
    # With all-ins alone there is no later betting to be wrong about.
    guessed = pot if moment.reach(seat) <= PUSH_OR_FOLD * moment.blind else MOST_GUESSED * pot

    def margin(played: int, other: int) -> float:
        doubt = DOUBT * (pot + min(max(played, other) - moment.bets[seat], guessed))
        # Whether to play a hand is better known than how to, above all in a pot raised twice.
        doubt *= 1 if FOLDED in (played, other) else max(2, 1 + moment.raises)
        if min(played, other) > moves[1]:
            doubt += SIZING * abs(values[moves.index(other), 0])
        # The solver leaves out a second caller, whom an all-in this small would often get.
        if len(seats) > 1 and not moment.raises and moment.reach(seat) <= pot:
            doubt += SECOND_CALLER * pot
        return 0 if solution.limp_is_unsound and played == moves[1] else doubt * max(1, entered)

    def equity(rival: Looseness) -> float:
        matched = [leaning(made.get(one), one, rival) for one in moment.matched(seat)]
        return float(equity_among(matched)[hand])

    equities = np.array([*map(equity, rivals)])
    # A rival who enters with more hands doesn't fold them all, so a bluff gains nothing from that.
    for row, total in enumerate(moves[2:], 2):
        values[row] = np.minimum(values[row], values[row, 0] + 2 * total * (equities - equities[0]))
    return Estimate(
        dict(zip(moves, values, strict=True)),
        margin,
        equities.tolist(),
        dict(zip(moves, solution.shares[:, HAND_OF_HOLE].astype(float), strict=True)),
        range_after(choice.own)[HAND_OF_HOLE].astype(float),
    )


def leaning(made: Made | None, seat: int, rival: Looseness) -> Weights:
    """The range of such a rival in that seat."""
    if made is None:
        return ANY_HAND
    wild = rival.wild.get(seat, 0)
    # People differ more in what they raise again with than in what they open.
    factor = rival.hands ** (2 if made.raised and made.choice.spot.raises else 1)
    return (1 - wild) * resized(range_after(made), factor) + (wild + NEVER) * ANY_HAND


def last_moves(steps: Sequence[Step]) -> dict[int, Made]:
    """By seat, for those who have put chips in or checked."""
    made: dict[int, Made] = {}
    for moment, seat, move in steps:
        if move != FOLDED and moment.blind and not moment.board:
            choice, _ = choice_at(moment, seat, made)
            raised = move > moment.price and bool(choice.spot.sizes)
            pots = min(move, moment.reach(seat)) / max(1, moment.pot + moment.owed(seat))
            made[seat] = Made(choice, raised, _rounded(MOST_POTS / max(pots, MOST_POTS)))
    return made


@lru_cache(maxsize=2048)
def range_after(made: Made | None) -> Weights:
    if made is None:
        return ANY_HAND
    choice, moves = made.choice, slice(2, None) if made.raised else slice(1, 2)
    solution, before = solve(choice), range_after(choice.own)
    values = solution.values([range_after(rival) for rival in choice.rivals])
    loss = values.max(axis=0) - values[moves].max(axis=0)
    near = before * np.exp((loss.min() - loss) / (NEARLY * choice.spot.price)) + NEVER * before
    sound = before * solution.shares[moves].sum(axis=0)
    strays = STRAY * width(sound) + NEVER * width(before)
    weights = np.maximum(sound, near * min(1, strays / width(near)))
    traps = 0 if made.raised else TRAPS * before * solution.shares[2:].sum(axis=0)
    return resized(np.maximum(weights / weights.max(), traps), made.narrowed) + NEVER * ANY_HAND


@lru_cache(maxsize=512)
def solve(choice: PreflopChoice) -> PreflopSolution:
    return PreflopSolution(choice.spot, range_after(choice.own), [*map(range_after, choice.rivals)])


def choice_at(
    moment: Moment, seat: int, made: dict[int, Made], played: int = FOLDED
) -> tuple[PreflopChoice, list[int]]:
    """With the real move that each of its solution's stands for. `played` is one of them."""
    spot, reach = _spot(moment, seat), moment.reach(seat)
    most = max(rival.reach for rival in spot.rivals)
    callers = sum(not rival.waiting for rival in spot.rivals) - bool(spot.raises)
    pot = spot.dead + spot.price + sum(rival.bet for rival in spot.rivals)
    # Whoever is to be raised: the last raiser, or else the big blind.
    target = max(reversed(spot.rivals), key=lambda rival: rival.bet)
    sizes = usual_raises(spot.price, pot, most, spot.raises, not target.later, max(0, callers))
    scale = moment.call(seat) / spot.price
    totals = {size: reach if size == most else round(size * scale) for size in sizes}
    if played > moment.price and reach > moment.price:
        size = most if played >= NEARLY_ALL * reach else min(most, _rounded(played / scale))
        alike = (one for one in sizes if most not in (one, size) and 1 / ALIKE < one / size < ALIKE)
        totals[next(alike, size)] = played
    spot = spot._replace(sizes=tuple(sorted(totals)))
    choice = PreflopChoice(spot, made.get(seat), tuple(map(made.get, moment.rivals(seat))))
    return choice, [FOLDED, moment.call(seat), *(totals[size] for size in spot.sizes)]


def _spot(moment: Moment, seat: int) -> PreflopSpot:
    call, waiting = moment.call(seat), moment.waiting(seat)
    price = _rounded(call / moment.blind)
    reaches = {one: min(moment.reach(one), moment.reach(seat)) for one in moment.rivals(seat)}
    deepest = max(reaches.values())
    rivals = []
    for rival, reach in reaches.items():
        if rival not in moment.spoken and reach > DEEP * moment.blind:
            reach = deepest
        left = (reach - call) / moment.blind
        rivals.append(
            Rival(
                bet=_rounded(min(moment.bets[rival], call) / moment.blind),
                reach=price + _depth(left) if left > 0 else _rounded(reach / moment.blind),
                later=moment.is_after(rival, seat),
                waiting=rival in waiting,
            )
        )
    folded = (bet for one, bet in enumerate(moment.bets) if one not in moment.live)
    dead = moment.antes + sum(min(bet, moment.reach(seat)) for bet in folded)
    bet = _rounded(moment.bets[seat] / moment.blind)
    return PreflopSpot(bet, price, _rounded(dead / moment.blind), moment.raises, tuple(rivals))


def _rounded(blinds: float) -> float:
    """To a quarter, or to two figures. Only nothing rounds to 0."""
    return float(f"{blinds:.2g}") if blinds > 5 or blinds < 0.25 else round(4 * blinds) / 4


def _depth(blinds: float) -> int:
    return min(DEPTHS, key=lambda depth: abs(depth - min(blinds, DEPTHS[-1])))
