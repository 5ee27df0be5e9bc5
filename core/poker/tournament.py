"""Hand after hand, with rising blinds, until one seat has all the chips."""

from collections.abc import Callable
from typing import Any

from tapete.core.cards import FrenchCard
from tapete.core.engine import RESIGN, Outcome, Result
from tapete.core.poker.betting import RAISE, out_of_range
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import Acted, Event, HandStarted, Left
from tapete.core.poker.hand import HOLE_CARDS, Hand, Stage, blind_seats
from tapete.core.poker.match import Match
from tapete.core.poker.options import Options
from tapete.core.poker.tallies import hand_tallies
from tapete.core.poker.view import ChipsView
from tapete.core.refusal import Refusal, shorten
from tapete.core.shuffle import Dealer

CHIPS = "chips"  # why a game ended: one seat had them all, or this one had none
LONGEST_AMOUNT = 18


class Tournament(Match):
    def __init__(
        self, options: Options, dealer: Dealer[FrenchCard], linger: Callable[[], None]
    ) -> None:
        super().__init__(options, dealer, linger)
        self._last_hands: dict[int | None, Hand] = {}  # of those just out, until someone moves
        self._events_seen: dict[int | None, int] = {}  # by each of them, when that hand ended
        self._deal(1, tuple(self._seats), options.stacks)
        self._advance()

    @property
    def turn(self) -> int | None:
        return self._hand.turn

    def legal_moves(self) -> tuple[str, ...]:
        return self._hand.legal_moves()

    def play(self, seat: int, move: str) -> str:
        if self._hand.stage is Stage.EXCHANGE:
            move = self._hand.cards.exchange(seat, move)
        else:
            move = self._bet(seat, move)
        self._last_hands.clear()
        self._advance()
        return move

    def resign(self, seat: int) -> None:
        """The hand is folded, and the chips not yet bet leave the game with their owner."""
        if seat in self._hand.betting.in_hand:
            self._hand.betting.fold(seat)
        self._tally_betting(seat)
        self._leave(seat, len(self._seated), RESIGN)
        self._advance()

    def view(self, seat: int | None) -> ChipsView:
        hand, per_level = self._last_hands.get(seat, self._hand), self.options.hands_per_level
        hands_left = per_level - (hand.start.number - 1) % per_level
        places = {seat: result.place for seat, result in self.results.items()}
        common = {**self._common_view(seat), "hands_left": hands_left}
        if hand is not self._hand:  # the next hand is not this seat's, so its log stops short of it
            common["events"] = common["events"][: self._events_seen[seat]]
        return hand.view(common, places)

    def summary(self) -> dict[str, Any]:
        return {"stacks": list(self._hand.betting.stacks), "hand": self._hand.start.number}

    @property
    def _seated(self) -> list[int]:
        return [seat for seat in self._seats if seat not in self.results]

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
        """Do the dealer's part, until someone has a decision to make."""
        while self.outcome is None and self.turn is None:
            hand = self._hand
            if hand.stage is Stage.BETTING:
                self._end_round()
            elif hand.stage is Stage.BOARD:
                hand.deal_board(hand.cards.take(hand.board_due))
            elif hand.stage is Stage.EXCHANGE:
                hand.next_round()
            else:
                self._end_hand()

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
        busted = self._remove_busted()
        if len(self._seated) > 1:
            self._deal(hand.start.number + 1, self._next_order(), tuple(hand.betting.stacks))
        else:
            self.outcome = Outcome(self._seated[0], CHIPS if busted else RESIGN)
            self._record_result(self._seated[0], 1, self.outcome.reason)

    def _remove_busted(self) -> list[int]:
        """Of those who bust in one hand, whoever began it with more chips finishes higher."""
        began, seated = self._hand.start.stacks, self._seated
        busted = [seat for seat in seated if not self._hand.betting.stacks[seat]]
        for seat in busted:
            ahead = len(seated) - sum(began[other] <= began[seat] for other in busted)
            self._leave(seat, ahead + 1, CHIPS)
        for seat in busted:
            self._last_hands[seat] = self._hand
            self._events_seen[seat] = len(self._log.seen_by(seat))
        return busted

    def _next_order(self) -> tuple[int, ...]:
        """The big blind always moves to the next player, and the other positions follow it."""
        last_big = blind_seats(self._hand.start.order)[1]
        from_big = sorted(self._seated, key=lambda seat: (seat - last_big - 1) % len(self._seats))
        return tuple(from_big) if len(from_big) == 2 else (from_big[-1], *from_big[:-1])

    def _deal(self, number: int, order: tuple[int, ...], stacks: tuple[int, ...]) -> None:
        variant = self.options.variant
        blinds = self.options.blinds_at((number - 1) // self.options.hands_per_level)
        self._hand = Hand(variant, HandStarted(number, order, stacks, blinds), blinds[1], self._log)
        self._hand.betting.post_blinds(dict(zip(blind_seats(order), blinds, strict=False)))
        self._hand.cards.deal(self._dealer.deal(), order, HOLE_CARDS[variant])
        self._acts: list[Acted] = []
        self._untallied = set(order)
        for seat in order:
            self._tallies[seat]["hands"] += 1

    def _leave(self, seat: int, place: int, reason: str) -> None:
        self._log.announce(Left(seat, place, resigned=reason == RESIGN))
        self._record_result(seat, place, reason)

    def _record_result(self, seat: int, place: int, reason: str) -> None:
        self.results[seat] = Result(
            won=place == 1,
            reason=reason,
            score=self._hand.betting.stacks[seat],
            place=place,
            tallies=dict(self._tallies[seat]),
        )
