"""How `hard` adapts: it counts its rivals' bets and folds, and leans against them a little."""

from collections import Counter

from tapete.core.truco.calls import BET_OF, DECLINES, Bet
from tapete.core.truco.events import Dealt, Said
from tapete.core.truco.strategy.style import Style
from tapete.core.truco.view import TrucoView

LIMIT = 2.0  # on any leaning, so no act can move it far from the sound strategy
GAIN = 10.0  # the leaning for each unit by which a rate is off
DOUBT = 5  # imaginary sound observations, which the real ones have to outweigh
TEAM_TEMPERATURE = 0.8  # the network for teams does better with less mixing

# Sound rates, one against one and with teams: calls in each hand, and the share of calls declined.
SOUND_CALLS = {Bet.TRUCO: 0.46, Bet.ENVIDO: 0.44}, {Bet.TRUCO: 0.39, Bet.ENVIDO: 0.52}
SOUND_FOLDS = {Bet.TRUCO: 0.44, Bet.ENVIDO: 0.67}, {Bet.TRUCO: 0.44, Bet.ENVIDO: 0.54}


def style_against(view: TrucoView) -> Style:
    """From the hands that are over."""
    hands, calls, faced, folds = 0, Counter[Bet](), Counter[Bet](), Counter[Bet]()
    unanswered: list[Bet] = []
    for event in view.events[: -len(view.hand_events)]:
        if isinstance(event, Dealt):
            hands += 1
        elif isinstance(event, Said):
            theirs = event.seat % 2 != view.team
            if bet := BET_OF.get(event.call):
                (calls if theirs else faced)[bet] += 1
                unanswered = [*(other for other in unanswered if other is not bet), bet]
            elif unanswered:
                folds[unanswered.pop()] += theirs and event.call in DECLINES
    teams = len(view.playing) > 2
    return Style(
        truco_bluffs=_leaning(folds, faced[Bet.TRUCO], SOUND_FOLDS[teams], Bet.TRUCO),
        envido_bluffs=_leaning(folds, faced[Bet.ENVIDO], SOUND_FOLDS[teams], Bet.ENVIDO),
        truco_folds=-_leaning(calls, hands, SOUND_CALLS[teams], Bet.TRUCO),
        envido_folds=-_leaning(calls, hands, SOUND_CALLS[teams], Bet.ENVIDO),
        temperature=TEAM_TEMPERATURE if teams else 1,
    )


def _leaning(counts: Counter[Bet], chances: int, sound: dict[Bet, float], bet: Bet) -> float:
    excess = (counts[bet] - sound[bet] * chances) / (chances + DOUBT)
    return max(-LIMIT, min(LIMIT, GAIN * excess))
