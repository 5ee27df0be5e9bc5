"""What a local best response wins from `hard`: `python -m benchmarks.poker_lbr`.

The attacker (Lisy and Bowling, arXiv 1612.07547) knows how the bot plays every hand, and so what it
may hold. It checks and calls until the turn. Then it takes whichever move wins most if the hand is
checked down after it. What it wins is a lower bound on what a perfect rival would.

A hand is scored by what each decision adds to the attacker's expected result, over the bot's whole
range and over many hands of its own. The cards that fall add nothing on average, so they are left
out, and most of the luck with them.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np

from tapete.core.arena import Z_95
from tapete.core.cards import FRENCH
from tapete.core.game import Game
from tapete.core.poker import holes
from tapete.core.poker.bots.history import HandHistory, split_hands
from tapete.core.poker.bots.policy import Policy
from tapete.core.poker.holes import FIRST, SECOND

BLIND, STACK = 20, 2000
SIZES = 0.15, 0.55, 1.2, 2.3, 1000  # pots. Only the all-in is in the solver's tree
TURN = 2
RUNOUTS = 10  # to score a move before the turn; few add noise, but no bias
OWN_HANDS = 100  # that the attacker plays at once. The first is the one that it was dealt
HANDS = 40  # that the bot has to learn from, before it starts afresh
TARGET = 220  # big blinds in 100 hands: half of what it won before any size was blended


def strategy(plan):
    """How often each hole makes each move. The bot's odds are counted, where it would sample."""
    return plan.solved() or plan.trained(plan.ranges.buckets(plan.ranges.view.street), equities)


def runouts(board, random):
    """Every hole's strength on each board that can come, or on a few before the turn."""
    deck = [card for card in FRENCH.cards if card not in board]
    if len(board) < 4:
        endings = [tuple(random.sample(deck, 5 - len(board))) for _ in range(RUNOUTS)]
    else:
        endings = [(card,) for card in deck] if len(board) == 4 else [()]
    return np.array([holes.strengths(board + ending) for ending in endings], np.int32)


def equities(ranges):
    """Of every hole, against the range that the bot gives its rival."""
    weights, won, met = ranges.weights(ranges.view.rivals[0]), 0, 1e-12
    for strengths in runouts(ranges.view.board, ranges.random):
        held, (_, ranks) = strengths > 0, np.unique(strengths, return_inverse=True)
        live, count = weights * held, ranks.max() + 1
        by_card = sum(np.bincount(c * count + ranks, live, 52 * count) for c in (FIRST, SECOND))
        by_card = by_card.reshape(52, count)
        below, totals = by_card.cumsum(axis=1) - by_card / 2, by_card.sum(axis=1)
        beaten = below.sum(axis=0)[ranks] / 2 - below[FIRST, ranks] - below[SECOND, ranks]
        won += held * (beaten + live / 2)
        met += held * (live.sum() - totals[FIRST] - totals[SECOND] + live)
    return won / met


class Attack:
    """One hand. `past` is the events of those that the bot has played before it."""

    def __init__(self, seed, bot_has_button, policy, past):
        self.bot, self.seat, self.policy, self.past = 0, 1, policy, past
        # Seat 1 has the first button. To move it, a hand is folded, which evens the stacks.
        uneven = BLIND // 2 * bot_has_button
        options = {"variant": "holdem", "stack": [STACK - uneven, STACK + uneven], "blinds": BLIND}
        self.game = Game.new("poker", seed, options)
        if bot_has_button:
            self.game.play(self.seat, "fold")
        view = self.game.view(self.seat)
        self.random, self.number, self.board, self.answers = Random(seed), view.number, None, {}
        own = [view.cards, *self.random.choices(holes.HOLES, k=OWN_HANDS - 1)]
        self.own = [holes.number(hole) for hole in own]
        # The chance of each own hand with each of the bot's, given all that both have seen.
        self.chances = np.array([holes.possible(hole) for hole in own], float)
        self.gains = Counter()  # in chips, by round

    def play(self):
        while self.game.to_move and self.game.view(None).number == self.number:
            view = self.game.view(self.game.to_move[0])
            self._see(view.board)
            paid = HandHistory(view.recent).paid
            move, gain = (self._attack if view.seat == self.seat else self._answer)(view, paid)
            self.gains[view.street] += gain
            self.game.play(view.seat, move)

    def _see(self, board):
        if board != self.board:
            self.board, held = board, holes.possible(board)
            self.chances *= held[self.own, None] & held
            leads, met = np.zeros((2, *self.chances.shape), np.int8)
            for strengths in runouts(board, self.random):
                own = strengths[self.own, None]
                both = (own > 0) & (strengths > 0)
                leads += both * ((own > strengths).view(np.int8) - (own < strengths))
                met += both
            self.leads = leads / met.clip(min=1)
        self.chances /= self.chances.sum()
        self.ahead = self.chances * self.leads

    def _attack(self, view, paid):
        """Its move, and what choosing so gains over the better of a call and a fold."""
        stay, lead = "call" if view.owed else "check", self.ahead.sum(axis=1)
        if view.street < TURN:
            return stay, 0
        values = {stay: lead * max(paid)}
        if view.owed:
            values["fold"] = -paid[self.seat] * self.chances.sum(axis=1)
        passive = np.max(list(values.values()), axis=0)
        for total in sorted({view.raise_to(size) for size in SIZES}) if view.raises else ():
            move, trial = f"raise {total}", Game(self.game.record())
            trial.play(self.seat, move)
            self.answers[trial.record().moves] = answer = self._strategy(trial)
            stake = paid[self.seat] - view.players[self.seat].bet + total
            folds = answer["fold"]
            values[move] = self.chances @ folds * paid[self.bot] + self.ahead @ (1 - folds) * stake
        table = np.array(list(values.values()))
        best = table.argmax(axis=0)
        self.chances *= (best == best[0])[:, None]
        return list(values)[best[0]], (table.max(axis=0) - passive).sum()

    def _answer(self, view, paid):
        """The bot's move, and what the attacker gains by all the moves that it might make."""
        foreseen = self.answers.get(self.game.record().moves)
        shares, gain = foreseen or self._strategy(self.game), 0
        for move, share in shares.items():
            lead, chance = self.ahead @ share, self.chances @ share
            if move == "fold" and not foreseen:
                gain += (chance * paid[self.bot] - lead * max(paid)).sum()
            elif move.startswith("raise"):
                value = lead * (paid[self.bot] - view.players[self.bot].bet + int(move.split()[1]))
                if view.street >= TURN:
                    value = np.maximum(value, -paid[self.seat] * chance)
                gain += (value - lead * max(paid)).sum()
        own = [share[holes.number(view.cards)] for share in shares.values()]
        [move] = self.random.choices(list(shares), own)
        self.chances *= shares[move]
        return move, gain

    def _strategy(self, game):
        view = game.view(self.bot)
        return strategy(self.policy.plan(replace(view, events=self.past + view.recent), Random(0)))


def session(seed):
    """The attacks on one bot, from each position in turn."""
    policy, past = Policy(), ()
    for number in range(HANDS):
        attack = Attack(f"{seed}:{number}", number % 2, policy, past)
        attack.play()
        yield attack
        past += tuple(split_hands(attack.game.view(attack.bot).events)[attack.number - 1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=25, help=f"of {HANDS} hands")
    parser.add_argument("--seed", default="measure")
    arguments = parser.parse_args()
    hands = [a.gains for n in range(arguments.sessions) for a in session(f"{arguments.seed}:{n}")]
    won = [100 * gains.total() / BLIND for gains in hands]
    margin = Z_95 * stdev(won) / sqrt(len(won))
    rounds = ", ".join(f"{fmean(100 * g[n] / BLIND for g in hands):.0f}" for n in range(4))
    print(f"It wins {fmean(won):.0f} ± {margin:.0f} big blinds in 100 hands, over {len(won)}")
    print(f"By round: {rounds}. Target: {TARGET} at most. {time.process_time():.0f} s of CPU")
    return int(fmean(won) > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
