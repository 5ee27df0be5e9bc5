"""The kinds of mistake that the statistics group by, and that can be practised."""

from enum import StrEnum

from tapete.core.message import N_
from tapete.core.truco.strategy.rules import side_pending
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.strategy.state import ACCEPT, DECLINE, ENVIDO, FLOR, MAZO, TRUCO, State
from tapete.core.truco.values.judgement import Judgement


class MistakeKind(StrEnum):
    """Stored reviews hold these words, so they never change."""

    WRONG_CARD = N_("Playing the wrong card")
    NO_FLOR = N_("Not singing a flor")
    EARLY_MAZO = N_("Going to the mazo too soon")
    GAVE_UP_ENVIDO = N_("Giving up an envido")
    GAVE_UP_TRUCO = N_("Giving up a truco")
    PAID_ENVIDO = N_("Paying for an envido")
    PAID_TRUCO = N_("Paying for a truco")
    LOW_ENVIDO = N_("Betting too little on the envido")
    HIGH_ENVIDO = N_("Betting too much on the envido")
    LOW_TRUCO = N_("Betting too little on the truco")
    HIGH_TRUCO = N_("Betting too much on the truco")


def kind_of_mistake(judgement: Judgement, played: int) -> MistakeKind:
    values, best = judgement.values, judgement.best
    if played < ENVIDO and best != FLOR:
        # A missed call is not the fault if another card would have saved most of the loss.
        best_card = max(value for card, value in values.items() if card < ENVIDO)
        if best_card - values[played] > 0.6 * judgement.loss(played):
            return MistakeKind.WRONG_CARD
    return kind_of_swap(judgement.seen.state, played, best)


def kind_of_swap(state: State, played: int, best: int) -> MistakeKind:
    """The mistake of taking one action for another."""
    if best == FLOR:
        return MistakeKind.NO_FLOR
    if played == MAZO:
        return MistakeKind.EARLY_MAZO
    if played == DECLINE and (side_pending(state) or best not in SIDE_CALLS):
        return MistakeKind.GAVE_UP_ENVIDO if side_pending(state) else MistakeKind.GAVE_UP_TRUCO
    if played == ACCEPT and best == DECLINE:
        return MistakeKind.PAID_ENVIDO if side_pending(state) else MistakeKind.PAID_TRUCO
    if best in SIDE_CALLS and (played not in SIDE_CALLS or played < best):
        return MistakeKind.LOW_ENVIDO
    if played in SIDE_CALLS or played == FLOR:
        return MistakeKind.HIGH_ENVIDO
    if played == TRUCO:
        return MistakeKind.HIGH_TRUCO
    return MistakeKind.LOW_TRUCO if best == TRUCO else MistakeKind.WRONG_CARD
