"""What a match at this keyboard adds to the table: the coach, and the guide for a first match."""

import asyncio

from textual import work
from textual.binding import Binding
from textual.reactive import var

from tapete.client.i18n import N_, _
from tapete.core.engine import View
from tapete.core.table import LocalTable
from tapete.core.truco.view import TrucoView
from tapete.tui.games.truco import guide
from tapete.tui.games.truco.calls import KEYS
from tapete.tui.games.truco.note import Note
from tapete.tui.games.truco.table import TrucoTable
from tapete.tui.widgets.local_controls import LocalControls


class TrucoControls(LocalControls[TrucoTable]):
    BINDINGS = [Binding("i", "coach", N_("Coach"), id="truco.coach")]

    coaching = var(False, init=False)

    def __init__(self, table: LocalTable, widget: TrucoTable) -> None:
        super().__init__(table, widget)
        self.guided = guide.is_guided(table.record())
        if self.guided:
            self.set_reactive(TrucoControls.coaching, True)
            self.hold_bots()

    def on_mount(self) -> None:
        if self.guided:
            self.widget.ranked = True
            self.table.watch(guide.RIVAL, self._rival_sees)
        self.watch(self.widget, "view", self._update_note)
        self.watch(self.widget, "behind", self._update_note, init=False)

    def on_unmount(self) -> None:
        self.table.unwatch(self._rival_sees)

    def again(self) -> None:
        if self.guided:
            self.app.start(guide.guided_match(), self.table.seats)
        else:
            super().again()

    # The guide

    def _rival_sees(self, seen: View) -> None:
        """The rival follows its script during the lessons, and then its bot takes over."""
        view = seen.as_a(TrucoView)
        if not (lesson := guide.lesson_of(view)):
            self.table.unwatch(self._rival_sees)
            self.release_bots()
        elif view.legal:
            # Later, because the table is still sending this view to the screen.
            self.call_later(self._play_for_rival, guide.rivals_move(lesson, view))

    def _play_for_rival(self, move: str) -> None:
        if not self.table.over:
            self.table.play(guide.RIVAL, move)

    def _lesson_note(self, step: guide.Step) -> Note:
        widget = self.widget
        keys = {name: widget.key_for(f"truco.{name}") for name in (*KEYS, "chart", "coach")}
        text = _(step.text).format(card=widget.key_for("truco.card1"), **keys)
        if widget.view.hand_over:
            text += "\n\n" + _("Press Enter.")
        elif not widget.view.legal:  # what to press waits until it can be pressed
            text = text.partition("\n")[0]
        title = _("Lesson {number} of {count}")
        title = title.format(number=widget.view.hand, count=len(guide.LESSONS))
        return Note(title, text, " ".join(text.split()))

    # The coach

    def _update_note(self) -> None:
        widget, view = self.widget, self.widget.view
        step = guide.step(view) if self.guided else None
        widget.taught = step.moves if step else None
        if step:
            widget.note = self._lesson_note(step)
        elif self.coaching and view.outcome is None:
            self._ask_coach(view)
        else:
            widget.note = None

    watch_coaching = _update_note

    @work(exclusive=True, group="coach")
    async def _ask_coach(self, view: TrucoView) -> None:
        from tapete.core.truco.coach import advise
        from tapete.tui.games.truco.coaching import advice_note, waiting_note

        choosing = bool(view.legal) and self.widget.can_act and not self.widget.covered
        self.widget.note = waiting_note(thinking=choosing)
        if choosing:
            advice = await asyncio.to_thread(advise, view)
            if self.coaching and view is self.widget.view:
                self.widget.note = advice_note(advice, self.widget.key_of(advice.move))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        widget = self.widget
        return widget.view.result is None and not widget.covered and widget.taught is None

    def action_coach(self) -> None:
        if self.coaching:
            self.coaching = False
            return
        text = _("It suggests a move at each turn. The match then counts as played with help.")
        self.with_help(_("Turn on the coach?"), text, _("Turn it on"), self._start_coaching)

    def _start_coaching(self) -> None:
        self.coaching = True
