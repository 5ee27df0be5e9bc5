"""A game of poker as one player is told it, and what they may do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from tapete.client.games.poker import log, narration, offers, seats
from tapete.client.games.poker.cash import LedgerLine, cash_offers, hold_up, ledger, ledger_rows
from tapete.client.games.poker.hand_names import holding_name, why
from tapete.client.games.poker.labels import Names
from tapete.client.i18n import _
from tapete.client.scene import UNTIL_A_KEY, Ending, Offer, Scene
from tapete.client.words import Words
from tapete.core.cards import FrenchCard
from tapete.core.engine import View
from tapete.core.message import Share
from tapete.core.poker.betting import CHECK, FOLD
from tapete.core.poker.events import Drew, PotWon
from tapete.core.poker.holding import DISCARD, STAND
from tapete.core.poker.ledger import CashMove, CashTable, Status
from tapete.core.poker.showdown import Cards, HandVerdict
from tapete.core.poker.view import ChipsView, DuelView, PokerView
from tapete.saves.settings import Settings

SHOWDOWN, POT_TAKEN, DRAMATIC, USUAL, FOLDED = 4.0, 1.8, 1.5, 0.9, 0.6  # seconds


@dataclass(frozen=True, eq=False)
class PokerScene(Scene[PokerView]):
    marked: frozenset[FrenchCard] = frozenset()  # to be changed
    ahead: str | None = None  # a fold or a check, chosen before the turn
    sizing: bool = False  # the player is choosing a bet's exact size
    pot: int = 0  # which one is explained, at a showdown with side pots
    skipped_hand: int = 0  # its pauses are left out
    in_blinds: bool = False  # stacks and bets are counted in big blinds

    def showing(self, view: View) -> Self:
        """At a shared table a view may come in mid-choice, and the choice must survive it."""
        before, scene = self.view, super().showing(view)
        same_round = _round_of(before) == _round_of(scene.view)
        same_turn = scene.same_turn_as(self)
        would_pay, used = self.ahead == CHECK and scene.owed, before.legal and not same_turn
        return replace(
            scene,
            marked=self.marked if same_turn and before.cards == scene.view.cards else frozenset(),
            ahead=self.ahead if same_round and not (would_pay or used) else None,
            sizing=self.sizing and same_turn,
            pot=0,
        )

    def same_turn_as(self, other: Self) -> bool:
        one, two = self.view, other.view
        return _round_of(one) == _round_of(two) and one.legal == two.legal

    # The table

    @cached_property
    def names(self) -> Names:
        return Names.of(self.seating.seats, self.view, self.in_blinds)

    @property
    def chips(self) -> ChipsView | None:
        """The view, unless it is of a duel."""
        return self.view if isinstance(self.view, ChipsView) else None

    @property
    def cash(self) -> CashTable | None:
        return self.chips.cash if self.chips else None

    @property
    def present(self) -> list[int]:
        """The seats at the table. Those who have left a cash game have none."""
        accounts = self.cash.accounts if self.cash else ()
        left = {seat for seat, account in enumerate(accounts) if account.status is Status.LEFT}
        return [seat for seat in range(len(self.view.hands)) if seat not in left]

    @property
    def near(self) -> int:
        """The seat from which the table is seen."""
        return next(iter(self.present), 0) if self.view.seat is None else self.view.seat

    @property
    def rivals(self) -> list[int]:
        """Clockwise from the near seat."""
        near = self.near
        return sorted({*self.present} - {near}, key=lambda seat: (seat < near, seat))

    @cached_property
    def seats(self) -> Sequence[seats.SeatFacts]:
        return seats.seat_facts(self.view, self.names)

    @property
    def in_hand(self) -> bool:
        return self.view.seat is not None and self.seats[self.view.seat].in_hand

    @property
    def owed(self) -> int:
        return self.chips.owed if self.chips else 0

    @property
    def awards(self) -> Sequence[PotWon]:
        return self.chips.awards if self.chips else ()

    @property
    def award(self) -> PotWon | None:
        return self.awards[self.pot % len(self.awards)] if self.awards else None

    @property
    def verdict(self) -> HandVerdict | None:
        if isinstance(self.view, DuelView):
            return self.view.verdict
        return self.award.verdict if self.award else None

    @property
    def showdown(self) -> bool:
        return bool(self.verdict) or any(award.verdict for award in self.awards)

    @property
    def settled(self) -> bool:
        return self.showdown or bool(self.awards)

    @cached_property
    def winning(self) -> frozenset[FrenchCard] | None:
        """At a showdown, the cards that play."""
        if self.verdict is None:
            return None
        rankings = filter(None, map(self.view.ranking, self.verdict.winners))
        return frozenset(card for ranking in rankings for card in ranking.cards)

    @property
    def hand_to_beat(self) -> Cards:
        """At a showdown, the best of the rivals' hands."""
        contenders = self.award.contenders if self.award and self.verdict else ()
        hands = filter(None, (self.view.ranking(seat) for seat in contenders if seat != self.near))
        best = max(hands, key=lambda hand: hand.strength, default=None)
        return best.cards if best else ()

    @property
    def drawn(self) -> Cards:
        """The cards that this player's exchange brought."""
        return next((event.drawn for event in self.view.recent if isinstance(event, Drew)), ())

    # What the player may do

    @property
    def betting(self) -> ChipsView | None:
        """The view, when it is this player's turn to bet."""
        mine = self.can_act and self.view.legal and STAND not in self.view.legal
        return self.chips if mine else None

    @property
    def exchanging(self) -> bool:
        return self.can_act and DISCARD in self.view.legal

    @cached_property
    def answers(self) -> Sequence[Offer]:
        """Fold and call, or check; or the exchange as it is marked."""
        if view := self.betting:
            return offers.answers(view, self.names)
        mine = self.can_act and self.view.legal
        return [offers.exchange(self.view, self.marked)] if mine else []

    @cached_property
    def sizes(self) -> dict[int, Offer]:
        """The usual bets, by their totals."""
        return offers.sizes(view, self.names) if (view := self.betting) else {}

    @property
    def offers(self) -> Sequence[Offer]:
        if self.way_back:
            return [*self.way_back, *(offer for offer in self.cash_offers if offer.confirm)]
        if self.answers and not self.betting and not self.marked:
            return offers.exchanges(self.view)
        return [*self.answers, *self.sizes.values()]

    @cached_property
    def cash_offers(self) -> Sequence[Offer]:
        """They need no turn."""
        return cash_offers(self.cash, self.seating.shared) if self.cash and self.playing else []

    @property
    def way_back(self) -> Sequence[Offer]:
        """The move that gets this player, or their paused table, playing again."""
        table = self.cash
        due = [CashMove.SIT_IN, CashMove.REBUY] if table and table.resting else []
        due += [CashMove.RESUME] if table and table.stalled else []
        return [offer for move in due for offer in self.cash_offers if offer.move == move][:1]

    @property
    def awaited(self) -> bool:
        return bool(self.view.legal or self.way_back)

    @property
    def may_give_up(self) -> bool:
        return super().may_give_up and not self.cash

    @property
    def typed_moves(self) -> str:
        """How to write those that are too many to offer."""
        if self.exchanging:
            text = _("To change other cards, type them: {move}")
            return text.format(move=self.offers[-1 if self.marked else 2].move)
        if (view := self.betting) and view.raises[1:]:
            text = _("For another size, type raise and a total from {least} to {most}.")
            return text.format(least=view.raises[0], most=view.raises[-1])
        return ""

    @property
    def sizing_label(self) -> str:
        """For the button that opens the choice of an exact size, if there is a choice."""
        if (view := self.betting) and view.raises[1:]:
            return _("Raise…") if offers.is_raise(view) else _("Bet…")
        return ""

    def marking(self, card: FrenchCard) -> Self:
        return replace(self, marked=self.marked ^ {card})

    @cached_property
    def offers_ahead(self) -> Sequence[Offer]:
        playing = self.playing and not self.view.result
        return offers.ahead(self.chips) if playing and self.chips else []

    def choosing_ahead(self, move: str) -> Self:
        """Choosing it again takes it back."""
        return replace(self, ahead=None if move == self.ahead else move)

    def automatic_move(self, settings: Settings) -> str | None:
        """What was chosen ahead, now that the turn has come. It never costs chips."""
        if self.betting and self.ahead:
            return FOLD if self.owed else CHECK
        return None

    def bet_came_since(self, before: Self) -> bool:
        """Whether the key that would have checked would now call."""
        return bool(self.owed) and any(offer.move == CHECK for offer in before.offers_ahead)

    @property
    def may_skip_hand(self) -> bool:
        folded = not (self.in_hand or self.view.result or self.awards or self.way_back)
        return folded and self.playing and not self.seating.shared

    # What the player is told

    @property
    def headline(self) -> Words:
        """The pot, or who has won it."""
        return narration.headline(self.view, self.names, self.award)

    @property
    def side_pots(self) -> str:
        return narration.side_pots(self.chips, self.names) if self.chips else ""

    @property
    def all_in_moment(self) -> bool:
        return self.chips is not None and narration.is_all_in_moment(self.chips)

    @property
    def explanation(self) -> str:
        """Why the showdown went as it did."""
        verdict = self.chips.own_verdict(self.award) if self.chips and self.award else self.verdict
        return why(verdict) if verdict else ""

    @cached_property
    def news(self) -> str:
        if self.settled:
            return f"{narration.results(self.view, self.names)} {self.explanation}".strip()
        return narration.latest(self.view, self.names)

    @property
    def hold_up(self) -> str:
        """Why this player is out of a cash game's hands, or why none is being dealt."""
        table = None if self.over else self.cash
        return hold_up(table, self.view.seat, self.seating.shared) if table else ""

    @property
    def ledger(self) -> Sequence[LedgerLine]:
        """At a shared table it is for passing on, so it has this player's name too."""
        names = replace(self.names, you=None) if self.seating.shared else self.names
        return ledger(self.cash, names) if self.cash else []

    @property
    def ledger_title(self) -> str:
        if self.awards:
            return _("Ledger")
        return _("Ledger before hand {number}").format(number=self.view.number)

    @property
    def ledger_rows(self) -> Sequence[Words]:
        return ledger_rows(self.ledger, final=bool(self.view.outcome))

    @property
    def turn(self) -> str:
        if self.exchanging:
            text = _("You have {hand}. Mark the cards to change.")
            return text.format(hand=holding_name(self.view, self.near))
        if (view := self.betting) and view.faces_bet:
            return _("Your turn. A call must win {odds} of the time.").format(odds=_price(view))
        return "" if self.settled or self.over else narration.whose_turn(self.view, self.names)

    @property
    def prompts(self) -> Sequence[str]:
        if self.cash and self.over:  # the ledger has taken the cards' place
            return [""]
        if cause := self.hold_up:
            return [f"{self.explanation if self.settled else self.news} {cause}".strip(), cause]
        if self.settled or self.over:
            return [self.explanation]  # the headline says who won
        if self.exchanging:
            return [_("Mark the cards to change.")]  # the hand is named beside it
        turns = [self.turn]
        if (view := self.betting) and self.sizing:
            text = _("Choose the total, from {least} to {most}.")
            return [text.format(least=view.raises[0], most=view.raises[-1])]
        if view and view.faces_bet:
            price = _("A call needs {odds}.").format(odds=_price(view))
            turns += [f"{_('Your turn.')} {price}", price]
        return [f"{self.news} {turn}".strip() for turn in turns] + turns[1:2]

    @property
    def details(self) -> str:
        return narration.details(self.view)

    @property
    def pause(self) -> float:
        if self.showdown and self.in_hand and self.playing and not self.seating.shared:
            return UNTIL_A_KEY
        if self.settled:
            return SHOWDOWN if self.showdown else POT_TAKEN
        if self.view.legal or self.view.number == self.skipped_hand:
            return 0.0
        if self.all_in_moment or not self.chips:
            return DRAMATIC
        return USUAL if self.in_hand or self.view.seat is None else FOLDED

    @property
    def ending(self) -> Ending:
        return narration.ending(self.view, self.names)

    def log(self, start: int) -> Iterable[Words]:
        return log.log_lines(self.view, start, replace(self.names, big_blind=None))

    @property
    def last_hand(self) -> Sequence[Words]:
        """How the hand before this one ended, for a player who looked away."""
        events = log.hand_before(self.view) if self.chips else ()
        return list(log.summary(events, replace(self.names, big_blind=None)))

    @property
    def this_hand(self) -> Sequence[Words]:
        return list(log.summary(self.view.recent, self.names))


def _round_of(view: PokerView) -> tuple[int, int]:
    return view.number, view.street if isinstance(view, ChipsView) else 0


def _price(view: ChipsView) -> Share:
    return Share(view.pot_odds)
