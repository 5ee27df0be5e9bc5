"""Policy gradients, a hand at a time. A hand's reward is the chance of the match that it leaves.

The critic, which only lowers the noise, sees everyone's cards. The policy never does.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from scripts.truco.chances import chance_after, point_value
from scripts.truco.teams import dealing
from scripts.truco.teams.network import (
    GRADIENT,
    MOST_FEATURES,
    OUTPUTS,
    UNITS,
    WEIGHTS,
    backward,
    forward,
)
from tapete.core.truco.strategy.features import features
from tapete.core.truco.strategy.rules import highest_bit, legal_actions, play, speaker
from tapete.core.truco.strategy.sensible import sensible_actions
from tapete.core.truco.strategy.state import ACTIONS, FLOR_PENDING, MAZO, NONE, State

MOST_STEPS = 64
SECRETS = 10  # the features that only the critic has
TRACE = 0.7  # how far a result is trusted over the critic's opinion of the next decision
STRAY = 0.01  # how often self-play makes any legal move, so that it learns to answer odd ones


class Steps(NamedTuple):
    """One hand's decisions, kept until its result is known."""

    features: np.ndarray
    policy_units: np.ndarray
    critic_units: np.ndarray
    mixes: np.ndarray
    actions: np.ndarray  # NONE for a stray move
    signs: np.ndarray  # 1 for the mano's team, -1 for the other
    slopes: np.ndarray


def new_steps() -> Steps:
    width = len(features(State(seats=4), 0)) + SECRETS
    assert width <= MOST_FEATURES
    return Steps(
        np.zeros((MOST_STEPS, width), np.int64),
        np.zeros((MOST_STEPS, UNITS), np.float32),
        np.zeros((MOST_STEPS, UNITS), np.float32),
        np.zeros((MOST_STEPS, ACTIONS)),
        np.zeros(MOST_STEPS, np.int64),
        np.zeros(MOST_STEPS, np.int64),
        np.zeros(UNITS, np.float32),
    )


@njit
def play_matches(
    matches: int,
    seed: int,
    entropy: float,
    policy: np.ndarray,
    critic: np.ndarray,
    chances: np.ndarray,
    endings: np.ndarray,
    states: np.ndarray,
    steps: Steps,
) -> None:
    """Adds to both gradients."""
    np.random.seed(seed)
    match, deck = np.zeros(8, np.int64), np.copy(dealing.DECK)
    for _ in range(matches):
        dealing.start_any_match(match)
        while match[dealing.MANO_NEEDS] and match[dealing.OTHER_NEEDS]:
            states[0] = states[1]
            state = states[0]
            dealing.deal(state, match, deck)
            ours, theirs = state.needs[0], state.needs[1]
            count, strayed = _play_hand(state, policy, critic, steps)
            gain = chance_after(chances, state.needs[0], state.needs[1]) - chances[ours, theirs]
            _learn(steps, count, gain / point_value(chances, ours, theirs), entropy, policy, critic)
            endings[ours, theirs, state.needs[0], state.needs[1]] += not strayed
            match[dealing.MANO_NEEDS], match[dealing.OTHER_NEEDS] = state.needs[1], state.needs[0]


@njit
def _play_hand(
    state: State, policy: np.ndarray, critic: np.ndarray, steps: Steps
) -> tuple[int, bool]:
    count, strayed = 0, False
    while not state.over:
        seat = _mover(state)
        allowed = sensible_actions(state, seat)
        strays = np.random.random() < STRAY
        action = highest_bit(allowed)
        if strays or allowed != 1 << action:
            seen = steps.features[count]
            for place, value in enumerate(features(state, seat)):
                seen[place] = value
            _write_secrets(state, seat, seen[-SECRETS:])
            forward(critic[WEIGHTS], seen, steps.critic_units[count])
            logits = forward(policy[WEIGHTS], seen[:-SECRETS], steps.policy_units[count])
            if strays:
                allowed, strayed = legal_actions(state, seat), True
                allowed &= ~(1 << MAZO) if np.random.random() < 0.7 else allowed
                logits[:] = 0
            action = draw(logits, allowed, steps.mixes[count])
            steps.actions[count] = NONE if strays else action
            steps.signs[count] = 1 - 2 * (seat & 1)
            count += 1
        play(state, seat, action)
    return count, strayed


@njit
def _mover(state: State) -> int:
    """At a real table any partner may answer a call, so sometimes another does here."""
    seat = speaker(state)
    if not legal_actions(state, seat) >> MAZO & 1:
        other = (seat + 2 * np.random.randint(1, state.seats // 2)) % state.seats
        free = state.side != FLOR_PENDING and not state.unsung and state.active >> other & 1
        if free and np.random.random() < 0.2:
            return other
    return seat


@njit
def draw(logits: np.ndarray, allowed: int, mix: np.ndarray) -> int:
    """Fills `mix` with the softmax over the allowed actions, and draws one."""
    total = 0.0
    for action in range(ACTIONS):
        mix[action] = np.exp(np.float64(logits[action])) if allowed >> action & 1 else 0
        total += mix[action]
    left, drawn = np.random.random(), highest_bit(allowed)
    for action in range(ACTIONS):
        mix[action] /= total
        if 0 <= left < mix[action]:
            drawn = action
        left -= mix[action]
    return drawn


@njit
def _write_secrets(state: State, seat: int, secrets: np.ndarray) -> None:
    """Each team's three best cards, how they compare, and who has the better tanto."""
    for place in range(SECRETS):
        secrets[place] = 0
    best_tanto, best_flor = 0, 0
    for other in range(state.seats):
        start = 3 * ((other ^ seat) & 1)
        for place in range(state.held[other]):
            strength = (state.cards[3 * other + place] >> 2) + 1
            for rank in range(start, start + 3):
                secrets[rank], strength = max(secrets[rank], strength), min(secrets[rank], strength)
        if start:
            secrets[6] = max(secrets[6], state.tanto[other])
        best_tanto = other if state.tanto[other] > state.tanto[best_tanto] else best_tanto
        best_flor = other if state.flor[other] > state.flor[best_flor] else best_flor
    table = 2 * state.trick
    ours = max(secrets[0], state.tops[table + (seat & 1)] + 1)
    theirs = max(secrets[3], state.tops[table + 1 - (seat & 1)] + 1)
    flor = 1 + ((best_flor ^ seat) & 1) if state.flor[best_flor] else 0
    secrets[7] = (3 * state.side + flor) * 2 + ((best_tanto ^ seat) & 1)
    secrets[8] = 9 * state.trick + 3 * np.sign(ours - theirs) + np.sign(secrets[1] - secrets[4]) + 4
    secrets[9] = 3 * np.sign(secrets[1] - secrets[3]) + np.sign(secrets[0] - secrets[4]) + 4


@njit
def _learn(
    steps: Steps, count: int, reward: float, entropy: float, policy: np.ndarray, critic: np.ndarray
) -> None:
    """Goes back through the hand. `reward` is the mano's team's, in points."""
    slopes = steps.slopes[-OUTPUTS:]
    for step in range(count - 1, -1, -1):
        sign, seen, mix = steps.signs[step], steps.features[step], steps.mixes[step]
        expected = steps.critic_units[step, UNITS - OUTPUTS]
        if steps.actions[step] == NONE:
            reward = sign * expected
            continue
        advantage = sign * reward - expected
        reward = TRACE * reward + (1 - TRACE) * sign * expected
        slopes[:] = 0
        slopes[0] = advantage
        backward(critic[WEIGHTS], seen, steps.critic_units[step], steps.slopes, critic[GRADIENT])
        logits = steps.policy_units[step, -OUTPUTS:]
        mean_logit = 0.0
        for action in range(ACTIONS):
            mean_logit += mix[action] * logits[action]
        for action in range(ACTIONS):
            slopes[action] = -mix[action] * (advantage + entropy * (logits[action] - mean_logit))
        slopes[steps.actions[step]] += advantage
        backward(
            policy[WEIGHTS],
            seen[:-SECRETS],
            steps.policy_units[step],
            steps.slopes,
            policy[GRADIENT],
        )
