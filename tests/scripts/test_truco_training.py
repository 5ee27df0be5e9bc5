"""The trainers' arithmetic. That for teams runs uncompiled, since compiling takes a minute."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from scripts.truco.duel import training
from scripts.truco.duel.dealing import any_hands
from scripts.truco.duel.optimiser import Learner
from scripts.truco.duel.rare_bets import RareBets
from tapete.core.truco.strategy.duel.network import forward
from tapete.core.truco.strategy.state import TRUCO

GRADIENT_CHECK = """
import numpy as np
from scripts.truco.teams.network import OUTPUTS, SIZE, UNITS, backward, forward, new_weights

random = np.random.default_rng(0)
weights, seen = new_weights(random).astype(float), random.integers(0, 9, 12)
units, slopes, gradient = np.zeros(UNITS), np.zeros(UNITS), np.zeros(SIZE)
slopes[-OUTPUTS:] = wanted = random.standard_normal(OUTPUTS)
before = forward(weights, seen, units) @ wanted
backward(weights, seen, units, slopes, gradient)
nudge = 1e-7 * random.standard_normal(SIZE)
print((forward(weights + nudge, seen, units) @ wanted - before) / (gradient @ nudge))
"""


def printed(program):
    environment, root = {"NUMBA_DISABLE_JIT": "1"}, Path(__file__).parents[2]
    return float(
        subprocess.check_output([sys.executable, "-c", program], env=environment, cwd=root)
    )


def test_the_gradient_predicts_what_a_small_nudge_does():
    assert printed(GRADIENT_CHECK) == pytest.approx(1, abs=0.01)


def test_the_gradient_for_one_against_one_does_too():
    random = np.random.default_rng(0)
    learner = Learner([6, 5, 4, 3], 0.5, random)
    seen, wanted = random.standard_normal((6, 9)), random.standard_normal((3, 9))
    learner.add_gradient(units := forward(learner.layers, seen), wanted)
    nudges = [1e-7 * random.standard_normal(layer.shape) for layer in learner.layers]
    nudged = forward([*map(np.add, learner.layers, nudges)], seen)
    expected = sum(map(np.vdot, learner._gradients, nudges))
    assert np.vdot(nudged[-1] - units[-1], wanted) == pytest.approx(expected, rel=0.01)


def test_a_run_that_is_stopped_and_resumed_gives_the_same_network(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "BATCH", 50)
    monkeypatch.setattr(training, "CHECKPOINT_STEPS", 2)
    straight = training.DuelRun(1).finish(150, tmp_path / "straight")
    stopped = training.DuelRun(1).finish(100, tmp_path / "stopped")
    resumed = training.DuelRun(2).finish(150, tmp_path / "stopped")
    np.testing.assert_equal(resumed.layers, straight.layers)
    assert (stopped.layers[0] != straight.layers[0]).any()


def test_a_rare_bet_gains_weight_and_still_says_the_same_of_the_cards():
    duels = any_hands(1, np.random.default_rng(0)).take(np.zeros(4000, int))
    actions, weights = np.repeat([TRUCO, 0], 2000), np.tile([0.01, 0.03], 2000)
    bets, cards = RareBets().evened(weights, duels, actions).reshape(2, -1)
    assert bets[:2] == pytest.approx([0.5, 1.5], rel=0.03)
    assert list(cards[:2]) == [0.01, 0.03]
