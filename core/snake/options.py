"""The ways to play Snake."""

from typing import Annotated

from msgspec import Meta, Struct

CELLS_PER_SPEED_STEP = 5


class Options(Struct, frozen=True):
    maze: Annotated[str, Meta(min_length=1, max_length=255)] = "open"
    speed: Annotated[int, Meta(ge=1, le=60)] = 10  # ticks a second
    rising: bool = False
    wrap: bool = False
    growth: Annotated[int, Meta(ge=1, le=1000)] = 1
    points: Annotated[int, Meta(ge=1, le=1000)] = 10
    goal: Annotated[int, Meta(ge=0, le=1_000_000)] = 0  # the score that wins; 0 for none

    def speed_after(self, cells_grown: int) -> int:
        """A rising speed stops at twice what it began as."""
        if not self.rising:
            return self.speed
        return self.speed + min(self.speed, max(0, cells_grown) // CELLS_PER_SPEED_STEP)
