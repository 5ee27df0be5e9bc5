"""The bot behind every level above `easy` and every character: the trained strategy, in a style."""

from itertools import combinations
from random import Random
from statistics import fmean

from tapete.core.poker.advice import rival_finals
from tapete.core.poker.bots.base import PokerBot, give_up, raise_to, stay
from tapete.core.poker.bots.buckets import Bucket, five_card_bucket, holdem_buckets
from tapete.core.poker.bots.history import HandHistory
from tapete.core.poker.bots.reads import Reads
from tapete.core.poker.bots.spots import (
    ALL_IN,
    CALL,
    FOLD,
    MOVES,
    PUSH_OR_FOLD,
    Spot,
    pot_share,
)
from tapete.core.poker.bots.strategy import Strategy, counter_for, strategy_for
from tapete.core.poker.bots.style import NO_LEAN, Style
from tapete.core.poker.drawing import best_keep, plain_keep, sensible_keep
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView

SHOWDOWNS = 500  # imagined, to answer an all-in
COMMITTED = 0.6  # a raise of this share of what is left goes all-in instead
BLINDS = 2
LOOSEST = Style(calling=1.5, raising=1.5)  # that a counter may be, ahead of the blinds
DEEP = 20  # big blinds
PLAYABLE = 0.2  # deeper than that, only this share of hands goes all-in in the first round
# The equity that a call needs beyond the pot odds.
CAUTION, FULL_CAUTION_AT = 0.05, 60  # big blinds: the better player can wait for a better spot
EACH_PLAYER_BEHIND = 0.015
MORE_BETS_TO_COME = 0.05
RERAISE = 0.7  # the equity with which it answers an overbet by going all-in


class TrainedBot(PokerBot):
    def __init__(self, random: Random, style: Style = NO_LEAN, adapts: bool = True) -> None:
        super().__init__(random)
        self._style = style
        self._adapts = adapts
        self._reads = Reads()

    def keep(self, view: PokerView) -> Cards:
        hand = view.cards
        if isinstance(view, ChipsView) or not self._adapts:
            return sensible_keep(hand)
        keeps = dict.fromkeys([sensible_keep(hand), plain_keep(hand), *combinations(hand, 4)])
        return best_keep(hand, keeps, rival_finals(view)).keep

    def bet(self, view: ChipsView) -> str:
        assert view.seat is not None
        if self._adapts:
            self._reads.study(view)
        hand = HandHistory(view.recent)
        spot, left = hand.spot(view.seat), hand.left_after_call(view.seat)
        raises = [choice for choice in hand.choices if choice.seat == hand.raiser]
        if view.owed and spot.raises and (not left or raises[-1].overbet):
            return self._answer_by_odds(view, hand, spot, left)
        if any(hand.drew.get(s) == 0 and self._reads[s].stands_on_anything() for s in view.rivals):
            spot = spot._replace(rival_drew=3)
        bucket = own_bucket(view)
        strategy = self._strategy(view, hand, spot, bucket)
        [move] = self.random.choices(range(MOVES), self._style.mix(strategy, spot, bucket))
        if move == FOLD:
            return give_up(view)
        if move == CALL or not view.raises:
            return stay(view)
        total = _raise_total(view, spot, move, left)
        deep = total == view.raises[-1] and left > DEEP * view.blinds[1]
        if deep and not spot.street and strategy.stronger(0, bucket) > PLAYABLE:
            return give_up(view) if spot.raises > 1 else stay(view)
        return raise_to(total)

    def _strategy(self, view: ChipsView, hand: HandHistory, spot: Spot, bucket: Bucket) -> Strategy:
        """The counter to one rival, of a kind picked by how likely it seems."""
        sound = strategy_for(view.variant, len(view.order))
        # A counter takes every rival to be of one kind, which is rash with several still to act.
        rash = spot.behind >= BLINDS and LOOSEST.mix(sound, spot, bucket)[FOLD] > 0.5
        if rash or not self._adapts:
            return sound
        rival = self.random.choice(view.rivals) if hand.raiser is None else hand.raiser
        belief = self._reads[rival].belief(spot)
        [kind] = self.random.choices(list(belief), list(belief.values()))
        return counter_for(view.variant, len(view.order), kind, spot)

    def _answer_by_odds(self, view: ChipsView, hand: HandHistory, spot: Spot, left: int) -> str:
        """Against an all-in or an overbet, the price and the rival's range settle the matter."""
        from tapete.core.poker.bots.ranges import Ranges, call_results  # numpy is slow to load

        ranges = Ranges(view, hand, self._reads, self.random, width=self._style.calling)
        edge = fmean(call_results(ranges, SHOWDOWNS)) / (view.winnable + view.owed)
        if left and view.raises and edge + view.pot_odds > RERAISE:
            return raise_to(view.raises[-1])
        needed = CAUTION * min(1, view.owed / view.blinds[1] / FULL_CAUTION_AT)
        needed += EACH_PLAYER_BEHIND * spot.behind + MORE_BETS_TO_COME * (left > view.owed / 2)
        return stay(view) if edge > needed else give_up(view)


def own_bucket(view: ChipsView) -> Bucket:
    if view.variant == "holdem":
        return holdem_buckets(view.board)(view.cards)
    return five_card_bucket(view.cards, view.may_exchange)


def _raise_total(view: ChipsView, spot: Spot, move: int, left: int) -> int:
    """In halves of the small blind, as people bet."""
    short = not spot.street and not spot.raises and spot.depth <= PUSH_OR_FOLD
    if move == ALL_IN or short:
        return view.raises[-1]
    unit = max(1, view.blinds[0] // 2)
    total = max(view.raises[0], view.raise_to(pot_share(spot.street, move)) // unit * unit)
    price = max(player.bet for player in view.players)
    return view.raises[-1] if total - price > COMMITTED * left else total
