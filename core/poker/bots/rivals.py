"""The kinds of rival that a bot can recognise. It has a trained counter-strategy for each.

The trainer compiles `chances` with numba, so it keeps to plain arithmetic.
"""

from typing import NamedTuple

from tapete.core.poker.bots.buckets import STRONG_DRAW
from tapete.core.poker.bots.spots import Spot

# The pot odds that each grade of price stands for.
POT_ODDS = (0.0, 0.14, 0.2, 0.25, 0.29, 0.34, 0.385, 0.43, 0.475)
DRAW_RANK = 0.3  # a strong draw is played like a hand that this share of all hands beat


class RivalKind(NamedTuple):
    """Each range is a share of all hands, counted from the best, against one rival."""

    opens: float
    plays: float  # opens or limps
    defends: float  # against an ordinary raise in the first round
    reraises: float
    bets: float  # in later rounds
    bluffs: float  # how often it bets any other hand
    calls: float  # a bet of half the pot
    raises: float
    care: float = 1.0  # how much it minds the price and the number of rivals
    whims: float = 0.0  # how often it raises without a look at its cards


KINDS = {
    "solid": RivalKind(0.58, 0.62, 0.5, 0.1, 0.3, 0.18, 0.44, 0.07),
    "timid": RivalKind(0.18, 0.45, 0.36, 0.04, 0.14, 0.05, 0.33, 0.04),
    "limper": RivalKind(0.28, 0.84, 0.6, 0.04, 0.22, 0.14, 0.48, 0.06),
    "beginner": RivalKind(0.02, 0.54, 0.54, 0.01, 0.02, 0.02, 0.66, 0.01, care=0.1, whims=0.08),
    "caller": RivalKind(0.12, 0.94, 0.85, 0.04, 0.15, 0.06, 0.75, 0.04),
    "loose": RivalKind(0.85, 0.9, 0.7, 0.22, 0.38, 0.38, 0.56, 0.15),
    "stabber": RivalKind(0.96, 0.97, 0.5, 0.11, 0.4, 0.85, 0.43, 0.08),
    "maniac": RivalKind(0.94, 0.97, 0.88, 0.55, 0.6, 0.7, 0.75, 0.4),
}


def within(rank: float, share: float, times: float) -> float:
    """From 1 to 0, as a hand falls outside a range whose odds are multiplied by `times`."""
    return 1 / (1 + (rank * (1 - share) / (share * times * (1 - rank))) ** 4)


def chances(kind: RivalKind, spot: Spot, rank: float, draw: int) -> tuple[float, float]:
    """That it stays in the hand, and that it raises, with a hand that `rank` of all hands beat."""
    if draw == STRONG_DRAW:
        rank = min(rank, DRAW_RANK)
    stays, raises = chances_by_cards(kind, spot, rank)
    if spot.raises and not spot.depth:
        return stays, 0.0
    return stays + (1 - stays) * kind.whims, raises + (1 - raises) * kind.whims


def chances_by_cards(kind: RivalKind, spot: Spot, rank: float) -> tuple[float, float]:
    width = 1 / (1 + spot.crowd * 0.7)
    if spot.street and not spot.raises:
        value = within(rank, kind.bets, width)
        return 1.0, value + (1 - value) * kind.bluffs * width
    if not spot.raises:
        width /= max(1, spot.behind) ** 1.1
        stays = within(rank, kind.plays, width**kind.care) if spot.price else 1.0
        # With a short stack, even a passive player raises most of the hands that they play.
        opens = kind.opens + (spot.depth <= 4) * kind.care * (kind.plays - kind.opens) / 2
        return stays, min(stays, within(rank, opens, width if spot.price else width / 3))
    width /= 2.2 ** (spot.raises - 1) * (1 + 0.5 * spot.behind)
    if not spot.street:
        width /= 1 + 0.5 * spot.lead  # a raise from an earlier seat gets more respect
    calls, raises = (kind.calls, kind.raises) if spot.street else (kind.defends, kind.reraises)
    usual_price = 0.25 if spot.street else 0.29
    for_the_price = (usual_price / POT_ODDS[max(1, spot.price)]) ** 1.8
    stays = within(rank, calls, (width * for_the_price) ** kind.care)
    return stays, min(stays, within(rank, raises, width))
