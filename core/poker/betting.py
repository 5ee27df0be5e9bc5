"""No-limit betting through one hand: whose turn it is, what they may do, and where chips are."""

from collections.abc import Mapping, Sequence

from tapete.core.engine import EventLog
from tapete.core.poker.chips import is_unknown, write_chips
from tapete.core.poker.events import Acted, ActionKind, Event, Returned
from tapete.core.poker.pots import Pot, make_pots
from tapete.core.refusal import Refusal

FOLD, CHECK, CALL, RAISE = "fold", "check", "call", "raise"
NO_RAISE = range(0)


class Betting:
    def __init__(
        self, order: Sequence[int], stacks: Sequence[int], min_bet: int, log: EventLog[Event]
    ) -> None:
        self.in_hand = list(order)  # from the button's left
        self.stacks = list(stacks)
        self.bets = [0] * len(stacks)  # in this round
        self.last: dict[int, Acted] = {}
        self.street = 0
        self._paid = [0] * len(stacks)  # in earlier rounds
        self._antes = 0
        self._min_bet = min_bet
        self._log = log
        self._price = 0  # the bet to match
        self._full_raise = min_bet
        self._faced: dict[int, int] = {}  # the price at which each seat last acted
        self._waiting: list[int] = []
        self._gone: set[int] = set()  # with their chips, so nothing can go back to them

    @property
    def turn(self) -> int | None:
        return self._waiting[0] if self._waiting and len(self.in_hand) > 1 else None

    @property
    def all_in(self) -> bool:
        """At most one player has chips behind, so no later round can have any betting."""
        return sum(self.stacks[seat] > 0 for seat in self.in_hand) <= 1

    @property
    def pots(self) -> list[Pot]:
        return make_pots(self._paid, self._antes, self.in_hand)

    def owed(self, seat: int) -> int:
        # A short big blind doesn't lower the price, but nobody calls what can't be matched.
        if self.bets[seat] >= self._rivals_reach(seat):
            return 0
        return min(self._price - self.bets[seat], self.stacks[seat])

    def raises(self, seat: int) -> range:
        """The totals that this seat may bet or raise to."""
        if self._why_no_raise(seat):
            return NO_RAISE
        most = self._reach(seat)
        return range(min(self._price + self._full_raise, most), most + 1)

    def legal_moves(self, seat: int) -> tuple[str, ...]:
        moves = (FOLD, CALL) if self.owed(seat) else (CHECK,)
        raises = self.raises(seat)
        return (*moves, f"{RAISE} {raises[0]}..{raises[-1]}") if raises else moves

    def add_seat(self, chips: int) -> None:
        self.stacks.append(chips)
        self.bets.append(0)
        self._paid.append(0)

    def take_away(self, seat: int) -> int:
        """Returns the chips that leave the table."""
        chips, self.stacks[seat] = self.stacks[seat], 0
        self._gone.add(seat)
        return chips

    def post_antes(self, antes: Mapping[int, int], trim: bool = False) -> None:
        """Antes go in the main pot. Trimmed, they count as bets, so a short one wins less."""
        for seat, ante in antes.items():
            self._pay(seat, ActionKind.ANTE, ante)
        if trim:
            self.collect()
        self._antes = sum(self.bets)
        self.bets = [0] * len(self.bets)

    def post_out_of_position(self, seat: int, blind: int) -> None:
        """A newcomer to a cash game pays a blind to be dealt in. It doesn't change who opens."""
        self._pay(seat, ActionKind.BLIND, blind)

    def post_blinds(self, blinds: Mapping[int, int]) -> None:
        """Start the first round. Play opens on the left of the biggest blind."""
        for seat, blind in blinds.items():
            self._pay(seat, ActionKind.BLIND, blind)
        biggest = max(reversed(list(blinds)), key=blinds.__getitem__, default=None)
        first = 0 if biggest is None else self.in_hand.index(biggest) + 1
        self._open(price=max(*self.bets, *blinds.values()), first=first)

    def fold(self, seat: int) -> None:
        """In turn, or out of it for a player who leaves the game."""
        self._act(seat, ActionKind.FOLD, 0)
        self.in_hand.remove(seat)

    def check_or_call(self, seat: int) -> None:
        owed = self.owed(seat)
        self._act(seat, ActionKind.CALL if owed else ActionKind.CHECK, owed)

    def raise_to(self, seat: int, total: int) -> None:
        if refusal := self._why_no_raise(seat):
            raise refusal
        raises = self.raises(seat)
        if total not in raises:
            raise out_of_range(raises)
        self._act(
            seat, ActionKind.RAISE if self._price else ActionKind.BET, total - self.bets[seat]
        )
        self._full_raise = max(self._full_raise, total - self._price)
        self._price = self._faced[seat] = total
        self._waiting = [
            rival
            for rival in self._round_from(self.in_hand.index(seat) + 1)
            if rival != seat and self.stacks[rival]
        ]

    def collect(self) -> None:
        """End the round: an uncalled bet goes back, and the rest goes in the pot."""
        *_, called, highest = sorted(self.bets)
        seat = self.bets.index(highest)
        if highest > called and seat not in self._gone:
            self.bets[seat] = called
            self.stacks[seat] += highest - called
            self._log.announce(Returned(seat, highest - called))
        self._paid = [paid + bet for paid, bet in zip(self._paid, self.bets, strict=True)]
        self.bets = [0] * len(self.bets)
        self._price = 0
        self._waiting = []
        self.last = {
            seat: last
            for seat, last in self.last.items()
            if seat not in self.in_hand or not self.stacks[seat]
        }

    def next_round(self) -> None:
        self.street += 1
        self._open(price=0, first=0)

    def pay_out(self, shares: Sequence[tuple[int, int]]) -> None:
        """Every pot's, all at once."""
        for seat, chips in shares:
            self.stacks[seat] += chips
        self._paid = [0] * len(self._paid)
        self._antes = 0

    def _open(self, price: int, first: int) -> None:
        self._price = price
        self._full_raise = self._min_bet
        self._faced = {}
        self._waiting = [
            seat
            for seat in self._round_from(first)
            if self.stacks[seat] and self.bets[seat] < self._rivals_reach(seat)
        ]

    def _round_from(self, place: int) -> list[int]:
        return self.in_hand[place:] + self.in_hand[:place]

    def _reach(self, seat: int) -> int:
        return self.bets[seat] + self.stacks[seat]

    def _rivals_reach(self, seat: int) -> int:
        return max([self._reach(rival) for rival in self.in_hand if rival != seat], default=0)

    def _why_no_raise(self, seat: int) -> Refusal | None:
        if self._reach(seat) <= self._price:
            return Refusal("you have too few chips to raise: call or fold")
        if self._rivals_reach(seat) <= self._price:
            return Refusal("nobody has the chips to call a raise")
        if seat in self._faced and self._price - self._faced[seat] < self._full_raise:
            return Refusal("an all-in of less than a full raise doesn't reopen the betting")
        return None

    def _act(self, seat: int, action: ActionKind, chips: int) -> None:
        self._pay(seat, action, chips, could_raise=not self._why_no_raise(seat))
        self._faced[seat] = self._price
        if seat in self._waiting:
            self._waiting.remove(seat)

    def _pay(self, seat: int, action: ActionKind, chips: int, could_raise: bool = False) -> None:
        paid = min(chips, self.stacks[seat])
        self.last[seat] = Acted(
            seat,
            action,
            self.street,
            paid,
            total=self.bets[seat] + paid,
            owed=self.owed(seat),
            pot=self._antes + sum(self._paid) + sum(self.bets),
            all_in=0 < paid == self.stacks[seat],
            could_raise=could_raise,
        )
        self.stacks[seat] -= paid
        self.bets[seat] += paid
        self._log.announce(self.last[seat])


def out_of_range(raises: range, decimals: int = 0) -> Refusal:
    least, most = write_chips(raises[0], decimals), write_chips(raises[-1], decimals)
    if least == most:
        return Refusal("the only raise you can make is all-in, to {most}", most=most)
    if is_unknown(raises[-1]):
        return Refusal("the amount must be at least {least}", least=least)
    return Refusal("the amount must be from {least} to {most}", least=least, most=most)
