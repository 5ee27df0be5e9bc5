"""How long each moment stays on the table, in seconds at normal pace."""

from tapete.client.games.truco.narration import BIG_CALLS, sung_verse
from tapete.core.truco.events import (
    ChicoEnded,
    Declared,
    DuelBegan,
    Remarked,
    Said,
    Scored,
    Shown,
    Signed,
    Talked,
    TrickEnded,
)
from tapete.core.truco.view import TrucoView

THINKING = 0.9
READING = {
    Signed: 0.7,
    Talked: 1.1,
    Remarked: 1.2,
    Said: 1.2,
    TrickEnded: 1.4,
    DuelBegan: 1.6,
    Scored: 1.8,
}
NUMBERS = 0.6  # more, for each tanto said
BIG_CALL = 2.2
VERSE = 4.0
HAND_OVER = 3.2
PROOF = 1.5  # more, when cards are shown or a chico ends


def seconds(shown: TrucoView) -> float:
    if shown.hand_over:
        return HAND_OVER + PROOF * bool(shown.happened(Shown) or shown.happened(ChicoEnded))
    last = shown.events[-1]
    if isinstance(last, Said) and last.call in BIG_CALLS:
        return BIG_CALL
    if sung_verse(shown) and not isinstance(last, Signed | Talked):
        return VERSE
    numbers = sum(isinstance(event, Declared) for event in shown.events[-len(shown.playing) - 1 :])
    return READING.get(type(last), THINKING) + NUMBERS * numbers * isinstance(last, Scored)
