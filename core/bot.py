"""The base class of every game's bots, and the named rivals that are made from them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from tapete.core.engine import ViewT


class Bot(ABC, Generic[ViewT]):
    """Plays from a view alone. Its memory is the view's events, so it survives a resume."""

    def __init__(self, random: Random) -> None:
        self.random = random

    @abstractmethod
    def choose(self, view: ViewT) -> str:
        """A legal move. In a clocked game it may be empty, to let the tick pass."""

    def aside(self, view: ViewT, to_a_person: bool = False) -> str | None:
        """A move that needs no turn: a signal, some advice, a call before its partner's, a rebuy.

        Asked after every move, in a game of partners or an open-ended one. It must not repeat
        itself. `to_a_person` says that a person is among those who are to move.
        """
        return None


BotMaker = Callable[[Random], Bot[Any]]


@dataclass(frozen=True, kw_only=True)
class Character:
    """A named rival, with a style that a player can notice and learn to beat."""

    id: str  # works wherever a level does; saves and the history store it, so it never changes
    name: str  # the same in every language
    style: str  # one line, marked with N_
    tip: str  # how to beat it, marked with N_
    maker: BotMaker
    rating: int  # Elo, for the ladder
