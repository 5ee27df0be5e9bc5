"""The table as one seat sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from tapete.core.engine import View
from tapete.core.truco.calls import Stake
from tapete.core.truco.cards import Cards
from tapete.core.truco.events import Advised, Declared, Event, Played, Said, Signed
from tapete.core.truco.hand import Pending
from tapete.core.truco.options import Scores, TrucoOptions
from tapete.core.truco.senas import Sena
from tapete.core.truco.tricks import Trick, team_of

EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True, slots=True, kw_only=True)
class TrucoView(View):
    events: tuple[Event, ...]
    hand_events: tuple[Event, ...]  # the last of them: those since the deal
    options: TrucoOptions
    scores: Scores
    hand: int  # counted from 1
    hand_over: bool
    mano: int
    turn: int  # who is due to play a card, once any call is answered
    active: tuple[int, ...]  # the seats still in the hand, from the mano
    held: tuple[int, ...]  # how many cards each seat has left
    tricks: tuple[Trick, ...]
    value: int  # of the hand as it stands
    quiero: int | None  # the team that alone may raise the truco
    envido_open: bool
    pending: Pending | None
    stake: Stake | None  # of the pending call
    declared: tuple[Declared, ...]
    dealt: Cards  # this seat's own, like all that follows
    cards: Cards
    tanto: int | None
    flor: int  # 0 without one, or in a match without flor
    worth: Mapping[str, int]  # for each legal call, the points played for or given up
    senas: tuple[Sena, ...]  # those that it may still make

    @property
    def team(self) -> int:
        """A spectator looks over the shoulder of seat 0."""
        return team_of(self.seat or 0)

    @property
    def needs(self) -> tuple[int, int]:
        """The points that this team lacks, and that its rivals do."""
        target = self.options.target
        return target - self.scores[self.team], target - self.scores[1 - self.team]

    @property
    def table(self) -> tuple[Played, ...]:
        """The cards of the trick under way."""
        return self.tricks[-1].plays if self.tricks and not self.tricks[-1].finished else ()

    @property
    def results(self) -> tuple[int | None, ...]:
        """The team that took each finished trick, None for a parda."""
        return tuple(trick.team for trick in self.tricks if trick.finished)

    @property
    def advice(self) -> tuple[Advised, ...]:
        """What either partner has advised about the pending call."""
        return advice_since_last_call(self.hand_events)

    def happened(self, kind: type[EventT]) -> list[EventT]:
        """This hand's events of one kind."""
        return [event for event in self.hand_events if isinstance(event, kind)]

    def senas_of(self, seat: int) -> tuple[Sena, ...]:
        return tuple(event.sena for event in self.happened(Signed) if event.seat == seat)


def advice_since_last_call(events: tuple[Event, ...]) -> tuple[Advised, ...]:
    advice = []
    for event in reversed(events):
        if isinstance(event, Said):
            break
        if isinstance(event, Advised):
            advice.append(event)
    return tuple(advice)
