"""An honest player: it bets what it holds, by rules of thumb, and plays its cards with sense."""

from tapete.core.cards import SPANISH, SpanishCard
from tapete.core.truco.bots.partner import TrucoBot
from tapete.core.truco.bots.sense import (
    NO_CARD,
    calls_of,
    must_accept,
    partner_senas,
    promised,
    sensible_cards,
    top_on_table,
)
from tapete.core.truco.calls import Bet, Call, replies
from tapete.core.truco.cards import GOOD_TANTO, STRENGTH, THREE, strength, tanto
from tapete.core.truco.senas import Sena, sena_for
from tapete.core.truco.view import TrucoView

# The least tanto, or flor, with which to make a call and to accept it.
TO_CALL = {
    Call.ENVIDO: 26,
    Call.REAL_ENVIDO: 30,
    Call.FALTA_ENVIDO: 32,
    Call.CONTRAFLOR: 34,
    Call.CONTRAFLOR_AL_RESTO: 37,
}
TO_ACCEPT = {
    Call.ENVIDO: 25,
    Call.REAL_ENVIDO: 28,
    Call.FALTA_ENVIDO: 30,
    Call.FLOR: 0,  # backing out costs almost as much as losing
    Call.CONTRAFLOR: 29,
    Call.CONTRAFLOR_AL_RESTO: 35,
}
RAISE_MARGIN = 2  # a rival who has called has something too

# The least confidence in the hand with which to call and to accept, by the points at stake.
CONFIDENCE_TO_CALL = {2: 0.62, 3: 0.80, 4: 0.90}
CONFIDENCE_TO_ACCEPT = {2: 0.40, 3: 0.50, 4: 0.55}

# The share of the deck that a card of each strength beats.
BEATS = {
    height: sum(other < height for other in STRENGTH.values()) / (len(STRENGTH) - 1)
    for height in STRENGTH.values()
}
SIGNALLED = {sena_for(card): strength(card) for card in SPANISH.cards if sena_for(card)}


class Normal(TrucoBot):
    def choose(self, view: TrucoView) -> str:
        if Call.FLOR in view.legal:
            return Call.FLOR
        if view.pending and view.pending.bet is not Bet.TRUCO:
            return _answer_with_points(view, view.pending.bet, view.pending.call)
        if call := _boldest_call(view, Bet.ENVIDO, _points(view, Bet.ENVIDO)):
            return call
        confidence = _confidence(view)
        for call in calls_of(view, Bet.TRUCO):
            if confidence >= CONFIDENCE_TO_CALL[view.worth[call]]:
                return call
        if view.stake:
            return _reply(view, confidence >= CONFIDENCE_TO_ACCEPT[view.stake.accepted])
        return str(plain_card(view))


def _reply(view: TrucoView, good_enough: bool) -> Call:
    assert view.pending
    yes, no = replies(view.pending.chain)
    urged = any(advice.call is not no for advice in view.advice if advice.seat != view.seat)
    return yes if good_enough or urged or must_accept(view) else no


def _points(view: TrucoView, bet: Bet) -> int:
    if bet is Bet.FLOR:
        return view.flor
    return max(tanto(view.dealt), GOOD_TANTO + 1 if Sena.ENVIDO in partner_senas(view) else 0)


def _boldest_call(view: TrucoView, bet: Bet, points: int) -> Call | None:
    calls = [call for call in calls_of(view, bet) if points >= TO_CALL[call]]
    return calls[-1] if calls else None


def _answer_with_points(view: TrucoView, bet: Bet, call: Call) -> Call:
    points = _points(view, bet)
    margin = RAISE_MARGIN if bet is Bet.ENVIDO else 0
    return _boldest_call(view, bet, points - margin) or _reply(view, points >= TO_ACCEPT[call])


def _partner_cards(view: TrucoView) -> list[int]:
    return [SIGNALLED[sena] for sena in promised(view) if sena in SIGNALLED]


def _confidence(view: TrucoView) -> float:
    """A rough feeling for the hand, from 0 to 1."""
    ours, theirs = top_on_table(view, view.team), top_on_table(view, 1 - view.team)
    heights = sorted([*map(strength, view.cards), *_partner_cards(view), ours], reverse=True)
    best, second, *_ = (BEATS.get(height, 0.0) for height in (*heights, NO_CARD))
    first = view.results[0] if view.results else None
    ahead = first == view.team
    if len(view.results) == 2 or view.results == (None,):  # this trick decides
        if theirs == NO_CARD:
            return best**2 if len(view.results) == 1 else best
        wins = heights[0] > theirs or (ahead and heights[0] == theirs)
        last_word = len(view.table) == len(view.active) - 1
        return wins * (1.0 if last_word else best)
    if ahead:
        return 0.25 + 0.75 * best
    if view.results:
        return best * second if heights[0] > theirs else 0.0
    return best * (0.25 + 0.75 * second) if heights[0] >= theirs else second**2 / 2


def plain_card(view: TrucoView) -> SpanishCard:
    cards = sensible_cards(view)
    ours, theirs = top_on_table(view, view.team), top_on_table(view, 1 - view.team)
    partner_to_play = ours == NO_CARD and max(_partner_cards(view), default=NO_CARD) >= THREE
    if ours > theirs or (partner_to_play and max(_partner_cards(view)) > theirs):
        return cards[0]
    if theirs == NO_CARD:
        return cards[len(cards) // 2] if not view.results else cards[0]
    tie_wins = view.results[:1] == (view.team,)
    enough = [card for card in cards if strength(card) + tie_wins > theirs]
    return enough[0] if enough else cards[-1]
