"""Learns each rival's habits, and makes the move that is worth most against them."""

from dataclasses import dataclass
from itertools import combinations
from math import exp, prod
from random import Random

from tapete.core.poker.advice import rival_finals
from tapete.core.poker.bots.base import PokerBot, give_up, in_position, raise_to, sized, stay
from tapete.core.poker.bots.habits import Habit, Habits, Round, Spot, Story
from tapete.core.poker.bots.ranges import Rival, against_all, likely_callers, read_rivals
from tapete.core.poker.drawing import best_keep, plain_keep, sensible_keep
from tapete.core.poker.events import Event
from tapete.core.poker.hand import AFTER_EACH_ROUND
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView

SIZES = (0.55, 0.85, 1.3)  # of the pot
SHOVE = 3  # pots: it considers all-in when that is no more than this
USUAL_SIZE = 0.65  # the bet that the rates of folding are taken to be for
SIZE_EFFECT = 0.4  # how much more often a bigger one makes a rival fold
DARING = 0.9  # it counts on a little less folding than it has seen
CAUTION = 1.3  # at full depth: the better player can wait for a better spot than a coin toss
FULL_DEPTH = 60  # big blinds
LEAK = (0.30, 0.12)  # how much equity is lost to later betting, out of position and in it
SNOWS = 0.12  # how often it stands pat on nothing, against a rival who folds
WHIM = 0.015  # of the pot: close decisions go either way, so that it can't be read


class Hard(PokerBot):
    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self._habits = Habits()
        self._studied: tuple[Event, ...] = ()

    def keep(self, view: PokerView) -> Cards:
        hand = view.cards
        usual = sensible_keep(hand)
        if isinstance(view, ChipsView):
            return hand if len(usual) == 1 and self._may_snow(view) else usual
        keeps = dict.fromkeys([usual, plain_keep(hand), *combinations(hand, 4)])
        return best_keep(hand, keeps, rival_finals(view)).keep

    def bet(self, view: ChipsView) -> str:
        self._study(view.events[: -len(view.recent)])
        reckon = _Reckoning(view, self._habits, read_rivals(view, self._habits))
        worth = {give_up(view): 0.0, stay(view): reckon.staying()}  # both may be a check
        worth |= {raise_to(total): reckon.raising(total) for total in reckon.totals()}
        return max(worth, key=lambda move: self.random.gauss(worth[move], WHIM * view.winnable))

    def _may_snow(self, view: ChipsView) -> bool:
        """Whether to stand pat on nothing, and bet as if it were a made hand."""
        if len(view.rivals) > 1 or any(player.all_in for player in view.players):
            return False
        folds = self._habits.rate(view.rivals[0], Habit.FOLD, Spot(Round.LATER_WEAK, 1))
        return folds > 0.6 and self.random.random() < SNOWS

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
        self.behind = min(self.me.stack, max(0, cover - self.me.bet))  # the most it can still lose
        depth = (self.behind + view.winnable / 2) / view.blinds[1]
        self.caution = CAUTION * min(1, depth / FULL_DEPTH) / (2 * self.behind + view.winnable)
        self.story = Story(view.recent)

    def totals(self) -> list[int]:
        view = self.view
        if not view.raises:
            return []
        totals = {sized(view, share) for share in SIZES}
        if self.behind - view.owed <= SHOVE * (view.pot + view.owed):
            totals.add(view.raises[-1])
        return sorted(totals)

    def staying(self) -> float:
        view = self.view
        callers = likely_callers(self.rivals)
        spot = self.story.spot(self.threat.seat, view.street)
        limp = view.owed and spot.raises == 0  # which leaves the big blind free to raise
        return self._played_on(0, callers, view.winnable, view.owed, spot if limp else None)

    def raising(self, total: int) -> float:
        view = self.view
        risk = min(total - self.me.bet, self.behind)
        extra = risk - view.owed
        folds = {r.seat: self._folds(r.seat, extra / (view.pot + view.owed)) for r in self.rivals}
        all_fold = prod(folds.values())
        callers = sum(1 - fold for fold in folds.values()) / (1 - all_fold)
        gain = view.pot + callers * extra
        spot = self._facing_a_raise(self.threat.seat)
        called = self._played_on(folds[self.threat.seat], callers, gain, risk, spot)
        return all_fold * self._worth(view.pot) + (1 - all_fold) * called

    def _played_on(
        self, folded: float, callers: float, gain: float, risk: float, spot: Spot | None
    ) -> float:
        """Against the hands that didn't fold. Given a spot to do it in, the best of them raise."""
        threat = self.threat
        if spot is None or risk >= self.behind:
            return self._showdown(against_all(threat.equity(folded), callers), gain, risk)
        raises = self.habits.rate(threat.seat, Habit.RAISE, spot)
        share = min(0.98, max(0.01, raises / (1 - folded)))
        top = 1 - share * (1 - folded)
        called = self._showdown(against_all(threat.equity(folded, top), callers), gain, risk)
        shoves = self.habits.rate(threat.seat, Habit.OVERBET, spot) > raises / 2
        more = self.behind - risk if shoves else min(self.behind - risk, gain + risk)
        fought = self._showdown(threat.equity(top), gain + more, risk + more)
        return (1 - share) * called + share * max(self._worth(-risk), fought)

    def _facing_a_raise(self, seat: int) -> Spot:
        return self.story.spot(seat, self.view.street, more_raises=1)

    def _folds(self, seat: int, size: float) -> float:
        """The chance, for a raise of that many pots."""
        if self.view.players[seat].all_in:
            return 0
        rate = DARING * self.habits.rate(seat, Habit.FOLD, self._facing_a_raise(seat))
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
