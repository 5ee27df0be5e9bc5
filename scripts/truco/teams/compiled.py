"""Lets numba compile the strategy's own modules. There a State is a numpy record."""

from dataclasses import asdict
from inspect import getmembers, isfunction
from types import ModuleType

import numpy as np
from numba.extending import register_jitable

from tapete.core.truco.strategy import features, rules, sensible
from tapete.core.truco.strategy.state import State


def allow_compiling(*modules: ModuleType) -> None:
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(function)


def blank_states() -> np.ndarray:
    """Two new States: one to play on, and one to reset it from."""
    fields = asdict(State())
    layout = np.dtype([(name, np.int64, np.shape(value)) for name, value in fields.items()])
    return np.array([tuple(fields.values())] * 2, layout)


allow_compiling(rules, sensible, features)
