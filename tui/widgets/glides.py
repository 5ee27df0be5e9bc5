"""Cards slide to their new places. The game never waits for them: only the picture lags."""

from collections.abc import Hashable
from time import monotonic
from typing import NamedTuple

from textual.geometry import Offset

SECONDS = 0.2
NUDGE = 3  # a shorter move, such as lifting a card, just happens


class Glide(NamedTuple):
    start: Offset
    end: Offset
    began: float

    def at(self, now: float) -> Offset:
        progress = 1 - max(0.0, 1 - (now - self.began) / SECONDS) ** 2
        way = self.end - self.start
        return self.start + Offset(round(way.x * progress), round(way.y * progress))


class Glides:
    def __init__(self) -> None:
        self._last: dict[Hashable, Glide] = {}
        self._drawn: dict[Hashable, Glide] = {}
        self._now = 0.0

    def next_frame(self) -> None:
        """Whatever the last frame didn't draw is forgotten."""
        self._last, self._drawn, self._now = self._drawn, {}, monotonic()

    def position(self, key: Hashable, place: Offset, origin: Offset | None, glide: bool) -> Offset:
        last = self._last.get(key)
        if last is None or last.end != place:
            start = last.at(self._now) if last else place if origin is None else origin
            if not glide or start.get_distance_to(place) < NUDGE:
                start = place
            # Starting a frame in, so that the very first picture already answers the key.
            last = Glide(start, place, self._now - SECONDS / 6)
        self._drawn[key] = last
        return last.at(self._now)
