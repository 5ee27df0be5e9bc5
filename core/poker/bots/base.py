"""A poker bot has two things to decide: what to keep, and what to bet."""

from abc import abstractmethod

from tapete.core.bot import Bot
from tapete.core.poker.betting import CALL, CHECK, FOLD, RAISE
from tapete.core.poker.drawing import discards
from tapete.core.poker.holding import DISCARD, STAND, exchange_move
from tapete.core.poker.ledger import CashMove
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView

REBUY_BELOW = 10  # big blinds


class PokerBot(Bot[PokerView]):
    def choose(self, view: PokerView) -> str:
        if DISCARD in view.legal:
            return exchange_move(discards(view.cards, self.keep(view)))
        return self.bet(view) if isinstance(view, ChipsView) else STAND

    def aside(self, view: PokerView, to_a_person: bool = False) -> str | None:
        if isinstance(view, ChipsView) and view.cash and CashMove.REBUY in view.cash.moves:
            chips = view.cash.accounts[view.seat or 0].chips
            return CashMove.REBUY.value if chips < REBUY_BELOW * view.blinds[1] else None
        return None

    @abstractmethod
    def keep(self, view: PokerView) -> Cards: ...

    @abstractmethod
    def bet(self, view: ChipsView) -> str: ...


def stay(view: ChipsView) -> str:
    return CALL if view.owed else CHECK


def give_up(view: ChipsView) -> str:
    return FOLD if view.owed else CHECK


def raise_to(total: int) -> str:
    return f"{RAISE} {total}"
