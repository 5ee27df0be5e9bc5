"""The actions that a sensible player thinks about: those of `normal`, and of trained teams."""

from tapete.core.truco.strategy.rules import (
    TEAM_SEATS,
    hand_winner,
    legal_actions,
    pie,
    side_pending,
    stake_after,
    trick_result,
)
from tapete.core.truco.strategy.state import (
    ACCEPT,
    CONTRAFLOR,
    DECLINE,
    ENVIDO,
    FALTA_ENVIDO,
    FLOR,
    MAZO,
    NONE,
    OPEN,
    PARDA,
    REAL_ENVIDO,
    RESTO,
    TOP_STRENGTH,
    TRUCO,
    State,
)

SIDE_CALLS = (ENVIDO, REAL_ENVIDO, FALTA_ENVIDO, CONTRAFLOR, RESTO)
SIDE_ACTIONS = sum(1 << call for call in SIDE_CALLS)
GREAT_TANTO = 31  # with less, a player leaves the envido to the pie


def sensible_actions(state: State, seat: int) -> int:
    legal = legal_actions(state, seat)
    if legal >> FLOR & 1:
        return 1 << FLOR
    team = seat & 1
    actions = _side_calls(state, seat, legal) if legal & SIDE_ACTIONS else 0
    if side_pending(state):
        may_decline = state.side_refusal < state.needs[1 - team]
        return actions | 1 << ACCEPT | may_decline << DECLINE
    # Once the hand is worth the match to a team, raising it can only help the rivals.
    if state.value + state.truco_pending < state.needs[team]:
        actions |= legal & 1 << TRUCO
    lost = plainly_lost(state, seat)
    if not state.truco_pending:
        return actions | (1 << MAZO if lost else _cards(state, seat))
    if state.value >= state.needs[1 - team] or plainly_won(state, seat):
        return actions | 1 << ACCEPT
    if not lost:
        return actions | 1 << ACCEPT | 1 << DECLINE
    # With every card shown there is nothing left to bluff with.
    return (actions if state.held[seat] else 0) | 1 << DECLINE


def _side_calls(state: State, seat: int, legal: int) -> int:
    """The envido and flor calls that fit the custom of the game, and that no other beats."""
    calls = legal & SIDE_ACTIONS
    if state.side == OPEN and state.seats > 2:
        if seat != pie(state, seat & 1) and state.tanto[seat] < GREAT_TANTO:
            return 0
        if state.falta > 3:
            calls &= ~(1 << FALTA_ENVIDO)
    ours, theirs = state.needs[seat & 1], state.needs[1 - (seat & 1)]
    kept = calls
    for call in SIDE_CALLS:
        if not calls >> call & 1:
            continue
        gain, loss = min(stake_after(state, call), ours), min(stake_after(state, call), theirs)
        if gain <= min(state.side_stake, ours) and loss >= min(state.side_stake, theirs):
            kept &= ~(1 << call)
        for other in SIDE_CALLS:
            if calls >> other & 1:
                stake = stake_after(state, other)
                more, less = min(stake, ours) - gain, loss - min(stake, theirs)
                if more >= 0 and less >= 0 and more + less > 0:
                    kept &= ~(1 << call)
    return kept


def _cards(state: State, seat: int) -> int:
    lowest = state.held[seat] - 1
    ours = state.tops[2 * state.trick + (seat & 1)]
    theirs = state.tops[2 * state.trick + 1 - (seat & 1)]
    if best_held(state, seat) < theirs:
        return 1 << lowest
    if state.results[0] == PARDA:
        return 1
    rivals_done = not state.waiting & TEAM_SEATS[1 - (seat & 1)]
    alone = not state.waiting & TEAM_SEATS[seat & 1] & ~(1 << seat)
    cards, last_effect = 0, -2
    for place in range(lowest, -1, -1):
        # Of cards that do the same to the trick, only the cheapest is worth playing.
        top = max(ours, state.cards[3 * seat + place] >> 2)
        effect = min(top, theirs + 1) if rivals_done else top
        effect = NONE if top < theirs else effect
        loses = alone and winner_with(state, seat & 1, top, max(0, theirs)) == 1 - (seat & 1)
        if effect != last_effect and not loses:
            cards |= 1 << place
        last_effect = effect
    return cards


def best_held(state: State, seat: int) -> int:
    return state.cards[3 * seat] >> 2 if state.held[seat] else NONE


def _own_top(state: State, seat: int) -> int:
    """The best that the team has in this trick, counting the seat's card if it is yet to play."""
    on_table = state.tops[2 * state.trick + (seat & 1)]
    return max(on_table, best_held(state, seat)) if state.waiting >> seat & 1 else on_table


def winner_with(state: State, team: int, ours: int, theirs: int) -> int:
    return hand_winner(state, trick_result(theirs, ours) if team else trick_result(ours, theirs))


def plainly_lost(state: State, seat: int) -> bool:
    """This trick loses the hand, whatever the hidden cards are."""
    team = seat & 1
    if state.waiting & TEAM_SEATS[team] & ~(1 << seat):
        return False
    theirs = max(0, state.tops[2 * state.trick + 1 - team])
    return winner_with(state, team, _own_top(state, seat), theirs) == 1 - team


def plainly_won(state: State, seat: int) -> bool:
    """This trick can win the hand, whatever the hidden cards are."""
    team, ours = seat & 1, _own_top(state, seat)
    theirs = state.tops[2 * state.trick + 1 - team]
    if state.waiting & TEAM_SEATS[1 - team]:
        theirs = TOP_STRENGTH - (ours == TOP_STRENGTH)
    return winner_with(state, team, ours, theirs) == team
