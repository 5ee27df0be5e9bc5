"""What `hard` would do in a player's place, and why. It sees only that player's view."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from tapete.core.cards import SPANISH
from tapete.core.truco.bots.hard import Thought
from tapete.core.truco.bots.sense import NO_CARD, must_accept, top_on_table
from tapete.core.truco.bots.spots import PASS
from tapete.core.truco.calls import ACCEPTS, BET_OF, DECLINES, Bet, Call
from tapete.core.truco.cards import strength
from tapete.core.truco.view import TrucoView

EVEN = 0.5
TIMID = 0.6  # a rival who declines this often invites a bluff
RECKLESS = 0.65  # and one who calls this often can't always have it


class Reason(Enum):
    FLOR = auto()
    VALUE = auto()
    BLUFF = auto()
    ALL_IN = auto()
    THEY_FOLD = auto()
    FAVOURITE = auto()
    PRICE = auto()
    THEY_BLUFF = auto()
    LAST_STAND = auto()
    TOO_WEAK = auto()
    BELIEVED = auto()
    LAST_CARD = auto()
    PARDA = auto()
    CANNOT_WIN = auto()
    PARTNER_HAS_IT = auto()
    TAKE = auto()
    TIE = auto()
    SAVE = auto()
    LEAD_HIGH = auto()
    LEAD_LOW = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    move: str
    reason: Reason
    chances: dict[Bet, float]  # of the hand, and of an envido or flor that is still to be played


def advise(view: TrucoView) -> Advice:
    """For a seat that is to move. Where `hard` mixes its play, this is its likeliest move."""
    thought = Thought(view, Random(len(view.events)))
    likeliest = (max(mix, key=mix.__getitem__) for mix in thought.questions())
    move = next(move for move in likeliest if move != PASS)
    chances = {Bet.TRUCO: thought.odds.of(Bet.TRUCO)}
    if view.pending and view.pending.bet is not Bet.TRUCO:
        chances[view.pending.bet] = thought.odds.of(view.pending.bet)
    elif Call.ENVIDO in view.legal:
        chances[Bet.ENVIDO] = thought.odds.of(Bet.ENVIDO)
    reason = _for_card(view, move) if move in SPANISH else _for_call(view, thought, move, chances)
    return Advice(move, reason, chances)


def _for_call(view: TrucoView, thought: Thought, call: str, chances: dict[Bet, float]) -> Reason:
    if call == Call.FLOR:
        return Reason.FLOR
    bet = view.pending.bet if view.pending and call in ACCEPTS + DECLINES else BET_OF[call]
    favourite, habits = chances[bet] >= EVEN, thought.reading.habits(bet)
    if call in DECLINES:
        return Reason.BELIEVED if favourite else Reason.TOO_WEAK
    if favourite:
        return Reason.FAVOURITE if call in ACCEPTS else Reason.VALUE
    if must_accept(view):
        return Reason.LAST_STAND
    if call in ACCEPTS:
        return Reason.THEY_BLUFF if habits.opens >= RECKLESS else Reason.PRICE
    if view.worth[call] >= view.needs[1]:
        return Reason.ALL_IN
    return Reason.THEY_FOLD if habits.folds >= TIMID else Reason.BLUFF


def _for_card(view: TrucoView, move: str) -> Reason:
    card, best = strength(SPANISH.card(move)), max(map(strength, view.cards))
    ours, theirs = top_on_table(view, view.team), top_on_table(view, 1 - view.team)
    if len(view.cards) == 1:
        return Reason.LAST_CARD
    if best < theirs:
        return Reason.CANNOT_WIN
    if view.results == (None,):
        return Reason.PARDA
    if theirs == NO_CARD:
        return Reason.LEAD_HIGH if card == best else Reason.LEAD_LOW
    if ours > max(theirs, card):
        return Reason.PARTNER_HAS_IT
    return Reason.TAKE if card > theirs else Reason.TIE if card == theirs else Reason.SAVE
