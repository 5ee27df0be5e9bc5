"""Poker's table: it draws a scene, and turns keys and taps into moves."""

from collections.abc import Iterable
from dataclasses import fields, replace
from time import monotonic

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.reactive import var
from textual.widget import Widget

from tapete.client.games.poker import narration, offers
from tapete.client.games.poker.aids import Odds
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import N_, _
from tapete.client.scene import UNTIL_A_KEY, Offer
from tapete.client.words import join
from tapete.core.poker.betting import CALL, FOLD
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.tui.games.poker.amount_entry import AmountEntry
from tapete.tui.games.poker.bet_bar import SIZING, BetBar, Chosen, first_row, pointed_at
from tapete.tui.games.poker.cards import Choosing, FiveCards
from tapete.tui.games.poker.fit import fit_table
from tapete.tui.games.poker.layouts import LAYOUTS, Headline
from tapete.tui.games.poker.ranking_chart import RankingChart
from tapete.tui.games.poker.shown import Scene
from tapete.tui.keymap import SPARE, arrows
from tapete.tui.widgets.buttons import ButtonBar
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.game_table import GameTable, SkipPause
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, styled

NUMBER_KEYS = (
    N_("First card, or the smallest raise"),
    N_("Second card, or a third of the pot"),
    N_("Third card, or half the pot"),
    N_("Fourth card, or three quarters of the pot"),
    N_("Fifth card, or the pot"),
)
# The key that checks also calls. Pressed this soon after a bet appears, it was meant as a check.
REACTION_SECONDS = 0.35


class LastHand(Panel):
    DEFAULT_CSS = """
    LastHand { display: none; padding: 0 0 0 1; & > Text { max-height: 7; } }
    """

    def __init__(self) -> None:
        super().__init__(_("Last hand"))
        self._summary = Text(classes="may-shorten")

    def compose(self) -> ComposeResult:
        yield self._summary

    def show(self, scene: PokerScene) -> None:
        self._summary.text = lines = join("\n", scene.last_hand)
        self.display = bool(lines)


class PokerTable(GameTable[PokerScene]):
    HAS_LOG = True
    SIDEBAR = {SizeClass.STANDARD: 22, SizeClass.LARGE: 30}
    DEFAULT_CSS = """
    PokerTable {
        #odds { display: none; text-align: center; }
        #footer > Prompt { content-align: center bottom; }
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
        Binding("6", "number(5)", N_("All-in"), show=False, id="poker.6", group=SPARE),
        Binding("s", "skip_hand", N_("Skip hand"), id="poker.skip"),
        Binding("t", "chart", N_("Ranking"), id="poker.chart"),
    ]

    shown: var[Scene] = var(None, init=False)  # type: ignore[arg-type]
    cursor: var[int | None] = var(None, init=False)  # at a button, or at a card in an exchange
    odds: var[Odds | None] = var(None, init=False)

    def __init__(self, scene: PokerScene) -> None:
        super().__init__(scene)
        self._asked_twice: str | None = None  # the move whose key must be pressed again
        self._bet_appeared = 0.0
        self.set_reactive(PokerTable.shown, self._fitted())
        self._odds, self._last_hand = Text(id="odds"), LastHand()
        self._entry, self._continue = AmountEntry(), ButtonBar()
        self._footer = Vertical(id="footer")
        self._parts = LAYOUTS[scene.view.variant](self.shown, self._odds)

    def compose(self) -> ComposeResult:
        yield self._parts.data_bind(scene=PokerTable.shown)
        with self._footer:
            if self.scene.view.variant == "holdem":  # the board takes the middle of the table
                yield self._odds
            yield self.prompt_line
            yield BetBar(self.scene).data_bind(PokerTable.scene, PokerTable.cursor)  # type: ignore[misc]
            yield from (self._entry, self._continue, Center(self.ending_panel))

    def side_panels(self) -> Iterable[Widget]:
        return [self._last_hand] if self.scene.chips else []

    @property
    def prompt_room(self) -> int:
        return self.size.width * (3 if self.size_class.narrow else 2) // 2

    def _fitted(self) -> Scene:
        scene, room = self.scene, self.size if self.size.area else self.app.size
        fit = fit_table(room, self.size_class, scene.view.variant, len(scene.rivals), scene.over)
        return Scene(**{f.name: getattr(scene, f.name) for f in fields(scene)}, fit=fit)

    def on_resize(self) -> None:
        self.call_next(self._draw)

    def _draw(self) -> None:
        scene, odds = self.scene, self.odds
        if not self._parts.is_mounted:
            return
        self.shown = self._fitted()
        self._footer.styles.height = "auto" if scene.over else self.shown.fit.footer_rows
        crowded = self.size_class is SizeClass.STANDARD and odds and scene.view.variant == "holdem"
        rows = 1 if crowded else 2
        self.prompt_line.styles.height = "auto" if scene.verdict or scene.over else rows
        roomy = odds and odds.results and self.size_class is not SizeClass.COMPACT
        lines = [odds.summary, *[odds.results] * bool(roomy)] if odds else []
        self._odds.text, self._odds.display = styled("\n".join(lines), "lit"), bool(odds)
        self._parts.set_class(bool(odds), "-with-odds")
        keys = tuple(scene.key(f"poker.{key}") for key in range(1, HAND_SIZE + 1))
        choosing = Choosing(keys, scene.marked, self.cursor, frozenset(odds.keep if odds else ()))
        if self._parts.five_cards:
            self._parts.five_cards.choosing = choosing if scene.exchanging else None
        self._last_hand.show(scene)
        self.update_prompt()

    watch_odds = watch_cursor = _draw

    def watch_scene(self, before: PokerScene, scene: PokerScene) -> None:
        if move := scene.move_due:
            self.scene = replace(scene, ahead=None)
            self.play(move)
            return
        # Enter also skips pauses, so it must never find a move that was pointed at earlier.
        if not scene.can_act or before.view.legal != scene.view.legal or scene.turn != before.turn:
            self.cursor = self._asked_twice = None
        if scene.bet_came_since(before):
            self._bet_appeared = monotonic()
        waiting = scene.behind and scene.pause == UNTIL_A_KEY
        if waiting or self._continue.actions:
            self._continue.actions = [self.continue_action()] if waiting else []
        if scene.sizing and not before.sizing and (view := scene.betting):
            self._entry.open(view.raises, step=view.blinds[1])
        elif before.sizing and not scene.sizing:
            self.screen.set_focus(self)
            self._entry.display = False
        self._draw()

    # Choosing

    def choose(self, offer: Offer, key: str) -> None:
        """`key` is the one that was pressed, in case it must be pressed again."""
        scene = self.scene
        asked, self._asked_twice = self._asked_twice, None
        if offer in scene.offers_ahead:
            self.scene = scene.choosing_ahead(offer.move)
        elif offer.move == SIZING:
            self.tell("")
            self.scene = replace(scene, sizing=True)
        elif offer.confirm and not (asked == offer.move and self.prompt_line.notice):
            self._asked_twice = offer.move
            self.tell(narration.again_for_all_in(key))
        elif offer.move == CALL and monotonic() - self._bet_appeared < REACTION_SECONDS:
            self._bet_appeared = 0.0
            self.tell(narration.again_to_call(key))
        else:
            self.play(offer.move)

    @on(Chosen)
    def _chosen(self, event: Chosen) -> None:
        self.choose(event.offer, event.key)

    def _offer_for(self, action: str) -> Offer | None:
        return next((offer for offer in first_row(self.scene) if offer.action == action), None)

    def _raise_to(self, total: int, key: str) -> None:
        if view := self.scene.betting:
            self.choose(offers.raise_to(view, self.scene.names, total), key)

    @on(AmountEntry.Submitted)
    def _amount_submitted(self, event: AmountEntry.Submitted) -> None:
        self._raise_to(event.total, _("Enter"))

    @on(AmountEntry.Cancelled)
    def _amount_cancelled(self) -> None:
        self.tell("")
        self.scene = replace(self.scene, sizing=False)

    @on(FiveCards.Pressed)
    def _card_pressed(self, event: FiveCards.Pressed) -> None:
        self.action_mark(event.number)

    @on(Headline.Pressed)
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
            "skip_hand": scene.may_skip_hand,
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

    def action_chart(self) -> None:
        ranking = self.scene.view.ranking(self.scene.near)
        self.app.push_screen(RankingChart(ranking.category if ranking else None))
