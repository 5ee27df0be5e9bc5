"""The review's best move before it is played, with a reason that is true of the position."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from tapete.core.message import N_
from tapete.core.review import Alternative
from tapete.core.truco.bots.hard import Hard
from tapete.core.truco.bots.talk import move_asked_for
from tapete.core.truco.calls import ACCEPTS, BET_OF, DECLINES, Bet, Call
from tapete.core.truco.review.reasons import EVEN, WORTH_HIDING, Reasons, only_you_can_finish
from tapete.core.truco.strategy.rules import hand_winner, play
from tapete.core.truco.strategy.sensible import best_held, plainly_lost
from tapete.core.truco.strategy.state import ACCEPT, DECLINE, ENVIDO, NONE, PARDA, State
from tapete.core.truco.values.judgement import Judgement
from tapete.core.truco.view import TrucoView

SURE = 0.995


class Reason(StrEnum):
    """Each is its own sentence, to be translated."""

    FLOR = N_("A flor scores, but only if you call it before your first card.")
    VALUE = N_("Your cards look better: make them pay to find out.")
    BLUFF = N_("Your cards look worse, but they may back down.")
    BOLD_BLUFF = N_("A bluff: they often back down, but it may cost you the match.")
    SURE = N_("You can hardly lose this bet, so raise it.")
    CLOSE = N_("It is close: either answer will do.")
    NOTHING_TO_LOSE = N_("Losing this hand loses the match anyway, so play for more.")
    FOR_THE_MATCH = N_("Winning this bet wins the match, and losing it doesn't lose it.")
    AMBUSH = N_("Your tanto is good: keep quiet, so that they call and you can raise.")
    FAVOURITE = N_("Your cards are good enough, even after their call.")
    PRICE = N_("Your cards look worse, but declining costs points too.")
    LAST_STAND = N_("Declining would lose the match.")
    TOO_WEAK = N_("Too unlikely to win. Pay the smaller price.")
    TOO_RISKY = N_("Your cards may win, but at this score it risks too much.")
    LOST = N_("This hand is lost. Don't show your cards.")
    WINS = N_("This card wins the hand.")
    LAST_CARD = N_("Play your last card without raising the bet.")
    PARDA = N_("After a parda this trick decides: play your best.")
    CANNOT_WIN = N_("You can't take this trick, so throw your lowest.")
    DISGUISE = N_("A higher card than you need misleads them about the rest.")
    PARTNER_HAS_IT = N_("Your side is winning this trick. Save your cards.")
    TAKE = N_("It takes the lead in this trick.")
    TIE = N_("A parda suits you here.")
    SAVE = N_("Let this one go, and keep your best for later.")
    LEAD_HIGH = N_("Lead your best, to try for this trick.")
    EQUALS = N_("Your cards are equally strong.")
    LEAD_LOW = N_("Keep your best card in reserve.")
    BEST_CHANCE = N_("No other move clearly does better.")
    OVERRULED = N_("Your partner advised without seeing your cards.")
    DIRECTION = N_("It is what a sound pie would say, from the cards and señas.")


@dataclass(frozen=True, slots=True)
class Advice:
    move: str
    reason: Reason
    # Of having the better cards, given how the others have played: for the tricks, and for an
    # envido or flor that is still to be settled.
    chances: Mapping[Bet, float]
    alternatives: tuple[Alternative, ...] = ()  # the advised move first; values are of the match


def advise(view: TrucoView) -> Advice:
    """For a seat that is to move. It samples for a moment, so call it off the event loop."""
    if view.consultation:
        return Advice(Hard(Random(0)).choose(view), Reason.DIRECTION, {})
    asked_for = move_asked_for(view)
    judgement = Judgement(view, asked_for)
    seen, move, reasons = judgement.seen, judgement.seen.moves[judgement.best], Reasons(judgement)
    chances = {bet: reasons.chance(bet) for bet in _bets_in_play(view)}
    if asked_for not in (None, move):
        reason = Reason.OVERRULED
    elif judgement.best < ENVIDO and _can_ambush(view, chances):
        reason = Reason.AMBUSH
    elif judgement.best < ENVIDO:
        reason = _for_card(seen.state, seen.place, judgement.best)
    elif judgement.best in (ACCEPT, DECLINE) and judgement.answers_are_level:
        reason = Reason.CLOSE
    elif move == Call.MAZO:
        reason = Reason.LOST if plainly_lost(seen.state, seen.place) else Reason.BEST_CHANCE
    else:
        reason = _for_call(view, move, chances)
    return Advice(move, reason, chances, judgement.alternatives)


def _bets_in_play(view: TrucoView) -> list[Bet]:
    if view.pending and view.pending.bet is not Bet.TRUCO:
        return [Bet.TRUCO, view.pending.bet]
    return [Bet.TRUCO, Bet.ENVIDO] if Call.ENVIDO in view.legal else [Bet.TRUCO]


def _can_ambush(view: TrucoView, chances: Mapping[Bet, float]) -> bool:
    """The mano's rival has yet to speak."""
    leads = not view.table and len(view.playing) == 2
    return leads and chances.get(Bet.ENVIDO, 0) >= WORTH_HIDING


def _for_call(view: TrucoView, call: str, chances: Mapping[Bet, float]) -> Reason:
    if call == Call.FLOR:
        return Reason.FLOR
    bet = view.pending.bet if view.pending and call in ACCEPTS + DECLINES else BET_OF[call]
    favourite = chances[bet] >= EVEN
    if call in DECLINES:
        return Reason.TOO_RISKY if favourite else Reason.TOO_WEAK
    if call in ACCEPTS:
        if view.stake and view.stake.declined >= view.needs[1]:
            return Reason.LAST_STAND
        return Reason.FAVOURITE if favourite else Reason.PRICE
    if only_you_can_finish(view, call):
        return Reason.FOR_THE_MATCH
    if favourite:
        return Reason.SURE if chances[bet] >= SURE else Reason.VALUE
    if bet is Bet.TRUCO and view.value >= view.needs[1]:
        return Reason.NOTHING_TO_LOSE
    answered = view.stake.accepted if view.stake and view.pending and view.pending.bet is bet else 1
    if answered >= view.needs[0]:
        return Reason.BEST_CHANCE
    return Reason.BOLD_BLUFF if view.worth[call] >= view.needs[1] else Reason.BLUFF


def _for_card(state: State, place: int, action: int) -> Reason:
    after, team = state.copy(), place & 1
    play(after, place, action)
    if after.over:
        return Reason.WINS if after.needs[team] < state.needs[team] else Reason.BEST_CHANCE
    if state.held[place] == 1:
        return Reason.LAST_CARD
    card, best = state.cards[3 * place + action] >> 2, best_held(state, place)
    ours, theirs = state.tops[2 * state.trick + team], state.tops[2 * state.trick + 1 - team]
    if best == (lowest := state.cards[3 * place + state.held[place] - 1] >> 2):
        return Reason.EQUALS
    if best < theirs:
        return Reason.CANNOT_WIN if card == lowest else Reason.DISGUISE
    if state.results[0] == PARDA:
        return Reason.PARDA if card == best else Reason.BEST_CHANCE
    if ours > theirs and ours >= card:
        return Reason.PARTNER_HAS_IT
    if theirs == NONE:
        return Reason.LEAD_HIGH if card == best else Reason.LEAD_LOW
    return _for_reply(state, team, card, theirs)


def _for_reply(state: State, team: int, card: int, theirs: int) -> Reason:
    if card > theirs:
        return Reason.TAKE
    # Nothing is kept for later, and no parda suits, if this trick must be won.
    if hand_winner(state, 1 - team) != NONE:
        return Reason.BEST_CHANCE
    return Reason.TIE if card == theirs else Reason.SAVE
