"""One figure for each legal move. The best move and the grades follow from those alone."""

from tapete.core.review import AS_GOOD, Alternative, Grade
from tapete.core.truco.strategy.duel.rules import duel_of
from tapete.core.truco.strategy.duel.sensible import sensible_actions
from tapete.core.truco.strategy.policy import strategy
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.strategy.state import ACCEPT, DECLINE, ENVIDO, MAZO
from tapete.core.truco.strategy.translate import action_of
from tapete.core.truco.values.duel import DuelEstimate
from tapete.core.truco.values.estimate import Estimate, Gap
from tapete.core.truco.values.teams import TeamEstimate
from tapete.core.truco.view import TrucoView

DIGITS = 3  # a figure is kept as it is shown, to a tenth of a point
# The least loss for each grade, as a share of the match.
GRADES = ((0.06, Grade.BLUNDER), (0.025, Grade.MISTAKE), (0.008, Grade.DOUBTFUL))

# One against one, a gap is refined until its standard error is ERROR. A gap to a move near the
# best goes on to CLOSE_ERROR, for as long as there is time.
ERROR, CLOSE, CLOSE_ERROR = 0.0045, 0.02, 0.002
CLOSE_EFFORT, MOST_EFFORT = 24, 100  # rounds, counted for each action that is in one
# With teams: the standard errors that are taken off a gap before it is shown.
DOUBT = 2.0
TEAM_EFFORT = 24


def grade_of(loss: float) -> Grade:
    return next((grade for least, grade in GRADES if loss >= least), Grade.GOOD)


class Judgement:
    """The best move has the highest figure; within half a point, it is the one most played."""

    def __init__(self, view: TrucoView, advised: str | None = None) -> None:
        """A move that a partner has `advised` counts as the one most played."""
        self.seen = seen = SeenHand(view)
        self.mix = strategy(seen.state, seen.place)
        self._liking = {action: self.mix[action] for action in seen.moves}
        if advised:
            self._liking[self.action(advised)] = 2
        self.estimate: Estimate
        if seen.state.seats == 2:
            self.estimate = DuelEstimate(seen)
            chances = _with_beaten_calls_last(self._exact_chances(), seen)
        else:
            self.estimate = TeamEstimate(seen)
            chances = self._supported_chances()
        if MAZO in chances and seen.state.trick:
            # Whoever lays a card can still give up at the same price, whatever the strategy does.
            chances |= {a: max(chances[a], chances[MAZO]) for a in chances if a < ENVIDO}
        self.values = {a: round(min(1.0, max(0.0, each)), DIGITS) for a, each in chances.items()}
        top = max(self.values.values())
        near = (a for a, value in self.values.items() if round(top - value, DIGITS) <= AS_GOOD)
        self.best = max(near, key=lambda action: (self._liking[action], self.values[action]))

    def action(self, move: str) -> int:
        return action_of(self.seen.state, self.seen.place, move)

    def loss(self, action: int) -> float:
        return max(0.0, round(self.values[self.best] - self.values[action], DIGITS))

    def error(self, action: int) -> float:
        """The standard error of its gap to the best move."""
        return min(1.0, self.estimate.gap(self.best, action).error)

    @property
    def answers_are_level(self) -> bool:
        """To accept the pending call is as good as to decline it."""
        return round(abs(self.values[ACCEPT] - self.values[DECLINE]), DIGITS) <= AS_GOOD

    @property
    def alternatives(self) -> tuple[Alternative, ...]:
        """Every legal move: the best, and then the rest from the highest figure down."""
        order = sorted(self.values, key=lambda a: (a != self.best, -self.values[a], -self.mix[a]))
        return tuple(Alternative(self.seen.moves[a], self.values[a], self.mix[a]) for a in order)

    def _exact_chances(self) -> dict[int, float]:
        estimate, actions, effort = self.estimate, list(self.seen.moves), 0
        while actions and (effort := effort + len(actions)) <= MOST_EFFORT:
            estimate.refine(actions)
            top = max(self.seen.moves, key=estimate.chance)
            gaps = {action: estimate.gap(top, action) for action in self.seen.moves}
            close_error = CLOSE_ERROR if effort < CLOSE_EFFORT else ERROR
            rough = [a for a, g in gaps.items() if g.error > (ERROR, close_error)[g.size < CLOSE]]
            actions = [top, *rough] if rough else []
        return {action: estimate.chance(action) for action in self.seen.moves}

    def _supported_chances(self) -> dict[int, float]:
        """From the usual move's. Otherwise the highest figure would mostly be the luckiest."""
        estimate, actions, effort = self.estimate, list(self.seen.moves), 0
        usual = max(self._liking, key=self._liking.__getitem__)
        while actions and (effort := effort + len(actions)) <= TEAM_EFFORT:
            estimate.refine(actions)
            gaps = {action: estimate.gap(action, usual) for action in self.seen.moves}
            rough = [a for a, gap in gaps.items() if gap.error > max(ERROR, abs(gap.size) / 6)]
            actions = [usual, *rough] if rough else []
        chance = estimate.chance(usual)
        return {a: chance + _supported(gap, self._liking[a] > 0) for a, gap in gaps.items()}


def _with_beaten_calls_last(chances: dict[int, float], seen: SeenHand) -> dict[int, float]:
    """Near the end of a match, one envido call may win more than another and risk no more.

    The network never meets the lesser call, so its reply is a guess, and can't put it ahead.
    """
    sensible = sensible_actions(duel_of(seen.state, seen.place))[:, 0]
    best = max((chances[call] for call in SIDE_CALLS if sensible[call]), default=1.0)
    return chances | {call: min(chances[call], best) for call in SIDE_CALLS if call in chances}


def _supported(gap: Gap, is_played: bool) -> float:
    """The part of a gap that a sample of hands between teams leaves little doubt of.

    The network for teams has seldom met a move that it never makes. Its replies to one are
    guesses, so they cannot show a gain.
    """
    if not is_played:
        return min(0.0, gap.size + gap.error)
    return gap.size - max(-DOUBT * gap.error, min(DOUBT * gap.error, gap.size))
