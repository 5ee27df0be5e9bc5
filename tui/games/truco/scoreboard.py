"""The score, kept as at any table: in matchsticks, five to a square."""

from functools import cache
from math import ceil

from textual.app import ComposeResult
from textual.content import Content

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.i18n import _
from tapete.core.truco.view import TrucoView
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


def teams_in_order(scene: TrucoScene) -> tuple[int, int]:
    """At a shared keyboard the two scores stay put as the players change."""
    first = 0 if scene.names.you is None else scene.view.team
    return first, 1 - first


def match_length(view: TrucoView) -> str:
    target = _("To {target}").format(target=view.options.target)
    return f"{target} · chico {len(view.earlier_chicos) + 1}" if view.options.chicos > 1 else target


def team_score(scene: TrucoScene, team: int, room: int) -> Content:
    """A team's name in `room` cells at most, its points, and a star for each chico."""
    view = scene.view
    name = Content(scene.names.side(team)).truncate(room, ellipsis=True)
    stars = "*" * view.chicos[team] if view.options.chicos > 1 else ""
    points = styled(f" {view.scores[team]}{stars}", "accent", bold=True)
    return Content.assemble(styled(name, scene.colour(team), bold=True), points)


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
        view, malas = scene.view, scene.view.options.malas
        title = content(match_length(view))
        if self._panel.border_title != title.markup:
            self._panel.border_title = title
        for team, (label, sticks) in zip(teams_in_order(scene), self._rows, strict=True):
            points = view.scores[team]
            # Once a team is in the buenas, its matches are swept up and the count begins again.
            buenas = 0 < malas < points
            half = styled(" buenas", "good") if buenas else styled(" malas" * bool(malas), "muted")
            label.text = Content.assemble(team_score(scene, team, 9 if malas else 15), half)
            sticks.picture = matchsticks(points - malas * buenas, malas or view.options.target)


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
        scores = [team_score(scene, team, 8) for team in teams_in_order(scene)]
        self._line.text = Content("  ").join([*scores, styled(match_length(scene.view), "muted")])
