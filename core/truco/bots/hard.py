"""The trained strategy, played in some style. That of `hard` comes from its rivals' habits."""

from random import Random

from tapete.core.truco.bots.habits import style_against
from tapete.core.truco.bots.partner import TrucoBot
from tapete.core.truco.calls import Bet, Call
from tapete.core.truco.strategy.policy import draw, strategy
from tapete.core.truco.strategy.proof import is_proved_lost, is_sure_winner
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import best_held, sensible_actions
from tapete.core.truco.strategy.state import ENVIDO, TRUCO
from tapete.core.truco.strategy.style import SOUND, Style
from tapete.core.truco.view import TrucoView

TRUST = 0.5  # in what is said aloud about tantos, which may be a lie


class Styled(TrucoBot):
    def __init__(self, random: Random, style: Style = SOUND) -> None:
        super().__init__(random)
        self._style = style

    def style(self, view: TrucoView) -> Style:
        return self._style

    def decide(self, seen: SeenHand) -> str:
        overheard = seen.with_overheard()
        state = overheard if overheard and self.random.random() < TRUST else seen.state
        action = draw(strategy(state, seen.place, self.style(seen.view)), self.random.random())
        may_call = sensible_actions(seen.state, seen.place) >> TRUCO & 1
        if action < ENVIDO and may_call and is_sure_winner(seen, action):
            action = TRUCO
        elif action < ENVIDO and _loses_the_trick(seen):
            action = state.held[seen.place] - 1  # a disguise gains little, and looks like a slip
        return seen.moves[action]

    def reconsider(self, seen: SeenHand, answer: str) -> str:
        view = seen.view
        pays = answer == Call.QUIERO and view.pending and view.pending.bet is Bet.TRUCO
        if pays and view.declared and view.value < view.needs[1] and is_proved_lost(seen):
            return Call.NO_QUIERO
        return answer


def _loses_the_trick(seen: SeenHand) -> bool:
    """One against one, none of its cards can win or tie the trick under way."""
    state, place = seen.state, seen.place
    return state.seats == 2 and best_held(state, place) < state.tops[2 * state.trick + 1 - place]


class Hard(Styled):
    def style(self, view: TrucoView) -> Style:
        return style_against(view)

    def advice_for_a_person(self, seen: SeenHand) -> str:
        """The coach's own choice, so that the two differ only by the cards that each sees."""
        from tapete.core.truco.values.judgement import Judgement

        return seen.moves[Judgement(seen.view).best]
