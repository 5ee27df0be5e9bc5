"""The buttons for betting, in turn and ahead of it."""

from functools import partial
from time import monotonic

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup

from tapete.client.games.poker import offers
from tapete.client.games.poker.offers import Offer
from tapete.client.i18n import _
from tapete.core.poker.betting import CALL, CHECK, FOLD, RAISE
from tapete.core.poker.holding import STAND
from tapete.core.poker.view import ChipsView, PokerView
from tapete.tui.games.poker.amount_entry import AmountEntry
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.view_table import ViewTable

# The key that checks also calls. Pressed this soon after a bet appears, it was meant as a check.
REACTION_SECONDS = 0.35


class BetBar(VerticalGroup):
    # The sizes are written on the felt, since two rows of solid buttons would run together.
    DEFAULT_CSS = """
    BetBar #presets > KeyButton { background: transparent; color: $table-text; }
    BetBar #presets > KeyButton.-lit { background: $accent; color: $on-accent; }
    """

    def __init__(self, table: ViewTable[PokerView]) -> None:
        super().__init__()
        self._table = table
        self._answers, self._presets = ButtonBar(), ButtonBar(id="presets")
        self.entry = AmountEntry()
        self.ahead: str | None = None  # the move to make when the turn comes
        self.enter_was_idle = False  # in this turn, so the prompt says how to choose
        self._cursor: int | None = None  # among all the offers
        self._all_in_asked: str | None = None
        self._round: object = None
        self._turn: object = None
        self._check_ahead_offered = False
        self._bet_appeared = 0.0

    def compose(self) -> ComposeResult:
        yield from (self._answers, self._presets, self.entry)

    @property
    def betting(self) -> ChipsView | None:
        """The view, when it is this player's turn to bet."""
        view = self._table.view
        mine = self._table.can_act and view.legal and STAND not in view.legal
        return view if mine and isinstance(view, ChipsView) else None

    @property
    def moves_ahead(self) -> list[Offer]:
        view = self._table.view
        playing = self._table.playing and not view.result
        return offers.moves_ahead(view) if playing and isinstance(view, ChipsView) else []

    def takes(self, move: str) -> bool:
        """Whether the key for a fold or a check does anything now."""
        return bool(self.betting) or any(offer.move == move for offer in self.moves_ahead)

    def follow(self) -> None:
        """Drop the choices that were made for another turn, and make the one made for this."""
        view, betting = self._table.view, self.betting
        if not isinstance(view, ChipsView):
            return
        this_round, this_turn = (view.number, view.street), (view.number, view.street, view.legal)
        if this_round != self._round or (self.ahead == CHECK and view.owed):
            self.ahead = None
        if this_turn != self._turn or not betting:
            self._cursor = self._all_in_asked = None
            self.enter_was_idle = False
            self._close_entry()
        if self._check_ahead_offered and view.owed:
            self._bet_appeared = monotonic()
        self._round, self._turn = this_round, this_turn
        self._check_ahead_offered = any(offer.move == CHECK for offer in self.moves_ahead)
        if betting and self.ahead:
            self.ahead = None
            self._table.play(FOLD if betting.owed else CHECK)
        self._show()

    def _show(self) -> None:
        view = self.betting
        if view is None:
            self._answers.actions = [
                self._button(offer, lit=offer.move == self.ahead) for offer in self.moves_ahead
            ]
            self._presets.actions = []
        elif self.entry.display:
            self._answers.actions = self._presets.actions = []
        else:
            answers, presets = offers.answers(view), offers.presets(view)
            lit = None if self._cursor is None else (answers + presets)[self._cursor]
            self._answers.actions = [self._button(offer, offer == lit) for offer in answers]
            self._presets.actions = [self._button(offer, offer == lit) for offer in presets]

    def _button(self, offer: Offer, lit: bool) -> Action:
        key = self._table.key_for(offer.binding)
        return Action(key, offer.label, partial(self.take, offer.move, key), lit)

    def take(self, move: str, key: str) -> None:
        """`key` is the one that was pressed, in case it must be pressed again."""
        view, table = self.betting, self._table
        asked, self._all_in_asked = self._all_in_asked, None
        if view is None:
            self.ahead = None if self.ahead == move else move
            self._show()
            table.update_prompt()
        elif move == offers.TYPED:
            self.open_entry()
        elif offers.is_all_in(view, move) and not (asked == move and table.prompt_line.notice):
            self._all_in_asked = move
            table.tell(_("Press {key} again to go all-in.").format(key=key))
        elif move == CALL and monotonic() - self._bet_appeared < REACTION_SECONDS:
            self._bet_appeared = 0.0
            table.tell(_("There is a bet now. Press {key} again to call.").format(key=key))
        else:
            table.play(move)

    def move_cursor(self, dx: int, dy: int) -> None:
        """The first key lights check or call. Up and down change rows."""
        if view := self.betting:
            answers, presets = offers.answers(view), offers.presets(view)
            if dy and presets and (self._cursor or 0) < len(answers):
                self._cursor = len(answers)
            elif dy or self._cursor is None:
                self._cursor = int(CALL in view.legal and dx >= 0)
            else:
                self._cursor = (self._cursor + dx) % len(answers + presets)
            self._all_in_asked = None
            self._table.tell("")
            self._show()

    def confirm(self) -> None:
        """Enter also skips pauses, so it takes only what the player has pointed at."""
        if (view := self.betting) and self._cursor is not None:
            self.take((offers.answers(view) + offers.presets(view))[self._cursor].move, _("Enter"))
        else:
            self.enter_was_idle = True
            self._table.update_prompt()

    def open_entry(self) -> None:
        if (view := self.betting) and view.raises:
            self.entry.open(view.raises, step=view.blinds[1])
            self._table.tell("")
            self._table.update_prompt()
            self._show()
        else:
            self._table.play(f"{RAISE} 0")  # the refusal says why there can be none

    def _close_entry(self) -> None:
        if self.entry.has_focus_within:
            self.screen.set_focus(self._table)
        self.entry.display = False

    @on(AmountEntry.Submitted)
    def _raise(self, event: AmountEntry.Submitted) -> None:
        self.take(f"{RAISE} {event.total}", _("Enter"))

    @on(AmountEntry.Cancelled)
    def _cancel(self) -> None:
        self._close_entry()
        self._table.tell("")
        self._table.update_prompt()
        self._show()
