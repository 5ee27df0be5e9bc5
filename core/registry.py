"""The games. Each is a package here, imported only when it is played."""

from importlib import import_module
from types import ModuleType

from tapete.core.refusal import Refusal, shorten

GAMES = ("truco", "poker", "solitaire", "snake")


def game_name(typed: str) -> str:
    name = typed.strip().lower()
    if name not in GAMES:
        raise Refusal(
            "there is no game “{name}”; the games are {choices}",
            name=shorten(typed),
            choices=", ".join(GAMES),
        )
    return name


def game_module(game: str, part: str) -> ModuleType:
    """`engine`, which has ENGINE, or, in a game with rivals, `bots`, which has BOTS."""
    return import_module(f"tapete.core.{game_name(game)}.{part}")
