"""The keys and buttons of a solitaire's aids, and its clock."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.worker import Worker

from tapete.client.background import PATIENCE
from tapete.client.games.solitaire.aids import LABELS, VERDICTS, SolitaireAids
from tapete.client.games.solitaire.scene import SolitaireScene
from tapete.client.i18n import N_, _
from tapete.client.words import Words, joined, span
from tapete.core.solitaire.solver import Verdict
from tapete.tui.games.solitaire.clock import PlayClock
from tapete.tui.games.solitaire.table import SolitaireTable
from tapete.tui.keymap import SPARE
from tapete.tui.look import look_of
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.local_controls import LocalControls
from tapete.tui.widgets.messages import HoldInput, StartGame
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import copy_text

IN_THE_DIALOG = {"redo": "r", "restart": "x", "light": "v", "rewind": "b", "solution": "s"}
# For each move that plays itself.
SOLUTION_SECONDS = {"slow": 1.0, "normal": 0.6, "fast": 0.3, "instant": 0.0}
FINISH_SECONDS = 0.07
BEFORE_A_PROOF = 0.15  # seconds, so that a run of quick moves starts no searches


class SolitaireControls(LocalControls[SolitaireAids, SolitaireTable]):
    """One search runs at a time, and the next move ends it."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    SolitaireControls > Horizontal { height: 1; }
    .-upright SolitaireControls > Horizontal { height: 3; margin: 0 1 1 0; }
    .-upright SolitaireControls.-over > Horizontal { display: none; }
    """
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

    def __init__(self, aids: SolitaireAids, widget: SolitaireTable) -> None:
        super().__init__(aids, widget)
        self.light_on = False
        self._showing_solution = False
        self._awaiting_hint = self._play_hint = False
        self._bar = ButtonBar()
        self._clock = PlayClock(lambda: aids.seconds)

    @property
    def scene(self) -> SolitaireScene:
        return self.widget.scene

    def compose(self) -> ComposeResult:
        yield self.widget
        yield Horizontal(self._clock, self._bar)

    def on_mount(self) -> None:
        self.widget.click_moves = self.aids.click_moves
        self.watch(self.widget, "scene", self._follow, init=False)
        self.watch(self.widget, "size_class", self.update_bar)
        self._say(self.aids.opening_remark)
        self._search()

    def _follow(self, before: SolitaireScene, scene: SolitaireScene) -> None:
        view = scene.view
        if view is not before.view:
            self._search()
            self._clock.stop() if view.result else self._clock.start()
            self._show_if_lost()
            forwards = len(view.events) > len(before.view.events)
            if forwards and not scene.automatic and self.aids.has_safe_moves:
                # Keys wait, so that each acts on the position that the player will see.
                playing = self._play_out(self.aids.safe_moves(), self._finish_seconds)
                self.post_message(HoldInput(playing))
        if view is not before.view or scene.keys != before.keys:
            self.update_bar()

    def _search(self, aid: Callable[[], Awaitable[object]] | None = None) -> None:
        """In place of the last one. After the aid come the searches that every position gets."""

        async def search() -> None:
            if aid:
                await aid()
            if self.light_on and self.aids.verdict is None and not self.scene.over:
                await self._judge()
            await asyncio.sleep(BEFORE_A_PROOF)
            await self.aids.check_lost()
            self._show_if_lost()

        self._awaiting_hint = self._play_hint = False
        job: Callable[[], Awaitable[object]] = search
        self.run_worker(job, group="search", exclusive=True)

    def _show_if_lost(self) -> None:
        if (lost := self.aids.proved_lost) != self.scene.lost:
            is_news = lost and self.aids.verdict is not Verdict.LOST
            remark = "" if is_news else self.scene.remark
            self.widget.scene = replace(self.scene, lost=lost, remark=remark)
            self.update_bar()

    def _say(self, words: Words) -> None:
        self.widget.tell("")
        self.widget.scene = replace(self.scene, remark=words)

    # The buttons

    def update_bar(self) -> None:
        lost, light_on = self.aids.lost, self.light_on
        next_step = "new_deal" if lost else "finish" if self.scene.view.finish else "hint"
        if self.widget.size_class is SizeClass.LARGE:
            names = ["undo", "redo", "restart", next_step, "light", "rewind", "solution"]
        elif self.widget.size_class.narrow:
            names = ["undo", "light" if light_on and next_step == "hint" else next_step]
        elif lost:
            names = ["undo", "light" if light_on else "restart", "rewind", next_step]
        else:
            names = ["undo", next_step, "light", "solution"]
        self.set_class(self.scene.over, "-over")
        self._bar.actions = [] if self.scene.over else list(map(self._button, [*names, "more"]))

    def _button(self, name: str) -> Action:
        label: Words = _("More") if name == "more" else _(LABELS[name])
        if name == "light" and self.light_on:
            words, role = VERDICTS[self.aids.verdict]
            label = span(_(words), "on_accent", role)
        run = partial(self.call_later, self.run_action, name)
        lit = name in ("new_deal", "finish")
        return Action(self.scene.key(f"solitaire.{name}"), label, run, lit)

    def action_more(self) -> None:
        """The aids that a small window has no buttons for, and the deal's code."""
        aids = self.aids
        # In a narrow window the light takes the place of the hint's button.
        hint = {"hint": "i"} if self.light_on and self.widget.size_class.narrow else {}
        answers = [
            Answer(key, _(LABELS[name]), self._button(name).run)
            for name, key in (hint | IN_THE_DIALOG).items()
            if self.check_action(name, ())
        ]
        if not (self.scene.over or aids.view.rules.whole_suits):
            mine, automatic = _("Send safe cards up myself"), _("Send safe cards up for me")
            answers.append(Answer("t", mine if aids.safe_up else automatic, aids.toggle_safe_up))
        text = _("These cards were dealt from a file, so they have no code.")
        if aids.deal:
            code = aids.deal.code
            text = _("Give a friend this code, and you both play the same cards:\n{code}")
            text = text.format(code=code)
            answers.append(Answer("c", _("Copy"), partial(copy_text, self, code)))
        title = joined(_("This deal"), aids.difficulty)
        self.app.push_screen(Dialog(title, text, [*answers, Answer("escape", _("Close"))]))

    # For the screen

    def ending_actions(self) -> Sequence[Action]:
        key = self.scene.key("solitaire.more")
        return [Action(key, _("Code"), self.action_more)] if self.aids.deal else []

    def interrupted(self) -> None:
        self._stop_solution()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "more" or (self.scene.at_play and self.aids.applies(action))

    # Without peeking

    def action_undo(self) -> None:
        self._say(self.aids.undo(self.scene))

    def action_redo(self) -> None:
        self.aids.redo()

    def action_restart(self) -> None:
        self._say(self.aids.restart(self.scene))

    def action_new_deal(self) -> None:
        self.post_message(StartGame(self.aids.again()))

    def action_finish(self) -> None:
        self._play_out(self.scene.view.finish, self._finish_seconds)

    def action_hint(self) -> None:
        self.widget.put_down()
        if consent := self.aids.hint_consent:
            self.with_help(consent, self._ask_for_hint)
        else:
            self._ask_for_hint()

    def _ask_for_hint(self) -> None:
        if not self._awaiting_hint:
            self._search(self._hint)
            self._awaiting_hint = True

    async def _hint(self) -> None:
        waiting = self.set_timer(PATIENCE, partial(self._say, _("Thinking…")))
        try:
            words, moves = await self.aids.hint()
        finally:
            waiting.stop()
        self._awaiting_hint = False
        self._show_if_lost()
        if self.scene.selection.held:
            self._say("")
        elif moves and self._play_hint:
            self.widget.play(moves[0])
        else:
            self.widget.select(replace(self.scene.selection, hint=next(iter(moves), None)))
            self._say(words)

    # Peeking

    def action_light(self) -> None:
        if self.light_on:
            self.light_on = False
            self._search()
            self.update_bar()
        else:
            self._peek(self._switch_light_on)

    def action_rewind(self) -> None:
        self._peek(self._rewind)

    def action_solution(self) -> None:
        self._peek(self._show_solution)

    def _peek(self, aid: Callable[[], Awaitable[object]]) -> None:
        self.widget.put_down()
        self.with_help(self.aids.consent, partial(self._search, aid))

    async def _judge(self) -> None:
        if (words := await self.aids.judge(self.scene)) and not self.scene.remark:
            self._say(words)
        self.update_bar()

    async def _switch_light_on(self) -> None:
        self.light_on = True
        self.update_bar()

    async def _rewind(self) -> None:
        self._say(_("Looking for the last position that can be won…"))
        self._say(await self.aids.rewind())

    async def _show_solution(self) -> None:
        self._say(_("Looking for a way to win…"))
        words, moves = await self.aids.solution(self.scene)
        self._say(words)
        self.update_bar()
        if moves and self.screen.is_active:
            self._showing_solution = True
            self.widget.status = self.scene.how_to_stop
            self._play_out(moves, SOLUTION_SECONDS[self.aids.player.settings.pace])

    # Moves that play themselves

    @property
    def _finish_seconds(self) -> float:
        return FINISH_SECONDS * look_of(self).motion

    def _play_out(self, moves: Iterable[str], seconds: float) -> Worker[object]:
        async def one_by_one() -> None:
            await self.aids.play_out(moves, seconds)
            self._hand_back()

        self.widget.scene = replace(self.scene, automatic=True)
        return self.run_worker(one_by_one, group="playing", exclusive=True)

    def _hand_back(self) -> None:
        self._showing_solution = False
        self.widget.scene = replace(self.scene, automatic=False)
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
        elif self._awaiting_hint and not self.scene.selection.held:
            # Pressed ahead of the hint, its key would move the card under the cursor instead.
            active = self.screen.active_bindings.get(event.key)
            if active and active.binding.id == "solitaire.best":
                event.stop()
                self._play_hint = True

    def on_mouse_down(self) -> None:
        self._stop_solution()
