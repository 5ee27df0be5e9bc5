"""What a player has beside the cards: undo, hints, the solver, and moves that play themselves."""

import asyncio
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from tapete.client.aids import Aids, Consent
from tapete.client.background import in_background
from tapete.client.games.solitaire import DIFFICULTY_NAMES, narration
from tapete.client.games.solitaire.scene import SolitaireScene
from tapete.client.games.solitaire.setup import CLICK_MOVES, safe_up, safe_up_key
from tapete.client.i18n import N_, _, ngettext
from tapete.client.player import Player
from tapete.client.setup import NewGame
from tapete.client.words import Words, joined
from tapete.core.engine import RESIGN, View
from tapete.core.refusal import Refusal
from tapete.core.solitaire.daily import deal_day
from tapete.core.solitaire.deals import deal_of
from tapete.core.solitaire.hints import Hint, Hinter
from tapete.core.solitaire.lost import proved_lost
from tapete.core.solitaire.moves import Line
from tapete.core.solitaire.oracle import Oracle, Rewind
from tapete.core.solitaire.shortcuts import moves_to_undo, safe_move
from tapete.core.solitaire.solver import SearchResult, Verdict
from tapete.core.solitaire.variants import Family
from tapete.core.solitaire.view import SolitaireView
from tapete.core.table import LocalTable

# By the ids of their keys, less `solitaire.`
LABELS = {
    "undo": N_("Undo"),
    "redo": N_("Redo"),
    "restart": N_("Restart"),
    "new_deal": N_("New deal"),
    "finish": N_("Finish"),
    "hint": N_("Hint"),
    "light": N_("Winnable?"),
    "rewind": N_("Rescue"),
    "solution": N_("Solve"),
}
VERDICTS = {
    Verdict.WINNABLE: (N_("Still winnable"), "good"),
    Verdict.LOST: (N_("Can't be won"), "bad"),
    Verdict.UNKNOWN: (N_("Not sure"), "accent"),
    None: (N_("Thinking…"), "lit"),
}


class AidReply(NamedTuple):
    words: Words
    moves: Line = ()


class SolitaireAids(Aids):
    """An aid answers in words that name the scene's keys. Cancel a search at the next move."""

    view: SolitaireView

    def __init__(self, table: LocalTable, player: Player) -> None:
        super().__init__(table, player)
        self.deal = deal_of(table.record())
        self._graded = table.record().options.get("difficulty")
        self.verdict: Verdict | None = None  # the solver's, on this position
        self._oracle = Oracle()
        self._hinter = Hinter()
        self.proved_lost = False  # from only the cards that the player has seen
        table.watch(0, self._follow)

    def _follow(self, view: View) -> None:
        now = view.as_a(SolitaireView)
        if self.proved_lost:  # it stays lost until a move is taken back
            self.proved_lost = now.events[: len(self.view.events)] == self.view.events
        self.view, self.verdict = now, None

    @property
    def difficulty(self) -> str:
        return _(DIFFICULTY_NAMES[self._graded]) if self._graded else ""

    @property
    def details(self) -> str:
        """A narrow title drops the last, and a deal's number matters less than its day."""
        name = narration.deal_name(self.deal) if self.deal else ""
        daily = self.deal and deal_day(self.deal.seed)
        return joined(name, self.difficulty) if daily else joined(self.difficulty, name)

    @property
    def opening_remark(self) -> str:
        if self.deal and self.deal.past_microsofts_range and not self.view.events:
            return _("Microsoft's deals go from 1 to 2,147,483,647. This one is Tapete's own.")
        return ""

    def again(self) -> NewGame:
        """Its difficulty is the one chosen in the form, which may be any."""
        return NewGame(self.table.name, self.table.seats, {"variant": self.view.variant})

    @property
    def seconds(self) -> int:
        """The playing time, as the statistics will count it."""
        return self.player.autosave.seconds if self.player.autosave else 0

    @property
    def lost(self) -> bool:
        known = self.view.stuck or self.proved_lost or self.verdict is Verdict.LOST
        return self.view.result is None and known

    def leave_for_a_new_game(self) -> None:
        """To leave a dead game for a new deal is to lose it."""
        if self.lost:
            self.table.play(0, RESIGN)

    def applies(self, aid: str) -> bool:
        """Whether one of LABELS has anything to do just now."""
        applies = {
            "undo": self.table.can_undo,
            "restart": self.table.can_undo,
            "redo": self.table.can_redo,
            "finish": bool(self.view.finish),
            "new_deal": self.lost,
            "hint": not (self.view.stuck or self.proved_lost),
        }
        return self.view.result is None and applies.get(aid, True)

    # The player's preferences

    @property
    def _chosen(self) -> dict[str, Any]:
        return self.player.settings.games.get(self.table.name, {})

    @property
    def click_moves(self) -> bool:
        """Whether a single click sends a card to its best place."""
        return self._chosen.get(CLICK_MOVES) is True

    @property
    def safe_up(self) -> bool:
        return safe_up(self.view.rules, self._chosen)

    def toggle_safe_up(self) -> None:
        self.player.remember(self.table.name, {safe_up_key(self.view.rules): not self.safe_up})

    # Going back and forth

    def undo(self, scene: SolitaireScene) -> Words:
        self.table.undo(moves_to_undo(self.view) if self.safe_up else 1)
        return scene.naming(_("Undone. {key} plays it again."), key="redo") or _("Undone.")

    def redo(self) -> None:
        self.table.redo()

    def restart(self, scene: SolitaireScene) -> Words:
        self.table.undo(len(self.view.events))
        words = _("Back at the start. {key} plays your moves again, one by one.")
        return scene.naming(words, key="redo") or _("Back at the start.")

    # Moves that play themselves

    @property
    def has_safe_moves(self) -> bool:
        """Ask after each move forwards, and then play out `safe_moves`."""
        return self.safe_up and safe_move(self.view) is not None

    def safe_moves(self) -> Iterator[str]:
        return iter(lambda: safe_move(self.view), None)

    async def play_out(self, moves: Iterable[str], seconds: float = 0) -> None:
        for move in moves:
            await asyncio.sleep(seconds)
            try:
                self.table.play(0, move)
            except Refusal:  # the player gave up meanwhile, or the record is full
                break

    # Without peeking

    async def check_lost(self) -> bool:
        """Ask after each move. It sets `proved_lost`, which a scene's `lost` announces."""
        view = self.view
        if not (view.result or view.stuck or view.finish or self.proved_lost):
            lost = await in_background(partial(proved_lost, view))
            self.proved_lost |= lost and view is self.view
        return self.proved_lost

    @property
    def hint_consent(self) -> Consent | None:
        """None where hints are free."""
        if self.view.rules.family is not Family.FREECELL:
            return None
        text = _(
            "In FreeCell, hints are the solution a step at a time. A win will count as assisted."
        )
        return Consent(_("Ask the solver?"), text, _("Hint"))

    async def hint(self) -> AidReply:
        """One move; or none, and then the game may have been proved lost."""
        view = self.view
        hint = await in_background(partial(self._hinter.hint, view))
        if view is not self.view:
            return AidReply("")
        if isinstance(hint, Hint):
            return AidReply(narration.hint(view, hint), (hint.move,))
        if hint is Verdict.LOST:
            self.proved_lost = True
            return AidReply("")
        return AidReply(_("No way to win was found, though there may be one."))

    # Peeking, which needs consent

    @property
    def consent(self) -> Consent:
        text = _("This aid asks the solver, which sees every card. A win will count as assisted.")
        return Consent(_("Ask the solver?"), text, _("Peek"))

    async def _solve(self) -> SearchResult:
        answer = await in_background(partial(self._oracle.answer, self.table.record()))
        self.verdict = answer.verdict
        return answer

    async def judge(self, scene: SolitaireScene) -> Words:
        """It sets `verdict`, and has words only for a loss that can't yet be seen."""
        await self._solve()
        if not self.lost or self.view.stuck:
            return ""
        words = _("It can't be won now: {rewind} goes back, {new_deal} deals anew.")
        words = scene.naming(words, rewind="rewind", new_deal="new_deal")
        return words or _("There is no way to win from here.")

    async def rewind(self) -> Words:
        """Go back to the last position that can be won."""
        rewind = await in_background(partial(self._oracle.rewind, self.table.record()))
        if rewind.moves:
            self.table.undo(rewind.moves)
        return _rewound(rewind)

    async def solution(self, scene: SolitaireScene) -> AidReply:
        """The moves that win, or else why there are none."""
        answer = await self._solve()
        if answer.verdict is Verdict.WINNABLE:
            return AidReply("", answer.moves)
        if answer.verdict is Verdict.UNKNOWN:
            return AidReply(_("No way to win was found, though there may be one."))
        words = _("There is no way to win from here. {key} goes back to where there was.")
        return AidReply(scene.naming(words, key="rewind") or _("There is no way to win from here."))


def _rewound(rewind: Rewind) -> str:
    match rewind:
        case Rewind(None, True):
            return _("This deal could never be won.")
        case Rewind(None, False):
            return _("No position of this game is known to be winnable.")
        case Rewind(0, _):
            return _("No need to go back: this position can still be won.")
    assert rewind.moves is not None
    if rewind.sure:
        words = ngettext(
            "Back {count} move, to the last position that can be won.",
            "Back {count} moves, to the last position that can be won.",
            rewind.moves,
        )
    else:
        words = ngettext(
            "Back {count} move, to the last position known to be winnable.",
            "Back {count} moves, to the last position known to be winnable.",
            rewind.moves,
        )
    return words.format(count=rewind.moves)
