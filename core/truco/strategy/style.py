"""From the network's logits to a mix of actions, with a style leaning on them."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from tapete.core.truco.cards import HONEST_TANTO
from tapete.core.truco.strategy.heuristics import confidence, side_points
from tapete.core.truco.strategy.rules import side_pending
from tapete.core.truco.strategy.state import (
    ACCEPT,
    ACTIONS,
    DECLINE,
    ENVIDO,
    FALTA_ENVIDO,
    FLOR,
    MAZO,
    TRUCO,
    State,
)

HONEST_CONFIDENCE = 0.5


class Style(NamedTuple):
    """Each leaning is added to some logits, so 1 makes those actions e times as likely."""

    truco_bluffs: float = 0.0
    truco_folds: float = 0.0
    envido_bluffs: float = 0.0
    envido_folds: float = 0.0
    good_bets: float = 0.0  # calls that are no bluff
    early_bets: float = 0.0  # opening calls made before the rivals have shown a card
    faltas: float = 0.0
    temperature: float = 1.0  # more is more careless


SOUND = Style()


def leaned(
    logits: Sequence[float], allowed: int, state: State, seat: int, style: Style
) -> list[float]:
    result = [logit / style.temperature for logit in logits]
    for action in range(ACTIONS):
        if allowed >> action & 1:
            result[action] += _leaning(state, seat, action, style)
    return result


def mix_of(logits: Sequence[float], allowed: int, rare: float) -> list[float]:
    """How often to take each action. Those under `rare` times the favourite are left out."""
    actions = [action for action in range(ACTIONS) if allowed >> action & 1]
    top = max(logits[action] for action in actions)
    mix = [exp(logits[action] - top) if action in actions else 0.0 for action in range(ACTIONS)]
    kept = [weight if weight >= rare else 0.0 for weight in mix]
    total = sum(kept)
    return [weight / total for weight in kept]


def _leaning(state: State, seat: int, action: int, style: Style) -> float:
    if action == DECLINE:
        return style.envido_folds if side_pending(state) else style.truco_folds
    if action < ENVIDO or action in (ACCEPT, MAZO, FLOR):
        return 0.0
    opens = not side_pending(state) and not state.truco_pending
    early = opens and state.trick == 0 and state.tops[1 - (seat & 1)] < 0
    leaning = style.early_bets * early + style.faltas * (action == FALTA_ENVIDO)
    if not is_bluff(state, seat, action):
        return leaning + style.good_bets
    return leaning + (style.truco_bluffs if action == TRUCO else style.envido_bluffs)


def is_bluff(state: State, seat: int, call: int) -> bool:
    if call == TRUCO:
        return confidence(state, seat) < HONEST_CONFIDENCE
    return side_points(state, seat) < HONEST_TANTO
