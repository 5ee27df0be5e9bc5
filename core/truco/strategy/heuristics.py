"""An honest player's rules of thumb. They are all of `normal`, and tell a style what a bluff is."""

from tapete.core.truco.cards import THREE
from tapete.core.truco.strategy.rules import TEAM_SEATS, highest_bit, side_pending, stake_after
from tapete.core.truco.strategy.sensible import SIDE_CALLS, best_held, sensible_actions
from tapete.core.truco.strategy.state import (
    ACCEPT,
    CARD_ACTIONS,
    DECLINE,
    ENVIDO_PENDING,
    FLOR,
    FLOR_PENDING,
    GOOD,
    MAZO,
    NONE,
    PARDA,
    SECOND_ENVIDO,
    TRUCO,
    State,
)

# The least tanto, or flor, with which to make each of SIDE_CALLS, and to accept it.
TO_CALL = (26, 30, 32, 34, 37)
TO_ACCEPT = (25, 28, 30, 29, 35)
RAISE_MARGIN = 2  # a rival who has called the envido has something too
SIGNED_TANTO = 28

# The least confidence with which to make a truco, a retruco and a vale cuatro, and to accept them.
CONFIDENCE_TO_CALL = (0.62, 0.80, 0.90)
CONFIDENCE_TO_ACCEPT = (0.40, 0.50, 0.55)

CARDS_BELOW = (0, 4, 8, 12, 14, 18, 22, 26, 28, 32, 36, 37, 38, 39)  # by strength


def honest_action(state: State, seat: int) -> int:
    allowed = sensible_actions(state, seat)
    if allowed >> FLOR & 1:
        return FLOR
    points = side_points(state, seat)
    call = _side_call(state, seat, allowed, points - RAISE_MARGIN * (state.side == ENVIDO_PENDING))
    if call != NONE:
        return call
    if side_pending(state):
        return _reply(allowed, points >= _least_to_accept(state))
    feeling = confidence(state, seat)
    if (
        allowed >> TRUCO & 1
        and feeling >= CONFIDENCE_TO_CALL[state.value + state.truco_pending - 1]
    ):
        return TRUCO
    if state.truco_pending:
        return _reply(allowed, feeling >= CONFIDENCE_TO_ACCEPT[state.value - 1])
    return MAZO if allowed >> MAZO & 1 else plain_card(state, seat, allowed)


def _reply(allowed: int, good_enough: bool) -> int:
    wanted = ACCEPT if good_enough else DECLINE
    return wanted if allowed >> wanted & 1 else ACCEPT + DECLINE - wanted


def side_points(state: State, seat: int) -> int:
    """The seat's flor in a contest of flores, and otherwise the team's best known tanto."""
    if state.side == FLOR_PENDING:
        return state.flor[seat]
    for partner in range(seat & 1, state.seats, 2):
        if partner != seat and state.active >> partner & 1 and state.signed_tanto[partner] == GOOD:
            return max(state.tanto[seat], SIGNED_TANTO)
    return state.tanto[seat]


def _least_to_accept(state: State) -> int:
    last = highest_bit(state.side_calls & ~(1 << SECOND_ENVIDO))
    for place, call in enumerate(SIDE_CALLS):
        if call == last:
            return TO_ACCEPT[place]
    return 0  # backing out of a flor costs almost as much as losing it


def _side_call(state: State, seat: int, allowed: int, points: int) -> int:
    """The allowed call that wins most, and risks no more than these points deserve."""
    theirs, risk = state.needs[1 - (seat & 1)], 0
    for place, call in enumerate(SIDE_CALLS):
        if (call > FLOR) == (state.side == FLOR_PENDING) and points >= TO_CALL[place]:
            risk = max(risk, min(stake_after(state, call), theirs))
    boldest, most = NONE, 0
    for call in SIDE_CALLS:
        stake = stake_after(state, call)
        if allowed >> call & 1 and min(stake, theirs) <= risk and stake > most:
            boldest, most = call, stake
    return boldest


def _partners_cards(state: State, seat: int) -> int:
    """A bit for each strength that a partner has signed and not played."""
    signed = 0
    for partner in range(seat & 1, state.seats, 2):
        if partner != seat and state.active >> partner & 1:
            signed |= state.signed_cards[partner]
    return signed


def confidence(state: State, seat: int) -> float:
    """A rough feeling for the hand, from 0 to 1."""
    team, signed = seat & 1, _partners_cards(state, seat)
    ours, theirs = state.tops[2 * state.trick + team], state.tops[2 * state.trick + 1 - team]
    own_second = state.cards[3 * seat + 1] >> 2 if state.held[seat] > 1 else NONE
    signed_top = highest_bit(signed)
    signed_second = highest_bit(signed & ~(1 << max(0, signed_top)))
    top, runner_up = NONE, NONE
    for strength in (best_held(state, seat), own_second, ours, signed_top, signed_second):
        top, runner_up = max(top, strength), max(runner_up, min(top, strength))
    best, second = CARDS_BELOW[max(0, top)] / 39, CARDS_BELOW[max(0, runner_up)] / 39
    ahead = state.results[0] == team
    if state.trick == 2 or state.results[0] == PARDA:
        if theirs == NONE:
            return best**2 if state.trick == 1 else best
        if top + ahead <= theirs:
            return 0.0
        return best if state.waiting & TEAM_SEATS[1 - team] else 1.0
    if ahead:
        return 0.25 + 0.75 * best
    if state.trick == 1:
        return best * second if top > theirs else 0.0
    return best * (0.25 + 0.75 * second) if top >= theirs else second**2 / 2


def plain_card(state: State, seat: int, allowed: int) -> int:
    team, lowest = seat & 1, highest_bit(allowed & CARD_ACTIONS)
    ours, theirs = state.tops[2 * state.trick + team], state.tops[2 * state.trick + 1 - team]
    partners_best = highest_bit(_partners_cards(state, seat))
    if ours > theirs or (ours == NONE and partners_best >= max(THREE, theirs + 1)):
        return lowest
    if theirs == NONE:
        return 1 if state.trick == 0 and allowed >> 1 & 1 else lowest
    tie_wins, chosen = state.results[0] == team, lowest
    for place in range(lowest, -1, -1):
        if allowed >> place & 1:
            chosen = place
            if (state.cards[3 * seat + place] >> 2) + tie_wins > theirs:
                break
    return chosen
