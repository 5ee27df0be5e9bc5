"""A cash game: the blinds never rise, people come and go, and it ends with a ledger.

Each arrival gets a new seat, after all the others, so a seat is one person's for good. The options
limit only how many are at the table at once.
"""

from collections.abc import Callable
from typing import Any

from tapete.core.cards import FrenchCard
from tapete.core.engine import Outcome, Result
from tapete.core.poker.chips_match import ChipsMatch
from tapete.core.poker.events import CashMoved
from tapete.core.poker.hand import HandStage
from tapete.core.poker.ledger import HOSTS_MOVES, Account, CashMove, CashTable, Status
from tapete.core.poker.options import Options
from tapete.core.poker.view import ChipsView
from tapete.core.refusal import Refusal
from tapete.core.shuffle import Dealer

CASHED_OUT = "cashed_out"  # why a game ended
MOST_SEATS = 100  # a record gives a seat two digits
WILLING = (Status.PLAYING, Status.WAITING)


class Cash(ChipsMatch):
    def __init__(
        self, options: Options, dealer: Dealer[FrenchCard], linger: Callable[[], None]
    ) -> None:
        super().__init__(options, dealer, linger)
        self._bought = list(self._hand.start.stacks)
        self._full_stacks = list(self._bought)
        self._status = [Status.PLAYING for _ in self._seats]
        self._rebuying: set[int] = set()
        self._paused = self._closing = False
        self._advance()

    @property
    def vacancies(self) -> int:
        room = min(self.options.players - len(self._seated), MOST_SEATS - self.seats)
        return 0 if self._closing or self.outcome else room

    def rests(self, seat: int) -> bool:
        """It was not dealt this hand, and won't be dealt another until it asks."""
        return not (self._is_dealt_in(seat) or self._is_ready(seat) or self._closing)

    def play(self, seat: int, move: str) -> str:
        move = self._play_in_hand(seat, move)
        self._advance()
        return move

    def play_out_of_turn(self, seat: int, move: CashMove) -> None:
        if refusal := self._why_not(seat, move):
            raise refusal
        match move:
            case CashMove.LEAVE:
                return self.resign(seat)
            case CashMove.REBUY:
                self._rebuying.add(seat)
            case CashMove.SIT_IN:
                missed_a_hand = seat not in self._hand.start.order
                self._status[seat] = Status.WAITING if missed_a_hand else Status.PLAYING
            case CashMove.SIT_OUT:
                self._status[seat] = Status.SITTING_OUT
            case CashMove.AWAY:
                self._status[seat] = Status.AWAY
            case CashMove.PAUSE | CashMove.RESUME:
                self._paused = move is CashMove.PAUSE
            case CashMove.CLOSE:
                self._closing = True
            case CashMove.ARRIVE:
                self._add_seat(max(self.options.stacks))
        self._log.announce(CashMoved(seat, move))
        return self._advance()

    def resign(self, seat: int) -> None:
        """The hand is folded, and whatever was bet stays in it."""
        self._drop_out(seat)
        self._log.announce(CashMoved(seat, CashMove.LEAVE, self._stacks[seat]))
        self._cash_out(seat)
        self._advance()

    def view(self, seat: int | None) -> ChipsView:
        mine = seat is not None and seat not in self.results
        table = CashTable(
            accounts=tuple(map(self._account, self._seats)),
            stack=self._full_stacks[seat or 0],
            moves=tuple(move for move in CashMove if mine and not self._why_not(seat or 0, move)),
            host=self._host,
            paused=self._paused,
            closing=self._closing,
            stalled=self._hand.stage is HandStage.OVER and not (self._can_deal or self._closing),
            resting=seat is not None and self.rests(seat),
        )
        return self._hand.view({**self._common_view(seat), "hands_left": None, "cash": table}, {})

    def summary(self) -> dict[str, Any]:
        left_with = [self.results[s].score if s in self.results else None for s in self._seats]
        return {**super().summary(), "bought": list(self._bought), "left_with": left_with}

    @property
    def _stacks(self) -> list[int]:
        return self._hand.betting.stacks

    @property
    def _host(self) -> int | None:
        """Whoever has been here longest."""
        return next((seat for seat in self._seated if self._status[seat] is not Status.AWAY), None)

    @property
    def _can_deal(self) -> bool:
        return not self._paused and sum(map(self._is_ready, self._seats)) > 1

    def _is_dealt_in(self, seat: int) -> bool:
        hand = self._hand
        return (
            hand.stage is not HandStage.OVER and seat in hand.start.order and seat in self._seated
        )

    def _is_ready(self, seat: int) -> bool:
        return self._status[seat] in WILLING and bool(self._stacks[seat] or seat in self._rebuying)

    def _account(self, seat: int) -> Account:
        chips = (self._hand.start.stacks if self._is_dealt_in(seat) else self._stacks)[seat]
        if result := self.results.get(seat):
            chips = result.score
        return Account(self._bought[seat], chips, self._status[seat], seat in self._rebuying)

    def _why_not(self, seat: int, move: CashMove) -> Refusal | None:
        if self._closing and move is not CashMove.LEAVE:
            return Refusal("the table closes after this hand")
        if move is CashMove.ARRIVE:
            is_free = seat == self.seats and self.vacancies
            return None if is_free else Refusal("that seat is not free")
        status, chips = self._status[seat], self._stacks[seat]
        match move:
            case CashMove.REBUY if seat in self._rebuying:
                return Refusal("you get your chips with the next hand")
            case CashMove.REBUY if chips >= self._full_stacks[seat]:
                return Refusal("you already have a full stack")
            case CashMove.SIT_IN if status in WILLING:
                return Refusal("you are not sitting out")
            case CashMove.SIT_OUT if status not in WILLING:
                return Refusal("you are already sitting out")
            case CashMove.LEAVE if self._is_all_in(seat):
                return Refusal("you are all-in: leave when the hand is over")
            case _ if move in HOSTS_MOVES and seat != self._host:
                return Refusal("only whoever opened the table can do that")
            case CashMove.PAUSE if self._paused:
                return Refusal("the table is already paused")
            case CashMove.RESUME if not self._paused:
                return Refusal("the table is not paused")
        return None

    def _is_all_in(self, seat: int) -> bool:
        in_hand = self._is_dealt_in(seat) and seat in self._hand.betting.in_hand
        return in_hand and not self._stacks[seat]

    def _add_seat(self, chips: int) -> None:
        self._log.add_seat(self.seats)
        self._seats = range(self.seats + 1)
        self._hand.betting.add_seat(chips)
        self._bought.append(chips)
        self._full_stacks.append(chips)
        self._status.append(Status.WAITING)

    def _cash_out(self, seat: int) -> None:
        chips, self._status[seat] = self._hand.betting.take_away(seat), Status.LEFT
        self._rebuying.discard(seat)
        self.results[seat] = Result(
            won=False,
            reason=CASHED_OUT,
            score=chips,
            big_blinds=(chips - self._bought[seat]) / self._hand.start.blinds[1],
            tallies=dict(self._tallies[seat]),
        )

    def _next_hand(self) -> None:
        if self._closing or not self._seated:
            for seat in self._seated:
                self._cash_out(seat)
            self.outcome = Outcome(None, CASHED_OUT)
        elif self._can_deal:
            self._sell_chips()
            order = self._next_order(self._let_in())
            self._deal(self._hand.start.number + 1, order, tuple(self._stacks))

    def _sell_chips(self) -> None:
        for seat in self._rebuying:
            chips = max(self._full_stacks[seat] - self._stacks[seat], 0)
            self._bought[seat] += chips
            self._stacks[seat] += chips
        self._rebuying.clear()

    def _let_in(self) -> list[int]:
        """Those who play the next hand. Nobody waits for the big blind if the table needs them."""
        ready = list(filter(self._is_ready, self._seats))
        playing = sum(self._status[seat] is Status.PLAYING for seat in ready)
        for seat in self._from_next_big_blind(ready)[:1] if playing > 1 else ready:
            self._status[seat] = Status.PLAYING
        return [seat for seat in ready if self._status[seat] is Status.PLAYING]
