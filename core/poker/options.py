"""The ways to play, and what each one may be given."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tapete.core.refusal import Refusal

MOST_PLAYERS = {"duel": 2, "draw": 5, "holdem": 9}
# Each level's blinds, in first blinds. After the last they start over, ten times as high.
BLIND_STEPS = (1, 2, 3, 5)

Chips = Annotated[int, Meta(ge=1, le=1_000_000)]
# Not tuple[Chips, Chips]: msgspec crashes on a fixed tuple in a union with a bounded int.
Pair = Annotated[tuple[Chips, ...], Meta(min_length=2, max_length=2)]


class Options(Struct, frozen=True):
    variant: Literal["duel", "draw", "holdem"] = "duel"
    draw: bool = True
    rounds: Annotated[int, Meta(ge=1, le=99)] = 5
    players: Annotated[int, Meta(ge=2, le=9)] = 2
    stack: Chips | tuple[Chips, ...] = 3000  # or one for each seat
    blinds: Chips | Pair = (10, 20)  # or the big one alone
    hands_per_level: Annotated[int, Meta(ge=1, le=10_000)] = 8
    ante: Annotated[int, Meta(ge=0, le=1_000_000)] = 0  # from each player
    cash: bool = False
    seated: Annotated[int, Meta(ge=2, le=9)] | None = None  # at first, if others may join later

    @property
    def stacks(self) -> tuple[int, ...]:
        return (self.stack,) * self.players if isinstance(self.stack, int) else self.stack

    def blinds_at(self, level: int) -> tuple[int, int]:
        """Small and big, at a level counted from 0."""
        first = self.blinds
        small, big = (max(1, first // 2), first) if isinstance(first, int) else first
        return small * _times(level), big * _times(level)

    def ante_at(self, level: int) -> int:
        return self.ante * _times(level)

    def check(self) -> None:
        """What no option can tell by itself."""
        if self.players > MOST_PLAYERS[self.variant]:
            raise Refusal(
                "{variant} seats at most {most} players",
                variant=self.variant,
                most=MOST_PLAYERS[self.variant],
            )
        if self.seated and not (self.cash and self.seated <= self.players):
            raise Refusal("“seated” is for a cash game, and can't be more than “players”")
        if self.variant == "duel":
            if self.cash:
                raise Refusal("a cash game is draw or hold'em: the duel has no chips")
            return
        small, big = self.blinds_at(0)
        if len(self.stacks) != self.players:
            raise Refusal("“stack” must be one number, or one for each player")
        if small > big:
            raise Refusal("the small blind can't be more than the big blind")
        if big >= max(self.stacks):
            raise Refusal("the stack must be more than the big blind")


def _times(level: int) -> int:
    # Once a blind is more than all the chips there are, a higher one changes nothing.
    tens, step = divmod(min(level, 7 * len(BLIND_STEPS)), len(BLIND_STEPS))
    times: int = BLIND_STEPS[step] * 10**tens
    return times
