"""Bets good hands, calls when the price is right, and bluffs now and then. It never adapts."""

from tapete.core.poker.bots.base import PokerBot, give_up, in_position, raise_to, sized, stay
from tapete.core.poker.bots.habits import Habits
from tapete.core.poker.bots.ranges import Rival, against_all, likely_callers, read_rivals
from tapete.core.poker.drawing import sensible_keep
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView

# Each pair is out of position, then in it.
TO_OPEN = (0.58, 0.53)  # the equity that it takes to make the first raise of a hand
TO_BET = (0.66, 0.62)
TO_RAISE = (0.74, 0.72)
MARGIN = (0.05, 0.01)  # over the pot odds, to call
BLUFFS = (0.08, 0.16)
CROWD = 0.05  # more equity, for each further rival


class Normal(PokerBot):
    def keep(self, view: PokerView) -> Cards:
        return sensible_keep(view.cards)

    def bet(self, view: ChipsView) -> str:
        rivals = read_rivals(view, Habits())
        equity, callers = min(map(Rival.equity, rivals)), likely_callers(rivals)
        late = in_position(view)
        unraised = max(player.bet for player in view.players) <= view.blinds[1] * (not view.street)
        needed = TO_RAISE if not unraised else TO_BET if view.street else TO_OPEN
        bluff = unraised and len(rivals) <= 2 and self.random.random() < BLUFFS[late]
        if view.raises and (bluff or equity > needed[late] + CROWD * (callers - 1)):
            return raise_to(sized(view, self.random.choice((0.5, 0.75))))
        if against_all(equity, callers) >= view.pot_odds + MARGIN[late]:
            return stay(view)
        return give_up(view)
