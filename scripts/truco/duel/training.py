"""A training run: its schedule, and the checkpoint from which it resumes."""

import pickle
import time
from pathlib import Path

import numpy as np

from scripts.truco.chances import first_guess
from scripts.truco.duel.dealing import any_hands
from scripts.truco.duel.optimiser import Learner
from scripts.truco.duel.rare_bets import RareBets
from scripts.truco.duel.self_play import critic_inputs, learn_from
from tapete.core.truco.strategy.duel.inputs import inputs
from tapete.core.truco.strategy.duel.network import DuelNetwork
from tapete.core.truco.strategy.duel.rules import Array
from tapete.core.truco.strategy.state import ACTIONS

BATCH = 2048  # hands to a step
CHECKPOINT_STEPS = 250
POLICY_LAYERS, CRITIC_LAYERS = (160, 128, 80), (112, 64)

# These fall with the steps taken, not with those left, so a longer run carries on a shorter one.
ENTROPY, LEAST_ENTROPY = 0.2, 0.05  # in points; with less, the strategy is easier to exploit
POLICY_RATE, CRITIC_RATE = 2e-3, 3e-3
COOLING_STEPS = 400

DECAY = 0.01
AVERAGED = 0.15  # the network that ships is the mean over about this share of the last steps


class DuelRun:
    def __init__(self, seed: int) -> None:
        self._step = 0
        self._random = random = np.random.default_rng(seed)
        self._chances = first_guess().astype(np.float32)
        self._hands_at = np.zeros(self._chances.size)
        seen = inputs(self._chances, duels := any_hands(1, random))
        known = critic_inputs(self._chances, duels, seen)
        self._policy = Learner([len(seen), *POLICY_LAYERS, ACTIONS], 0.5, random)
        self._critic = Learner([len(known), *CRITIC_LAYERS, ACTIONS], 0.8, random)
        self._rare_bets = RareBets()
        self._average = [layer.copy() for layer in self._policy.layers]

    def finish(self, hands: int, checkpoint: Path) -> DuelNetwork:
        """Train up to that many hands, from the checkpoint if there is one."""
        run = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else self
        while run._step < hands // BATCH:
            run._advance()
            if run._step % CHECKPOINT_STEPS == 0:
                draft = checkpoint.with_suffix(".draft")
                draft.write_bytes(pickle.dumps(run))
                draft.replace(checkpoint)
                print(f"{run._step * BATCH:,} hands, {time.process_time():.0f} s", flush=True)
        return DuelNetwork(run._average, run._chances)

    def _advance(self) -> None:
        self._step += 1
        heat, warmth = (1 + self._step / COOLING_STEPS) ** -0.5, min(1, self._step / 30)
        duels = any_hands(BATCH, self._random)
        scores = np.ravel_multi_index(tuple(duels.needs), self._chances.shape)
        # Entropy falls more slowly than the policy's rate, or the strategy goes round in circles.
        entropy = max(LEAST_ENTROPY, ENTROPY * heat**0.75)
        results = learn_from(
            duels, self._policy, self._critic, self._chances, entropy, self._rare_bets, self._random
        )
        self._policy.ascend(warmth * POLICY_RATE * heat, DECAY)
        self._critic.ascend(warmth * CRITIC_RATE * heat**0.5, DECAY)
        newest = min(1, 1 / (AVERAGED * self._step))
        for mean, layer in zip(self._average, self._policy.layers, strict=True):
            mean += newest * (layer - mean)
        self._learn_chances(scores, results, newest)

    def _learn_chances(self, scores: Array, results: Array, newest: float) -> None:
        """Each score's chance is the mean result of its recent hands."""
        chances, size = self._chances.reshape(-1), self._chances.size
        self._hands_at = (1 - newest) * self._hands_at + np.bincount(scores, minlength=size)
        chances += np.bincount(scores, results - chances[scores], size) / (self._hands_at + 100)
        np.clip(chances, 0, 1, out=chances)
