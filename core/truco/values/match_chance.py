"""What a hand's points leave of the match."""

from tapete.core.truco.strategy.policy import mano_chance
from tapete.core.truco.view import TrucoView


class MatchChance:
    """A seat's chance of the match, from what the teams lack around the hand that it sees."""

    def __init__(self, view: TrucoView) -> None:
        self._view = view
        self._is_mano = view.mano % 2 == view.team
        target = view.options.target
        ours, theirs = (
            sum(ending[team] == target for ending in view.earlier_chicos)
            for team in (view.team, 1 - view.team)
        )
        lacking = view.options.chicos // 2 + 1
        self._if_won = _from_chicos(lacking - ours - 1, lacking - theirs)
        self._if_lost = _from_chicos(lacking - ours, lacking - theirs - 1)

    def before(self) -> float:
        """At the deal, with no card seen."""
        return self._at(*self._view.needs, next_mano=self._is_mano)

    def lacking(self, first: int, second: int) -> float:
        """Once the hand is over, and the mano's team and the other lack that much."""
        ours, theirs = (first, second) if self._is_mano else (second, first)
        return self._at(ours, theirs, next_mano=not self._is_mano)

    def with_points(self, won: int = 0, lost: int = 0) -> float:
        """If the hand in the view ended with just those points more for each side."""
        ours, theirs = self._view.needs
        return self._at(max(0, ours - won), max(0, theirs - lost), next_mano=not self._is_mano)

    def _at(self, ours: int, theirs: int, next_mano: bool) -> float:
        teams = self._view.options.players > 2
        chico = (
            mano_chance(ours, theirs, teams) if next_mano else 1 - mano_chance(theirs, ours, teams)
        )
        return self._if_lost + chico * (self._if_won - self._if_lost)


def _from_chicos(ours: int, theirs: int) -> float:
    """The chance of the match by the chicos that each team lacks, each of them being even."""
    if ours == 0 or theirs == 0:
        return float(ours == 0)
    return (_from_chicos(ours - 1, theirs) + _from_chicos(ours, theirs - 1)) / 2
