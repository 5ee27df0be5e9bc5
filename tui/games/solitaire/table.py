"""The solitaire's table: picking cards up and putting them down, by keys or with the mouse."""

from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.geometry import Size
from textual.widget import Widget

from tapete.client.games.solitaire import narration
from tapete.client.games.solitaire.scene import SolitaireScene
from tapete.client.games.solitaire.selection import Reaction, Selection
from tapete.client.i18n import N_
from tapete.client.words import Words
from tapete.core.solitaire.moves import FOUNDATION, PILES
from tapete.core.solitaire.variants import VARIANTS
from tapete.core.solitaire.view import SolitaireView
from tapete.tui.games.solitaire.celebration import celebrate
from tapete.tui.games.solitaire.dragging import Drag
from tapete.tui.games.solitaire.layout import Layout
from tapete.tui.games.solitaire.pile_area import PileArea
from tapete.tui.games.solitaire.spreads import left_out
from tapete.tui.keymap import SPARE, arrows
from tapete.tui.look import look_of
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.sizes import SizeClass

LEFT_BUTTON = 1
BAR_ROWS = 3  # the title bar, the buttons and the key bar


def _pile_key(pile: str) -> Binding:
    action = f"choose('{pile}')"
    if pile in VARIANTS["classic"].piles:
        return Binding(pile, action, N_("Choose a pile"), show=False, key_display="1-0")
    # A player may have given another action the number of a pile that the Spanish game lacks.
    return Binding(pile, action, show=False, id=f"solitaire.pile{pile}", group=SPARE)


class SolitaireTable(GameTable[SolitaireScene]):
    DEFAULT_CSS = """
    SolitaireTable {
        & > #cards { height: 1fr; }
        &.-narrow > Prompt { height: 2; }
        &.-large > Prompt { dock: top; height: 2; padding-top: 1; }
        &.-over > Prompt { display: none; }
        &.-over Banner { height: 1; }
        &.-over.-won Banner { height: auto; }
        &.-won #piles, &.-won.-upright #hand { visibility: hidden; }
    }
    """
    BINDINGS = [
        Binding("space", "draw", N_("Draw"), id="solitaire.draw"),
        Binding("m", "best_place", N_("Best place"), id="solitaire.best", group=SPARE),
        Binding("c", "cell", N_("Cell"), id="solitaire.cell", group=SPARE),
        Binding("f", "send_up", N_("Send up"), id="solitaire.up"),
        *arrows("step", N_("Point"), pointing=True),
        Binding("enter", "choose_pointed", N_("Take or put"), id="solitaire.choose", show=False),
        Binding("w", "choose('w')", N_("Take from the waste"), id="solitaire.waste", show=False),
        *map(_pile_key, PILES),
    ]

    click_moves = False  # a single click sends a card to its best place

    def __init__(self, scene: SolitaireScene) -> None:
        super().__init__(scene)
        self.area = PileArea(scene)
        self._drag: Drag | None = None

    @property
    def view(self) -> SolitaireView:
        return self.scene.view

    @property
    def selection(self) -> Selection:
        return self.scene.selection

    def compose(self) -> ComposeResult:
        yield Center(self.area, id="cards")
        yield Center(self.ending_panel)
        yield self.prompt_line

    def on_mount(self) -> None:
        self.set_class(self.view.won, "-won")
        self._fit(self.app.size - (0, BAR_ROWS))  # a guess, so that the first frame is right too

    def on_resize(self) -> None:
        self._fit(self.size)
        self.update_prompt()

    def _fit(self, size: Size) -> None:
        upright = SizeClass.of(self.app.size) is SizeClass.UPRIGHT
        self.area.use((Layout.upright if upright else Layout.of)(self.view.rules, size))

    def watch_scene(self, before: SolitaireScene, scene: SolitaireScene) -> None:
        if scene.view is not before.view:
            self._end_drag()
        self.area.show(scene)
        self.set_class(scene.view.won, "-won")
        if scene.view.won and not before.view.won and scene.playing and look_of(self).motion:
            places = self.area.places.items()
            celebrate(self.screen, [pile.stack for name, pile in places if name[0] == FOUNDATION])

    @property
    def prompt_room(self) -> int:
        return max(80, self.size.width)

    @property
    def pointed_at(self) -> Widget:
        pile = self.area.places.get(self.selection.pointed(self.view))
        return pile.label if pile and self.scene.at_play else self.prompt_line

    def prompt(self) -> Words:
        """A pile that is too long to draw is spelt out while it is pointed at."""
        scene, cursor = self.scene, self.selection.cursor
        hidden = left_out(self.area.places[cursor].stack.pieces) if cursor in PILES else 0
        if hidden and scene.at_play and not (self.selection.held or scene.remark):
            return narration.bottom_cards(scene.view, cursor, hidden)
        return super().prompt()

    def select(self, selection: Selection) -> None:
        if selection != self.selection:
            self.scene = replace(self.scene, chosen=selection)

    def _do(self, step: Reaction) -> None:
        if not self.scene.at_play:
            return
        self.select(step.selection)
        self.tell(step.notice)
        if step.move:
            self.play(step.move)

    def put_down(self) -> None:
        self._end_drag()
        self._do(Reaction(self.selection.released()))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        rules = self.view.rules
        match action:
            case "choose":
                applies = parameters[0] in self.area.places
            case "draw":
                applies = rules.has_stock
            case "cell":
                applies = bool(rules.cells)
            case _:
                applies = action != "send_up" or not rules.whole_suits
        # Not `at_play`, or the key bar would blink each time that a card goes up by itself.
        return applies and self.scene.can_act

    def on_key(self, event: events.Key) -> None:
        # Not a binding, which would rebuild the key bar each time that a card is picked up.
        if event.key == "escape" and self.selection.held:
            event.stop()
            self.put_down()

    def action_step(self, dx: int, dy: int) -> None:
        self._do(Reaction(self.selection.stepped(self.view, dx, dy)))

    def action_draw(self) -> None:
        self._do(self.selection.draw(self.view))

    def action_choose_pointed(self) -> None:
        self.action_choose(self.selection.cursor)

    def action_choose(self, place: str) -> None:
        self._do(self.selection.choose(self.view, place))

    def action_cell(self) -> None:
        self._do(self.selection.use_a_cell(self.view))

    def action_send_up(self) -> None:
        self._do(self.selection.send_up(self.view))

    def action_best_place(self) -> None:
        self._do(self.selection.send_chosen(self.view))

    # The mouse

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._end_drag()
        if self.scene.at_play and (pile := self.area.pile_at(event.screen_offset)):
            self._drag = Drag(pile, self.view, event.screen_offset)
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (drag := self._drag) is None:
            return
        drag.follow(event.screen_offset)
        if not event.button:  # it was released outside the window
            self.put_down()
        elif drag.moving:
            self.select(self.selection.holding(self.view, drag.pile.place, drag.length))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """Some terminals report no motion, so a release elsewhere is a drop even without any."""
        drag, target = self._drag, self.area.pile_at(event.screen_offset)
        if drag is None:
            if self.scene.at_play and target is None:
                self.put_down()
            return
        self._end_drag()
        view, selection, place, length = self.view, self.selection, drag.pile.place, drag.length
        if target is drag.pile and not drag.moving:
            if target.stack.is_bare_at(event.screen_offset) and not selection.fits(view, place):
                self.put_down()
                return
            second_click = (place, length) == (selection.held, selection.length)
            if self.click_moves or second_click or event.button != LEFT_BUTTON:
                self._do(selection.send(view, place, length))
            elif place == selection.held:
                self._do(selection.take(view, place, length))
            else:
                self._do(selection.choose(view, place, length))
        elif length and target and target is not drag.pile:
            self._do(selection.holding(view, place, length).drop(view, target.place))
        else:
            self.put_down()

    def _end_drag(self) -> None:
        if self._drag:
            self._drag.end()
            self._drag = None
            self.release_mouse()
