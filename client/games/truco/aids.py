"""What a match at this keyboard adds to the table: the coach, and the guide for a first match."""

import asyncio
from collections.abc import Collection
from typing import TYPE_CHECKING

from tapete.client.aids import Aids, Consent
from tapete.client.games.truco import guide
from tapete.client.games.truco.scene import Note, TrucoScene
from tapete.client.games.truco.vocabulary import move_name
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.client.setup import NewGame
from tapete.client.words import Spans, join, span
from tapete.core.engine import View
from tapete.core.message import Share
from tapete.core.table import LocalTable
from tapete.core.truco.guided import is_guided
from tapete.core.truco.view import TrucoView

if TYPE_CHECKING:
    from tapete.core.truco.coach import Advice

MOST_SHOWN = 4  # moves
NAME_COLUMNS = 15


class TrucoAids(Aids):
    def __init__(self, table: LocalTable, player: Player) -> None:
        super().__init__(table, player)
        self.guided = self.coaching = is_guided(table.record())

    def again(self) -> NewGame:
        return NewGame(guide.guided_match(), self.table.seats) if self.guided else super().again()

    async def run(self) -> None:
        if self.guided:
            await self._follow_the_script()
        await super().run()

    async def _follow_the_script(self) -> None:
        """For the rival, until the lessons are over and its bot takes over."""
        views = asyncio.Queue[View]()
        self.table.watch(guide.RIVAL, views.put_nowait)
        try:
            while lesson := guide.lesson_of(view := (await views.get()).as_a(TrucoView)):
                if view.legal and views.empty():
                    self.table.play(guide.RIVAL, guide.rivals_move(lesson, view))
        finally:
            self.table.unwatch(views.put_nowait)

    @property
    def consent(self) -> Consent:
        text = _("It suggests a move at each turn. The match then counts as played with help.")
        return Consent(_("Turn on the coach?"), text, _("Turn it on"))

    def taught(self, view: TrucoView) -> Collection[str] | None:
        """All that the lesson allows, during one."""
        step = guide.step(view) if self.guided else None
        return step.moves if step else None

    def note(self, scene: TrucoScene) -> Note | None:
        """What can be said at once. If `has_advice`, `advice` follows it."""
        if self.guided and (step := guide.step(scene.view)):
            return _lesson_note(step, scene)
        if not self.coaching or scene.view.outcome:
            return None
        words = span(_("Thinking…") if scene.offers else _("Waiting for your turn."), "muted")
        return Note(_("Coach"), words, words)

    def has_advice(self, scene: TrucoScene) -> bool:
        return self.coaching and bool(scene.offers) and self.taught(scene.view) is None


def _lesson_note(step: guide.LessonStep, scene: TrucoScene) -> Note:
    text, todo = step.words(guide.SEEN), ""
    keys = {action.removeprefix("truco."): key for action, key in scene.keys.items()}
    if keys and step.text in guide.KEYS:
        todo = _(guide.KEYS[step.text]).format(**keys)
    if scene.view.hand_over:
        text, todo = f"{text} {todo}".strip(), _("Press Enter.") if keys else _("Tap to go on.")
    elif not scene.view.legal:  # what to do waits until it can be done
        text, todo = text.partition("\n")[0], ""
    elif step.told:
        todo = _how_to(step.moves[0], scene.moves.get(step.moves[0], ""))
    text = f"{text}\n\n{todo}".strip()
    title = _("Lesson {number} of {count}").format(number=scene.view.hand, count=len(guide.LESSONS))
    return Note(title, text, " ".join(text.split()))


def _how_to(move: str, key: str) -> str:
    words = _("Press {key}: {move}") if key else _("Choose {move}")
    return words.format(key=key, move=move_name(move))


def advice(scene: TrucoScene) -> Note:
    """It takes a moment: keep it off the event loop."""
    from tapete.core.truco.coach import advise

    advised = advise(scene.view)
    return advice_note(advised, scene.moves[advised.move])


def advice_note(advised: "Advice", key: str) -> Note:
    """`key` makes the advised move, for a player who has keys."""
    move = span(_how_to(advised.move, key), "accent", bold=True)
    lines = [move, span(_(advised.reason))]
    if advised.chances:
        lines.append(span(_("Your cards win:"), "muted"))
        lines += [_row(bet.capitalize(), chance, "lit") for bet, chance in advised.chances.items()]
    shown = advised.alternatives[:MOST_SHOWN]
    if len(shown) > 1:
        lines.append(span(_("You win the match:"), "muted"))
        # A move within a hair of the advised one is as good, and must not round to look better.
        lines += [
            _row(move_name(other.move, brief=True), min(other.value, shown[0].value), "text")
            for other in shown
        ]
    return Note(_("Coach"), join("\n", lines), move + ". " + _(advised.reason))


def _row(name: str, chance: float, role: str) -> Spans:
    """The chances are estimates, so none is shown as exact."""
    label = name if len(name) <= NAME_COLUMNS else name[: NAME_COLUMNS - 1] + "…"
    about = f"~{Share(round(chance, 3))}"
    return span(f"{label:{NAME_COLUMNS}}{about:>5}", role)
