"""Hands for training: their options, their scores and their cards."""

import numpy as np

from tapete.core.truco.strategy.duel.rules import Duels, deal
from tapete.core.truco.strategy.translate import CARDS

DECK = np.array(sorted(CARDS), np.int8)

# The most that a player lacks, and how often. The first is the start of a match to 15.
# Near the end a point is worth most, and each score needs a play of its own.
HORIZONS = {0: 0.04, 4: 0.22, 6: 0.26, 9: 0.16, 15: 0.25, 30: 0.07}


def any_hands(count: int, random: np.random.Generator) -> Duels:
    """Mostly under the usual options, at every score."""

    def sometimes(share: float) -> np.ndarray:
        return random.random(count) < share

    horizon = random.choice(list(HORIZONS), count, p=list(HORIZONS.values()))
    needs = np.where(horizon, random.integers(1, np.maximum(1, horizon) + 1, (2, count)), 15)
    level = np.clip(needs[0] + random.integers(-5, 6, count), 1, 30)
    needs[1] = np.where((horizon >= 15) & sometimes(0.5), level, needs[1])
    least = needs.min(axis=0)
    in_malas = (horizon == 30) & (least > random.choice([9, 12, 15, 15], count)) & sometimes(0.8)
    falta = np.where(in_malas, 30, np.where(sometimes(0.04), np.minimum(6, least), least))
    cards = DECK[random.random((count, len(DECK))).argsort(axis=1)[:, :6]]
    return deal(
        cards.T.reshape(2, 3, count),
        needs,
        falta=falta,
        with_flor=sometimes(0.15),
        basic_bets=sometimes(0.04),
        late_envido=sometimes(0.08),
    )
