"""What a player has beside the cards: undo, the hint, the solver's aids and the clock."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import var
from textual.worker import Worker

from tapete.client.aids import Consent
from tapete.client.background import in_background
from tapete.client.games.solitaire import narration
from tapete.client.games.solitaire.aids import SolitaireAids
from tapete.client.games.solitaire.preferences import CLICK_MOVES, safe_up, safe_up_key
from tapete.client.i18n import N_, _
from tapete.core.refusal import Refusal
from tapete.core.solitaire.deals import deal_of
from tapete.core.solitaire.hint import hint
from tapete.core.solitaire.moves import Line
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.shortcuts import moves_to_undo, safe_move
from tapete.core.solitaire.solver import Answer, Verdict
from tapete.core.solitaire.view import SolitaireView
from tapete.tui.games.solitaire.aids_bar import AidsBar, more_dialog
from tapete.tui.games.solitaire.clock import PlayClock
from tapete.tui.games.solitaire.table import SolitaireTable
from tapete.tui.keymap import SPARE
from tapete.tui.look import look_of
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.local_controls import LocalControls
from tapete.tui.widgets.requests import HoldInput, Start

# For each move that plays itself.
SOLUTION_SECONDS = {"slow": 1.0, "normal": 0.6, "fast": 0.3, "instant": 0.0}
FINISH_SECONDS = 0.07


class SolitaireControls(LocalControls[SolitaireAids, SolitaireTable]):
    """One search runs at a time, and the next move ends it."""

    DEFAULT_CSS = "SolitaireControls > Horizontal { height: 1; }"
    BINDINGS = [
        Binding("u", "undo", N_("Undo"), id="solitaire.undo", show=False),
        Binding("r", "redo", N_("Redo"), id="solitaire.redo", show=False),
        Binding("x", "restart", N_("Restart"), id="solitaire.restart", show=False),
        Binding("n", "new_deal", N_("New deal, once lost"), id="solitaire.new_deal", show=False),
        Binding("e", "finish", N_("Finish"), id="solitaire.finish", show=False),
        Binding("i", "hint", N_("Hint"), id="solitaire.hint", show=False),
        Binding("v", "light", N_("Still winnable? (peeks)"), id="solitaire.light", show=False),
        Binding("b", "rewind", N_("Rescue (peeks)"), id="solitaire.rewind", show=False),
        Binding("s", "solution", N_("Solve (peeks)"), id="solitaire.solution", show=False),
        Binding(
            "o",
            "more",
            N_("The deal's code, and more"),
            id="solitaire.more",
            show=False,
            group=SPARE,
        ),
    ]

    light_on = var(False, init=False)
    verdict: var[Verdict | None] = var(None, init=False)  # on the position in view

    def __init__(self, aids: SolitaireAids, widget: SolitaireTable) -> None:
        super().__init__(aids, widget)
        self.table = table = aids.table
        self.deal = deal_of(table.record())
        aids.is_lost = lambda: self.lost
        self._oracle = Oracle()
        self._hinted: Line = ()  # the rest of the last hint, while the player follows it
        self._showing_solution = False
        self._bar = AidsBar(self.run_action)
        self._clock = PlayClock(self._playing_time)

    def compose(self) -> ComposeResult:
        yield self.widget
        yield Horizontal(self._clock, self._bar)

    def on_mount(self) -> None:
        self.widget.click_moves = self._chosen.get(CLICK_MOVES) is True
        self.watch(self.widget, "view", self._follow, init=False)
        self.watch(self.widget, "size_class", self._update_bar)

    @property
    def _chosen(self) -> dict[str, object]:
        return self.aids.player.settings.games.get(self.table.name, {})

    @property
    def _safe_up(self) -> bool:
        return safe_up(self.widget.view.rules, self._chosen)

    @property
    def lost(self) -> bool:
        view = self.widget.view
        return view.result is None and (view.stuck or self.verdict is Verdict.LOST)

    def _playing_time(self) -> int:
        autosave = self.aids.player.autosave
        return autosave.seconds if autosave else 0

    def _follow(self, before: SolitaireView, view: SolitaireView) -> None:
        played = view.events[-1].move if len(view.events) > len(before.events) else None
        self._hinted = self._hinted[1:] if self._hinted[:1] == (played,) else ()
        self.set_reactive(SolitaireControls.verdict, None)
        self.workers.cancel_group(self, "search")
        self._clock.stop() if view.result else self._clock.start()
        if self.light_on and view.result is None:
            self._start(self._judge, "search")
        if played and self._safe_up and not self.widget.automatic and safe_move(view):
            safe_moves = iter(lambda: safe_move(self.widget.view), None)
            # Keys wait, so that each acts on the position that the player will see.
            self.post_message(HoldInput(self._play_out(safe_moves, self._finish_seconds)))
        self._update_bar()

    def _update_bar(self) -> None:
        self._bar.show(self.widget, self.verdict, lost=self.lost, light_on=self.light_on)

    watch_light_on = watch_verdict = _update_bar

    def _start(self, job: Callable[[], Awaitable[object]], group: str) -> Worker[object]:
        """In place of the group's last job."""
        return self.run_worker(job, group=group, exclusive=True)

    def _say(self, words: str, **bindings: str) -> None:
        keys = {name: self.widget.key_for(f"solitaire.{id}") for name, id in bindings.items()}
        self.widget.tell("")
        self.widget.message = words.format(**keys)

    # For the screen

    def ending_actions(self) -> Sequence[Action]:
        key = self.widget.key_for("solitaire.more")
        return [Action(key, _("Code"), self.action_more)] if self.deal else []

    def interrupted(self) -> None:
        self._stop_solution()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.widget.view
        applies = {
            "undo": self.table.can_undo,
            "restart": self.table.can_undo,
            "redo": self.table.can_redo,
            "finish": bool(view.finish),
            "new_deal": self.lost,
            "hint": not view.stuck,
        }
        return action == "more" or (self.widget.at_play and applies.get(action, True))

    # Going back and forth

    def action_undo(self) -> None:
        self.table.undo(moves_to_undo(self.widget.view) if self._safe_up else 1)
        self._say(_("Undone. {key} plays it again."), key="redo")

    def action_redo(self) -> None:
        self.table.redo()

    def action_restart(self) -> None:
        self.table.undo(len(self.widget.view.events))
        self._say(_("Back at the start. {key} plays your moves again, one by one."), key="redo")

    def action_new_deal(self) -> None:
        self.post_message(Start(self.aids.again()))

    def action_more(self) -> None:
        def toggle() -> None:
            key = safe_up_key(self.widget.view.rules)
            self.aids.player.remember(self.table.name, {key: not self._safe_up})

        self.app.push_screen(more_dialog(self, self.deal, self._safe_up, toggle))

    # Without peeking

    def action_hint(self) -> None:
        self.widget.put_down()
        self._start(partial(self._hint, self.widget.view), "search")

    async def _hint(self, view: SolitaireView) -> None:
        self._hinted = self._hinted or await asyncio.to_thread(hint, view)
        widget = self.widget
        if not self._hinted:
            self._say(_("No useful move is in sight. {key} takes one back."), key="undo")
        elif not widget.selection.held:
            widget.selection = replace(widget.selection, hint=self._hinted[0])
            self._say(narration.advice(view, self._hinted[0], "{key}"), key="best")
        if self.light_on and self.verdict is None:
            await self._judge()

    def action_finish(self) -> None:
        self._play_out(self.widget.view.finish, self._finish_seconds)

    # Peeking

    def action_light(self) -> None:
        if self.light_on:
            self.light_on = False
            self.workers.cancel_group(self, "search")
        else:
            self._peek(self._switch_light_on)

    def action_rewind(self) -> None:
        self._peek(self._rewind)

    def action_solution(self) -> None:
        self._peek(self._show_solution)

    def _peek(self, aid: Callable[[], Awaitable[object]]) -> None:
        self.widget.put_down()
        text = _("This aid asks the solver, which sees every card. A win will count as assisted.")
        self.with_help(
            Consent(_("Ask the solver?"), text, _("Peek")), partial(self._start, aid, "search")
        )

    async def _judge(self) -> Answer:
        answer = await in_background(partial(self._oracle.answer, self.table.record()))
        self.verdict = answer.verdict
        if self.lost and not (self.widget.message or self.widget.view.stuck):
            words = _("It can't be won now: {rewind} goes back, {new_deal} deals anew.")
            self._say(words, rewind="rewind", new_deal="new_deal")
        return answer

    async def _switch_light_on(self) -> None:
        self.light_on = True
        await self._judge()

    async def _rewind(self) -> None:
        self._say(_("Looking for the last position that can be won…"))
        rewind = await in_background(partial(self._oracle.rewind, self.table.record()))
        if rewind.moves:
            self.table.undo(rewind.moves)
        self._say(narration.rewound(rewind))
        if self.light_on and not rewind.moves:
            await self._judge()

    async def _show_solution(self) -> None:
        self._say(_("Looking for a way to win…"))
        answer = await self._judge()
        if not self.screen.is_active:
            self._say("")
        elif answer.verdict is Verdict.WINNABLE:
            self._showing_solution = True
            self.widget.status = _("Showing the solution. Any key stops it, and you play on.")
            self._play_out(answer.moves, SOLUTION_SECONDS[self.aids.player.settings.pace])
        elif answer.verdict is Verdict.LOST:
            words = _("There is no way to win from here. {key} goes back to where there was.")
            self._say(words, key="rewind")
        else:
            self._say(_("No way to win was found, though there may be one."))

    # Moves that play themselves

    @property
    def _finish_seconds(self) -> float:
        return FINISH_SECONDS * look_of(self).motion

    def _play_out(self, moves: Iterable[str], seconds: float) -> Worker[object]:
        async def one_by_one() -> None:
            for move in moves:
                await asyncio.sleep(seconds)
                try:
                    self.table.play(0, move)
                except Refusal:  # the player gave up meanwhile, or the record is full
                    break
            self._hand_back()

        self.widget.automatic = True
        return self._start(one_by_one, "playing")

    def _hand_back(self) -> None:
        self._showing_solution = self.widget.automatic = False
        self.widget.status = ""

    def _stop_solution(self) -> None:
        if self._showing_solution:
            self.workers.cancel_group(self, "playing")
            self._hand_back()
            self._say(_("Stopped. It is your move."))

    def on_key(self, event: events.Key) -> None:
        if self._showing_solution:
            event.stop()
            self._stop_solution()

    def on_mouse_down(self) -> None:
        self._stop_solution()
