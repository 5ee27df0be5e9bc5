"""How to get a bot, and which bot moves next."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from tapete.core.bot import Bot, BotMaker, Character
from tapete.core.engine import View
from tapete.core.game import Game
from tapete.core.refusal import Refusal, shorten
from tapete.core.registry import game_spec


def bot_levels(game: str) -> Mapping[str, BotMaker]:
    """A game's bots by level, weakest first. Empty for a game that is played alone."""
    return game_spec(game).bots()


def bot_characters(game: str) -> Mapping[str, Character]:
    """A game's named rivals by id, gentlest first."""
    return {character.id: character for character in game_spec(game).characters()}


def bot_maker(game: str, level: str) -> BotMaker:
    """`level` is a level or a character's id."""
    levels = {**bot_levels(game), **{c.id: c.maker for c in game_spec(game).characters()}}
    if not levels:
        raise Refusal("{game} is played without bots", game=game)
    if level not in levels:
        raise Refusal(
            "there is no “{level}” bot; the levels are {choices}",
            level=shorten(level),
            choices=", ".join(levels),
        )
    return levels[level]


def new_bot(game: str, level: str, seed: str | int | None = None) -> Bot[Any]:
    return bot_maker(game, level)(Random(seed))


class _SittingOut(Bot[View]):
    def __init__(self, moves: tuple[str, ...], random: Random) -> None:
        super().__init__(random)
        self._moves = moves

    def choose(self, view: View) -> str:
        return next(move for move in self._moves if move in view.legal)


def sitting_out(game: Game) -> BotMaker | None:
    """Keeps someone's seat and stakes nothing, in a game where that can be done."""
    return partial(_SittingOut, game.spec.sitting_out) if game.spec.sitting_out else None


class BotTurn:
    """The bots' chance to move. It takes their views up front, so any thread may `decide`."""

    def __init__(self, game: Game, bots: Mapping[int, Bot[Any]]) -> None:
        has_asides = game.sides < game.seats or game.engine.open_ended
        # A decision that a person may take is left to them.
        self._for_a_person = any(seat not in bots for seat in game.to_move)
        self._bots = dict(bots)
        self._asides = tuple(bots) if has_asides and game.outcome is None else ()
        self._movers = () if self._for_a_person else game.to_move[:1]
        self._views = {seat: game.view(seat) for seat in {*self._asides, *self._movers}}

    def __bool__(self) -> bool:
        return bool(self._views)

    def decide(self) -> tuple[int, str] | None:
        for seat in self._asides:
            if move := self._bots[seat].aside(self._views[seat], self._for_a_person):
                return seat, move
        for seat in self._movers:
            return seat, self._bots[seat].choose(self._views[seat])
        return None
