"""What the parts of the table are bound to: a scene, and how large it is drawn."""

from dataclasses import dataclass

from textual.reactive import var
from textual.widget import Widget

from tapete.client.games.poker.scene import PokerScene
from tapete.tui.games.poker.fit import Fit


@dataclass(frozen=True, eq=False, kw_only=True)
class Scene(PokerScene):
    fit: Fit


class ScenePart(Widget):
    """Its parent binds `scene`."""

    scene: var[Scene] = var(None, init=False)  # type: ignore[arg-type]
