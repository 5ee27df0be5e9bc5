"""The network for teams, run in pure Python.

A row of weights is packed into one big integer, with a lane of bits for each unit. Adding two
such integers adds all their lanes at once, which is many times faster than a loop. Integers also
give the same answers on every machine.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import getitem
from struct import Struct

import msgspec

from tapete.core.truco.strategy.features import FEATURE_VALUES

FILE_NAME = "teams.json"

# What a weight of 1 is stored as: in the first layer, and in the other two.
INPUT_SCALE, WEIGHT_SCALE = 128, 1024

Rows = list[list[int]]


class Weights(msgspec.Struct):
    """A network's file, which `python -m scripts.truco teams` writes."""

    inputs: list[dict[int, list[int]]]  # for each feature, a row for each value met in training
    middle: Rows  # the last row holds the biases
    last: Rows
    chances: list[list[float]]  # of the match for the next mano, by what it and its rivals lack


class _Lanes:
    """Converts between a row of signed numbers and one integer."""

    def __init__(self, count: int, code: str) -> None:
        self._layout = Struct(f"<{count}{code}")
        width = 8 * self._layout.size // count
        self._signs = sum(1 << (width * lane + width - 1) for lane in range(count))

    def pack(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._layout.pack(*row), "little") ^ self._signs) - self._signs

    def unpack(self, total: int) -> tuple[int, ...]:
        bits = (total + self._signs) ^ self._signs
        return self._layout.unpack(bits.to_bytes(self._layout.size, "little"))


class _Dense:
    def __init__(self, rows: Rows, code: str, scale_below: int) -> None:
        self._lanes = _Lanes(len(rows[0]), code)
        *self._rows, biases = map(self._lanes.pack, rows)
        self._biases = biases * scale_below

    def above(self, below: Sequence[int]) -> tuple[int, ...]:
        terms = [level * row for level, row in zip(below, self._rows, strict=True) if level > 0]
        return self._lanes.unpack(sum(terms, self._biases))


class Network:
    def __init__(self, weights: Weights) -> None:
        self.chances = weights.chances
        self._lanes = _Lanes(len(weights.middle) - 1, "h")
        self._inputs = [
            [self._lanes.pack(rows[at]) if at in rows else 0 for at in range(FEATURE_VALUES)]
            for rows in weights.inputs
        ]
        self._middle = _Dense(weights.middle, "i", INPUT_SCALE)
        self._last = _Dense(weights.last, "q", INPUT_SCALE * WEIGHT_SCALE)

    def logits(self, features: Sequence[int]) -> list[float]:
        """How much it likes each action."""
        first = self._lanes.unpack(sum(map(getitem, self._inputs, features)))
        scale = INPUT_SCALE * WEIGHT_SCALE**2
        return [level / scale for level in self._last.above(self._middle.above(first))]


@cache
def network() -> Network:
    stored = files(__package__).joinpath(FILE_NAME).read_bytes()
    return Network(msgspec.json.decode(stored, type=Weights))
