"""The base of every game's table: a view goes in, and a Move comes out."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic

from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from tapete.client.i18n import _
from tapete.core.engine import View, ViewT
from tapete.core.record import Seat
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.card import CardSurface
from tapete.tui.widgets.ending import Ending, EndingPanel
from tapete.tui.widgets.prompt import Prompt
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Words, styled

UNTIL_A_KEY = math.inf


@dataclass
class Move(Message):
    move: str


class SkipPause(Message):
    """Go on to the next view now, if one is waiting."""


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    mine: tuple[int, ...] = ()  # played from this keyboard: none in a replay, or for a spectator
    shared: bool = False  # with people at other keyboards
    problem: bool = False  # one position and one move, with nobody to talk to


class GameTable(CardSurface, Generic[ViewT], can_focus=True):
    """A game composes its parts, with `prompt_line` and `ending_panel` among them, and binds them
    to `view`. The play, shared and replay screens each contain one.
    """

    DEFAULT_CSS = "GameTable { width: 1fr; height: 1fr; }"
    VIEW: type[ViewT]
    # The width of the column beside the table. At any other size it is one key away.
    SIDEBAR: ClassVar[Mapping[SizeClass, int]] = {}
    HAS_LOG: ClassVar[bool] = False
    FIRST_ACTIONS: ClassVar[tuple[str, ...]] = ()  # the last to leave a crowded key bar

    view: var[ViewT] = var(None, init=False, always_update=True)  # type: ignore[arg-type]
    seating: var[Seating] = var(Seating(()), init=False)
    behind = var(False, init=False)  # later views are waiting to be shown
    status: var[Words] = var("", init=False)  # from the screen, in place of the game's prompt

    def __init__(self, view: View, seating: Seating) -> None:
        super().__init__()
        self.set_reactive(GameTable.view, view.as_a(self.VIEW))  # type: ignore[misc]
        self.set_reactive(GameTable.seating, seating)
        self.prompt_line = Prompt()
        self.ending_panel = EndingPanel()

    # For a game to override

    def prompt(self) -> Words:
        """What just happened, whose turn it is, and what they can do."""
        return ""

    def details(self) -> str:
        """For the title bar."""
        return ""

    def pause(self, shown: ViewT, coming: ViewT) -> float:
        """Seconds, at normal pace, to keep a view before the next; or UNTIL_A_KEY."""
        return 0.0 if shown.legal else 0.8

    def narrate(self, view: ViewT, start: int) -> Iterable[Content]:
        """The log's lines for `view.events[start:]`, in a game that has a log."""
        return ()

    def ending(self) -> Ending:
        """Asked once the game is over for this seat."""
        if self.view.result is None:
            return Ending(_("Game over"), "accent")
        won = self.view.result.won
        return Ending(_("You win!"), "good") if won else Ending(_("You lose"), "bad")

    def side_panels(self) -> Iterable[Widget]:
        """Widgets to go above the log. Asked once."""
        return ()

    # For a game to use

    @property
    def playing(self) -> bool:
        return self.view.seat in self.seating.mine

    @property
    def over(self) -> bool:
        return not self.behind and bool(self.view.result or self.view.outcome)

    @property
    def can_act(self) -> bool:
        return self.playing and not self.behind and not self.over

    @property
    def may_give_up(self) -> bool:
        return self.playing and self.view.result is None

    def play(self, move: str) -> None:
        if self.can_act:
            self.post_message(Move(move))

    def tell(self, notice: str) -> None:
        """Say why not, in the prompt's place, for a moment or until the view changes."""
        self.prompt_line.warn(notice)

    def continue_action(self) -> Action:
        """A button for a pause that waits for a key, since the key bar may have no room for it."""
        return Action(_("Enter"), _("Continue"), lambda: self.post_message(SkipPause()), lit=True)

    def key_for(self, binding_id: str) -> str:
        """The key to print, which the player may have changed."""
        return self.app.key_names.get(binding_id, "")

    def update_prompt(self) -> None:
        """Also for the watchers of a game's own reactives, if its prompt or keys depend on them."""
        self.prompt_line.say(styled(self.status or self.prompt(), bold=self.can_act))
        self.ending_panel.ending = self.ending() if self.over else None
        self.set_class(self.over, "-over")
        self.refresh_bindings()

    # For the screen

    def show(self, view: View, *, behind: bool = False) -> None:
        if view is not self.view:
            self.note_card_places()
            self.tell("")
            self.set_reactive(GameTable.behind, behind)  # the view's watchers see to both
            self.view = view.as_a(self.VIEW)
        self.behind = behind

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Textual would restyle every card and button, and no table's look depends on it."""

    def on_mount(self) -> None:
        for name in ("view", "seating", "behind", "status", "size_class"):
            self.watch(self, name, self.update_prompt, init=False)
        self.call_next(self.update_prompt)
