"""The score as it is kept at a table: in malas and buenas, with a star for each chico."""

from typing import NamedTuple

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.i18n import _
from tapete.client.words import Words, joined, span
from tapete.core.truco.view import TrucoView


class TeamScore(NamedTuple):
    name: str
    colour: str
    points: str
    half: Words  # malas or buenas, in a match that has them
    sticks: int  # the matches on the table
    most_sticks: int


def match_length(view: TrucoView) -> str:
    chico = f"chico {len(view.earlier_chicos) + 1}" if view.options.chicos > 1 else ""
    return joined(_("To {target}").format(target=view.options.target), chico)


def team_scores(scene: TrucoScene) -> list[TeamScore]:
    """At a shared keyboard the two stay put as the players change."""
    first = 0 if scene.names.you is None else scene.view.team
    return [_team_score(scene, team) for team in (first, 1 - first)]


def _team_score(scene: TrucoScene, team: int) -> TeamScore:
    view, options = scene.view, scene.view.options
    points, stars = view.scores[team], "*" * view.chicos[team] if options.chicos > 1 else ""
    # Once a team is in the buenas, its matches are swept up and the count begins again.
    buenas = 0 < options.malas < points
    return TeamScore(
        name=scene.names.side(team),
        colour=scene.colour(team),
        points=f"{points}{stars}",
        half=span(" buenas", "good") if buenas else span(" malas" * bool(options.malas), "muted"),
        sticks=points - options.malas * buenas,
        most_sticks=options.malas or options.target,
    )
