"""A trained network as the plain data that ships."""

import numpy as np

from scripts.truco.teams import network
from scripts.truco.teams.network import BIASES, FIRST, LAST, MIDDLE, SECOND
from tapete.core.truco.strategy.features import FEATURE_VALUES, features
from tapete.core.truco.strategy.network import INPUT_SCALE, WEIGHT_SCALE, Weights
from tapete.core.truco.strategy.state import ACTIONS, State


def as_stored(trained: dict[str, np.ndarray]) -> Weights:
    weights, variance = trained["policy"][[network.AVERAGE, network.VARIANCE]]
    count = len(features(State(seats=4), 0))
    inputs = weights[:MIDDLE].reshape(-1, FEATURE_VALUES, FIRST)[:count]
    met = variance[:MIDDLE].reshape(-1, FEATURE_VALUES, FIRST)[:count].max(axis=2) > 1e-20
    assert abs(inputs).max(axis=1).sum(axis=0).max() * INPUT_SCALE < 2**15, "a lane could overflow"
    middle = np.vstack([weights[MIDDLE:LAST].reshape(-1, FIRST).T, weights[BIASES:][:SECOND]])
    last = np.vstack([weights[LAST:BIASES].reshape(-1, SECOND).T, weights[BIASES:][SECOND:]])
    return Weights(
        inputs=[
            {int(value): _whole(rows[value], INPUT_SCALE) for value in np.flatnonzero(seen)}
            for rows, seen in zip(inputs, met, strict=True)
        ],
        middle=_whole(middle, WEIGHT_SCALE),
        last=_whole(last[:, :ACTIONS], WEIGHT_SCALE),
        chances=trained["chances"].round(4).tolist(),
    )


def _whole(weights: np.ndarray, scale: int) -> list:
    return np.rint(weights * scale).astype(int).tolist()
