"""Learns each rival's habits, and makes the move that is worth most against them."""

from dataclasses import dataclass
from itertools import combinations
from math import exp, prod
from random import Random

from tapete.core.poker.advice import rival_finals
from tapete.core.poker.bots.base import PokerBot, give_up, in_position, raise_to, sized, stay
from tapete.core.poker.bots.habits import Habit, Habits, decisions, is_raise, spot_at
from tapete.core.poker.bots.ranges import Rival, against_all, likely_callers, read_rivals
from tapete.core.poker.drawing import best_keep, plain_keep, sensible_keep
from tapete.core.poker.events import Event
from tapete.core.poker.hand import AFTER_EACH_ROUND
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView

SIZES = (0.4, 0.7, 1.1)  # of the pot
SHOVE = 3  # pots: it considers all-in when that is no more than this
USUAL_SIZE = 0.65  # the bet that the rates of folding are taken to be for
SIZE_EFFECT = 0.45
CAUTION = 1.2  # at full depth: the better player can wait for a better spot than a coin toss
FULL_DEPTH = 50  # big blinds
LEAK = (0.30, 0.12)  # how much equity is lost to later betting, out of position and in it
WHIM = 0.04  # of the pot: close decisions go either way, so that it can't be read


class Hard(PokerBot):
    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self._habits = Habits()
        self._studied: tuple[Event, ...] = ()

    def keep(self, view: PokerView) -> Cards:
        hand = view.cards
        usual = sensible_keep(hand)
        if isinstance(view, ChipsView):
            return usual
        keeps = dict.fromkeys([usual, plain_keep(hand), *combinations(hand, 4)])
        return best_keep(hand, keeps, rival_finals(view)).keep

    def bet(self, view: ChipsView) -> str:
        self._study(view.events[: -len(view.recent)])
        spot = _Reckoning(view, self._habits, read_rivals(view, self._habits))
        worth = {give_up(view): 0.0, stay(view): spot.staying()}
        worth |= {raise_to(total): spot.raising(total) for total in spot.totals()}
        for move in worth:
            worth[move] += self.random.gauss(0, WHIM * view.winnable) / (1 + len(worth)) ** 0.5
        return max(worth, key=worth.__getitem__)

    def _study(self, past_hands: tuple[Event, ...]) -> None:
        if past_hands[: len(self._studied)] != self._studied:  # it is another game
            self._habits, self._studied = Habits(), ()
        self._habits.observe(past_hands[len(self._studied) :])
        self._studied = past_hands


@dataclass
class _Reckoning:
    """What each move is worth, in chips, beside folding."""

    view: ChipsView
    habits: Habits
    rivals: list[Rival]

    def __post_init__(self) -> None:
        view = self.view
        assert view.seat is not None
        self.me = view.players[view.seat]
        self.threat = min(self.rivals, key=Rival.equity)
        cover = max(view.players[r.seat].bet + view.players[r.seat].stack for r in self.rivals)
        self.behind = min(self.me.stack, cover - self.me.bet)  # the most that it can still lose
        depth = (self.behind + view.winnable / 2) / view.blinds[1]
        self.caution = CAUTION * min(1, depth / FULL_DEPTH) / (2 * self.behind + view.winnable)
        raises = sum(is_raise(d.act) for d in decisions(view.recent) if d.act.street == view.street)
        self.after_raise = spot_at(view.street, len(view.order), raises + 1)

    def totals(self) -> list[int]:
        view = self.view
        if not view.raises:
            return []
        totals = {sized(view, share) for share in SIZES}
        if self.behind - view.owed <= SHOVE * (view.pot + view.owed):
            totals.add(view.raises[-1])
        return sorted(totals)

    def staying(self) -> float:
        equity = against_all(self.threat.equity(), likely_callers(self.rivals))
        return self._showdown(equity, self.view.winnable, self.view.owed)

    def raising(self, total: int) -> float:
        view = self.view
        risk = min(total - self.me.bet, self.behind)
        extra = risk - view.owed
        folds = {r.seat: self._folds(r.seat, extra / (view.pot + view.owed)) for r in self.rivals}
        all_fold = prod(folds.values())
        callers = sum(1 - fold for fold in folds.values()) / (1 - all_fold)
        gain = view.pot + callers * extra
        low = folds[self.threat.seat]
        reraises = self.habits.rate(self.threat.seat, Habit.RAISE, self.after_raise)
        reraised = min(0.9, reraises / (1 - low)) if risk < self.behind else 0
        high = 1 - reraised * (1 - low)
        called = self._showdown(against_all(self.threat.equity(low, high), callers), gain, risk)
        if reraised:
            more = min(self.behind - risk, gain + risk)
            fought = self._showdown(self.threat.equity(high, 1), gain + more, risk + more)
            called += reraised * (max(self._worth(-risk), fought) - called)
        return all_fold * self._worth(view.pot) + (1 - all_fold) * called

    def _folds(self, seat: int, size: float) -> float:
        """The chance, for a raise of that many pots."""
        if self.view.players[seat].all_in:
            return 0
        rate = self.habits.rate(seat, Habit.FOLD, self.after_raise)
        odds: float = rate / (1 - rate) * (max(size, 0) / USUAL_SIZE) ** SIZE_EFFECT
        return odds / (1 + odds)

    def _showdown(self, equity: float, gain: float, risk: float) -> float:
        last_round = self.view.street == len(AFTER_EACH_ROUND[self.view.variant]) - 1
        if not last_round and risk < self.behind:
            equity -= LEAK[in_position(self.view)] * equity * (1 - equity)
        return equity * self._worth(gain) + (1 - equity) * self._worth(-risk)

    def _worth(self, chips: float) -> float:
        """A chip lost counts for more than a chip won."""
        return (1 - exp(-self.caution * chips)) / self.caution
