"""For the tables that still put their own views into words. It goes when the last has a scene."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from textual.reactive import var

from tapete.client.scene import Ending, Scene, Seating
from tapete.core.engine import ViewT
from tapete.tui.widgets.game_table import GameTable

if TYPE_CHECKING:
    from tapete.tui.app import Tapete


@dataclass(frozen=True, eq=False)
class WidgetScene(Scene[Any]):
    widget: Any = None

    @property
    def details(self) -> str:
        return str(self.widget.details())

    @property
    def pause(self) -> float:
        return float(self.widget.pause(self.view, self.view))

    @property
    def ending(self) -> Any:
        return self.widget.ending()

    def log(self, start: int) -> Any:
        return self.widget.narrate(self.view, start)


class ViewTable(GameTable[Scene[Any]], Generic[ViewT]):
    app: "Tapete"
    VIEW: type[ViewT]
    view: var[ViewT] = var(None, init=False, always_update=True)  # type: ignore[arg-type]

    def __init__(self, scene: Scene[Any]) -> None:
        super().__init__(WidgetScene(scene.view, scene.seating, scene.keys, widget=self))
        self.set_reactive(ViewTable.view, scene.view)  # type: ignore[misc]

    def _watch_scene(self, scene: Scene[Any]) -> None:
        if scene.view is not self.view:
            self.view = scene.view

    def prompt(self) -> Any:
        return ""

    def details(self) -> str:
        return ""

    def pause(self, shown: ViewT, coming: ViewT) -> float:
        return 0.0 if shown.legal else 0.8

    def narrate(self, view: ViewT, start: int) -> Iterable[Any]:
        return ()

    def ending(self) -> Ending:
        return Scene(self.view, self.seating).ending

    @property
    def seating(self) -> Seating:
        return self.scene.seating

    @property
    def behind(self) -> bool:
        return self.scene.behind

    @property
    def playing(self) -> bool:
        return self.scene.playing

    @property
    def over(self) -> bool:
        return self.scene.over

    @property
    def can_act(self) -> bool:
        return self.scene.can_act

    def key_for(self, binding_id: str) -> str:
        return self.scene.key(binding_id)
