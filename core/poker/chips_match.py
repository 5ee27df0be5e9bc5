"""Dealing hand after hand for chips: what a tournament and a cash game have in common."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from tapete.core.cards import FrenchCard
from tapete.core.poker.betting import RAISE, out_of_range
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import Acted, Event, HandStarted
from tapete.core.poker.hand import HOLE_CARDS, Hand, HandStage, blind_seats
from tapete.core.poker.match import Match
from tapete.core.poker.options import Options
from tapete.core.poker.tallies import hand_tallies
from tapete.core.refusal import Refusal, shorten
from tapete.core.shuffle import Dealer

LONGEST_AMOUNT = 18


class ChipsMatch(Match):
    def __init__(
        self, options: Options, dealer: Dealer[FrenchCard], linger: Callable[[], None]
    ) -> None:
        super().__init__(options, dealer, linger)
        self._deal(1, tuple(self._seats), options.stacks[: self.seats])

    @property
    def turn(self) -> int | None:
        return self._hand.turn

    def legal_moves(self) -> tuple[str, ...]:
        return self._hand.legal_moves()

    def summary(self) -> dict[str, Any]:
        return {"stacks": list(self._hand.betting.stacks), "hand": self._hand.start.number}

    @abstractmethod
    def _next_hand(self) -> None:
        """The last one is over. Deal another, end the game, or wait."""

    @property
    def _seated(self) -> list[int]:
        return [seat for seat in self._seats if seat not in self.results]

    def _play_in_hand(self, seat: int, move: str) -> str:
        if self._hand.stage is HandStage.EXCHANGE:
            return self._hand.cards.exchange(seat, move)
        return self._bet(seat, move)

    def _drop_out(self, seat: int) -> None:
        if seat in self._hand.betting.in_hand and self._hand.stage is not HandStage.OVER:
            self._hand.betting.fold(seat)
        self._tally_betting(seat)

    def _bet(self, seat: int, move: str) -> str:
        betting = self._hand.betting
        owed = betting.owed(seat)
        match move.split():
            case ["fold" | "call"] if not owed:
                raise Refusal("there is no bet to answer: you can check")
            case ["check"] if owed:
                raise Refusal("you can't check: it costs {owed} to call", owed=owed)
            case ["fold"]:
                betting.fold(seat)
            case ["check" | "call"]:
                betting.check_or_call(seat)
            case ["raise" | "bet", amount] if amount.isascii() and amount.isdecimal():
                total = int(amount) if len(amount) <= LONGEST_AMOUNT else -1
                betting.raise_to(seat, total)
                move = f"{RAISE} {total}"
            case ["raise" | "bet", *_] if raises := betting.raises(seat):
                raise out_of_range(raises)
            case _:
                raise Refusal(
                    "“{move}” is not possible now; the moves are {choices}",
                    move=shorten(move),
                    choices=", ".join(self.legal_moves()),
                )
        self._acts.append(betting.last[seat])
        return move

    def _tally_betting(self, seat: int) -> None:
        """Once a hand: when it ends, or when the seat leaves before that."""
        if seat in self._untallied:
            self._untallied.remove(seat)
            events: list[Event] = [self._hand.start, *self._acts]
            self._tallies[seat].update(sorted(hand_tallies(seat, events, self.options.variant)))

    def _advance(self) -> None:
        """Do the dealer's part, until someone has a decision to make or no hand can be dealt."""
        while self.outcome is None and self.turn is None:
            hand = self._hand
            if hand.stage is HandStage.BETTING:
                self._end_round()
            elif hand.stage is HandStage.BOARD:
                hand.deal_board(hand.cards.take(hand.board_due))
            elif hand.stage is HandStage.EXCHANGE:
                hand.next_round()
            elif hand.stage is HandStage.SHOWDOWN:
                self._end_hand()
            else:
                self._next_hand()
                if self._hand is hand:
                    return

    def _end_round(self) -> None:
        hand = self._hand
        if hand.contested:
            # In draw the cards stay down: an all-in player still has an exchange to make.
            if hand.betting.all_in and self.options.variant == "holdem":
                hand.show_all()
            self._linger()
        hand.end_round()

    def _end_hand(self) -> None:
        hand = self._hand
        if hand.contested:
            hand.show_all()
        hand.settle()
        for seat in hand.start.order:
            self._tally_betting(seat)
        for seat in {seat for award in hand.awards for seat, _ in award.shares}:
            self._tallies[seat]["hands_won"] += 1
        for seat in hand.betting.in_hand:
            if len(hand.cards.hands[seat] + hand.board) >= HAND_SIZE:
                self._tallies[seat][hand.ranking(seat).category.key] += 1
        self._linger()

    def _from_next_big_blind(self, seats: Sequence[int]) -> list[int]:
        last_big = blind_seats(self._hand.start.order)[1]
        return sorted(seats, key=lambda seat: (seat - last_big - 1) % self.seats)

    def _next_order(self, seats: Sequence[int]) -> tuple[int, ...]:
        """The big blind always moves to the next player, and the other positions follow it."""
        from_big = self._from_next_big_blind(seats)
        return tuple(from_big) if len(from_big) == 2 else (from_big[-1], *from_big[:-1])

    def _deal(self, number: int, order: tuple[int, ...], stacks: tuple[int, ...]) -> None:
        options, variant = self.options, self.options.variant
        level = 0 if options.cash else (number - 1) // options.hands_per_level
        blinds, ante = options.blinds_at(level), options.ante_at(level)
        start = HandStarted(number, order, stacks, blinds, ante)
        self._hand = Hand(variant, start, blinds[1], self._log)
        self._hand.betting.post_antes(dict.fromkeys(order, ante) if ante else {})
        self._hand.betting.post_blinds(dict(zip(blind_seats(order), blinds, strict=False)))
        self._hand.cards.deal(self._dealer.deal(), order, HOLE_CARDS[variant])
        self._acts: list[Acted] = []
        self._untallied = set(order)
        for seat in order:
            self._tallies[seat]["hands"] += 1
