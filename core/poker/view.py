"""What one seat may know of a duel, or of a table with chips."""

from dataclasses import dataclass

from tapete.core.engine import View
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import Acted, Event, HandStarted, PotWon, RoundStarted
from tapete.core.poker.ledger import CashTable
from tapete.core.poker.showdown import Cards, HandVerdict, Ranking, judge, rank_hand


@dataclass(frozen=True, slots=True, kw_only=True)
class PokerView(View):
    events: tuple[Event, ...]
    variant: str
    draw: bool  # whether cards are exchanged
    number: int  # of the round or hand in play, from 1
    hands: tuple[Cards, ...]  # by seat; empty where this seat can't see
    exchanged: tuple[int | None, ...]  # how many cards each seat changed, once it has
    board: Cards = ()

    @property
    def rivals(self) -> tuple[int, ...]:
        """The other seats still in the hand."""
        return tuple(seat for seat in range(len(self.hands)) if seat != self.seat)

    @property
    def may_exchange(self) -> bool:
        """Now, or later in this hand."""
        return self.draw and self.seat is not None and self.exchanged[self.seat] is None

    @property
    def cards(self) -> Cards:
        """This seat's own."""
        return () if self.seat is None else self.hands[self.seat]

    def ranking(self, seat: int) -> Ranking | None:
        """That seat's best five cards, once this seat can see as many."""
        cards = self.hands[seat] + self.board
        return rank_hand(cards) if self.hands[seat] and len(cards) >= HAND_SIZE else None

    @property
    def recent(self) -> tuple[Event, ...]:
        """The events of the round or hand in play."""
        start = len(self.events) - 1
        while not isinstance(self.events[start], HandStarted | RoundStarted):
            start -= 1
        return self.events[start:]


@dataclass(frozen=True, slots=True, kw_only=True)
class DuelView(PokerView):
    rounds: int
    scores: tuple[int, ...]
    verdict: HandVerdict | None  # while both hands lie face up


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerState:
    stack: int
    bet: int  # in this betting round
    in_hand: bool  # was dealt in, and has not folded
    last: Acted | None  # in this betting round, or whenever it folded or went all-in
    place: int | None  # once out of the game

    @property
    def all_in(self) -> bool:
        return self.in_hand and not self.stack


@dataclass(frozen=True, slots=True, kw_only=True)
class ChipsView(PokerView):
    players: tuple[PlayerState, ...]  # by seat
    order: tuple[int, ...]  # the seats dealt in, from the button's left to the button
    blinds: tuple[int, int]
    hands_left: int | None  # at these blinds, this one included
    street: int  # which betting round, from 0
    exchanging: bool
    pots: tuple[int, ...]  # the main pot, then side pots, without this round's bets
    owed: int  # what a call costs this seat
    raises: range  # the totals that this seat may bet or raise to, on its turn
    awards: tuple[PotWon, ...]  # once the hand is over
    decimals: int = 0  # 2 in a hand history whose chips are cents
    ante: int = 0
    cash: CashTable | None = None

    @property
    def button(self) -> int:
        return self.order[-1]

    @property
    def pot(self) -> int:
        """Every chip in play."""
        return sum(self.pots) + sum(player.bet for player in self.players)

    @property
    def rivals(self) -> tuple[int, ...]:
        return tuple(s for s in self.order if s != self.seat and self.players[s].in_hand)

    @property
    def winnable(self) -> int:
        """The pot, less the part of any bet that this seat is too short to match."""
        if self.seat is None:
            return self.pot
        reach = self.players[self.seat].bet + self.players[self.seat].stack
        return sum(self.pots) + sum(min(player.bet, reach) for player in self.players)

    @property
    def faces_bet(self) -> bool:
        """Whether there is a bet to answer, and not just the blinds."""
        raised = max(player.bet for player in self.players) > self.blinds[1]
        return bool(self.owed) and (bool(self.street) or raised)

    @property
    def pot_odds(self) -> float:
        """The chance to win at which a call breaks even."""
        return self.owed / (self.winnable + self.owed) if self.owed else 0.0

    def own_verdict(self, award: PotWon) -> HandVerdict | None:
        """Whoever lost a pot cares why their own hand did, not why the second best did."""
        verdict, seat = award.verdict, self.seat
        if verdict is None or seat in verdict.winners or seat not in award.contenders:
            return verdict
        assert seat is not None
        return judge({verdict.winners[0]: verdict.best, seat: rank_hand(self.cards + self.board)})

    def raise_to(self, share: float) -> int:
        """The legal total nearest to a call plus that share of the pot that the call makes."""
        assert self.seat is not None
        total = self.players[self.seat].bet + self.owed + round(share * (self.pot + self.owed))
        return min(max(total, self.raises[0]), self.raises[-1])
