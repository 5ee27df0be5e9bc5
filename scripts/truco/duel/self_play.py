"""Regularised policy gradients in self-play. A hand's reward is the match's chance after it.

A critic that sees both hands values every action, and what really happens corrects it (Retrace,
Munos et al., arXiv 1606.02647). The policy never sees the rival's cards.
"""

from dataclasses import dataclass

import numpy as np

from scripts.truco.duel.optimiser import Learner
from scripts.truco.duel.rare_bets import RareBets
from tapete.core.truco.strategy.duel.inputs import (
    ROUGH_TANTOS,
    STRENGTHS,
    chance_at,
    encode,
    final_chance,
    inputs,
    is_live,
    standing,
)
from tapete.core.truco.strategy.duel.network import forward, softmax
from tapete.core.truco.strategy.duel.rules import ME, Array, Duels, play, side_leader
from tapete.core.truco.strategy.duel.sensible import sensible_actions, wasteful_cards
from tapete.core.truco.strategy.state import ACCEPT, ENVIDO_PENDING

CURIOSITY = 0.7  # moves are tried by their share to this power, so rare ones are learnt too
TRACE = 0.8  # how far a result is trusted over the critic's opinion of the next decision
THRIFT = 3.0  # where it makes no difference, a wasteful card is e to this power times rarer
BIG_FALTA, SAFE_TANTO = 10, 30
CAUTION = 2.0  # paying a big falta is e to this power times rarer for each unit of shortfall
STEADYING = 0.5  # more entropy for each point at stake, or bluffs swing wildly
MOST_STAKE = 6  # a larger side bet gets no more than this one
FLOOR = 1e-4  # in points: the push that keeps an action from dying out


@dataclass
class _Decisions:
    """One decision in each of some hands, kept until their results are known."""

    hands: Array
    is_mano: Array
    now: Array  # values are counted from this chance of the match, in units of `point`
    point: Array
    mixes: Array
    tried: Array  # the mixes that were really drawn from
    wasteful: Array
    shortfall: Array
    stakes: Array
    actions: Array
    weights: Array  # they undo the rival's curiosity, which would mislead about its cards
    policy_units: list[Array]
    critic_units: list[Array]


def critic_inputs(chances: Array, duels: Duels, seen: Array) -> Array:
    mine, theirs = np.where(duels.table >= 0, duels.table, duels.cards[:, 0] >> 2)
    ours, others = duels.cards >> 2
    live, leader = is_live(duels), side_leader(duels)
    scales = [
        *((strength, STRENGTHS[1:]) for strength in others),
        *((own - other, (0, 1)) for own in ours for other in others),
        (mine - theirs, (0, 1)),
        *((duels.table[0] - other, (0, 1)) for other in others),
        (duels.tanto[1] * live, (*ROUGH_TANTOS[1:], 25, 27, 29, 31)),
        (leader * live, (0, 1)),
        (duels.flor[1], (1, 30)),
    ]
    now, point = standing(chances, duels)
    stakes = np.array([duels.stake * duels.side_pending, duels.falta * live])
    needs = duels.needs[:, None] - stakes * np.array([leader == ME, leader != ME])[:, None]
    showdowns = (chance_at(chances, duels.mano, *needs) - now) / point
    return np.concatenate([seen[:-1], encode(scales, showdowns / 4)])


def _shortfall(duels: Duels) -> Array:
    """How far the tanto is from a safe one, in answer to a big falta.

    In self-play that call is a great tanto or a bluff, so any middling one would do to pay it.
    People call it honestly, so a small charge on the shortfall makes the best ones pay first.
    """
    big = (duels.side == ENVIDO_PENDING) & (duels.stake >= BIG_FALTA)
    return big * np.clip(SAFE_TANTO - duels.tanto[0], 0, 6)


def _stakes(duels: Duels) -> Array:
    """Of the side bet that is being answered, or else the hand's. The first trick counts less."""
    hand = duels.value + duels.truco_pending - (duels.trick == 0)
    return np.where(duels.side_pending, np.minimum(MOST_STAKE, duels.stake), hand)


def learn_from(
    duels: Duels,
    policy: Learner,
    critic: Learner,
    chances: Array,
    entropy: float,
    rare_bets: RareBets,
    random: np.random.Generator,
) -> Array:
    """Plays the hands, adds to both gradients, and returns what each was worth to its mano."""
    history, results = _play_out(duels, policy, critic, chances, rare_bets, random)
    for step in reversed(history):
        columns = np.arange(len(step.hands))
        taken, values = (step.actions, columns), step.critic_units[-1]
        result = np.where(step.is_mano, results[step.hands], 1 - results[step.hands])
        surprise = (result - step.now) / step.point - values[taken]
        slopes = np.zeros_like(values)
        slopes[taken] = surprise
        critic.add_gradient(step.critic_units, slopes)

        expected = (step.mixes * values).sum(axis=0)
        expected += TRACE * step.mixes[taken] / step.tried[taken] * surprise
        chance = step.now + step.point * expected
        results[step.hands] = np.where(step.is_mano, chance, 1 - chance)

        shares = step.mixes + 1e-9
        gains = values + np.minimum(20, FLOOR / shares)
        temperature = entropy * (1 + np.float32(STEADYING) * step.stakes)
        gains -= temperature * (np.log(shares) + np.float32(THRIFT) * step.wasteful)
        gains[ACCEPT] -= np.float32(entropy * CAUTION) * step.shortfall
        gains[taken] += surprise / np.maximum(0.01, step.tried[taken])
        slopes = step.tried * (gains - (step.tried * gains).sum(axis=0))
        policy.add_gradient(step.policy_units, slopes * step.weights)
    return results


def _play_out(
    duels: Duels,
    policy: Learner,
    critic: Learner,
    chances: Array,
    rare_bets: RareBets,
    random: np.random.Generator,
) -> tuple[list[_Decisions], Array]:
    history, hands = [], np.arange(len(duels))
    results, weights = np.zeros(len(duels), np.float32), np.ones((2, len(duels)), np.float32)
    while len(duels):
        allowed = sensible_actions(duels)
        actions = allowed.argmax(axis=0)
        if len(choices := np.flatnonzero(allowed.sum(axis=0) > 1)):
            choosing = duels.take(choices)
            seen = inputs(chances, choosing)
            units = forward(policy.layers, seen)
            mixes = softmax(units[-1], allowed[:, choices])
            tried = softmax(CURIOSITY * units[-1], allowed[:, choices])
            tried = rare_bets.widened(tried, allowed[:, choices])
            ends = tried.cumsum(axis=0)
            actions[choices] = drawn = (ends > random.random(len(choices)) * ends[-1]).argmax(0)
            at, is_mano = hands[choices], choosing.mano == ME
            history.append(
                _Decisions(
                    at,
                    is_mano,
                    *standing(chances, choosing),
                    mixes,
                    tried,
                    wasteful_cards(choosing),
                    _shortfall(choosing),
                    _stakes(choosing),
                    drawn,
                    weights[1 * is_mano, at],
                    units,
                    forward(critic.layers, critic_inputs(chances, choosing, seen)),
                )
            )
            taken = drawn, np.arange(len(at))
            ratios = rare_bets.evened(mixes[taken] / tried[taken], choosing, drawn)
            weights[1 * ~is_mano, at] *= ratios
        play(duels, actions)
        results[hands] = final_chance(chances, duels)
        going = np.flatnonzero(duels.over == 0)
        duels, hands = duels.take(going), hands[going]
    return history, results
