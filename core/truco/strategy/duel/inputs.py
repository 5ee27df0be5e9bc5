"""What the network is told: numbers that the mover knows, and what the stakes are worth."""

from collections.abc import Sequence

import numpy as np

from tapete.core.truco.strategy.duel.clues import best_card_clues
from tapete.core.truco.strategy.duel.rules import ME, RIVAL, Array, Duels
from tapete.core.truco.strategy.state import (
    ACCEPTED,
    DECLINED,
    ENVIDO,
    FALTA_ENVIDO,
    FLOR,
    FLOR_PENDING,
    NONE,
    OPEN,
    REAL_ENVIDO,
)

# A number is told as a row for each of some levels, which says whether it reaches that level.
Scale = tuple[Array, Sequence[int]]

YES = (1,)
PLAYER = (0, 1)
STRENGTHS = range(14)
TANTOS = (0, 4, 6, 7, *range(20, 34))
ROUGH_TANTOS = (0, 20, 23, 26, 28, 30, 32)
LEAST_POINT = 0.01  # of the match


def chance_at(chances: Array, mano: Array, ours: Array, theirs: Array) -> Array:
    """The mover's chance of the match, if this hand leaves the players lacking that much.

    `chances` is the next mano's, by what it and its rival lack.
    """
    ours, theirs = np.maximum(0, ours).astype(np.intp), np.maximum(0, theirs).astype(np.intp)
    table = np.array([chances, 1 - chances.T])
    return np.asarray(table.take(((mano == ME) * len(chances) + ours) * len(chances) + theirs))


def standing(chances: Array, duels: Duels) -> tuple[Array, Array]:
    """The mover's chance by the score alone, and about what one point adds to it."""
    ours, theirs = duels.needs
    ahead, behind = chance_at(chances, duels.mano, ours - [[3], [0]], theirs - [[0], [3]])
    point = np.maximum(LEAST_POINT, (ahead - behind) / 6)
    return chance_at(chances, duels.mano, ours, theirs), point


def inputs(chances: Array, duels: Duels) -> Array:
    """A row for each input, and a column for each hand."""
    scales = _cards(duels) + _truco(duels) + _side_bet(duels)
    return encode(scales, _stakes(chances, duels))


def encode(scales: Sequence[Scale], amounts: Array) -> Array:
    """The last row is all ones, for the biases."""
    numbers = np.array([number for number, _ in scales], np.int8)
    levels = np.array([level for _, each in scales for level in each], np.int8)
    rows = np.empty((len(levels) + len(amounts) + 1, numbers.shape[1]), np.float32)
    repeated = numbers.repeat([len(each) for _, each in scales], axis=0)
    rows[: len(levels)] = repeated >= levels[:, None]
    rows[len(levels) : -1], rows[-1] = amounts, 1
    return rows


def _cards(duels: Duels) -> list[Scale]:
    held, (mine, theirs) = duels.cards[0] >> 2, duels.table
    done = np.where(duels.trick > [[0], [1]], duels.played[:, :2] >> 2, NONE)
    own_best, said = np.maximum(mine, held[0]), duels.declared != NONE
    my_clues, their_clues = best_card_clues(duels, 0), best_card_clues(duels, 1)
    return [
        (duels.mano, YES),
        (duels.turn, YES),
        (duels.trick, (1, 2)),
        (duels.first_trick, PLAYER),
        *((strength, STRENGTHS) for strength in (*held, mine, theirs, *done.reshape(4, -1))),
        # A card that was held back, or one that was spent, says much about the rest.
        *((latest - past, (0, 1)) for latest in (own_best, theirs) for past in done.reshape(4, -1)),
        *(((2 + np.sign(strength - theirs)) * (theirs != NONE), (2, 3)) for strength in held),
        *((clue * said[0], (2, 4, 7, 9, 11)) for clue in my_clues),
        *((clue * said[1], (2, 4, 7, 9, 11)) for clue in their_clues),
        *(((2 + np.sign(own_best - clue)) * said[1], (2, 3)) for clue in their_clues),
        *(((2 + np.sign(theirs - clue)) * said[0], (2, 3)) for clue in my_clues),
    ]


def _truco(duels: Duels) -> list[Scale]:
    stake = duels.value + duels.truco_pending
    return [
        (stake, (2, 3, 4)),
        (duels.truco_pending, YES),
        (duels.truco_caller, PLAYER),
        (duels.truco_caller * (1 - 2 * (stake & 1)), PLAYER),  # who opened it
        *((moment, range(1, 6)) for moment in duels.truco_moments),
        *((needs, (2, 3, 4, 5, 7, 10)) for needs in duels.needs),
        *((needs - stake, (0, 1, 2)) for needs in duels.needs),
    ]


def is_live(duels: Duels) -> Array:
    """The side bet is yet to be settled."""
    return np.asarray(duels.side_pending | ((duels.side == OPEN) & (duels.trick == 0)))


def _side_bet(duels: Duels) -> list[Scale]:
    live, pending, flores = is_live(duels), duels.side_pending, duels.side == FLOR_PENDING
    points = np.where(flores, duels.flor[0] - 5, duels.tanto[0])
    return [
        (pending, YES),
        (flores, YES),
        (duels.side == ACCEPTED, YES),
        (duels.side == DECLINED, YES),
        (duels.side_opener, PLAYER),
        (duels.side_caller, PLAYER),
        (duels.side_winner, PLAYER),
        (duels.side_call, (ENVIDO, REAL_ENVIDO, FALTA_ENVIDO, FLOR)),
        (duels.refusal, (2, 3, 4, 5)),
        (np.where(live, points, NONE), TANTOS),
        *((declared, ROUGH_TANTOS) for declared in duels.declared),
        *((sung, YES) for sung in duels.sung),
        *((pending & (duels.stake >= needs), YES) for needs in duels.needs),
        *((live * option, YES) for option in (duels.with_flor, duels.basic_bets)),
        (duels.late_envido * (duels.side == OPEN) * live, YES),
    ]


def _stakes(chances: Array, duels: Duels) -> Array:
    """What winning and losing each bet would do to the match, in points of the usual worth."""
    live, pending, hand = is_live(duels), duels.side_pending, duels.value
    bets = [hand, hand + 1, hand + 2, duels.falta * live, (duels.stake + 2) * live]
    points = np.array([*bets, duels.stake * pending, duels.refusal * pending])
    now, point = standing(chances, duels)
    ours, theirs = duels.needs
    gains = chance_at(chances, duels.mano, ours - points, theirs) - now
    losses = now - chance_at(chances, duels.mano, ours, theirs - points)
    # How often quiero must win, to be worth more than no quiero.
    price = (losses[-2] - losses[-1]) / np.maximum(1e-4, gains[-2] + losses[-2])
    stakes = np.log1p(np.maximum(0, [*gains, *losses]) / point)
    return np.array([*stakes, 3 * price, now])


def final_chance(chances: Array, duels: Duels) -> Array:
    """The mano's chance of the match, in hands that are over."""
    mover = chance_at(chances, duels.mano, *duels.needs)
    return np.where(duels.mano == RIVAL, 1 - mover, mover)
