"""A network's gradient, and SOAP (Vyas et al., arXiv 2409.11321) to follow it.

SOAP is Adam along the axes on which a layer's gradients are independent. The inputs here overlap
a great deal, so it needs far fewer hands than Adam does.
"""

from itertools import pairwise

import numpy as np

from tapete.core.truco.strategy.duel.rules import Array

MEMORY = 0.99  # of the running squares of the gradients
NEW_AXES = 40  # steps


class Learner:
    def __init__(self, sizes: list[int], momentum: float, random: np.random.Generator) -> None:
        self.layers = [
            (random.standard_normal((above, below)) / np.sqrt(below)).astype(np.float32)
            for below, above in pairwise(sizes)
        ]
        self.layers[-1] *= 0.01
        self._optimisers = [_Soap(layer.shape, momentum) for layer in self.layers]
        self._gradients = [np.zeros_like(layer) for layer in self.layers]

    def add_gradient(self, units: list[Array], slopes: Array) -> None:
        """`units` come from `forward`, and `slopes` say which way the outputs should go."""
        for depth in reversed(range(len(self.layers))):
            self._gradients[depth] += slopes @ units[depth].T
            if depth:
                slopes = self.layers[depth].T @ slopes
                slopes *= units[depth] > 0
                slopes[-1] = 0

    def ascend(self, rate: float, decay: float) -> None:
        for layer, gradient, soap in zip(
            self.layers, self._gradients, self._optimisers, strict=True
        ):
            layer += rate * (soap.direction(gradient) - decay * layer)
            gradient[:] = 0


class _Soap:
    def __init__(self, shape: tuple[int, ...], momentum: float) -> None:
        self._momentum, self._steps = momentum, 0
        self._mean, self._square = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in shape]

    def direction(self, gradient: Array) -> Array:
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - MEMORY) * (side @ side.T - spread)
        if self._steps % NEW_AXES == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ gradient @ right
        self._mean += (1 - self._momentum) * (turned - self._mean)
        self._square += (1 - MEMORY) * (turned**2 + 1e-12 - self._square)
        size = np.sqrt(self._square / (1 - MEMORY**self._steps))
        return left @ (self._mean / (size + 1e-3 * size.mean())) @ right.T

    def _turn_axes(self) -> None:
        axes = [
            np.linalg.eigh(spread.astype(np.float64))[1].astype(np.float32)
            for spread in self._spreads
        ]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ right.T**2
        self._axes = axes
