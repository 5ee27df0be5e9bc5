"""What every way to play has in common."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from tapete.core.cards import FrenchCard
from tapete.core.engine import EventLog, Outcome, Result
from tapete.core.poker.events import Event
from tapete.core.poker.options import Options
from tapete.core.poker.view import PokerView
from tapete.core.shuffle import Dealer


class Match(ABC):
    def __init__(
        self, options: Options, dealer: Dealer[FrenchCard], linger: Callable[[], None]
    ) -> None:
        self.options = options
        self.outcome: Outcome | None = None
        self.results: dict[int, Result] = {}
        self._seats = range(options.seated or options.players)
        self._dealer = dealer
        self._linger = linger
        self._log = EventLog[Event](self.seats)
        self._tallies = defaultdict[int, Counter[str]](Counter)

    @property
    def seats(self) -> int:
        return len(self._seats)

    @property
    @abstractmethod
    def turn(self) -> int | None: ...

    @abstractmethod
    def legal_moves(self) -> tuple[str, ...]:
        """Those of the seat whose turn it is."""

    @abstractmethod
    def play(self, seat: int, move: str) -> str:
        """It is that seat's turn."""

    @abstractmethod
    def resign(self, seat: int) -> None: ...

    @abstractmethod
    def view(self, seat: int | None) -> PokerView: ...

    @abstractmethod
    def summary(self) -> dict[str, Any]: ...

    def _common_view(self, seat: int | None) -> dict[str, Any]:
        turn = self.turn
        return {
            "seat": seat,
            "to_move": () if turn is None else (turn,),
            "legal": self.legal_moves() if turn is not None and seat == turn else (),
            "events": self._log.seen_by(seat),
            "outcome": self.outcome,
            "result": None if seat is None else self.results.get(seat),
            "variant": self.options.variant,
        }
