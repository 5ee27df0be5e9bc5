"""The table itself: the rail, the seats round it, and what lies on the cloth."""

from collections.abc import Sequence
from itertools import groupby

from textual.app import ComposeResult
from textual.containers import Center, Grid, Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import var

from tapete.client.games.poker.aids import Odds
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import _
from tapete.core.cards import FrenchCard
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.themes.font import HEIGHT, big_letters
from tapete.themes.picture import Ink, Picture, lettering
from tapete.themes.sprites import portrait
from tapete.tui.games.poker import art
from tapete.tui.games.poker.cards import Badge, CardRow
from tapete.tui.games.poker.seat import Plate, RivalSeat, StakeWidget
from tapete.tui.look import look_of
from tapete.tui.widgets.card import NoFace
from tapete.tui.widgets.game_table import GameTable, ScenePart
from tapete.tui.widgets.pictures import ROLES, PictureWidget
from tapete.tui.widgets.text import Text, content, styled

AT_EACH_SIDE = {0: 0, 1: 0, 2: 0, 3: 1, 4: 1, 5: 1}  # by the rivals; any more put two at each
MOST_ACROSS = 5  # seats; only a hand history can need a second row
# By the table's CSS class: the radius of its corners, and its bands of pixels from the outside in.
RAILS = {
    "-grand": (28, ("art_wood", "art_bronze", "art_wood", "art_wood")),
    "-large": (8, ("art_wood", "art_bronze")),
    "-standard": (5, ("art_wood", "art_bronze")),
    "-narrow": (3, ("art_wood",)),
}
NO_BREAK = "\N{NO-BREAK SPACE}"  # centring would trim a plain space from the end of a line


class Rail(PictureWidget):
    def on_resize(self) -> None:
        classes = self.query_ancestor(GameTable).classes
        radius, bands = next(rail for name, rail in RAILS.items() if name in classes)
        width, height = self.size
        if width and height:
            self.picture = art.rail(width, height, min(radius, height), bands, look_of(self).ink)


class PotDisplay(Text):
    """In chips and big figures where it has the rows. A click goes on to the next side pot."""

    class Pressed(Message):
        pass

    scene: var[PokerScene | None] = var(None, init=False)

    def on_resize(self) -> None:
        self.watch_scene(self.scene)

    def watch_scene(self, scene: PokerScene | None) -> None:
        if scene is None:
            return
        headline = content(scene.headline)
        words = Content.assemble(NO_BREAK, headline, NO_BREAK).stylize_before(
            headline.spans[0].style
        )
        if scene.awards[1:]:
            words = Content.assemble("◂ ", words, " ▸")
        self.text = self._big(scene) or words

    def _big(self, scene: PokerScene) -> Content | None:
        view, ink = scene.chips, look_of(self).ink
        if view is None or scene.settled or self.size.height < HEIGHT or ink is Ink.ASCII:
            return None
        if not (figures := big_letters(scene.names.amount(view.pot))):
            return None
        label = art.stacked(
            lettering([_("All-in") * scene.all_in_moment], "bad", None),
            lettering([_("Pot")], "table_muted", None),
            lettering([""], "table_muted", None),
        )
        chips = art.beside(
            art.chips(view.pot / view.blinds[1], HEIGHT, 1, ink), art.round_chip(ink)
        )
        picture = art.beside(chips, lettering(figures, "accent", None), label, gap=2)
        if scene.side_pots:
            picture = art.beside(picture, lettering([scene.side_pots], "table_muted", None))
        return _as_text(picture) if art.width_of(picture) <= self.size.width else None

    def on_click(self) -> None:
        self.post_message(self.Pressed())


def _as_text(picture: Picture) -> Content:
    return Content("\n").join(
        Content.assemble(
            *(
                styled(Content("".join(cell.char for cell in run).replace(" ", NO_BREAK)), fg, bg)
                for (fg, bg, _bold), run in groupby(row, ROLES)
            )
        )
        for row in picture
    )


class Ring(ScenePart[PokerScene]):
    """The rail, and over it the seats and all that lies on the cloth. table.tcss places them."""

    cursor: var[int | None] = var(None, init=False)
    odds: var[Odds | None] = var(None, init=False)

    def __init__(self, scene: PokerScene) -> None:
        super().__init__(scene)
        self.add_class(f"-{scene.view.variant}")
        self.set_class(
            any(portrait(seat.bot or "", Ink.COLOUR) for seat in scene.seating.seats), "-portraits"
        )
        holdem = scene.view.variant == "holdem"
        self._seats: list[RivalSeat] = []
        self._top = Grid(id="top")
        self._left, self._right = (Vertical(id=side, classes="side") for side in ("left", "right"))
        self._middle = CardRow(HAND_SIZE, id="middle")
        self.hand = CardRow(2 if holdem else HAND_SIZE, lifts=not holdem, id="hand")
        self._pot, self._stake, self._plate = PotDisplay(), StakeWidget(id="stake"), Plate()
        for card in self.hand.cards:
            card.dealt_from = self._middle.cards[2]
        for card in self._middle.cards:
            card.dealt_from = self._middle.cards[-1]

    def compose(self) -> ComposeResult:
        centre = self._top, self._middle, self._pot, Center(self._stake), self.hand
        yield from (Rail(), Vertical(*centre, id="centre"), self._left, self._right)
        yield Center(self._plate, id="near")

    def _seat_rivals(self, scene: PokerScene) -> None:
        for seat in self._seats:
            seat.display = False
            seat.remove()
        self._seats = seats = [RivalSeat(n, scene.seating.seats[n].bot) for n in scene.rivals]
        side = AT_EACH_SIDE.get(len(seats), 2) if scene.view.variant == "holdem" else 0
        across, right = seats[side : len(seats) - side], seats[len(seats) - side :]
        self._top.styles.grid_size_columns = min(len(across), MOST_ACROSS) or 1
        for seat in right:
            seat.stake.add_class("-mirrored")
        self._top.mount_all(across)
        self._left.mount_all(reversed(seats[:side]))
        self._right.mount_all(right)

    def show(self, scene: PokerScene) -> None:
        if not self._top.is_attached:  # the table was left while it was opening
            return
        if scene.rivals != [seat.number for seat in self._seats]:
            self._seat_rivals(scene)
        near = scene.seats[scene.near]
        for seat in self._seats:
            seat.show(scene.seats[seat.number], scene.winning)
        self._plate.facts, self._stake.shown = near, (near, None)
        self._pot.scene = scene
        self._middle.show(_middle_cards(scene), scene.winning, {})
        winning = scene.winning if near.in_hand else frozenset()
        cards: list[FrenchCard | NoFace] = [*near.cards, *[NoFace.BACK] * near.hidden]
        self.hand.show(cards, winning, self._badges(scene), scene.marked)

    def _badges(self, scene: PokerScene) -> dict[FrenchCard, Badge]:
        if not scene.exchanging:
            return dict.fromkeys(() if scene.settled else scene.drawn, (_("new"), "lit"))
        badges = {}
        for at, card in enumerate(scene.seats[scene.near].cards):
            advice = _("keep") if self.odds and card in self.odds.keep else ""
            words = f"{scene.key(f'poker.{at + 1}')} {_('out') if card in scene.marked else advice}"
            if words.strip():
                colour = "bad" if card in scene.marked else "panel"
                badges[card] = words.strip(), "accent" if at == self.cursor else colour
        return badges

    def _show_again(self) -> None:
        self.show(self.scene)

    watch_cursor = watch_odds = _show_again


def _middle_cards(scene: PokerScene) -> Sequence[FrenchCard | NoFace]:
    """The board, or the duel's other hand. Draw has the deck and discards, or the hand to beat."""
    view = scene.view
    if view.variant == "holdem":
        return view.board
    if view.variant == "duel":
        return scene.seats[scene.rivals[0]].cards or [NoFace.BACK] * HAND_SIZE
    discards = NoFace.BACK if any(view.exchanged) else NoFace.SLOT
    deck = NoFace.NOTHING, NoFace.BACK, NoFace.NOTHING, discards, NoFace.NOTHING
    return scene.hand_to_beat or deck
