"""The score, kept as at any table: in matchsticks, five to a square."""

from functools import cache
from math import ceil

from textual.app import ComposeResult
from textual.content import Content

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.score import TeamScore, match_length, team_scores
from tapete.themes.picture import Cell, Picture, lettering, overlap
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.game_table import ScenePart
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.text import Text, content, styled

# In the order they are laid: where each stick goes, and where its head does.
MATCHES = (
    ((0, 1, "│"), (0, 0)),
    ((1, 0, "───"), (4, 0)),
    ((4, 1, "│"), (4, 2)),
    ((1, 2, "───"), (0, 2)),
    ((2, 1, "╱"), None),
)
SQUARE_STEP = 7


@cache
def matchsticks(points: int, most: int) -> Picture:
    layers = []
    for square in range(ceil(most / len(MATCHES))):
        left = square * SQUARE_STEP
        for number, ((x, y, stick), head) in enumerate(MATCHES, square * len(MATCHES)):
            if number < points:
                layers.append((lettering([stick], "accent", None, bold=True), left + x, y))
            if head:
                cell = Cell("●", "art_red") if number < points else Cell("·", "panel_line")
                layers.append((((cell,),), left + head[0], head[1]))
    return overlap(*layers)


def _label(score: TeamScore, room: int) -> Content:
    """The name takes `room` cells at most."""
    name = styled(Content(score.name).truncate(room, ellipsis=True), score.colour, bold=True)
    return name + styled(f" {score.points}", "accent", bold=True)


class Scoreboard(ScenePart[TrucoScene]):
    """With the class `-brief`, it leaves out the matchsticks."""

    DEFAULT_CSS = """
    Scoreboard {
        height: auto;
        & Text { height: 1; }
        &.-brief PictureWidget { display: none; }
    }
    """

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        self._panel = Panel()
        self._rows = [(Text(), PictureWidget()) for _team in range(2)]

    def compose(self) -> ComposeResult:
        with self._panel:
            for row in self._rows:
                yield from row

    def show(self, scene: TrucoScene) -> None:
        title = content(match_length(scene.view))
        if self._panel.border_title != title.markup:
            self._panel.border_title = title
        for score, (label, sticks) in zip(team_scores(scene), self._rows, strict=True):
            label.text = _label(score, 9 if score.half else 15) + content(score.half)
            sticks.picture = matchsticks(score.sticks, score.most_sticks)


class ScoreLine(ScenePart[TrucoScene]):
    """The score in one row, for a window with no room for the scoreboard."""

    DEFAULT_CSS = """
    ScoreLine { height: 1; background: $panel; & > Text { text-align: center; } }
    """

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        self._line = Text()

    def compose(self) -> ComposeResult:
        yield self._line

    def show(self, scene: TrucoScene) -> None:
        scores = [_label(score, 8) for score in team_scores(scene)]
        self._line.text = Content("  ").join([*scores, styled(match_length(scene.view), "muted")])
