"""What a bot makes of its partners' talk, and what it tells them to do."""

from itertools import takewhile
from random import Random

from tapete.core.truco.calls import BET_OF, Bet, Call
from tapete.core.truco.cards import FALSE_ACE, HONEST_TANTO, TWO, strength
from tapete.core.truco.events import Played, Said, Talked, TrickEnded
from tapete.core.truco.strategy.heuristics import plain_card, side_points
from tapete.core.truco.strategy.hidden import HiddenCards
from tapete.core.truco.strategy.policy import strategy
from tapete.core.truco.strategy.proof import is_sure_winner
from tapete.core.truco.strategy.rules import highest_bit
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import best_held, sensible_actions
from tapete.core.truco.strategy.state import (
    CARD_ACTIONS,
    ENVIDO,
    FALTA_ENVIDO,
    MAZO,
    REAL_ENVIDO,
    TRUCO,
    State,
)
from tapete.core.truco.talk import ANSWERS, CONSULTATIONS, ORDERS, Talk
from tapete.core.truco.view import TrucoView

GUESSES = 8  # at a partner's cards, before directing it
CLEAR = 0.7  # how often the strategy must agree with an order for it to be given


def latest_order(view: TrucoView) -> tuple[Talk | None, Talk | None]:
    """What this seat was last told in this trick, and the question that it had asked, if any."""
    order, question, asked = None, None, None
    for event in view.hand_events:
        if isinstance(event, Talked) and event.talk in CONSULTATIONS:
            asked = event
        elif isinstance(event, Talked) and event.talk in ORDERS and event.seat in view.partners:
            # An answer is only for whoever asked.
            if asked is None or asked.seat == view.seat:
                order, question = event.talk, asked.talk if asked else None
        elif isinstance(event, TrickEnded) or _carries_out(event, order, view):
            order, question = None, None
        if isinstance(event, Talked) and asked and event.talk in ANSWERS[asked.talk]:
            asked = None if (event.seat - asked.seat) % 2 == 0 else asked
    return order, question


def _carries_out(event: object, order: Talk | None, view: TrucoView) -> bool:
    if isinstance(event, Said):
        ours = event.seat == view.seat or event.seat in view.partners
        return order is Talk.CANTA and ours and event.call in BET_OF
    return isinstance(event, Played) and event.seat == view.seat


def obeying(order: Talk | None, wanted: str, seen: SeenHand) -> str:
    """The move that does as told. It is `wanted` where the order leaves that free."""
    state, place, legal = seen.state, seen.place, seen.moves
    allowed = sensible_actions(state, place)
    if wanted == Call.FLOR:
        return wanted
    if order is Talk.CANTA:
        envidos = [call for call in (ENVIDO, REAL_ENVIDO, FALTA_ENVIDO) if call in legal]
        calls = sorted(envidos, key=lambda call: not allowed >> call & 1) or [TRUCO]
        return legal.get(calls[0], wanted)
    if order is Talk.PASA and wanted in BET_OF:
        return without_a_call(seen)
    if order not in (Talk.VENI, Talk.PASA, Talk.MATA) or wanted in BET_OF or seen.view.pending:
        return wanted
    if order is Talk.MATA and allowed & CARD_ACTIONS:
        return legal[highest_bit(allowed & -allowed)]
    return without_a_call(seen)


def move_asked_for(view: TrucoView) -> str | None:
    """What a partner has advised, or has told this seat to do."""
    if not view.partners or Call.FLOR in view.legal:
        return None
    advice = [said.call for said in view.advice if said.seat != view.seat]
    if advice and advice[0] in view.legal:
        return advice[0]
    order, question = latest_order(view)
    if order in (None, Talk.VOS_SABES) or question is Talk.ME_LA_JUEGO:
        return None
    seen = SeenHand(view)
    mix = strategy(seen.state, seen.place)
    return obeying(order, seen.moves[mix.index(max(mix))], seen)


def without_a_call(seen: SeenHand) -> str:
    """The lowest sensible card or, in place of a raise, a plain yes."""
    if seen.view.pending:
        return seen.view.legal[0]
    cards = sensible_actions(seen.state, seen.place) & CARD_ACTIONS
    return seen.moves[highest_bit(cards) if cards else MAZO]


def plain_move(seen: SeenHand) -> str:
    """The card to play when a partner has ruled out the call that was wanted."""
    allowed = sensible_actions(seen.state, seen.place)
    return seen.moves[
        plain_card(seen.state, seen.place, allowed) if allowed & CARD_ACTIONS else MAZO
    ]


def has_directed(view: TrucoView) -> bool:
    """This seat has given an order since the last card was played."""
    since = takewhile(lambda event: not isinstance(event, Played), reversed(view.hand_events))
    return any(
        isinstance(event, Talked) and event.seat == view.seat and event.talk in ORDERS
        for event in since
    )


def stakes_the_match(view: TrucoView, move: str) -> bool:
    """Losing this bet would lose the match, which saying nothing would not."""
    if move not in BET_OF or move == Call.FLOR or view.worth[move] < view.needs[1]:
        return False
    if BET_OF[move] is not Bet.TRUCO:
        return True
    seen = SeenHand(view)
    return view.value < view.needs[1] and not (view.cards and is_sure_winner(seen, 0))


def has_a_card_to_spend(view: TrucoView) -> bool:
    """Taking this trick is possible, and would use up a good card."""
    best = max(map(strength, view.cards))
    return best >= FALSE_ACE and all(strength(play.card) < best for play in view.table)


def backs_a_gamble(seen: SeenHand, asker: int) -> bool:
    """It says no only when it knows that the whole team has nothing."""
    state, place = seen.state, seen.place
    if not state.signed >> seen.places[asker] & 1:
        return True
    tanto = seen.view.envido_open and not state.trick and side_points(state, place) >= HONEST_TANTO
    tops = state.tops[place & 1 :: 2]
    return tanto or any(state.signed_cards) or max(best_held(state, place), *tops) >= FALSE_ACE


def direction(seen: SeenHand, partner: int) -> Talk:
    """What the strategy would do in the partner's place, if that is clear without its cards."""
    hidden, place, random = HiddenCards(seen), seen.places[partner], Random(str(seen.own))
    votes = dict.fromkeys((Talk.MATA, Talk.CANTA), 0.0)
    if best_held(seen.state, seen.place) >= TWO:  # "vení" promises a card
        votes[Talk.VENI] = 0.0
    total = 0.0
    for _ in range(GUESSES):
        state = seen.replayed(hidden.guess(random))
        for action, share in enumerate(strategy(state, place)):
            # No order about cards stops a call, so the first trick's calls have no vote.
            if share and (action < ENVIDO or state.trick):
                total += share
                if (order := _order_for(state, place, action)) in votes:
                    votes[order] += share
        if total - max(votes.values()) > (1 - CLEAR) * GUESSES:
            break
    order = max(votes, key=votes.__getitem__)
    return order if votes[order] > CLEAR * total else Talk.VOS_SABES


def _order_for(state: State, place: int, action: int) -> Talk:
    if action >= ENVIDO:
        return Talk.CANTA if action == TRUCO else Talk.VOS_SABES
    cards = sensible_actions(state, place) & CARD_ACTIONS
    card = state.cards[3 * place + action] >> 2
    if action == state.held[place] - 1 or card < FALSE_ACE:
        return Talk.VENI
    takes = card > state.tops[2 * state.trick + 1 - (place & 1)]
    return Talk.MATA if takes and 1 << action == cards & -cards else Talk.VOS_SABES
