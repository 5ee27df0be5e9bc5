"""What a perfect attacker gains in one hand from the strategy for one against one.

The attacker is dealt a hand and knows the strategy. All 7,770 hands that the bot may hold go down
the tree, each weighed by the bot's chance of having played so. The attacker takes the best move
given what it has seen. Its gain is what that is worth, less what playing the strategy is worth,
in hundredths of the match. A strategy that cannot be beaten gives 0.
"""

import argparse
import time
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np

from tapete.core.truco.strategy.duel.clues import every_holding
from tapete.core.truco.strategy.duel.inputs import final_chance, is_live
from tapete.core.truco.strategy.duel.network import DuelNetwork, duel_network
from tapete.core.truco.strategy.duel.rules import ME, deal, legal_actions, play
from tapete.core.truco.strategy.state import ACTIONS, ENVIDO, NONE
from tapete.core.truco.strategy.translate import CARDS

MOST_HANDS = 20_000  # at once; a wider level of the tree is taken in parts


@dataclass(frozen=True)
class Attack:
    strategy: DuelNetwork
    attacker: int  # the value of `Duels.mano` when the attacker is to move
    deviates: bool = True

    def gain(self, own, needs):
        holdings = every_holding()
        holdings = holdings[:, ~np.isin(holdings, own).any(axis=0)]
        count = holdings.shape[1]
        cards = [np.tile(np.array(own)[:, None], count), holdings]
        duels = deal(np.array(cards[:: self.attacker]), needs, falta=min(needs))
        root = duels, np.full(count, 1 / count), np.zeros(count, int)
        return 100 * (self.values(*root) - replace(self, deviates=False).values(*root)).item()

    def values(self, duels, weights, nodes):
        """What each node is worth to the attacker.

        A node is all the hands that look alike to the attacker. They come in order, from 0.
        """
        if len(duels) > MOST_HANDS and (middle := nodes[len(nodes) // 2]):
            halves = np.flatnonzero(nodes < middle), np.flatnonzero(nodes >= middle)
            parts = [self.values(duels.take(h), weights[h], nodes[h] - nodes[h[0]]) for h in halves]
            return np.concatenate(parts)
        attacks = (duels.mano == self.attacker) & self.deviates
        shares, others = legal_actions(duels) * np.float32(attacks), np.flatnonzero(~attacks)
        shares[:, others] = self.strategy.mixes(duels.take(others))
        return self._branches(duels, weights, nodes, shares, attacks).max(axis=1)

    def _branches(self, duels, weights, nodes, shares, attacks):
        """For each node, the worth of each move that the attacker may choose, or else the sum."""
        size = (nodes[-1] + 1) * ACTIONS
        actions, hands = np.nonzero(shares)
        duels, weights = duels.take(hands), weights[hands] * shares[actions, hands]
        branches = nodes[hands] * ACTIONS + actions * attacks[hands]
        card = duels.cards[0, np.minimum(2, actions), np.arange(len(duels))]
        card &= np.where(_suits_matter(duels), -1, ~3).astype(np.int8)
        shown = np.where(actions < ENVIDO, ACTIONS + card, actions)
        play(duels, actions)
        over = duels.over > 0
        chance = final_chance(self.strategy.chances, duels)
        ended = weights * over * (chance if self.attacker == ME else 1 - chance)
        worth = np.bincount(branches, ended, size)
        if len(going := np.flatnonzero(~over)):
            duels, branches = duels.take(going), branches[going]
            heard, hidden = self._heard_and_hidden(duels)
            sights = (branches * 128 + shown[going]) * 64 + heard
            keys, first, same = np.unique(sights << 24 | hidden, True, True)
            _, starts, nodes = np.unique(keys >> 24, True, True)
            below = self.values(duels.take(first), np.bincount(same, weights[going]), nodes)
            worth += np.bincount(branches[first[starts]], below, size)
        return worth.reshape(-1, ACTIONS)

    def _heard_and_hidden(self, duels):
        """The bot's declared tanto, and a number for what it holds, by which equal hands merge."""
        attacks = duels.mano == self.attacker
        duels.swap(attacks)
        hidden = (duels.tanto[0] * is_live(duels)).astype(int)
        for card in np.where(_suits_matter(duels), duels.cards[0], duels.cards[0] >> 2):
            hidden = hidden * 64 + card + 1
        heard = duels.declared[0] + 1
        duels.swap(attacks)
        return heard, hidden


def _suits_matter(duels):
    """The mover's suits bear on the envido, or on what its declared tanto gives away."""
    return is_live(duels) | ((duels.declared[0] != NONE) & (duels.cards[0, 1] != NONE))


def gains(strategy, scores, hands, seed):
    """The attacker is mano in every other hand. The first of the scores is the mano's."""
    random, needs = Random(seed), [15 - points for points in scores]
    for hand in range(hands):
        attack = Attack(strategy, -ME if hand % 2 else ME)
        yield attack.gain(random.sample(sorted(CARDS), 3), needs)


def main():
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.truco_best_response", description=__doc__
    )
    parser.add_argument("scores", nargs="*", default=["0-0", "12-12", "10-13"])
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--network", type=Path, help="a file other than the one that ships")
    parser.add_argument("--seed", default="measure", help="use another when choosing settings")
    arguments = parser.parse_args()
    strategy = DuelNetwork.read(arguments.network) if arguments.network else duel_network()
    for score in arguments.scores:
        start, scores = time.process_time(), map(int, score.split("-"))
        found = list(gains(strategy, scores, arguments.hands, arguments.seed))
        margin, seconds = 1.96 * stdev(found) / sqrt(len(found)), time.process_time() - start
        print(f"{score:6}{fmean(found):.2f} ± {margin:.2f} points a hand, in {seconds:.0f} s")


if __name__ == "__main__":
    main()
