"""The trained network, and the mix of actions that it gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import IO

import numpy as np

from tapete.core.truco.strategy.duel.inputs import inputs
from tapete.core.truco.strategy.duel.rules import Array, Duels
from tapete.core.truco.strategy.duel.sensible import sensible_actions

FILE_NAME = "network.npz"
RARE = 0.01  # an action this much less likely than the favourite is left out
AT_ONCE = 4096  # hands, so that a layer stays in the processor's cache


def forward(layers: Sequence[Array], first: Array) -> list[Array]:
    """Every layer's units, from the inputs to the outputs."""
    units = [first]
    for layer in layers[:-1]:
        level = layer @ units[-1]
        np.maximum(level, 0, out=level)
        level[-1] = 1  # the next layer's biases
        units.append(level)
    return [*units, layers[-1] @ units[-1]]


def softmax(logits: Array, allowed: Array, rare: float = 0.0) -> Array:
    logits = logits - np.float32(1e4) * ~allowed
    weights: Array = np.exp(np.maximum(-60, logits - logits.max(axis=0))) * allowed
    weights *= weights >= rare
    return np.asarray(weights / weights.sum(axis=0))


@dataclass(frozen=True)
class DuelNetwork:
    layers: Sequence[Array]
    chances: Array  # of the match for the next mano, by what it and its rival lack

    @classmethod
    def read(cls, file: IO[bytes]) -> "DuelNetwork":
        chances, *layers = (array.astype(np.float32) for array in np.load(file).values())
        return cls(layers, chances)

    def write(self, file: IO[bytes]) -> None:
        layers = (layer.astype(np.float16) for layer in self.layers)
        np.savez_compressed(file, self.chances, *layers)

    def logits(self, duels: Duels) -> Array:
        return forward(self.layers, inputs(self.chances, duels))[-1]

    def mixes(self, duels: Duels, rare: float = RARE) -> Array:
        """How often the mover takes each action: a row for each."""
        allowed = sensible_actions(duels)
        mixes = allowed.astype(np.float32)
        choices = np.flatnonzero(allowed.sum(axis=0) > 1)
        for start in range(0, len(choices), AT_ONCE):
            hands = choices[start : start + AT_ONCE]
            mixes[:, hands] = softmax(self.logits(duels.take(hands)), allowed[:, hands], rare)
        return mixes


@cache
def duel_network() -> DuelNetwork:
    with files(__package__).joinpath(FILE_NAME).open("rb") as file:
        return DuelNetwork.read(file)
