"""The key for the odds."""

from dataclasses import replace

from textual import work
from textual.binding import Binding

from tapete.client.games.poker.aids import (
    PokerAids,
    odds_awaited,
    odds_consent,
    odds_position,
    work_out,
)
from tapete.client.i18n import N_
from tapete.core.poker.view import PokerView
from tapete.server.players.priority import think
from tapete.tui.games.poker.table import PokerTable
from tapete.tui.widgets.local_controls import LocalControls


class PokerControls(LocalControls[PokerAids, PokerTable]):
    BINDINGS = [Binding("o", "odds", N_("Odds"), id="poker.odds")]

    _helping = False
    _position: object = None  # what the odds are for

    def on_mount(self) -> None:
        self.widget.scene = replace(self.widget.scene, in_blinds=self.aids.in_blinds)
        self.watch(self.widget, "scene", self._follow, init=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "odds" or not self.widget.scene.view.result

    def action_odds(self) -> None:
        self.with_help(odds_consent(), self._toggle)

    def _toggle(self) -> None:
        self._helping = not self._helping
        self._follow()

    def _follow(self) -> None:
        scene = self.widget.scene
        self.aids.count_in_blinds(scene.in_blinds)
        position = odds_position(scene) if self._helping else None
        if position != self._position:
            self._position = position
            self.workers.cancel_group(self, "odds")
            self.widget.odds = odds_awaited() if position else None
            if position:
                self._work_out(scene.view)

    @work(group="odds")
    async def _work_out(self, view: PokerView) -> None:
        self.widget.odds = await think(work_out, view)
