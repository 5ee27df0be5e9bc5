"""What the parts of the table are bound to: a view, and how it is being shown."""

from dataclasses import dataclass
from functools import cached_property

from textual.reactive import var
from textual.widget import Widget

from tapete.client.games.poker.labels import amount
from tapete.client.i18n import _
from tapete.core.cards import FrenchCard
from tapete.core.poker.events import PotWon
from tapete.core.poker.showdown import Verdict
from tapete.core.poker.view import ChipsView, DuelView, PokerView
from tapete.tui.games.poker.fit import Fit


@dataclass(frozen=True)
class Scene:
    view: PokerView
    names: tuple[str, ...]
    near: int  # the seat at the bottom
    fit: Fit
    pot: int = 0  # which one is explained, at a showdown with side pots
    over: bool = False

    def name(self, seat: int) -> str:
        return _("You") if seat == self.view.seat else self.names[seat]

    def amount(self, chips: int) -> str:
        return amount(chips, self.view.decimals if isinstance(self.view, ChipsView) else 0)

    @property
    def rivals(self) -> list[int]:
        """Clockwise from the near seat."""
        count = len(self.names)
        return [(self.near + step) % count for step in range(1, count)]

    @property
    def award(self) -> PotWon | None:
        awards = self.view.awards if isinstance(self.view, ChipsView) else ()
        return awards[self.pot % len(awards)] if awards else None

    @property
    def verdict(self) -> Verdict | None:
        if isinstance(self.view, DuelView):
            return self.view.verdict
        return self.award.verdict if self.award else None

    @cached_property
    def winning(self) -> frozenset[FrenchCard] | None:
        """At a showdown, the cards that play."""
        if self.verdict is None:
            return None
        rankings = filter(None, map(self.view.ranking, self.verdict.winners))
        return frozenset(card for ranking in rankings for card in ranking.cards)


class ScenePart(Widget):
    """Its parent binds `scene`."""

    scene: var[Scene] = var(None, init=False)  # type: ignore[arg-type]
