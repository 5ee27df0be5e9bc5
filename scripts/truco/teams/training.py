"""A training run: its schedule, and the checkpoint from which it resumes."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scripts.truco.chances import SCORES, first_guess, solve
from scripts.truco.teams.compiled import blank_states
from scripts.truco.teams.learning import new_steps, play_matches
from scripts.truco.teams.network import ascend, new_learner, new_weights

BATCH = 100  # matches to a step
CHECKPOINT_STEPS = 500
SOLVE_STEPS = 250

# Each falls geometrically from its first value to its last.
ENTROPY = (0.25, 0.03)  # in points
RATE = (2e-3, 2e-4)


@dataclass
class TeamsRun:
    matches: int
    seed: int

    def _start(self) -> dict[str, np.ndarray]:
        random = np.random.default_rng(self.seed)
        return {
            "step": np.array(0),
            "policy": new_learner(new_weights(random)),
            "critic": new_learner(new_weights(random)),
            "chances": first_guess(),
            "endings": np.zeros((SCORES,) * 4, np.float32),
        }

    def finish(self, checkpoint: Path) -> dict[str, np.ndarray]:
        """Train to the end, from the checkpoint if there is one."""
        saved = dict(np.load(checkpoint)) if checkpoint.exists() else self._start()
        policy, critic = saved["policy"], saved["critic"]
        chances, endings = saved["chances"], saved["endings"]
        states, steps, last = blank_states(), new_steps(), self.matches // BATCH
        for step in range(int(saved["step"]) + 1, last + 1):
            play_matches(
                BATCH,
                self.seed * 1_000_003 + step,
                _between(ENTROPY, step / last),
                policy,
                critic,
                chances,
                endings,
                states,
                steps,
            )
            for learner in (policy, critic):
                ascend(learner, _between(RATE, (step / last) ** 2), step)
            if step % SOLVE_STEPS == 0:
                solve(chances, endings)
                endings *= 0.95  # older hands were played by an older strategy
            if step % CHECKPOINT_STEPS == 0 or step == last:
                saved["step"] = np.array(step)
                _save(saved, checkpoint)
                print(f"{step * BATCH:,} matches, {time.process_time():.0f} s", flush=True)
        return saved


def _between(ends: tuple[float, float], share: float) -> float:
    return float(ends[0] * (ends[1] / ends[0]) ** share)


def _save(arrays: dict[str, np.ndarray], checkpoint: Path) -> None:
    draft = checkpoint.with_suffix(".draft.npz")
    np.savez(draft, **arrays)
    draft.replace(checkpoint)
