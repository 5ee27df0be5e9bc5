"""The solitaire's table: picking cards up and putting them down, by keys or with the mouse."""

from dataclasses import replace
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.geometry import Size
from textual.reactive import var

from tapete.client.games.solitaire import narration, variant_name
from tapete.client.i18n import N_, _
from tapete.client.scene import Ending
from tapete.client.scene import Scene as BaseScene
from tapete.client.words import joined
from tapete.core.solitaire.moves import DEAL_ROW, DRAW, FOUNDATION, PILES, STOCK, TURN, WASTE
from tapete.core.solitaire.shortcuts import best_move
from tapete.core.solitaire.variants import VARIANTS
from tapete.core.solitaire.view import SolitaireView
from tapete.tui.games.solitaire.celebration import celebrate
from tapete.tui.games.solitaire.dragging import Drag
from tapete.tui.games.solitaire.pile_area import PileArea
from tapete.tui.games.solitaire.selection import Selection, free_cell, movable
from tapete.tui.games.solitaire.spreads import left_out
from tapete.tui.keymap import SPARE, arrows
from tapete.tui.look import look_of
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import styled
from tapete.tui.widgets.view_table import ViewTable

LEFT_BUTTON = 1
BAR_ROWS = 3  # the title bar, the buttons and the key bar


def _pile_key(pile: str) -> Binding:
    action = f"choose('{pile}')"
    if pile in VARIANTS["classic"].piles:
        return Binding(pile, action, N_("Choose a pile"), show=False, key_display="1-0")
    # A player may have given another action the number of a pile that the Spanish game lacks.
    return Binding(pile, action, show=False, id=f"solitaire.pile{pile}", group=SPARE)


class SolitaireTable(ViewTable[SolitaireView]):
    """It knows no rules: a move is simply tried, and the game says why not."""

    VIEW = SolitaireView
    DEFAULT_CSS = """
    SolitaireTable {
        &.-compact > Prompt { height: 2; }
        &.-large > Prompt { dock: top; height: 2; padding-top: 1; }
        &.-over > Prompt { display: none; }
        &.-over Banner { height: 1; }
        &.-over.-won Banner { height: auto; }
        &.-won #piles { visibility: hidden; }
    }
    """
    BINDINGS = [
        Binding("space", "draw", N_("Draw"), id="solitaire.draw"),
        Binding("m", "best_place", N_("Best place"), id="solitaire.best", group=SPARE),
        Binding("c", "cell", N_("Cell"), id="solitaire.cell", group=SPARE),
        Binding("f", "send_up", N_("Send up"), id="solitaire.up"),
        *arrows("step", N_("Point")),
        Binding("enter", "choose_pointed", N_("Take or put"), id="solitaire.choose", show=False),
        Binding("w", "choose('w')", N_("Take from the waste"), id="solitaire.waste", show=False),
        *map(_pile_key, PILES),
    ]

    selection = var(Selection(WASTE), init=False)
    message = var("", init=False)  # about the position in view, from an aid
    automatic = var(False, init=False)  # moves are playing themselves
    click_moves = False  # a single click sends a card to its best place

    def __init__(self, scene: BaseScene[Any]) -> None:
        super().__init__(scene)
        self.set_reactive(SolitaireTable.selection, Selection.at_start(self.view))
        self.area = PileArea(self.view)
        self._drag: Drag | None = None
        self._went_back = False

    def compose(self) -> ComposeResult:
        yield self.area
        yield Center(self.ending_panel)
        yield self.prompt_line

    def on_mount(self) -> None:
        self.set_class(self.view.won, "-won")
        self._fit(self.app.size - (0, BAR_ROWS))  # a guess, so that the first frame is right too

    def on_resize(self) -> None:
        self._fit(self.size)
        self.watch_selection()

    def _fit(self, size: Size) -> None:
        prompt_rows = 1 if SizeClass.of(self.app.size) is SizeClass.STANDARD else 2
        self.area.fit(size - (0, prompt_rows))

    def watch_view(self, before: SolitaireView, view: SolitaireView) -> None:
        self._end_drag()
        self._went_back = self.playing and len(view.events) < len(before.events)
        self.set_reactive(SolitaireTable.message, "")
        self.set_reactive(SolitaireTable.selection, self.selection.released())
        self._show_cards()
        self.set_class(view.won, "-won")
        if view.won and self.playing and look_of(self).motion:
            places = self.area.places.items()
            celebrate(self.screen, [pile.stack for name, pile in places if name[0] == FOUNDATION])

    def watch_selection(self) -> None:
        self._show_cards()
        self.update_prompt()

    watch_message = watch_automatic = watch_selection

    def _show_cards(self) -> None:
        self.area.show(self.view, self.selection if self.at_play else None)

    @property
    def at_play(self) -> bool:
        return self.can_act and not self.automatic

    def pause(self, shown: SolitaireView, coming: SolitaireView) -> float:
        return 0.0 if self.playing else 0.6

    # AnyText

    def details(self) -> str:
        view = self.view
        return joined(variant_name(view.variant), narration.passes(view), narration.moves(view))

    def prompt(self) -> Any:
        view, held = self.view, self.selection.held
        news = narration.last_move(view) if view.events and not self._went_back else ""
        if not self.at_play:
            return self.message or news
        if held:
            return narration.holding(view, held, self.selection.length)
        if self.message:
            return self.message
        if view.stuck:
            return styled(_("This game is lost: only back-and-forth moves are left."), "bad")
        if view.finish:
            words = _("It is as good as won: {finish} sends every card up.")
            return words.format(finish=self.key_for("solitaire.finish"))
        cursor = self.selection.cursor
        if cursor in PILES and (count := left_out(self.area.places[cursor].stack.pieces)):
            return narration.bottom_cards(view, cursor, count)
        news = news or narration.rule(view)
        both = f"{news} {narration.how_to_take(view, self.key_for)}"
        return both if len(both) <= max(80, self.size.width) else news

    def ending(self) -> Ending:
        headline, role = (_("You win!"), "good") if self.view.won else (_("Game over"), "bad")
        return Ending(headline, role, [narration.result(self.view)])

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
        return applies and self.at_play

    def on_key(self, event: events.Key) -> None:
        # Not a binding, which would rebuild the key bar each time that a card is picked up.
        if event.key == "escape" and self.selection.held:
            event.stop()
            self.put_down()

    def put_down(self) -> None:
        self._end_drag()
        self.selection = self.selection.released()
        self.tell("")

    def action_step(self, dx: int, dy: int) -> None:
        self.selection = self.selection.stepped(self.view, dx, dy)
        self.tell("")

    def action_draw(self) -> None:
        self.put_down()
        self.play(TURN if TURN in self.view.legal else DRAW if self.view.rules.draw else DEAL_ROW)

    def action_choose_pointed(self) -> None:
        self.action_choose(self.selection.cursor)

    def action_choose(self, place: str, length: int | None = None) -> None:
        """Take cards from a place, or put the held ones there."""
        held, view = self.selection.held, self.view
        if place == STOCK:
            self.selection = replace(self.selection, cursor=STOCK)
            self.action_draw()
        elif place == held:
            self.put_down()
        elif held and (place != WASTE or not view.waste):
            move = self.selection.move_to(view, place)
            if place[0] != FOUNDATION:
                self.selection = replace(self.selection, cursor=place)
                if move not in view.legal and view.cards(place):
                    self.selection = self.selection.holding(view, place, length)
            self.play(move)
        else:
            self._take(place, length)

    def action_cell(self) -> None:
        """A held card goes to a free cell. Otherwise each press takes the next cell's card."""
        held, cells = self.selection.held, self.view.rules.cells
        if held and held not in cells:
            self.play(self.selection.move_to(self.view, free_cell(self.view)))
            return
        after = cells.index(held) + 1 if held else 0
        filled = (cell for cell in cells[after:] + cells[:after] if self.view.cards(cell))
        self._take(next(filled, cells[0]))

    def action_send_up(self) -> None:
        """The held card; else the one pointed at, or failing that any that can go."""
        ready = [move for move in self.view.legal if move[1:] == FOUNDATION]
        pointed = self.selection.cursor + FOUNDATION
        if self.selection.held:
            self.play(self.selection.move_to(self.view, FOUNDATION))
        elif ready:
            self.play(pointed if pointed in ready else ready[0])
        else:
            self.tell(_("No card can go up just now."))

    def action_best_place(self) -> None:
        selection = self.selection
        if selection.hint:
            self.play(selection.hint)
        elif selection.held and selection.length < movable(self.view, selection.held):
            self._send(selection.held, selection.length)
        else:
            self._send(selection.held or selection.cursor)

    def _can_take(self, place: str) -> bool:
        if place[0] == FOUNDATION and not self.view.rules.takes_back:
            self.tell(_("Nothing leaves a foundation."))
        elif place == FOUNDATION or not self.view.cards(place):
            self.tell(_("There is no card there to take."))
        else:
            self.tell("")
            return True
        return False

    def _take(self, place: str, length: int | None = None) -> None:
        if self._can_take(place):
            self.selection = self.selection.holding(self.view, place, length)

    def _send(self, place: str, length: int | None = None) -> None:
        if place == STOCK:
            self.action_draw()
        elif self._can_take(place):
            self.selection = Selection(place)
            if move := best_move(self.view, place, length) or best_move(self.view, place):
                self.play(move)
            else:
                self.tell(narration.nowhere(self.view, place))

    # The mouse

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._end_drag()
        if self.at_play and (pile := self.area.pile_at(event.screen_offset)):
            self._drag = Drag(pile, self.view, event.screen_offset)
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (drag := self._drag) is None:
            return
        drag.follow(event.screen_offset)
        if not event.button:  # it was released outside the window
            self.put_down()
        elif drag.moving:
            self.selection = self.selection.holding(self.view, drag.pile.place, drag.length)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """Some terminals report no motion, so a release elsewhere is a drop even without any."""
        drag, target = self._drag, self.area.pile_at(event.screen_offset)
        if drag is None:
            if self.at_play and target is None:
                self.put_down()
            return
        self._end_drag()
        place, length = drag.pile.place, drag.length
        if target is drag.pile and not drag.moving:
            second_click = (place, length) == (self.selection.held, self.selection.length)
            if self.click_moves or second_click or event.button != LEFT_BUTTON:
                self._send(place, length)
            elif place == self.selection.held:
                self._take(place, length)
            else:
                self.action_choose(place, length)
        elif length and target and target is not drag.pile:
            move = self.selection.holding(self.view, place, length).move_to(self.view, target.place)
            self.selection = Selection(target.place if target.place in PILES else place)
            self.play(move)
        else:
            self.put_down()

    def _end_drag(self) -> None:
        if self._drag:
            self._drag.end()
            self._drag = None
            self.release_mouse()
