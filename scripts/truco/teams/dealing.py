"""Matches for training: their options, their scores and their cards."""

import numpy as np
from numba import njit

from tapete.core.truco.strategy.rules import deal_to, make_senas
from tapete.core.truco.strategy.state import State
from tapete.core.truco.strategy.translate import CODES

DECK = np.array(sorted(CODES.values()))

# The places in a match's array. Its needs are by team, from the next hand's mano.
SEATS, TARGET, FLOR, BASIC, LATE, FALTA_RULE, MANO_NEEDS, OTHER_NEEDS = range(8)
MATCH_FALTA, SIMPLE_FALTA = range(2)


@njit
def start_any_match(match: np.ndarray) -> None:
    """Mostly the usual options. Half start part of the way through, so that every score is met."""
    random = np.random.random
    match[SEATS] = 4 if random() < 0.6 else 6
    match[TARGET] = 15 if random() < 0.7 else (18, 24, 30, 30, 30)[np.random.randint(5)]
    match[FLOR], match[BASIC], match[LATE] = random() < 0.2, random() < 0.08, random() < 0.15
    match[FALTA_RULE] = MATCH_FALTA if random() < 0.8 else SIMPLE_FALTA
    match[MANO_NEEDS] = match[OTHER_NEEDS] = match[TARGET]
    if random() < 0.6:
        match[MANO_NEEDS] = np.random.randint(1, match[TARGET] + 1)
        match[OTHER_NEEDS] = np.random.randint(1, match[TARGET] + 1)


@njit
def deal(state: State, match: np.ndarray, deck: np.ndarray) -> None:
    state.seats, state.with_flor = match[SEATS], match[FLOR]
    state.basic_bets, state.late_envido = match[BASIC], match[LATE]
    state.needs[0], state.needs[1] = match[MANO_NEEDS], match[OTHER_NEEDS]
    state.falta = _falta(match)
    for place in range(3 * state.seats):
        other = np.random.randint(place, len(deck))
        deck[place], deck[other] = deck[other], deck[place]
    for seat in range(state.seats):
        deal_to(state, seat, deck[3 * seat], deck[3 * seat + 1], deck[3 * seat + 2])
        # People forget their señas, and sometimes talk aloud.
        if np.random.random() < 0.9:
            make_senas(state, seat)
            if np.random.random() < 0.06:
                state.overheard_tanto[seat] = state.signed_tanto[seat]


@njit
def _falta(match: np.ndarray) -> int:
    least, target = min(match[MANO_NEEDS], match[OTHER_NEEDS]), match[TARGET]
    in_malas = target > 15 and 2 * least > target
    return target if in_malas and match[FALTA_RULE] == MATCH_FALTA else least
