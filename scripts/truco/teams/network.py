"""A network of two hidden layers over one-hot features, with its gradient and its optimiser.

All its weights are one flat array, so that a gradient or a checkpoint is one too.
"""

import numpy as np
from numba import float32, njit, uint64

from tapete.core.truco.strategy.features import FEATURE_VALUES

MOST_FEATURES = 56
FIRST, SECOND, OUTPUTS = 128, 64, 16
INPUTS = MOST_FEATURES * FEATURE_VALUES
UNITS = FIRST + SECOND + OUTPUTS

# Where each part starts. The upper layers have a row for each unit, so every loop is a long one.
MIDDLE = INPUTS * FIRST
LAST = MIDDLE + SECOND * FIRST
BIASES = LAST + OUTPUTS * SECOND
SIZE = BIASES + SECOND + OUTPUTS

kernel = njit(fastmath=True, error_model="numpy")
inlined = njit(fastmath=True, error_model="numpy", forceinline=True)


def new_weights(random: np.random.Generator) -> np.ndarray:
    lengths = np.diff([0, MIDDLE, LAST, BIASES, SIZE])
    scales = np.repeat([0.05, 0.12, 0.01, 0], lengths)
    return (random.standard_normal(SIZE) * scales).astype(np.float32)


@inlined
def _add(
    target: np.ndarray, to: int, source: np.ndarray, at: int, count: int, times: float
) -> None:
    """Unsigned indexes spare numba its check for negative ones, which would stop it vectorising."""
    for offset in range(uint64(count)):
        target[uint64(to) + offset] += times * source[uint64(at) + offset]


@inlined
def _dot(first: np.ndarray, at: int, second: np.ndarray, start: int, count: int) -> float:
    total = float32(0)
    for offset in range(uint64(count)):
        total += first[uint64(at) + offset] * second[uint64(start) + offset]
    return total


@kernel
def forward(weights: np.ndarray, features: np.ndarray, units: np.ndarray) -> np.ndarray:
    """Fills in every unit, for `backward`, and returns the outputs."""
    for unit in range(FIRST):
        units[unit] = 0
    for feature in range(len(features)):
        row = feature * FEATURE_VALUES + features[feature]
        _add(units, 0, weights, row * FIRST, FIRST, float32(1))
    for unit in range(FIRST):
        units[unit] = max(units[unit], float32(0))
    for unit in range(SECOND):
        level = weights[BIASES + unit] + _dot(weights, MIDDLE + unit * FIRST, units, 0, FIRST)
        units[FIRST + unit] = max(level, float32(0))
    for unit in range(OUTPUTS):
        level = _dot(weights, LAST + unit * SECOND, units, FIRST, SECOND)
        units[FIRST + SECOND + unit] = level + weights[BIASES + SECOND + unit]
    return units[-OUTPUTS:]


@kernel
def backward(
    weights: np.ndarray,
    features: np.ndarray,
    units: np.ndarray,
    slopes: np.ndarray,
    gradient: np.ndarray,
) -> None:
    """Adds to `gradient`. `slopes` is laid out like `units`, with the outputs' filled in."""
    for unit in range(FIRST + SECOND):
        slopes[unit] = 0
    for unit in range(OUTPUTS):
        slope = slopes[FIRST + SECOND + unit]
        if slope != 0:
            gradient[BIASES + SECOND + unit] += slope
            _add(gradient, LAST + unit * SECOND, units, FIRST, SECOND, slope)
            _add(slopes, FIRST, weights, LAST + unit * SECOND, SECOND, slope)
    for unit in range(SECOND):
        if units[FIRST + unit] > 0:
            slope = slopes[FIRST + unit]
            gradient[BIASES + unit] += slope
            _add(gradient, MIDDLE + unit * FIRST, units, 0, FIRST, slope)
            _add(slopes, 0, weights, MIDDLE + unit * FIRST, FIRST, slope)
    for unit in range(FIRST):
        slopes[unit] = slopes[unit] if units[unit] > 0 else float32(0)
    for feature in range(len(features)):
        row = feature * FEATURE_VALUES + features[feature]
        _add(gradient, row * FIRST, slopes, 0, FIRST, float32(1))


# The rows of a learner: its weights, their gradient, Adam's two moments, and a running average.
WEIGHTS, GRADIENT, MOMENTUM, VARIANCE, AVERAGE = range(5)


def new_learner(weights: np.ndarray) -> np.ndarray:
    learner = np.zeros((5, SIZE), np.float32)
    learner[WEIGHTS] = learner[AVERAGE] = weights
    return learner


@kernel
def ascend(learner: np.ndarray, rate: float, step: int) -> None:
    """One step of Adam up the gradient, which it then clears."""
    size = float32(rate * np.sqrt(1 - 0.998**step) / (1 - 0.8**step))
    weights, gradient, momentum = learner[WEIGHTS], learner[GRADIENT], learner[MOMENTUM]
    variance, average = learner[VARIANCE], learner[AVERAGE]
    for index in range(SIZE):
        # The tiny term keeps unused weights' moments from decaying into slow, subnormal floats.
        slope = gradient[index] + float32(1e-12)
        momentum[index] += float32(0.2) * (slope - momentum[index])
        variance[index] += float32(0.002) * (slope * slope - variance[index])
        weights[index] += size * momentum[index] / (np.sqrt(variance[index]) + float32(0.05))
        average[index] += float32(0.004) * (weights[index] - average[index])
        gradient[index] = 0
