"""What the cards shown and the tantos declared prove about the tricks."""

from tapete.core.truco.strategy.hidden import HiddenCards
from tapete.core.truco.strategy.rules import play
from tapete.core.truco.strategy.seen import Holding, SeenHand
from tapete.core.truco.strategy.sensible import winner_with
from tapete.core.truco.strategy.state import NONE, State


def is_sure_winner(seen: SeenHand, card: int) -> bool:
    """Laying that card wins the hand in this trick, whatever the others hold."""
    state, team = seen.state, seen.place & 1
    ours, theirs = (state.tops[2 * state.trick + side] for side in (team, 1 - team))
    ours = max(ours, state.cards[3 * seen.place + card] >> 2)
    if winner_with(state, team, ours, theirs) != team:
        return False
    hidden = HiddenCards(seen)
    for rival in range(1 - team, state.seats, 2):
        if state.waiting >> rival & 1:
            theirs = max(theirs, _best_possible(hidden, rival) >> 2)
    return winner_with(state, team, ours, theirs) == team


def is_proved_lost(seen: SeenHand) -> bool:
    """Whatever some rival who spoke in the envido holds, it beats the best that this team may."""
    state, hidden, team = seen.state.copy(), HiddenCards(seen), seen.place & 1
    state.truco_pending = 0
    for other in hidden.clues:
        _hold(state, other, (_best_possible(hidden, other) if other & 1 == team else 0,) * 3)
    rivals = (seen.places[said.seat] for said in seen.view.declared)
    return any(_beats_us(state.copy(), hidden, rival) for rival in rivals if rival & 1 != team)


def _best_possible(hidden: HiddenCards, place: int) -> int:
    return max(next(hidden.holdings(place), ()), default=NONE)


def _hold(state: State, place: int, cards: Holding) -> None:
    state.cards[3 * place : 3 * place + len(cards)] = cards


def _beats_us(state: State, hidden: HiddenCards, rival: int) -> bool:
    strengths = {tuple(card & ~3 for card in cards) for cards in hidden.holdings(rival)}
    for cards in sorted(strengths):
        _hold(state, rival, cards)
        if _winner_with_open_cards(state) != rival & 1:
            return False
    return True


def _winner_with_open_cards(state: State) -> int:
    seat = state.turn
    cards = state.cards[3 * seat :][: state.held[seat]]
    for card in dict.fromkeys(cards):
        after = state.copy()
        play(after, seat, cards.index(card))
        scorer = int(after.needs[1] < state.needs[1])
        if (scorer if after.over else _winner_with_open_cards(after)) == seat & 1:
            return seat & 1
    return 1 - (seat & 1)
