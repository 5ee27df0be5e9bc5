"""The ways to play."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tapete.core.refusal import Refusal

BUENAS = 15  # a match to 30 is fifteen "malas", then fifteen "buenas"

Scores = tuple[int, int]
StartingScore = Annotated[int, Meta(ge=0, le=29)]


class TrucoOptions(Struct, frozen=True, kw_only=True):
    target: Literal[15, 30] = 15
    players: Literal[2, 4] = 2
    flor: bool = False
    bets: Literal["full", "basic"] = "full"
    falta: Literal["match", "simple"] = "match"
    mano: Annotated[int, Meta(ge=0, le=3)] = 0
    scores: tuple[StartingScore, StartingScore] = (0, 0)

    def check(self) -> None:
        """Refuse options that are each allowed, but not together."""
        if self.mano >= self.players:
            raise Refusal("options: there is no seat {seat} to be mano", seat=self.mano)
        if max(self.scores) >= self.target:
            raise Refusal("options: the scores must start below {target}", target=self.target)

    def falta_is_match(self, scores: Scores) -> bool:
        return self.target > BUENAS and self.falta == "match" and max(scores) < BUENAS

    def falta_points(self, scores: Scores) -> int:
        return self.target if self.falta_is_match(scores) else self.target - max(scores)
