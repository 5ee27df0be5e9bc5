"""The kinds of mistake that the statistics group by."""

from tapete.core.message import N_
from tapete.core.truco.review.judgement import Judgement
from tapete.core.truco.strategy.rules import side_pending
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.strategy.state import ACCEPT, DECLINE, ENVIDO, FLOR, MAZO, TRUCO


def kind_of_mistake(judgement: Judgement, played: int) -> str:
    state, best, gap = judgement.seen.state, judgement.best, judgement.values.gap
    if played < ENVIDO and best != FLOR:
        # A missed call is not the fault if another card would have saved most of the loss.
        cards = (card for card in judgement.seen.moves if card < ENVIDO)
        if max(gap(card, played).size for card in cards) > gap(best, played).size / 2:
            return N_("Playing the wrong card")
    if best == FLOR:
        return N_("Not singing a flor")
    if played == MAZO:
        return N_("Going to the mazo too soon")
    if played == DECLINE and (side_pending(state) or best not in SIDE_CALLS):
        return N_("Giving up an envido") if side_pending(state) else N_("Giving up a truco")
    if played == ACCEPT and best == DECLINE:
        return N_("Paying for an envido") if side_pending(state) else N_("Paying for a truco")
    return _kind_of_bet(played, best)


def _kind_of_bet(played: int, best: int) -> str:
    if best in SIDE_CALLS and (played not in SIDE_CALLS or played < best):
        return N_("Betting too little on the envido")
    if played in SIDE_CALLS or played == FLOR:
        return N_("Betting too much on the envido")
    if played == TRUCO:
        return N_("Betting too much on the truco")
    return N_("Betting too little on the truco") if best == TRUCO else N_("Playing the wrong card")
