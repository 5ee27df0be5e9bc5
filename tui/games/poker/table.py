"""Poker's table widget: it turns keys into moves, and hands each view to its parts."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from tapete.client.games.poker import offers
from tapete.client.games.poker.hand_names import arranged, holding_name
from tapete.client.games.poker.labels import seat_names
from tapete.client.i18n import N_, _, ngettext
from tapete.client.scene import UNTIL_A_KEY, Ending
from tapete.client.scene import Scene as BaseScene
from tapete.client.words import joined
from tapete.core.cards import FrenchCard
from tapete.core.poker.betting import CALL, CHECK, FOLD
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.holding import DISCARD, STAND, exchange_move
from tapete.core.poker.view import ChipsView, PokerView
from tapete.tui.games.poker import endings, narration, pacing
from tapete.tui.games.poker.bet_bar import BetBar
from tapete.tui.games.poker.cards import Choosing, FiveCards
from tapete.tui.games.poker.fit import fit_table
from tapete.tui.games.poker.layouts import LAYOUTS, Headline
from tapete.tui.games.poker.log import LastHand, log_lines
from tapete.tui.games.poker.ranking_chart import RankingChart
from tapete.tui.games.poker.scene import Scene
from tapete.tui.keymap import arrows
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.game_table import SkipPause
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text
from tapete.tui.widgets.view_table import ViewTable

NUMBER_KEYS = (
    N_("First card, or the smallest raise"),
    N_("Second card, or raise half the pot"),
    N_("Third card, or raise the pot"),
    N_("Fourth card, or all-in"),
    N_("Fifth card"),
)


class PokerTable(ViewTable[PokerView]):
    VIEW = PokerView
    HAS_LOG = True
    SIDEBAR = {SizeClass.STANDARD: 22, SizeClass.LARGE: 30}
    DEFAULT_CSS = """
    PokerTable {
        #odds { display: none; text-align: center; }
        #footer > Prompt { content-align: center bottom; }
        #footer > Banner { display: none; height: 1fr; max-height: 3; }
        #footer > Center { height: auto; }
        &.-large #footer { padding-top: 1; }
        &.-compact EndingPanel, &.-standard EndingPanel { border: none; padding: 0; }
        &.-compact EndingPanel > Banner { height: 1; }
    }
    """
    BINDINGS = [
        *arrows("move", N_("Choose"), down=False),
        *arrows("move", across=False),
        Binding("enter", "confirm", N_("Play what is lit"), show=False),
        Binding("escape", "unmark", N_("Cancel")),
        Binding("space", "mark", N_("Mark"), id="poker.mark"),
        Binding("f", "fold", N_("Fold"), show=False, id="poker.fold"),
        Binding("x", "call", N_("Check, call or stand pat"), show=False, id="poker.call"),
        Binding("r", "type_amount", N_("Type a bet or raise"), show=False, id="poker.raise"),
        *(
            Binding(str(key), f"number({key - 1})", label, show=False, id=f"poker.{key}")
            for key, label in enumerate(NUMBER_KEYS, 1)
        ),
        Binding("s", "skip_hand", N_("Skip hand"), id="poker.skip"),
        Binding("t", "chart", N_("Ranking"), id="poker.chart"),
    ]

    shown: var[Scene] = var(None, init=False)  # type: ignore[arg-type]
    choosing: var[Choosing | None] = var(None, init=False)
    advised: var[frozenset[FrenchCard]] = var(frozenset(), init=False)

    def __init__(self, scene: BaseScene[Any]) -> None:
        super().__init__(scene)
        view = self.view
        self._near = view.seat or 0
        self._pot = self._skipped_hand = 0
        self._chosen_from: object = None
        self.set_reactive(PokerTable.shown, self._new_scene())
        self._odds = Text(id="odds")
        self.bets, self._main_button = BetBar(self), ButtonBar()
        self._all_in, self._last_hand = Banner(_("All-in"), "bad"), LastHand()
        self._footer = Vertical(id="footer")
        self._parts = LAYOUTS[self.view.variant](self.shown, self._odds)

    def compose(self) -> ComposeResult:
        yield self._parts.data_bind(scene=PokerTable.shown)
        with self._footer:
            if self.view.variant == "holdem":  # the board takes the middle of the table
                yield self._odds
            yield from (self.prompt_line, self.bets, self._main_button, self._all_in)
            yield Center(self.ending_panel)

    def side_panels(self) -> Iterable[Widget]:
        return [self._last_hand] if isinstance(self.view, ChipsView) else []

    # Following the view

    def _new_scene(self) -> Scene:
        view, room = self.view, self.size if self.size.area else self.app.size
        fit = fit_table(room, self.size_class, view.variant, len(view.hands) - 1, self.over)
        return Scene(view, seat_names(self.seating.seats), self._near, fit, self._pot, self.over)

    def on_resize(self) -> None:
        self.call_next(self.update_prompt)

    def watch_view(self) -> None:
        self._pot = 0

    def update_prompt(self) -> None:
        if self._parts.is_mounted:
            self.shown = self._new_scene()
            self._follow_exchange()
            self._offer_main_action()
            self.bets.follow()
            self._all_in.display = self._banner_has_room and narration.is_all_in_moment(self.view)
            self._footer.styles.height = "auto" if self.over else self.shown.fit.footer_rows
            self._size_prompt()
            self._last_hand.show(self.shown)
        super().update_prompt()

    @property
    def _banner_has_room(self) -> bool:
        """In the footer, that is. The largest table has its own, in the middle."""
        betting = self.bets.betting
        crowded = betting and betting.raises
        return not (crowded or self.shown.fit.ring)

    def show_odds(self, words: Content | None) -> None:
        self._odds.text, self._odds.display = words or "", words is not None
        self._parts.set_class(words is not None, "-with-odds")
        self._size_prompt()

    def _size_prompt(self) -> None:
        """A fixed height lets the words change without a new layout."""
        crowded = self._all_in.display or (self._odds.display and self._odds.parent is self._footer)
        rows = 1 if crowded and self.size_class is SizeClass.STANDARD else 2
        self.prompt_line.styles.height = "auto" if self.shown.verdict or self.over else rows

    def _follow_exchange(self) -> None:
        """At a shared table a view may come in mid-choice, and the marks must survive it."""
        view, hand = self.view, (self.view.number, self.view.cards)
        if not (self.can_act and STAND in view.legal):
            self.choosing = None
        elif self.choosing is None or hand != self._chosen_from:
            keys = tuple(self.key_for(f"poker.{key}") for key in range(1, HAND_SIZE + 1))
            self.choosing, self._chosen_from = Choosing(keys, advised=self.advised), hand

    def watch_advised(self, advised: frozenset[FrenchCard]) -> None:
        if self.choosing:
            self.choosing = replace(self.choosing, advised=advised)

    def watch_choosing(self, choosing: Choosing | None) -> None:
        if self._parts.five_cards:
            self._parts.five_cards.choosing = choosing if self._exchanging else None
        self._offer_main_action()
        self.refresh_bindings()

    def _offer_main_action(self) -> None:
        if self.choosing:
            self._main_button.actions = [self._exchange_action(self.choosing)]
        elif self.behind and self._waits_for_a_key(self.view):
            self._main_button.actions = [self.continue_action()]
        elif self._main_button.actions:
            self._main_button.actions = []

    def _exchange_action(self, choosing: Choosing) -> Action:
        if count := len(choosing.marked):
            label = ngettext("Change {count} card", "Change {count} cards", count)
            return Action(_("Enter"), label.format(count=count), self.action_confirm, lit=True)
        label = _("Keep all five") if self._exchanging else _("Show the hands")
        return Action(self.key_for("poker.call"), label, self.action_call)

    @property
    def _exchanging(self) -> bool:
        return self.choosing is not None and DISCARD in self.view.legal

    @property
    def _pots(self) -> int:
        return len(self.view.awards) if isinstance(self.view, ChipsView) else 0

    # Words

    def prompt(self) -> str:
        scene = self.shown
        if self.bets.entry.display and (view := self.bets.betting):
            text = _("Type the total, from {least} to {most}.")
            return text.format(least=view.raises[0], most=view.raises[-1])
        if self._exchanging:
            text = _("You have {hand}. Mark the cards to change.")
            return text.format(hand=holding_name(self.view, self._near))
        if pacing.is_settled(self.view) or self.over:
            return narration.explanation(scene)
        turn = narration.whose_turn(scene)
        if self.bets.enter_was_idle:
            turn = _("Your turn: pick a button.")
        return f"{narration.latest(scene)} {turn}".strip()

    def details(self) -> str:
        return joined(*narration.details(self.view))

    def narrate(self, view: PokerView, start: int) -> Iterable[Content]:
        return log_lines(replace(self.shown, view=view), start)

    def ending(self) -> Ending:
        return endings.ending(self.shown, roomy=self.size_class is SizeClass.LARGE)

    def _waits_for_a_key(self, view: PokerView) -> bool:
        alone = self.playing and not self.seating.shared
        return alone and pacing.is_showdown(view) and pacing.is_in_hand(view)

    def pause(self, shown: PokerView, coming: PokerView) -> float:
        if self._waits_for_a_key(shown):
            return UNTIL_A_KEY
        skipping = shown.number == self._skipped_hand and not pacing.is_settled(shown)
        return 0 if skipping else pacing.seconds_for(shown)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "move":
                return bool(self.bets.betting) or self._exchanging or self._pots > 1
            case "confirm":
                return self.can_act and bool(self.view.legal)
            case "unmark":
                return bool(self.choosing and self.choosing.marked)
            case "mark":
                return self._exchanging
            case "fold":
                return self.bets.takes(FOLD)
            case "call":
                return self.choosing is not None or self.bets.takes(CHECK)
            case "type_amount":
                return bool(self.bets.betting)
            case "number":
                return bool(self.bets.betting) or self._exchanging
            case "skip_hand":
                folded = not (pacing.is_in_hand(self.view) or self.view.result or self._pots)
                return folded and self.playing and not self.seating.shared
            case "chart":
                return self.playing and not self.over
        return True

    def action_move(self, dx: int, dy: int) -> None:
        if choosing := self.choosing:
            cursor = choosing.cursor
            cursor = min(dx, 0) % HAND_SIZE if cursor is None else (cursor + dx) % HAND_SIZE
            self.choosing = replace(choosing, cursor=cursor)
            if dy and (arranged(self.view.cards)[cursor] in choosing.marked) == (dy > 0):
                self.action_mark()
        elif self.bets.betting:
            self.bets.move_cursor(dx, dy)
        else:
            self._pot += dx
            self.update_prompt()

    def action_mark(self, number: int | None = None) -> None:
        if self.choosing and self._exchanging:
            cursor = self.choosing.cursor or 0 if number is None else number
            marked = self.choosing.marked ^ {arranged(self.view.cards)[cursor]}
            self.choosing = replace(self.choosing, marked=marked, cursor=cursor)
            self.tell("")

    def action_unmark(self) -> None:
        if self.choosing:
            self.choosing = replace(self.choosing, marked=frozenset(), cursor=None)

    def action_number(self, number: int) -> None:
        if self._exchanging:
            self.action_mark(number)
        elif (view := self.bets.betting) and number < len(offers.PRESETS):
            self.bets.take(offers.preset_move(view, number), self.key_for(f"poker.{number + 1}"))

    def action_confirm(self) -> None:
        if self.choosing is None:
            self.bets.confirm()
        elif self.choosing.cursor is not None:  # Enter also skips pauses, so it needs a choice
            marked = self.choosing.marked
            self.play(exchange_move([c for c in arranged(self.view.cards) if c in marked]))

    def action_fold(self) -> None:
        self.bets.take(FOLD, self.key_for("poker.fold"))

    def action_call(self) -> None:
        if self.choosing is None:
            self.bets.take(CALL if CALL in self.view.legal else CHECK, self.key_for("poker.call"))
        elif self.choosing.marked:
            self.tell(_("Press Enter to change the marked cards."))
        else:
            self.play(STAND)

    def action_type_amount(self) -> None:
        self.bets.open_entry()

    def action_skip_hand(self) -> None:
        self._skipped_hand = self.view.number
        self.post_message(SkipPause())

    def action_chart(self) -> None:
        ranking = self.view.ranking(self._near)
        self.app.push_screen(RankingChart(ranking.category if ranking else None))

    @on(FiveCards.Pressed)
    def _card_pressed(self, event: FiveCards.Pressed) -> None:
        self.action_mark(event.number)

    @on(Headline.Pressed)
    def _next_pot(self) -> None:
        if self._pots > 1:
            self.action_move(1, 0)
