"""What the network for teams is told: small numbers, all known to the seat that is to move."""

from tapete.core.truco.strategy.rules import TEAM_SEATS, highest_bit, pair, side_pending
from tapete.core.truco.strategy.state import (
    ACCEPTED,
    CONTRAFLOR,
    FLOR,
    NONE,
    OPEN,
    PARDA,
    PIPS,
    SECOND_ENVIDO,
    State,
)

FEATURE_VALUES = 64  # every feature is less than this
STRENGTH_OF_PIPS = (5, 7, 8, 9, 0, 1, 2, 3)  # of the usual card with those pips


def features(state: State, seat: int) -> list[int]:
    found = _score(state, seat) + _tricks(state, seat) + _truco(state, seat) + _side(state, seat)
    return found + _partners(state, seat)


def _score(state: State, seat: int) -> list[int]:
    ours, theirs = state.needs[seat & 1], state.needs[1 - (seat & 1)]
    return [
        min(ours, 12 + ours // 4),
        min(theirs, 12 + theirs // 4),
        (max(-14, min(14, theirs - ours)) + 14) // 2,
    ]


def _tricks(state: State, seat: int) -> list[int]:
    team, trick, held = seat & 1, state.trick, state.held[seat]
    best = state.cards[3 * seat] >> 2 if held > 0 else NONE
    second = state.cards[3 * seat + 1] >> 2 if held > 1 else NONE
    third = state.cards[3 * seat + 2] >> 2 if held > 2 else NONE
    ours, theirs = state.tops[2 * trick + team], state.tops[2 * trick + 1 - team]
    beaten = (best > theirs) + (second > theirs) + (third > theirs) if theirs != NONE else 4
    tied = best == theirs or second == theirs or third == theirs
    first_result = state.results[0] if state.results[0] == PARDA else state.results[0] ^ team
    stage = 0 if trick == 0 else 3 * trick - 2 + first_result
    table = (ours != NONE) + 2 * (theirs != NONE)
    return [
        (4 * stage + table) * 2 + team,
        15 * held + best + 1,
        15 * held + second + 1,
        third + 1,
        15 * trick + ours + 1,
        15 * trick + theirs + 1,
        (2 * beaten + (tied and theirs != NONE)) * 4 + held,
        state.tops[team] + 1 if trick > 0 else 0,
        state.tops[1 - team] + 1 if trick > 0 else 0,
        state.tops[2 + team] + 1 if trick > 1 else 0,
        state.tops[3 - team] + 1 if trick > 1 else 0,
    ]


def _truco(state: State, seat: int) -> list[int]:
    team, stake = seat & 1, state.value + state.truco_pending
    ours = state.truco_team == team
    room = min(3, max(0, state.needs[1 - team] - stake)) * 4
    return [
        ((2 * state.value + state.truco_pending) * 2 + ours) * 2 + side_pending(state),
        2 * (state.truco_moments[0] + 1) + (ours == (stake % 2 == 0)),
        7 * (state.truco_moments[1] + 1) + state.truco_moments[2] + 1,
        2 * (room + min(3, max(0, state.needs[team] - stake))) + state.truco_pending,
    ]


def _side(state: State, seat: int) -> list[int]:
    team, pending = seat & 1, side_pending(state)
    live = pending or (state.side == OPEN and state.trick == 0)
    flores = state.side_calls >> FLOR & 1
    calls = 16 + (state.side_calls >> CONTRAFLOR) if flores else state.side_calls >> SECOND_ENVIDO
    outcome = 0 if state.side_winner == NONE else 1 + (state.side_winner == team)
    opener = 0 if state.side_opener == NONE else 1 + (state.side_opener & 1 == team)
    points = state.flor[seat] if flores else state.tanto[seat]
    decisive = (state.side_stake >= state.needs[team]) + 2 * (
        state.side_stake >= state.needs[1 - team]
    )
    shown = state.side == ACCEPTED and not flores
    our_best, their_best = _top_declarer(state, team), _top_declarer(state, 1 - team)
    return [
        (3 * state.side + outcome) * 2 + live,
        calls + (20 if pending else 40 if state.side == ACCEPTED else 0),
        (3 * opener + min(1, state.side_moment) + 1) * 2 + live,
        points + 1 if live else 0,
        (max(0, points - 18) // 3 + 1) * 2 + flores if live else 0,
        (min(state.falta, 9 + state.falta // 4) * 2 + pending) if live else 0,
        1 + decisive + 4 * min(7, state.side_refusal) if pending else 0,
        1 + state.basic_bets + 2 * state.late_envido + 4 * state.with_flor if live else 0,
        (state.sung & TEAM_SEATS[team] != 0) + 2 * (state.sung & TEAM_SEATS[1 - team] != 0),
        state.declared[our_best] + 1 if shown else 0,
        state.declared[their_best] + 1 if shown else 0,
        _given_away(state, our_best) if shown else 0,
        _given_away(state, their_best) if shown else 0,
    ]


def _top_declarer(state: State, team: int) -> int:
    best = team
    for seat in range(team + 2, state.seats, 2):
        if state.declared[seat] > state.declared[best]:
            best = seat
    return best


def _given_away(state: State, seat: int) -> int:
    """What a declared tanto says of the cards that its seat still holds."""
    tanto, held = state.declared[seat], state.held[seat]
    if tanto < 20 or held == 0:
        return 0
    first, second = state.played[3 * seat], state.played[3 * seat + 1]
    if second != NONE and pair(first, second) == tanto:
        return 1
    strength = max(_other_card(first, tanto), _other_card(second, tanto))
    return 1 + held if strength == NONE else 5 + 14 * (held - 1) + strength


def _other_card(card: int, tanto: int) -> int:
    """The strength of the card that would make that tanto with this one, if there is any."""
    if card == NONE:
        return NONE
    pips, suit = tanto - 20 - PIPS[card >> 2], card & 3
    if pips < 0 or pips > 7 or (pips > 0 and pips == PIPS[card >> 2]):
        return NONE
    if pips == 1 and suit >= 2:
        return 15 - suit  # the aces of espadas and bastos
    if pips == 7 and suit % 2 == 0:
        return 10 + suit // 2  # the sevens of oros and espadas
    return STRENGTH_OF_PIPS[pips]


def _partners(state: State, seat: int) -> list[int]:
    team = seat & 1
    best, second, to_come, silent, good_tantos = NONE, NONE, NONE, 0, 0
    partners_waiting, rivals_waiting, rivals, we_said, they_said = 0, 0, 0, 0, 0
    for other in range(state.seats):
        if not state.active >> other & 1:
            continue
        waiting = state.waiting >> other & 1
        if other & 1 != team:
            rivals += 1
            rivals_waiting += waiting
            they_said = max(they_said, state.overheard_tanto[other])
            continue
        we_said = max(we_said, state.overheard_tanto[other])
        if other == seat:
            continue
        top = highest_bit(state.signed_cards[other])
        runner_up = highest_bit(state.signed_cards[other] & ~(1 << max(0, top)))
        best, second = max(best, top), max(second, runner_up, min(best, top))
        to_come = max(to_come, top) if waiting else to_come
        partners_waiting += waiting
        silent += 1 - (state.signed >> other & 1)
        good_tantos += state.signed_tanto[other] >> 1
    ours, theirs = state.tops[2 * state.trick + team], state.tops[2 * state.trick + 1 - team]
    own = state.cards[3 * seat] >> 2 if state.held[seat] else NONE
    live = side_pending(state) or (state.side == OPEN and state.trick == 0)
    return [
        (state.seats // 6 * 6 + seat) * 3 + state.trick,
        ((3 * rivals_waiting + partners_waiting) * 2 + (state.waiting >> seat & 1)),
        3 * rivals + silent,
        15 * state.trick + best + 1,
        15 * state.trick + second + 1,
        15 * state.trick + to_come + 1,
        15 * state.trick + max(best, own) + 1,
        15 * state.trick + max(second, min(best, own)) + 1,
        (3 * _compare(ours, theirs) + _compare(to_come, theirs)) * 3 + _compare(own, ours),
        1 + 3 * good_tantos + silent if live else 0,
        1 + 3 * we_said + they_said if live else 0,
        state.side_opener + 1 if live else 0,
    ]


def _compare(first: int, second: int) -> int:
    return (first >= second) + (first > second)
