"""The coach's key, and the notes of the coach and the guide."""

from dataclasses import replace

from textual import work
from textual.binding import Binding

from tapete.client.games.truco.aids import TrucoAids, advice
from tapete.client.games.truco.scene import TrucoScene
from tapete.client.i18n import N_
from tapete.server.players.priority import think
from tapete.tui.games.truco.table import TrucoTable
from tapete.tui.widgets.local_controls import LocalControls


class TrucoControls(LocalControls[TrucoAids, TrucoTable]):
    BINDINGS = [Binding("i", "coach", N_("Coach"), id="truco.coach")]

    def on_mount(self) -> None:
        self.widget.ranked = self.aids.guided
        self.watch(self.widget, "scene", self._update_note)

    def _update_note(self) -> None:
        scene = self.widget.scene
        if (taught := self.aids.taught(scene.view)) != scene.taught:
            self.widget.scene = replace(scene, taught=taught)  # which comes back here
            return
        self.widget.note = self.aids.note(scene)
        self.workers.cancel_group(self, "coach")
        if self.aids.has_advice(scene):
            self._ask_coach(scene)

    @work(group="coach")
    async def _ask_coach(self, scene: TrucoScene) -> None:
        note = await think(advice, scene)
        if scene is self.widget.scene:
            self.widget.note = note

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        scene = self.widget.scene
        return scene.view.result is None and not scene.covered and scene.taught is None

    def action_coach(self) -> None:
        if self.aids.coaching:
            self._toggle_coach()
        else:
            self.with_help(self.aids.consent, self._toggle_coach)

    def _toggle_coach(self) -> None:
        self.aids.coaching = not self.aids.coaching
        self._update_note()
