"""The Truco table."""

from collections.abc import Collection, Iterable, Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from tapete.client.i18n import N_, _
from tapete.core.engine import View
from tapete.core.truco.view import TrucoView
from tapete.tui.games.truco import narration, pace
from tapete.tui.games.truco.calls import (
    BINDING_OF,
    CALL_BINDINGS,
    CallButtons,
    legal_calls,
    move_for,
    pointed_at,
)
from tapete.tui.games.truco.card_order import CardOrder
from tapete.tui.games.truco.hand import Hand
from tapete.tui.games.truco.heads_up import HeadsUp
from tapete.tui.games.truco.log import log_lines
from tapete.tui.games.truco.names import Names
from tapete.tui.games.truco.note import Note, NotePanel
from tapete.tui.games.truco.pickers import SenaPicker, TalkPicker, things_to_say
from tapete.tui.games.truco.scene import Chosen, Scene
from tapete.tui.games.truco.scoreboard import Scoreboard, ScoreLine
from tapete.tui.games.truco.seats import Seats
from tapete.tui.keymap import SPARE, arrows
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.ending import Ending
from tapete.tui.widgets.game_table import UNTIL_A_KEY, GameTable, Move, Seating
from tapete.tui.widgets.local_controls import Sit
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text
from tapete.tui.widgets.title_bar import joined

TALL = 50  # rows, from which there is room to draw the table's edge
CARD_LABELS = (N_("Play the first card"), N_("Play the second card"), N_("Play the third card"))
CARD_BINDINGS = [
    Binding(str(number), f"card({number - 1})", label, show=False, id=f"truco.card{number}")
    for number, label in enumerate(CARD_LABELS, 1)
]


class TrucoTable(GameTable[TrucoView]):
    VIEW = TrucoView
    SIDEBAR = {SizeClass.STANDARD: 24, SizeClass.LARGE: 30}
    HAS_LOG = True
    FIRST_ACTIONS = ("senas", "talk")
    DEFAULT_CSS = """
    TrucoTable {
        align: center middle;
        & > Vertical { max-width: 136; max-height: 54; }
        & Seats, & HeadsUp { height: 1fr; }
        & #verse, & #note { height: auto; text-align: center; }
        & #verse { color: $lit; text-style: italic; }
        & #note { display: none; color: $text; background: $panel; }
        & #actions { height: auto; min-height: 2; }
        & ScoreLine { display: none; }
        &.-compact ScoreLine { display: block; }
        &.-compact Prompt { height: 2; }
        &.-compact #actions { min-height: 3; }
        &.-compact.-noted #note { display: block; }
        &.-compact.-noted #actions { min-height: 1; }
        &.-compact.-noted Prompt { height: auto; }
        &.-compact Banner { max-height: 1; }
        &.-standard Hand { padding: 0 1; }
        &.-tall #felt { border: round $table-line; }
        &.-large Prompt { margin-bottom: 1; }
        &.-over Hand, &.-over #actions, &.-over Prompt { display: none; }
    }
    """
    BINDINGS = [
        *CARD_BINDINGS,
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
    taught: var[Collection[str] | None] = var(None, init=False)  # all that a lesson allows
    scene: var[Scene] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, view: View, seating: Seating) -> None:
        super().__init__(view, seating)
        self._looking: tuple[int | None, int] | None = None  # who took the keyboard, in which hand
        self.set_reactive(TrucoTable.scene, self._scene())
        self._scoreboard, self._note_panel = Scoreboard(self.scene), NotePanel()
        self._banner, self._verse, self._note_line = Banner(), Text(id="verse"), Text(id="note")
        self._hand_over = ButtonBar()

    def compose(self) -> ComposeResult:
        with Vertical():
            yield ScoreLine(self.scene).data_bind(TrucoTable.scene)
            felt = HeadsUp if self.view.options.players == 2 else Seats
            yield Vertical(felt(self.scene).data_bind(TrucoTable.scene), id="felt")
            yield from (self._banner, self._verse, self._note_line, self.prompt_line)
            yield Hand(self.scene).data_bind(TrucoTable.scene)
            with Vertical(id="actions"):
                yield CallButtons(self.scene).data_bind(TrucoTable.scene)
                yield self._hand_over
            yield Center(self.ending_panel)

    def side_panels(self) -> Iterable[Widget]:
        return self._scoreboard, self._note_panel

    # What is on the table

    @property
    def names(self) -> Names:
        return Names.of(self.seating, self.view.seat)

    @property
    def one_keyboard(self) -> bool:
        return len(self.seating.mine) > 1

    @property
    def covered(self) -> bool:
        """At a shared keyboard, cards are face up only for their owner's turn."""
        theirs = self._looking == (self.view.seat, self.view.hand) and self.view.legal
        return self.one_keyboard and not theirs

    @property
    def next_up(self) -> int | None:
        """Who should be handed the keyboard."""
        waiting = [seat for seat in self.view.to_move if seat in self.seating.mine]
        return waiting[0] if self.covered and waiting and not self.behind else None

    def key_of(self, move: str) -> str:
        cards = [str(card) for card in self.view.dealt]
        return self.key_for(BINDING_OF.get(move) or f"truco.card{cards.index(move) + 1}")

    def _scene(self) -> Scene:
        view = self.view
        cards = [str(card) for card in view.cards if str(card) in view.legal]
        legal = [*cards, *legal_calls(view)] if self.can_act and not self.covered else []
        moves = [move for move in legal if self.taught is None or move in self.taught]
        return Scene(
            view=view,
            names=self.names,
            size=self.size_class,
            face_up=view.seat is not None and not self.covered,
            moves={move: self.key_of(move) for move in moves},
            cursor=self.cursor,
            ranked=self.ranked,
        )

    def watch_view(self) -> None:
        # Enter also skips pauses, so it must never find a move that was pointed at earlier.
        self.set_reactive(TrucoTable.cursor, None)

    def update_prompt(self) -> None:
        self.scene = self._scene()
        super().update_prompt()

    watch_cursor = watch_ranked = watch_taught = update_prompt

    def watch_scene(self, scene: Scene) -> None:
        self._scoreboard.scene = scene
        self._banner.text, self._banner.role = narration.big_moment(scene.view, scene.names)
        verse = narration.sung_verse(scene.view)
        couplets = [" ".join(verse[line : line + 2]) for line in range(0, len(verse), 2)]
        self._verse.text = "\n".join(verse[2:] if scene.compact else couplets)
        self._verse.display = bool(verse)
        self._hand_over.actions = self._keyboard_actions()

    def _keyboard_actions(self) -> list[Action]:
        if self.next_up is not None:
            return [Action(_("Enter"), _("Show my cards"), self.action_enter, lit=True)]
        waiting = self.one_keyboard and self.behind and self.view.hand_over
        return [self.continue_action()] if waiting else []

    def watch_note(self, note: Note | None) -> None:
        self._note_panel.note = note
        self._note_line.text = note.brief if note else ""
        self.set_class(note is not None, "-noted")
        # The matchsticks give way to a note or a chat, unless the column is tall.
        crowded = note is not None or self.seating.shared or self.size_class is SizeClass.COMPACT
        self._scoreboard.set_class(crowded and self.size_class is not SizeClass.LARGE, "-brief")

    def on_mount(self) -> None:
        self.watch_note(self.note)

    def on_resize(self) -> None:
        self.set_class(self.size.height >= TALL, "-tall")
        self.update_prompt()

    def watch_size_class(self) -> None:
        self.watch_note(self.note)

    # For the screen

    def prompt(self) -> str:
        view, names, moves = self.view, self.names, self.scene.moves
        if (seat := self.next_up) is not None:
            turn = _("Pass the keyboard to {name}.").format(name=names.player(seat))
        elif moves:
            turn = narration.your_turn(view, names, moves)
        else:
            turn = narration.waiting_for(view, names)
        room = self.size.width * (2 if self.scene.compact else 1)
        return narration.with_news(turn, view, names, room)

    def details(self) -> str:
        view = self.view
        duel = _("duel {number} of 3").format(number=view.duel) if view.duel else ""
        return joined(narration.hand_title(view.hand), duel, _("with flor") * view.options.flor)

    def pause(self, shown: TrucoView, coming: TrucoView) -> float:
        if shown.hand_over and (self.one_keyboard or self.taught is not None):
            return UNTIL_A_KEY
        return 0.0 if self.one_keyboard else pace.seconds(shown, coming)

    def narrate(self, view: TrucoView, start: int) -> Iterable[Content]:
        return log_lines(view, start, Names.of(self.seating, view.seat))

    def ending(self) -> Ending:
        return narration.ending(self.view, self.names)

    @property
    def may_give_up(self) -> bool:
        """With the cards covered, it would not be clear whose match was lost."""
        return super().may_give_up and not self.covered

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "card_order":
            return not self.over
        if action == "enter":
            return self.can_act
        able = self.can_act and not self.covered
        if action in {"senas", "talk"} and self.seating.problem:
            return False
        if action == "senas":
            return able and bool(self.view.senas)
        if action == "talk":
            return able and self.taught is None and bool(self.view.talk or self.view.phrases)
        return able

    @on(Chosen)
    def _chosen(self, event: Chosen) -> None:
        self.choose(event.move)

    def choose(self, move: str) -> None:
        """Any move goes to the rules, which explain a refusal; but a lesson allows only its own."""
        if self.covered or not self.can_act:
            return
        if self.taught is not None and move in self.view.legal and move not in self.taught:
            self.tell(_("Not yet: follow the guide for now."))
        else:
            self.play(move)

    def action_card(self, place: int) -> None:
        card = self.view.dealt[place]
        if card in self.view.cards:
            self.choose(str(card))
        else:
            self.tell(_("You have already played that card."))

    def action_call(self, name: str) -> None:
        self.choose(move_for(name, self.view))

    def action_point(self, dx: int, dy: int) -> None:
        self.cursor = pointed_at(list(self.scene.moves), self.cursor, dx, dy)
        self.tell("")

    def action_enter(self) -> None:
        if (seat := self.next_up) is not None:
            self._looking = seat, self.view.hand
            self.post_message(Sit(seat))
        elif self.cursor:
            self.choose(self.cursor)
        elif self.scene.moves and (self.view.pending or self.view.consultation):
            self.tell(self.prompt())  # one Enter too many must not hide the question
        elif self.scene.moves:
            self.tell(_("Press a key that is shown, or use the arrows."))

    def action_card_order(self) -> None:
        held = self.view.cards if self.scene.face_up else ()
        self.app.push_screen(CardOrder(held, self.ranked), self._show_ranks)

    def _show_ranks(self, ranked: bool | None) -> None:
        self.ranked = self.ranked if ranked is None else ranked

    def action_senas(self) -> None:
        self.app.push_screen(SenaPicker(self.view), self._say)

    def action_talk(self) -> None:
        if things_to_say(self.view):
            self.app.push_screen(TalkPicker(self.view), self._say)

    def _say(self, moves: Sequence[str] | None) -> None:
        # These are allowed out of turn, so they don't wait for the pauses to end.
        for move in moves or ():
            self.post_message(Move(move))
