"""Hand after hand, with rising blinds, until one seat has all the chips."""

from collections.abc import Callable

from tapete.core.cards import FrenchCard
from tapete.core.engine import RESIGN, Outcome, Result
from tapete.core.poker.chips_match import ChipsMatch
from tapete.core.poker.events import Left
from tapete.core.poker.hand import Hand
from tapete.core.poker.options import Options
from tapete.core.poker.view import ChipsView
from tapete.core.shuffle import Dealer

CHIPS = "chips"  # why a game ended: one seat had them all, or this one had none


class Tournament(ChipsMatch):
    def __init__(
        self, options: Options, dealer: Dealer[FrenchCard], linger: Callable[[], None]
    ) -> None:
        self._last_hands: dict[int | None, Hand] = {}  # of those just out, until someone moves
        self._events_seen: dict[int | None, int] = {}  # by each of them, when that hand ended
        super().__init__(options, dealer, linger)
        self._advance()

    def play(self, seat: int, move: str) -> str:
        move = self._play_in_hand(seat, move)
        self._last_hands.clear()
        self._advance()
        return move

    def resign(self, seat: int) -> None:
        """The hand is folded, and the chips not yet bet leave the game with their owner."""
        self._drop_out(seat)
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

    def _next_hand(self) -> None:
        busted = self._remove_busted()
        if len(self._seated) > 1:
            number, order = self._hand.start.number + 1, self._next_order(self._seated)
            self._deal(number, order, tuple(self._hand.betting.stacks))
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
