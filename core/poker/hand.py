"""One hand of draw or hold'em, step by step. A match drives it, or a hand history does."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any

from tapete.core.engine import EventLog
from tapete.core.poker.betting import NO_RAISE, Betting
from tapete.core.poker.events import BoardDealt, Event, HandStarted, PotWon
from tapete.core.poker.holding import DISCARD, STAND, Holdings
from tapete.core.poker.pots import Pot, split
from tapete.core.poker.showdown import Cards, Ranking, judge, rank_hand
from tapete.core.poker.view import ChipsView, PlayerState


class HandStage(Enum):
    BETTING = auto()
    BOARD = auto()
    EXCHANGE = auto()
    SHOWDOWN = auto()
    OVER = auto()


HOLE_CARDS = {"draw": 5, "holdem": 2}
BOARD_CARDS = (3, 1, 1)  # the flop, the turn and the river
AFTER_EACH_ROUND = {
    "draw": (HandStage.EXCHANGE, HandStage.SHOWDOWN),
    "holdem": (HandStage.BOARD, HandStage.BOARD, HandStage.BOARD, HandStage.SHOWDOWN),
}


def blind_seats(order: tuple[int, ...]) -> tuple[int, ...]:
    """The order in which seats post: heads-up, the button has the small blind."""
    return order[::-1] if len(order) == 2 else order


class Hand:
    def __init__(
        self, variant: str, start: HandStarted, min_bet: int, log: EventLog[Event]
    ) -> None:
        log.announce(start)
        self.start = start
        self.stage = HandStage.BETTING
        self.betting = Betting(start.order, start.stacks, min_bet, log)
        self.cards = Holdings(log)
        self.board: Cards = ()
        self.mucked: list[int] = []
        self.withheld: set[int] = set()  # went to the showdown, but neither showed nor mucked
        self.awards: tuple[PotWon, ...] = ()
        self._variant = variant
        self._log = log

    @property
    def turn(self) -> int | None:
        if self.stage is HandStage.EXCHANGE and self.contested:
            return next((s for s in self.betting.in_hand if s not in self.cards.exchanged), None)
        return self.betting.turn

    @property
    def contested(self) -> bool:
        return len(self.betting.in_hand) > 1

    @property
    def board_due(self) -> int:
        """How many cards come next."""
        return BOARD_CARDS[self.betting.street]

    def legal_moves(self) -> tuple[str, ...]:
        """Those of the seat whose turn it is."""
        if self.betting.turn is not None:
            return self.betting.legal_moves(self.betting.turn)
        return (STAND, DISCARD) if self.stage is HandStage.EXCHANGE else ()

    def ranking(self, seat: int) -> Ranking:
        return rank_hand(self.cards.hands[seat] + self.board)

    def end_round(self) -> None:
        self.betting.collect()
        after = AFTER_EACH_ROUND[self._variant][self.betting.street]
        self.stage = after if self.contested else HandStage.SHOWDOWN

    def next_round(self) -> None:
        self.stage = HandStage.BETTING
        self.betting.next_round()

    def deal_board(self, cards: Cards) -> None:
        self.board += cards
        self._log.announce(BoardDealt(cards))
        self.next_round()

    def show_all(self) -> None:
        for seat in self.betting.in_hand:
            if seat not in self.mucked:
                self.cards.show(seat)

    def settle(self, adjust: Callable[[Sequence[PotWon]], tuple[PotWon, ...]] = tuple) -> None:
        """A site's hand is adjusted for its rake."""
        self.awards = adjust([self._award(n, pot) for n, pot in enumerate(self.betting.pots)])
        self.betting.pay_out([share for award in self.awards for share in award.shares])
        for award in self.awards:
            self._log.announce(award)
        self.stage = HandStage.OVER

    def claimants(self, pot: Pot) -> list[int]:
        """Those who may still win a pot. Cards that are withheld lose to any that are known."""
        claiming = [seat for seat in pot.seats if seat not in self.mucked]
        if any(len(self.cards.hands[seat]) == HOLE_CARDS[self._variant] for seat in claiming):
            claiming = [seat for seat in claiming if seat not in self.withheld]
        # The last player left needn't show, so can't lose by mucking.
        return claiming or [max(pot.seats, key=self.mucked.index)]

    def view(self, common: Mapping[str, Any], places: Mapping[int, int | None]) -> ChipsView:
        """`common` has the fields that a hand can't know by itself."""
        betting, seat = self.betting, common["seat"]
        seats = range(len(betting.stacks))
        playing = seat in betting.in_hand
        return ChipsView(
            **common,
            draw=HandStage.EXCHANGE in AFTER_EACH_ROUND[self._variant],
            number=self.start.number,
            hands=self.cards.seen_by(seat, len(seats)),
            exchanged=tuple(map(self.cards.exchanged.get, seats)),
            players=tuple(
                PlayerState(
                    stack=betting.stacks[s],
                    bet=betting.bets[s],
                    in_hand=s in betting.in_hand and s not in self.mucked,
                    last=betting.last.get(s),
                    place=places.get(s),
                )
                for s in seats
            ),
            order=self.start.order,
            blinds=self.start.blinds,
            ante=self.start.ante,
            street=betting.street,
            exchanging=self.stage is HandStage.EXCHANGE,
            board=self.board,
            pots=tuple(pot.chips for pot in betting.pots),
            owed=betting.owed(seat) if playing else 0,
            raises=betting.raises(seat) if playing and seat == betting.turn else NO_RAISE,
            awards=self.awards,
        )

    def _award(self, number: int, pot: Pot) -> PotWon:
        seats = self.claimants(pot)
        if len(seats) == 1:
            return PotWon(number, split(pot.chips, seats), None, tuple(seats))
        verdict = judge({seat: self.ranking(seat) for seat in seats})
        return PotWon(number, split(pot.chips, verdict.winners), verdict, tuple(seats))
