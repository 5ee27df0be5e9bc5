"""The cards and calls on offer, and the things that can be said."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tapete.client.games.truco.vocabulary import (
    FACES,
    PHRASES,
    TALK,
    call_name,
    move_name,
    spoken_call,
)
from tapete.client.i18n import _
from tapete.client.scene import Offer
from tapete.client.words import card_word, joined
from tapete.core.refusal import Refusal
from tapete.core.truco.calls import ACCEPTS, BET_OF, CALLS, DECLINES, Bet, Call
from tapete.core.truco.senas import SENA, Sena, true_senas
from tapete.core.truco.talk import ANSWERS, CHARLA, FRASE, ORDERS, Phrase, Talk
from tapete.core.truco.view import TrucoView

HIGHEST_TRUCO = 4
CARD_ACTIONS = ("truco.card1", "truco.card2", "truco.card3")
# The moves that each action makes, of which no two are ever legal together.
CALL_ACTIONS: Mapping[str, Sequence[str]] = {
    "truco.quiero": ACCEPTS,
    "truco.no_quiero": DECLINES,
    "truco.flor": (Call.FLOR, Call.CONTRAFLOR),
    "truco.envido": (Call.ENVIDO,),
    "truco.real": (Call.REAL_ENVIDO,),
    "truco.falta": (Call.FALTA_ENVIDO, Call.CONTRAFLOR_AL_RESTO),
    "truco.truco": CALLS[Bet.TRUCO],
    "truco.mazo": (Call.MAZO,),
    **{
        f"truco.{talk}": (f"{CHARLA} {talk}",)
        for talk in (Talk.VENI, Talk.MATA, Talk.PASA, Talk.CANTA, Talk.VOS_SABES)
    },
}
ACTION_OF = {move: action for action, moves in CALL_ACTIONS.items() for move in moves}
OPENERS = (
    Talk.TENES_TANTO,
    Talk.QUE_TENES,
    Talk.QUE_HAGO,
    Talk.VENI,
    Talk.MATA,
    Talk.PASA,
    Talk.CANTA,
)


def legal_offers(view: TrucoView) -> list[Offer]:
    """The cards; then the answers to a call, and then any other bet that can interrupt it."""
    cards = [
        Offer(str(card), card_word(card), CARD_ACTIONS[view.dealt.index(card)])
        for card in view.cards
        if str(card) in view.legal
    ]
    calls = [move for move in ACTION_OF if move in view.legal]
    if pending := view.pending:
        calls.sort(key=lambda move: BET_OF.get(move, pending.bet) is not pending.bet)
    return cards + [
        Offer(move, _label(move, view, False), ACTION_OF[move], _label(move, view, True))
        for move in calls
    ]


def _label(move: str, view: TrucoView, brief: bool) -> str:
    if move not in view.worth:
        return move_name(move)
    call, points = Call(move), view.worth[move]
    name = call_name(call).removesuffix(" envido") if brief else spoken_call(call)
    if call is Call.MAZO and not points:
        return _("{call} (only you)").format(call=name)
    if call in (*DECLINES, Call.MAZO):
        return f"{name} -{points}"
    if points >= max(view.needs) > HIGHEST_TRUCO:
        return f"{name} {_('(match)') if view.options.chicos == 1 else '(chico)'}"
    return f"{name} +{points}"


def move_for(action: str, view: TrucoView) -> str:
    """If none of its moves is legal, the one whose refusal says most."""
    if action in CARD_ACTIONS:
        card = view.dealt[CARD_ACTIONS.index(action)]
        if card not in view.cards:
            raise Refusal("you have already played that card")
        return str(card)
    moves = CALL_ACTIONS[action]
    if Call.MAZO in moves and view.pending and view.pending.bet is Bet.TRUCO:
        return Call.NO_QUIERO
    return next((move for move in moves if move in view.legal), moves[0])


class Saying(NamedTuple):
    said: Talk | Phrase
    move: str
    words: str
    kind: str  # talk, order or phrase


def things_to_say(view: TrucoView) -> list[Saying]:
    """Answers to what a partner has asked, then questions, orders, and phrases."""
    answers = [answer for question in view.questions for answer in ANSWERS[question]]
    talk = [
        Saying(said, f"{CHARLA} {said}", _(TALK[said]), "order" if said in ORDERS else "talk")
        for said in dict.fromkeys((*answers, *OPENERS))
        if said in view.talk
    ]
    return talk + [
        Saying(phrase, f"{FRASE} {phrase}", _(PHRASES[phrase]), "phrase")
        for phrase in Phrase
        if phrase in view.phrases
    ]


class SenaOffer(NamedTuple):
    move: str
    words: str
    offered: bool  # it has not been made yet
    true: bool


def sena_offers(view: TrucoView) -> list[SenaOffer]:
    """Every seña, always in the same order."""
    true, found = true_senas(view.dealt), []
    for sena in Sena:
        offered, face = sena in view.senas, FACES[sena]
        words = joined(_(face.meaning), _(face.gesture) if offered else _("already made"))
        found.append(SenaOffer(f"{SENA} {sena}", words, offered, sena in true))
    return found
