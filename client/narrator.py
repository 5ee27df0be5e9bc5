"""A scene for someone who can't see it: in sentences, with more to be had for the asking.

A word that a player may type is marked with N_. Capitals in it stand for what follows the word.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from tapete.client.aids import Aids, Consent
from tapete.client.i18n import N_
from tapete.client.scene import Offer, Scene
from tapete.client.words import Words

SceneT = TypeVar("SceneT", bound=Scene[Any])
AidsT = TypeVar("AidsT", bound=Aids)
Topic = Callable[[str], Iterable[Words]]  # it is given whatever followed its word

TABLE, HAND, SCORE = N_("table"), N_("hand"), N_("score")


class Group(NamedTuple):
    """Offers that are listed only when asked for."""

    label: str
    offers: Sequence[Offer]
    note: str = ""  # said with them


class Tip(NamedTuple):
    words: Words
    move: str = ""  # that it advises


class Aid(NamedTuple):
    use: Callable[[], Awaitable[Tip]]
    consent: Consent | None = None  # if it marks the game as assisted
    silent: bool = False  # its moves are too many to tell


@dataclass(frozen=True)
class Narrator(Generic[SceneT, AidsT]):
    """Each game that can be played in plain lines has a subclass."""

    scene: SceneT
    terse: bool = False
    aids: AidsT | None = None  # only in local play

    def told(self, before: SceneT) -> Iterable[Words]:
        """What has happened since that scene."""
        return self.scene.log(len(before.view.events))

    def opening(self) -> Iterable[Words]:
        """Where things stand, for someone who has just sat down."""
        return ()

    @property
    def turn(self) -> Words:
        """What a player should know before they hear their offers."""
        return ""

    @property
    def turn_is_news(self) -> bool:
        """Whether to say it even if it is the same as the last time."""
        return False

    @property
    def offers(self) -> Sequence[Offer | Group]:
        """The first never gives anything up, if another doesn't."""
        return self.scene.offers

    @property
    def typing(self) -> str:
        """How to type a move."""
        return ""

    @property
    def synonyms(self) -> Mapping[str, str]:
        """A move, or the start of one, by the words in which a player hears of it."""
        return {}

    @property
    def topics(self) -> Mapping[str, Topic]:
        """By their words, like the sayings and the aids."""
        return {}

    @property
    def sayings(self) -> Mapping[str, Group]:
        """Moves that are only talk, and need no turn."""
        return {}

    @property
    def moves_by_word(self) -> Mapping[str, str]:
        """Other moves that need no turn."""
        return {}

    # In local play

    @property
    def help(self) -> Mapping[str, Aid]:
        return {}

    def check(self, move: str) -> None:
        """Refuse a move that the rules allow but an aid doesn't, as in a lesson."""

    async def after_move(self) -> None:
        """Whatever the aids do by themselves, once the player has moved."""

    async def ponder(self) -> Words:
        """What the aids find out while the player thinks. Their next line cancels it."""
        return ""

    @property
    def handover(self) -> tuple[int, SceneT] | None:
        """At a shared keyboard: the seat that must take it, and the scene once it has."""
        return None

    def name(self, seat: int) -> str:
        return ""
