"""Poker's engine: it checks whose turn it is, and hands over to the kind of match being played."""

from typing import Any

from tapete.core.cards import FRENCH
from tapete.core.engine import Engine, Result
from tapete.core.poker.cash import Cash
from tapete.core.poker.duel import Duel
from tapete.core.poker.ledger import CashMove
from tapete.core.poker.options import Options
from tapete.core.poker.tournament import Tournament
from tapete.core.poker.view import PokerView
from tapete.core.record import Record
from tapete.core.refusal import Refusal
from tapete.core.shuffle import Dealer


class Poker(Engine[Options, PokerView]):
    Options = Options

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.options.check()
        self._dealer = Dealer(FRENCH, record.seed, record.deals)
        self.open_ended = self.options.cash
        kind = Duel if self.variant == "duel" else Cash if self.options.cash else Tournament
        self._match = kind(self.options, self._dealer, self.linger)
        self.outcome = self._match.outcome

    @property
    def seats(self) -> int:
        return self._match.seats

    @property
    def variant(self) -> str:
        return self.options.variant + "_cash" * self.options.cash

    @property
    def to_move(self) -> tuple[int, ...]:
        turn = self._match.turn
        return () if turn is None else (turn,)

    @property
    def vacancies(self) -> int:
        return self._match.vacancies if isinstance(self._match, Cash) else 0

    def rests(self, seat: int) -> bool:
        return isinstance(self._match, Cash) and self._match.rests(seat)

    def legal_moves(self, seat: int) -> tuple[str, ...]:
        return self._match.legal_moves() if seat == self._match.turn else ()

    def play(self, seat: int, move: str) -> str:
        self._check_seated(seat)
        if isinstance(self._match, Cash) and move in tuple(CashMove):
            self._match.play_out_of_turn(seat, CashMove(move))
        elif seat != self._match.turn:
            raise Refusal("it is not your turn")
        else:
            move = self._match.play(seat, move)
        self.outcome = self._match.outcome
        return move

    def resign(self, seat: int) -> None:
        self._check_seated(seat)
        self._match.resign(seat)
        self.outcome = self._match.outcome

    def view(self, seat: int | None) -> PokerView:
        return self._match.view(seat)

    def result(self, seat: int) -> Result | None:
        return self._match.results.get(seat)

    def summary(self) -> dict[str, Any]:
        return self._match.summary()

    def recorded(self) -> dict[str, Any]:
        return {"deals": self._dealer.deals}

    def _check_seated(self, seat: int) -> None:
        if self.result(seat):
            raise Refusal("you are out of this game")
