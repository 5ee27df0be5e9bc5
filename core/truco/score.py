"""The match's score, which any bet can bring to its end."""

from tapete.core.truco.options import Scores, TrucoOptions


class Score:
    def __init__(self, options: TrucoOptions) -> None:
        self._options = options
        self.points: Scores = options.scores

    @property
    def falta(self) -> int:
        return self._options.falta_points(self.points)

    @property
    def winner(self) -> int | None:
        target = self._options.target
        return self.points.index(target) if target in self.points else None

    def add(self, team: int, points: int) -> int:
        """Returns how many of the points counted: scores stop at the target."""
        gained = min(points, self._options.target - self.points[team])
        first, second = self.points
        self.points = (first + gained, second) if team == 0 else (first, second + gained)
        return gained
