"""The Truco table."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.reactive import var
from textual.widget import Widget

from tapete.client.games.truco import narration
from tapete.client.games.truco.offers import ACTION_OF, things_to_say
from tapete.client.games.truco.scene import Note, TrucoScene
from tapete.client.i18n import N_, _, sentence
from tapete.core.refusal import Refusal
from tapete.themes.cards import CardSize
from tapete.tui.games.truco.calls import (
    CALL_BINDINGS,
    ActionChosen,
    offer_binding,
    pointed_at,
)
from tapete.tui.games.truco.card_order import CardOrder
from tapete.tui.games.truco.felt import Felt
from tapete.tui.games.truco.hand import HandRow
from tapete.tui.games.truco.pickers import SenaPicker, TalkPicker
from tapete.tui.games.truco.scoreboard import Scoreboard, ScoreLine
from tapete.tui.keymap import SPARE, arrows
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.card import CARD_SIZES
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.game_table import GameTable, PlayMove, Sit
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, content

# The rows from which a window has room for more: portraits, or a phone's larger cards.
TALL = {SizeClass.UPRIGHT: 40, SizeClass.LARGE: 44}


class NotePanel(Panel):
    """In it the guide or the coach speaks."""

    DEFAULT_CSS = "NotePanel { display: none; border: round $lit; border-title-color: $lit; }"

    note: var[Note | None] = var(None, init=False, always_update=True)

    def __init__(self) -> None:
        super().__init__()
        self._text = Text()

    def compose(self) -> ComposeResult:
        yield self._text

    def watch_note(self, note: Note | None) -> None:
        self.display = note is not None
        if note:
            self.border_title, self._text.text = content(note.title), note.text


class TrucoTable(GameTable[TrucoScene]):
    SIDEBAR = {SizeClass.STANDARD: 24, SizeClass.LARGE: 30}
    HAS_LOG = True
    FIRST_ACTIONS = ("senas", "talk")
    DEFAULT_CSS = """
    TrucoTable {
        align: center middle;
        & > Vertical { max-width: 124; max-height: 50; }
        & #verse, & #note { height: auto; text-align: center; }
        & #verse { color: $lit; text-style: italic; }
        & #note { display: none; color: $text; background: $panel; }
        & #calls { height: 2; }
        & ScoreLine, & Felt > .near { display: none; }

        & .-two > .far { height: 2; }
        & .-teams {
            layout: grid;
            grid-size: 3 3;
            grid-columns: 1fr 29 1fr;
            grid-rows: 3 3 1fr;
            grid-gutter: 0 1;
        }
        & .-teams > SeatWidget { width: 100%; height: 100%; }
        & .-teams > Tricks, & .side { row-span: 2; }
        & .side, & .corner { padding-top: 1; }
        & .-four > .side { row-span: 3; padding-top: 5; }
        & .-four > .corner { display: none; }

        &.-narrow ScoreLine { display: block; }
        &.-narrow Prompt { height: 2; }
        &.-narrow .-teams { grid-columns: 1fr; }
        &.-narrow.-noted #note { display: block; }
        &.-narrow.-noted Prompt { height: auto; }

        &.-compact #calls { height: 3; }
        &.-compact.-noted #calls { height: auto; }
        &.-compact Banner { max-height: 1; }
        &.-compact .-teams { grid-rows: 3 1 1fr; }
        &.-compact .side, &.-compact .corner, &.-compact HandRow > SeatWidget { padding: 0; }
        &.-compact .-four > .side { padding-top: 3; }

        &.-upright #calls { height: 7; }
        &.-upright.-tall #calls { margin-bottom: 1; }
        &.-upright .-two > .near { display: block; height: 2; }
        &.-upright .-teams { grid-rows: 3 1fr 3; }
        &.-upright.-tall .-teams { grid-rows: 4 1fr 4; }
        &.-upright Felt.-teams > SeatWidget { display: block; row-span: 1; padding: 0; }
        &.-upright Felt.-teams > Tricks { row-span: 1; column-span: 3; }
        &.-upright HandRow > SeatWidget { display: none; }
        &.-upright #facts { dock: top; max-width: 100%; height: 1; text-align: center; }

        &.-standard HandRow { padding: 0 1; }

        &.-large > Vertical { border: thick $art-wood; padding: 0 1; }
        &.-large.-tall SpeechPlate { margin-top: 2; }
        &.-large .-teams { grid-columns: 1fr 43 1fr; grid-rows: 3 1fr 2fr; }
        &.-large.-tall .-two > .far { height: 7; }
        &.-large.-tall .-teams { grid-columns: 1fr 47 1fr; grid-rows: 7 1fr 1fr; }
        &.-large.-tall .side { padding-top: 9; }
        &.-large.-tall .-four > .side { padding-top: 15; }
        &.-large.-tall .corner { padding-top: 2; }
        &.-large.-tall Felt Portrait, &.-large.-tall Felt .-faceless { display: block; }
        &.-large HandRow > SeatWidget { padding: 2 2 0 0; }
        &.-large Prompt { margin-bottom: 1; }

        &.-over HandRow, &.-over #calls, &.-over Prompt { display: none; }
    }
    """
    BINDINGS = [
        offer_binding("1", "card1", N_("Play the first card")),
        offer_binding("2", "card2", N_("Play the second card")),
        offer_binding("3", "card3", N_("Play the third card")),
        *CALL_BINDINGS,
        Binding("s", "senas", N_("Señas"), id="truco.senas"),
        Binding("d", "talk", N_("Say"), id="truco.talk", group=SPARE),
        Binding("v", "card_order", N_("Card order"), id="truco.chart"),
        *arrows("point"),
        Binding("enter,space", "enter", show=False),
    ]

    cursor: var[str | None] = var(None, init=False)
    ranked = var(False, init=False)
    note: var[Note | None] = var(None, init=False, always_update=True)

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        self._scoreboard, self._note_panel = Scoreboard(scene), NotePanel()
        self._banner, self._verse, self._note_line = Banner(), Text(id="verse"), Text(id="note")
        self._hand, self._calls = HandRow(scene), ButtonBar(id="calls")

    def compose(self) -> ComposeResult:
        scene, bound = self.scene, TrucoTable.scene  # type: ignore[misc]
        with Vertical():
            yield ScoreLine(scene).data_bind(bound)
            yield Felt(scene).data_bind(bound)
            yield from (self._banner, self._verse, self._note_line, self.prompt_line)
            yield self._hand.data_bind(bound, TrucoTable.cursor, TrucoTable.ranked)
            yield self._calls
            yield Center(self.ending_panel)

    def side_panels(self) -> Iterable[Widget]:
        return self._scoreboard, self._note_panel

    @property
    def prompt_room(self) -> int:
        return self.size.width * (2 if self.size_class.narrow else 1)

    def watch_scene(self, before: TrucoScene, scene: TrucoScene) -> None:
        # Enter also skips pauses, so it must never find a move that was pointed at earlier.
        if scene.view is not before.view:
            self.cursor = None
        self._scoreboard.scene = scene
        self._banner.text, self._banner.role = narration.big_moment(scene.view, scene.names)
        verse = narration.sung_verse(scene.view)
        couplets = [" ".join(verse[line : line + 2]) for line in range(0, len(verse), 2)]
        self._verse.text = "\n".join(verse[2:] if self.size_class.narrow else couplets)
        self._verse.display = bool(verse)
        self.watch_cursor()

    def watch_cursor(self) -> None:
        actions = self._actions(self.scene)
        self._calls.blank = not actions
        if actions:
            self._calls.actions = actions

    def _actions(self, scene: TrucoScene) -> list[Action]:
        if scene.next_up is not None:
            return [Action(_("Enter"), _("Show my cards"), self.action_enter, lit=True)]
        waiting = scene.one_keyboard and scene.behind and scene.view.hand_over
        if waiting:
            return [self.continue_action()]
        return [
            Action(
                scene.key(offer.action),
                offer.label,
                partial(self.post_message, ActionChosen(offer.action)),
                lit=offer.move == self.cursor,
                brief=offer.brief,
            )
            for offer in scene.offers
            if offer.move in ACTION_OF
        ]

    @property
    def pointed_at(self) -> Widget:
        cards = (card.caption for card in self._hand.cards if str(card.face.card) == self.cursor)
        calls = (button for button in self._calls.buttons if button.display and button.offer.lit)
        return next(chain(cards, calls), self.prompt_line)

    def watch_note(self, note: Note | None) -> None:
        self._note_panel.note = note
        self._note_line.text = note.brief if note else ""
        self.set_class(note is not None, "-noted")
        # The matchsticks give way to a note or a chat, unless the column is tall.
        shared = self.scene.seating.shared
        crowded = note is not None or shared or self.size_class.narrow
        self._scoreboard.set_class(crowded and self.size_class is not SizeClass.LARGE, "-brief")

    def on_mount(self) -> None:
        self.watch_note(self.note)

    def on_resize(self) -> None:
        size = SizeClass.of(self.app.size)
        tall = size in TALL and self.app.size.height >= TALL[size]
        self.set_class(tall, "-tall")
        two = self.scene.view.options.players == 2
        self._hand.card_size = CardSize.LARGE if tall and two else CARD_SIZES[size]
        self.call_next(self.mutate_reactive, TrucoTable.scene)  # type: ignore[misc]

    def watch_size_class(self) -> None:
        self.watch_note(self.note)

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        scene = self.scene
        return {
            "card_order": not scene.over,
            "enter": scene.can_act,
            "senas": scene.may_signal,
            "talk": scene.may_talk,
        }.get(action, scene.able)

    @on(ActionChosen)
    def _chosen(self, event: ActionChosen) -> None:
        if self.scene.able:
            self.action_offer(event.action)

    def action_offer(self, action: str) -> None:
        try:
            self.play(self.scene.move_for(action))
        except Refusal as refusal:
            self.tell(sentence(refusal))

    def action_point(self, dx: int, dy: int) -> None:
        self.cursor = pointed_at(list(self.scene.moves), self.cursor, dx, dy)
        self.tell("")

    def action_enter(self) -> None:
        scene = self.scene
        if (seat := scene.next_up) is not None:
            self.scene = scene.handed_to(seat)
            self.post_message(Sit(seat))
        elif self.cursor:
            self.play(self.cursor)
        elif scene.offers and (scene.view.pending or scene.view.consultation):
            self.tell(str(self.prompt()))  # one Enter too many must not hide the question
        elif scene.offers:
            self.tell(_("Press a key that is shown, or use the arrows."))

    def action_card_order(self) -> None:
        held = self.scene.view.cards if self.scene.face_up else ()
        self.app.push_screen(CardOrder(held, self.ranked), self._show_ranks)

    def _show_ranks(self, ranked: bool | None) -> None:
        self.ranked = self.ranked if ranked is None else ranked

    def action_senas(self) -> None:
        self.app.push_screen(SenaPicker(self.scene.view), self._say)

    def action_talk(self) -> None:
        if things_to_say(self.scene.view):
            self.app.push_screen(TalkPicker(self.scene.view), self._say)

    def _say(self, moves: Sequence[str] | None) -> None:
        # These are allowed out of turn, so they don't wait for the pauses to end.
        for move in moves or ():
            self.post_message(PlayMove(move))
