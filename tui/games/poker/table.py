"""Poker's table: it draws a scene, and turns keys and taps into moves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from time import monotonic

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget

from tapete.client.games.poker import narration, offers
from tapete.client.games.poker.aids import Odds, holding_wordings
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import N_, _
from tapete.client.scene import Offer
from tapete.client.words import Words, join
from tapete.core.poker.betting import CALL, FOLD
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.tui.games.poker.bet_bar import (
    CANCEL,
    SIZING,
    SKIP_HAND,
    BetBar,
    OfferChosen,
    first_row,
    pointed_at,
)
from tapete.tui.games.poker.ledger import LedgerDialog
from tapete.tui.games.poker.ranking_chart import RankingChart
from tapete.tui.games.poker.ring import PotDisplay, Ring
from tapete.tui.games.poker.seat import Plate
from tapete.tui.keymap import SPARE, arrows
from tapete.tui.widgets.card import CardWidget
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.game_table import GameTable, PlayMove, SkipPause
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text

NUMBER_KEYS = (
    N_("First card, or the smallest raise"),
    N_("Second card, or a third of the pot"),
    N_("Third card, or half the pot"),
    N_("Fourth card, or three quarters of the pot"),
    N_("Fifth card, or the pot"),
)
# The key that checks also calls. Pressed this soon after a bet appears, it was meant as a check.
REACTION_SECONDS = 0.35
GRAND = Size(142, 46)  # from which every seat has drawn cards


class SideNote(Panel):
    """Hidden while it has no lines."""

    DEFAULT_CSS = "SideNote { display: none; padding: 0 0 0 1; & > Text { max-height: 7; } }"

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._text = Text(classes="may-shorten")

    def compose(self) -> ComposeResult:
        yield self._text

    def show(self, lines: Sequence[Words]) -> None:
        self._text.text, self.display = join("\n", lines), bool(lines)


class PokerTable(GameTable[PokerScene]):
    HAS_LOG = True
    FIRST_ACTIONS = ("ledger",)
    SIDEBAR = {SizeClass.STANDARD: 22, SizeClass.LARGE: 30}
    DEFAULT_CSS = Path(__file__).with_name("table.tcss").read_text(encoding="utf-8")
    BINDINGS = [
        *arrows("move", N_("Choose"), down=False, pointing=True),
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
        Binding("6", "number(5)", N_("All-in"), show=False, id="poker.6", group=SPARE),
        Binding("s", "skip_hand", N_("Skip hand"), id="poker.skip"),
        Binding("t", "chart", N_("Ranking"), id="poker.chart"),
        Binding("b", "blinds", N_("Big blinds"), id="poker.blinds", group=SPARE),
        Binding("m", "ledger", N_("Ledger"), id="poker.ledger", group=SPARE),
    ]

    cursor: var[int | None] = var(None, init=False)  # at a button, or at a card in an exchange
    odds: var[Odds | None] = var(None, init=False)

    def __init__(self, scene: PokerScene) -> None:
        super().__init__(scene)
        self._asked_twice: str | None = None  # the move whose key must be pressed again
        self._bet_appeared = 0.0
        self._ring, self._holding = Ring(scene), Text(id="holding")
        self._bets = BetBar(scene)
        self._final = Text(id="final", classes="may-shorten")
        self._last_hand, self._results = SideNote(_("Last hand")), SideNote(_("Odds"))

    def compose(self) -> ComposeResult:
        scene, cursor = PokerTable.scene, PokerTable.cursor  # type: ignore[misc]
        yield Center(self._ring.data_bind(scene, cursor, PokerTable.odds), id="stage")
        yield self._final
        yield Vertical(self._holding, self.prompt_line, id="words")
        yield self._bets.data_bind(scene, cursor)
        yield Center(self.ending_panel)

    def side_panels(self) -> Iterable[Widget]:
        return self._results, self._last_hand

    @property
    def prompt_room(self) -> int:
        return self.size.width * (2 if self.size_class is SizeClass.STANDARD else 3) // 2

    @property
    def pointed_at(self) -> Widget:
        if self.cursor is not None and self.scene.exchanging:
            return self._ring.hand.cards[self.cursor]
        return self._bets.lit or self.prompt_line

    def on_mount(self) -> None:
        self._show_words()
        self._last_hand.show(self.scene.last_hand)

    def on_resize(self) -> None:
        self.set_class(self.size.region.contains_region(GRAND.region), "-grand")
        self._show_words()
        self.call_next(self.update_prompt)

    def _show_words(self) -> None:
        scene, odds = self.scene, self.odds
        wordings = holding_wordings(scene, odds)
        fitting = (words for words in wordings if len(str(words)) <= self.size.width)
        self._holding.text = next(fitting, wordings[-1])
        self._holding.display = not (scene.showdown or scene.over)  # the prompt says it, at length
        self._results.show(odds.results if odds else ())
        final = (scene.ledger_rows if scene.cash else scene.this_hand) if scene.over else ()
        self._final.text = join("\n", final)
        self.set_class(bool(scene.cash), "-cash")
        self.set_class(not scene.playing, "-watched")

    watch_odds = _show_words

    def watch_scene(self, before: PokerScene, scene: PokerScene) -> None:
        # Enter also skips pauses, so it must never find a move that was pointed at earlier.
        if not (scene.can_act and scene.same_turn_as(before)):
            self.cursor = self._asked_twice = None
        if scene.bet_came_since(before):
            self._bet_appeared = monotonic()
        if before.view.number != scene.view.number or before.seating != scene.seating:
            self._last_hand.show(scene.last_hand)
        if before.sizing and not scene.sizing and self._bets.has_focus_within:
            self.screen.set_focus(self)
        self._show_words()

    # Choosing

    def choose(self, offer: Offer, key: str) -> None:
        """`key` is the one that was pressed, in case it must be pressed again."""
        scene = self.scene
        asked, self._asked_twice = self._asked_twice, None
        if offer in scene.offers_ahead:
            self.scene = scene.choosing_ahead(offer.move)
        elif offer.move in (SIZING, CANCEL):
            self.tell("")
            self.scene = replace(scene, sizing=offer.move == SIZING)
        elif offer in scene.way_back:
            self._play_out_of_turn(offer.move)
        elif offer.move == SKIP_HAND:
            self.action_skip_hand()
        elif offer.confirm and not (asked == offer.move and self.prompt_line.notice):
            self._asked_twice = offer.move
            self.tell(narration.again_for_all_in(key))
        elif offer.move == CALL and monotonic() - self._bet_appeared < REACTION_SECONDS:
            self._bet_appeared = 0.0
            self.tell(narration.again_to_call(key))
        else:
            self.play(offer.move)

    def _play_out_of_turn(self, move: str) -> None:
        self.post_message(PlayMove(move))

    @on(OfferChosen)
    def _chosen(self, event: OfferChosen) -> None:
        self.choose(event.offer, event.key)

    def _offer_for(self, action: str) -> Offer | None:
        return next((offer for offer in first_row(self.scene) if offer.action == action), None)

    def _raise_to(self, total: int, key: str) -> None:
        if view := self.scene.betting:
            self.choose(offers.raise_to(view, self.scene.names, total), key)

    @on(CardWidget.Pressed)
    def _card_pressed(self, event: CardWidget.Pressed) -> None:
        if event.widget in self._ring.hand.cards:
            self.action_mark(self._ring.hand.children.index(event.widget))

    @on(Plate.Pressed)
    def _plate_pressed(self) -> None:
        self.action_blinds()

    @on(events.Click, "#final")
    def _ledger_pressed(self) -> None:
        if self.scene.cash:
            self.action_ledger()

    @on(PotDisplay.Pressed)
    def _next_pot(self) -> None:
        if self.scene.awards[1:]:
            self.action_move(1, 0)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        scene = self.scene
        choosing = bool(scene.betting) or scene.exchanging
        return {
            "move": choosing or len(scene.awards) > 1,
            "confirm": bool(scene.answers),
            "unmark": bool(scene.marked),
            "mark": scene.exchanging,
            "fold": bool(scene.betting or scene.offers_ahead),
            "call": bool(scene.answers or self._offer_for("poker.call")),
            "type_amount": bool(scene.betting),
            "number": choosing,
            "blinds": bool(scene.chips) and not scene.over,
            "skip_hand": scene.may_skip_hand,
            "ledger": bool(scene.cash),
            "chart": scene.playing and not scene.over,
        }.get(action, True)

    def action_move(self, dx: int, dy: int) -> None:
        scene, cursor = self.scene, self.cursor
        if scene.exchanging:
            self.cursor = cursor = (min(dx, 0) if cursor is None else cursor + dx) % HAND_SIZE
            if dy and (scene.seats[scene.near].cards[cursor] in scene.marked) == (dy > 0):
                self.action_mark()
        elif scene.betting:
            self.cursor, self._asked_twice = pointed_at(scene, cursor, dx, dy), None
            self.tell("")
        else:
            self.scene = replace(scene, pot=scene.pot + dx)

    def action_mark(self, number: int | None = None) -> None:
        scene, number = self.scene, self.cursor or 0 if number is None else number
        if scene.exchanging and number < HAND_SIZE:
            self.cursor = number
            self.scene = scene.marking(scene.seats[scene.near].cards[number])
            self.tell("")

    def action_unmark(self) -> None:
        self.cursor = None
        self.scene = replace(self.scene, marked=frozenset())

    def action_number(self, number: int) -> None:
        if view := self.scene.betting:
            self._raise_to(offers.size_total(view, number), self.scene.key(f"poker.{number + 1}"))
        else:
            self.action_mark(number)

    def action_confirm(self) -> None:
        """Enter also skips pauses, so it takes only what the player has pointed at."""
        scene = self.scene
        if self.cursor is not None:
            choices = [*first_row(scene), *scene.sizes.values()]
            self.choose(choices[self.cursor if scene.betting else 0], _("Enter"))
        elif scene.betting:
            self.tell(_("Your turn: pick a button."))

    def action_fold(self) -> None:
        if offer := self._offer_for("poker.fold"):
            self.choose(offer, self.scene.key("poker.fold"))
        else:
            self.play(FOLD)  # the refusal says why not

    def action_call(self) -> None:
        if offer := self._offer_for("poker.call"):
            self.choose(offer, self.scene.key("poker.call"))
        else:
            self.tell(_("Press Enter to change the marked cards."))

    def action_type_amount(self) -> None:
        if (view := self.scene.betting) and view.raises:
            self.choose(Offer(SIZING, "", "poker.raise"), "")
        else:
            self._raise_to(0, "")  # the refusal says why there can be none

    def action_skip_hand(self) -> None:
        self.scene = replace(self.scene, skipped_hand=self.scene.view.number)
        self.post_message(SkipPause())

    def action_blinds(self) -> None:
        self.scene = replace(self.scene, in_blinds=not self.scene.in_blinds)

    def action_ledger(self) -> None:
        self.app.push_screen(LedgerDialog(self, self._play_out_of_turn))

    def action_chart(self) -> None:
        ranking = self.scene.view.ranking(self.scene.near)
        self.app.push_screen(RankingChart(ranking.category if ranking else None))
