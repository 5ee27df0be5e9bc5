"""Estimates for a hand one against one.

Every holding that the rival may have goes down the tree of a strategy's moves. While the
branches are few, all are followed and the result is exact. Past that, several copies each follow
an evenly spread sample of them, and how far the copies differ gives the error.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from random import Random

import numpy as np

from tapete.core.truco.strategy.duel.inputs import is_live
from tapete.core.truco.strategy.duel.network import duel_network
from tapete.core.truco.strategy.duel.rules import ME, Array, Duels, play, side_leader
from tapete.core.truco.strategy.hidden import HiddenCards, World
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.state import ACTIONS, CLOSED, FLOR_PENDING
from tapete.core.truco.values.estimate import Estimate, Gap, Guesses
from tapete.core.truco.values.match_chance import MatchChance
from tapete.core.truco.values.ranges import Range, Stage, Strategy, holdings_of
from tapete.core.truco.values.solver.stages import solved_stages

MOST_EXACT = 3000  # branches at once
COPIES, BRANCHES = 12, 48  # in a round, each copy follows about this many for each action
VALE_CUATRO = 4


class DuelEstimate(Estimate):
    def __init__(self, seen: SeenHand, *, solves: bool = True) -> None:
        """If it `solves`, an equilibrium takes the network's place from the second trick on."""
        super().__init__(seen)
        self._random, self._payoffs = _generator(self.seed), _payoffs(self.match, seen)
        holdings, weights = _rivals_holdings(seen)
        rival = Range(seen, 1 - seen.place, holdings, weights, seen.own)
        stages = [Stage(duel_network(), seen.made)]
        if solves and seen.state.trick:
            stages = list(solved_stages(seen, tuple(holdings[:, 0]), self._payoffs))
        for stage in stages:
            rival.follow(stage)
        self.strategy = stages[-1].strategy
        # Like holdings sit together, so that an evenly spread sample meets every kind.
        duels, strengths = rival.duels, rival.held >> 2
        order = np.lexsort([strengths[:2].sum(axis=0), is_live(duels) * (duels.tanto[1] // 2)])
        self._duels, self._weights = duels.take(order), rival.weights[order]
        self._totals, self._rounds = np.zeros((ACTIONS, COPIES)), np.zeros(ACTIONS)

    def refine(self, actions: Collection[int]) -> None:
        for denies in {action in self.denials for action in actions}:
            duels = replace(self._duels, flor=self._duels.flor * np.array([[not denies], [True]]))
            first = np.zeros((ACTIONS, len(duels)))
            first[[action for action in actions if (action in self.denials) == denies]] = 1
            self._totals += _walk(
                duels, self._weights, first, self.strategy, self._payoffs, self._random
            )
        self._rounds[list(actions)] += 1

    def chance(self, action: int) -> float:
        return float(self._totals[action].mean() / self._rounds[action])

    def gap(self, better: int, worse: int) -> Gap:
        first, second = (self._totals[action] / self._rounds[action] for action in (better, worse))
        gaps = first - second
        return Gap(float(gaps.mean()), float(gaps.std(ddof=1) / np.sqrt(COPIES)))

    def guesses(self) -> Guesses:
        duels = self._duels
        points = np.where(duels.side == FLOR_PENDING, duels.flor[1], duels.tanto[1])
        return Guesses(self._weights, points, duels.cards[1, 0] >> 2, side_leader(duels) == ME)

    def wins_tricks(self, card: int | None = None) -> Array:
        duels, same = self._without_calls
        hands, wins = np.arange(len(duels)), np.zeros(len(duels), bool)
        duels, needed = duels.take(hands), self.seen.view.needs[0]
        while len(duels):
            actions = duel_network().mixes(duels).argmax(axis=0)
            play(duels, actions if card is None else np.full_like(actions, card))
            wins[hands] = duels.needs_by_place[self.seen.place] < needed
            going = np.flatnonzero(duels.over == 0)
            duels, hands, card = duels.take(going), hands[going], None
        return wins[same]

    def replies(self, action: int) -> Array:
        duels = self._duels.take(np.arange(len(self._duels)))
        play(duels, np.full(len(duels), action))
        return self.strategy.mixes(duels)

    @cached_property
    def _without_calls(self) -> tuple[Duels, Array]:
        """One hand for each set of strengths, with nothing left to call, and which is whose."""
        strengths = self._duels.cards[1] >> 2
        _, first, same = np.unique(strengths, True, True, axis=1)
        duels = self._duels.take(first)
        duels.value[:], duels.truco_pending[:], duels.flor[:] = VALE_CUATRO, 0, 0
        duels.side[is_live(duels)] = CLOSED
        duels.swap(duels.turn != ME)
        return duels, same.ravel()


def worth_of_duel_deal(seen: SeenHand, dealt: World | None) -> float:
    """The chance of the match after a hand of sound play. With no deal, only one seat's counts."""
    holdings, weights = _rivals_holdings(seen)
    if dealt:
        holdings, weights = np.array(dealt[1 - seen.place])[:, None], np.ones(1)
    duels, network = Range(seen, 1 - seen.place, holdings, weights, seen.own).duels, duel_network()
    payoffs, random = _payoffs(MatchChance(seen.view), seen), _generator(str(seen.own))
    chances = _walk(duels, weights, network.mixes(duels), network, payoffs, random)
    return float(chances.mean(axis=1).sum())


def _generator(seed: str) -> np.random.Generator:
    return np.random.default_rng(Random(seed).getrandbits(64))


def _payoffs(match: MatchChance, seen: SeenHand) -> Array:
    """The seat's chance, by what the mano and the other lack once the hand is over."""
    first, second = (range(need + 1) for need in seen.opening(seen.stand_ins).needs)
    return np.array([[match.lacking(manos, others) for others in second] for manos in first])


def _rivals_holdings(seen: SeenHand) -> tuple[Array, Array]:
    rival = 1 - seen.place
    return holdings_of(seen, rival, seen.played[rival], HiddenCards(seen).deck)


def _walk(
    duels: Duels,
    weights: Array,
    first: Array,
    strategy: Strategy,
    payoffs: Array,
    random: np.random.Generator,
) -> Array:
    """What each first action adds to the mean payoff, by copy. `first` has their shares.

    Points count as they are scored, so leaving a branch out blurs only what is still to come.
    """
    actions, hands = np.nonzero(first)
    openers, weights = actions, weights[hands] * first[actions, hands]
    copies: Array | None = None
    totals, before = np.zeros((ACTIONS, COPIES)), np.zeros(len(duels))
    while len(hands):
        duels = duels.take(hands)
        play(duels, actions)
        after = payoffs[*duels.needs_by_place]
        gains = weights * (after - before[hands])
        if copies is None:
            totals += np.bincount(openers, gains, ACTIONS)[:, None]
        else:
            totals += np.bincount(openers * COPIES + copies, gains, totals.size).reshape(-1, COPIES)
        going = np.flatnonzero(duels.over == 0)
        if copies is None and len(going) > MOST_EXACT:
            copies, going = np.arange(COPIES).repeat(len(going)), np.tile(going, COPIES)
        elif copies is not None:
            copies = copies[going]
        weights, openers = weights[going], openers[going]
        if copies is not None:
            # The more an unanswered side bet stakes, the more of its branches are followed.
            branches = BRANCHES * (1.0 + np.minimum(duels.stake * duels.side_pending, 12))
            odds = np.minimum(1, weights * branches[going])
            kept = _thin(odds, openers, copies, random)
            going, openers, copies = going[kept], openers[kept], copies[kept]
            weights = weights[kept] / odds[kept]
        duels, before = duels.take(going), after[going]
        shares = strategy.mixes(duels)
        actions, hands = np.nonzero(shares)
        weights, openers = weights[hands] * shares[actions, hands], openers[hands]
        copies = None if copies is None else copies[hands]
    return totals


def _thin(odds: Array, openers: Array, copies: Array, random: np.random.Generator) -> Array:
    """The branches to keep, each with its odds, evenly spaced.

    Within a copy all first actions have the same luck, which sharpens the gaps between them.
    """
    groups = (copies * ACTIONS + openers).astype(np.int16)
    order = np.argsort(groups, kind="stable")
    odds, sums = odds[order], np.bincount(groups, odds)
    ends = odds.cumsum() - (sums.cumsum() - sums)[groups[order]]
    ends += random.random(COPIES)[copies[order]]
    return np.asarray(order[np.floor(ends) > np.floor(ends - odds)])
