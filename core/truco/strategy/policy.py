"""How often the strategy takes each action, and what it makes of a score."""

from collections.abc import Sequence
from functools import lru_cache

from tapete.core.truco.strategy.features import features
from tapete.core.truco.strategy.network import network
from tapete.core.truco.strategy.sensible import sensible_actions
from tapete.core.truco.strategy.state import ACTIONS, State
from tapete.core.truco.strategy.style import SOUND, Style, leaned, mix_of

RARE_IN_TEAMS = 0.04

_CERTAIN = {1 << only: [float(at == only) for at in range(ACTIONS)] for only in range(ACTIONS)}


def strategy(state: State, seat: int, style: Style = SOUND) -> Sequence[float]:
    """A probability for each action. It reads only what that seat knows."""
    if state.seats == 2:
        return _duel_strategy(state, seat, style)
    allowed = sensible_actions(state, seat)
    if allowed in _CERTAIN:
        return _CERTAIN[allowed]
    seen = tuple(features(state, seat))
    if style is SOUND:
        return _sound_mix(seen, allowed)
    logits = leaned(network().logits(seen), allowed, state, seat, style)
    return mix_of(logits, allowed, RARE_IN_TEAMS)


def _duel_strategy(state: State, seat: int, style: Style) -> Sequence[float]:
    # Imported here, so that numpy is loaded only when a trained bot first plays.
    from tapete.core.truco.strategy.duel import network, rules, sensible

    duels = rules.duel_of(state, seat)
    actions = sensible.sensible_actions(duels)
    if style.temperature > 1:  # a careless player would waste cards for no reason
        actions &= ~sensible.wasteful_cards(duels)
    allowed = sum(1 << int(action) for action in actions.nonzero()[0])
    if allowed in _CERTAIN:
        return _CERTAIN[allowed]
    logits = network.duel_network().logits(duels)[:, 0].tolist()
    return mix_of(leaned(logits, allowed, state, seat, style), allowed, network.RARE)


def favourite_card(state: State, seat: int) -> int:
    """The card that it would play in a team, if it could make no call."""
    allowed = sensible_actions(state, seat)
    cards = [card for card in range(state.held[seat]) if allowed >> card & 1] or [0]
    if len(cards) == 1:
        return cards[0]
    return max(cards, key=network().logits(features(state, seat)).__getitem__)


@lru_cache(maxsize=4096)
def _sound_mix(seen: tuple[int, ...], allowed: int) -> list[float]:
    """A review asks about the same situations many times."""
    return mix_of(network().logits(seen), allowed, RARE_IN_TEAMS)


def draw(mix: Sequence[float], luck: float) -> int:
    """The action that a number between 0 and 1 picks."""
    for action, share in enumerate(mix):
        luck -= share
        if luck < 0:
            return action
    return mix.index(max(mix))


def mano_chance(manos_need: int, others_need: int, teams: bool) -> float:
    """The chance of reaching the target first, for the team that is mano in the next hand."""
    if teams:
        return network().chances[manos_need][others_need]
    from tapete.core.truco.strategy.duel.network import duel_network

    return float(duel_network().chances[manos_need, others_need])
