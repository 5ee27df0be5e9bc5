"""Bots against bots, with luck cancelled as far as it can be."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import Any

from tapete.core.bot import BotMaker
from tapete.core.bots import BotTurn
from tapete.core.clocked_table import play_tick
from tapete.core.game import Game
from tapete.core.refusal import Refusal

Z_95 = 1.96


@dataclass(frozen=True)
class Arena:
    game: str
    sides: tuple[BotMaker, BotMaker]
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: str = "arena"

    def __post_init__(self) -> None:
        game = Game.new(self.game, self.seed, self.options)
        if game.engine.open_ended:
            raise Refusal("a cash game has no winner")
        if game.seats < 2:
            raise Refusal("with these options the game has one seat, and a match needs two")

    def winner(self, match: int) -> int:
        """The side that wins that match."""
        outcome = self.play(match).outcome
        assert outcome is not None
        assert outcome.winner is not None
        return (outcome.winner + match) % 2

    def play(self, match: int) -> Game:
        """Matches go in pairs: the same deals, with the sides changing seats."""
        pair, swapped = divmod(match, 2)
        game = Game.new(self.game, seed=f"{self.seed}:{pair}", options=self.options)
        bots = {
            seat: self.sides[(seat + swapped) % 2](Random(f"{self.seed}:{match}:{seat}"))
            for seat in range(game.seats)
        }
        while game.spec.clocked and game.outcome is None:
            play_tick(game, bots)
        while move := BotTurn(game, bots).decide():
            game.play(*move)
        return game


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    spread = Z_95 * sqrt(wins * (matches - wins) / matches + Z_95**2 / 4)
    centre, weight = wins + Z_95**2 / 2, matches + Z_95**2
    return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)
