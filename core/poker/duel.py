"""Two hands of five and no chips: one exchange each, and the better hand takes the round."""

from collections.abc import Callable
from typing import Any

from tapete.core.cards import FrenchCard
from tapete.core.engine import RESIGN, Outcome, Result
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import Left, RoundStarted, RoundWon
from tapete.core.poker.holding import DISCARD, STAND, Holdings
from tapete.core.poker.match import Match
from tapete.core.poker.options import Options
from tapete.core.poker.showdown import Edge, HandVerdict, judge, rank_hand
from tapete.core.poker.view import DuelView
from tapete.core.refusal import Refusal
from tapete.core.shuffle import Dealer

ROUNDS = "rounds"


class Duel(Match):
    def __init__(
        self, options: Options, dealer: Dealer[FrenchCard], linger: Callable[[], None]
    ) -> None:
        super().__init__(options, dealer, linger)
        self._scores = [0, 0]
        self._number = 0
        self._deal()

    @property
    def turn(self) -> int | None:
        spoken = len(self._cards.exchanged)
        if self.outcome or spoken == len(self._seats):
            return None
        # The second to exchange has seen the first do it, so they take turns to be first.
        return (self._number - 1 + spoken) % 2

    def legal_moves(self) -> tuple[str, ...]:
        return (STAND, DISCARD) if self.options.draw else (STAND,)

    def play(self, seat: int, move: str) -> str:
        if move != STAND and not self.options.draw:
            raise Refusal("this duel has no exchange: stand, to show your hand")
        move = self._cards.exchange(seat, move)
        if self.turn is None:
            if self.options.draw:
                self._linger()  # a look at the new cards
            self._show_down()
        return move

    def resign(self, seat: int) -> None:
        self._log.announce(Left(seat, place=2, resigned=True))
        self._finish(Outcome(1 - seat, RESIGN))

    def view(self, seat: int | None) -> DuelView:
        return DuelView(
            **self._common_view(seat),
            number=self._number,
            hands=self._cards.seen_by(seat, len(self._seats)),
            exchanged=tuple(map(self._cards.exchanged.get, self._seats)),
            draw=self.options.draw,
            rounds=self.options.rounds,
            scores=tuple(self._scores),
            verdict=self._verdict,
        )

    def summary(self) -> dict[str, Any]:
        return {"stacks": [0, 0], "scores": list(self._scores), "hand": self._number}

    def _deal(self) -> None:
        self._number += 1
        self._verdict: HandVerdict | None = None
        self._log.announce(RoundStarted(self._number))
        self._cards = Holdings(self._log)
        self._cards.deal(self._dealer.deal(), self._seats, HAND_SIZE)

    def _show_down(self) -> None:
        hands = {seat: rank_hand(self._cards.hands[seat]) for seat in self._seats}
        for seat, hand in hands.items():
            self._cards.show(seat)
            self._tallies[seat].update(["hands", hand.category.key])
        self._verdict = verdict = judge(hands)
        self._log.announce(RoundWon(verdict))
        winner = verdict.winners[0]
        if verdict.edge is not Edge.TIE:
            self._scores[winner] += 1
            self._tallies[winner]["hands_won"] += 1
        self._linger()
        if self._scores[winner] == self.options.rounds:
            self._finish(Outcome(winner, ROUNDS))
        else:
            self._deal()

    def _finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        for seat in self._seats:
            self.results[seat] = Result(
                won=seat == outcome.winner,
                reason=outcome.reason,
                score=self._scores[seat],
                rival_score=self._scores[1 - seat],
                tallies=dict(self._tallies[seat]),
            )
