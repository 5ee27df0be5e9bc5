"""A seat at a table with chips: its name and stack, its cards, and what it last did."""

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.content import Content

from tapete.client.figures import ordinal
from tapete.client.games.poker.hand_names import CATEGORIES
from tapete.client.games.poker.labels import action_name, exchange_name
from tapete.client.i18n import _
from tapete.core.poker.events import Action
from tapete.core.poker.view import ChipsView
from tapete.themes.cards import CardSize
from tapete.themes.picture import Picture
from tapete.tui.games.poker.cards import cards_of
from tapete.tui.games.poker.fit import SIDE_SEAT_WIDTH, SeatStyle
from tapete.tui.games.poker.seat_cards import blank, caption, centred, fanned, in_a_line, tiny
from tapete.tui.games.poker.shown import Scene, ScenePart
from tapete.tui.look import look_of
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.text import Text, styled

BUTTON = "(D)"
PLATE_WIDTH = 17
OWN_WIDTHS = {CardSize.COMPACT: 13, CardSize.SMALL: 16, CardSize.LARGE: 18}
LINE_NAME_WIDTH, LINE_STACK_WIDTH, LINE_CARDS_WIDTH, LINE_STATUS_WIDTH = 11, 6, 15, 12


class SeatWidget(ScenePart):
    """In one line, or in a column. The near seat's cards lie elsewhere, so it shows none."""

    DEFAULT_CSS = """
    SeatWidget {
        height: auto;
        & > Text { text-align: center; text-wrap: nowrap; height: 1; }
        & > .plate { height: 2; }
        &.-line { layout: horizontal; height: 1; width: 100%; align-horizontal: center; }
        &.-line > .plate { width: 17; height: 1; }
        &.-line > .status { width: 12; }
        &.-line.near > .plate { margin-left: 12; }  /* as wide as the status, to be centred */
    }
    """

    def __init__(self, seat: int, *, style: SeatStyle | None = None, classes: str = "") -> None:
        """With a `style` it is the near seat, which keeps that style at every size."""
        super().__init__(classes=classes)
        self.seat, self._own_style = seat, style
        self._plate, self._status = Text(classes="plate"), Text(classes="status")
        self._cards = PictureWidget()

    def compose(self) -> ComposeResult:
        yield self._plate
        if not self._own_style:
            yield self._cards
        yield self._status

    def watch_scene(self, scene: Scene) -> None:
        view = scene.view
        assert isinstance(view, ChipsView)
        style = self._own_style or scene.fit.seats
        line = style is SeatStyle.LINE
        room = self._room(scene)
        width = min(PLATE_WIDTH, room - 1)
        self.set_class(line, "-line")
        self.styles.width = None if line else room
        self._plate.text = self._line(scene, view) if line else self._column(scene, view, width)
        words = status(scene, view, self.seat, LINE_STATUS_WIDTH if line else room)
        out = not view.players[self.seat].in_hand
        if not self._own_style:
            picture = self._hand(scene, view, room)
            if style is SeatStyle.MINI and out:  # the words move up, to where the cards were
                picture, words = caption(words.plain), Content()
            self._cards.picture = centred(picture, LINE_CARDS_WIDTH if line else room)
            # An ending needs the room, and only those who were in the last hand decided it.
            self.set_class(line and scene.over and out, "-gone")
        self._status.text = words

    def _room(self, scene: Scene) -> int:
        if self._own_style:
            return OWN_WIDTHS[scene.fit.cards]
        return SIDE_SEAT_WIDTH if self.has_class("side") else scene.fit.seat_width

    def _name_plate(self, scene: Scene, view: ChipsView, width: int) -> Content:
        player, button = view.players[self.seat], BUTTON if self.seat == view.button else ""
        margin = " " if width > LINE_NAME_WIDTH else ""
        name = set_cell_size(margin + scene.names.short(self.seat), width - len(button))
        if self.seat in view.to_move and not view.awards:
            return styled(fixed(name + button), "on_accent", "accent", bold=True)
        colour = "text" if player.in_hand else "muted"
        words = styled(fixed(name), colour, bold=player.in_hand) + styled(button, "accent")
        return styled(words, on="panel_raised")

    def _line(self, scene: Scene, view: ChipsView) -> Content:
        player = view.players[self.seat]
        stack = fixed(scene.names.amount(player.stack).rjust(LINE_STACK_WIDTH))
        name = self._name_plate(scene, view, LINE_NAME_WIDTH + LINE_STACK_WIDTH - len(stack))
        return name + styled(stack, "accent" if player.in_hand else "muted", "panel")

    def _column(self, scene: Scene, view: ChipsView, width: int) -> Content:
        player = view.players[self.seat]
        stack = " " * (width > LINE_NAME_WIDTH) + scene.names.amount(player.stack)
        note = self._exchange(view)
        room = max(0, width - len(stack))
        note = (note if cell_len(note) < room else "").rjust(room)
        below = styled(fixed(stack), "accent" if player.in_hand else "muted")
        below += styled(fixed(note), "muted")
        return Content("\n").join([self._name_plate(scene, view, width), styled(below, on="panel")])

    def _exchange(self, view: ChipsView) -> str:
        count = view.exchanged[self.seat]
        if count is None or not view.players[self.seat].in_hand:
            return ""
        return exchange_name(count) if count else _("Pat")

    def _hand(self, scene: Scene, view: ChipsView, room: int) -> Picture:
        cards, ink = cards_of(view, self.seat), look_of(self).ink
        in_hand = view.players[self.seat].in_hand
        match scene.fit.seats:
            case SeatStyle.FULL:
                return fanned(cards, scene.winning, room - 2, ink)
            case SeatStyle.MINI:
                return tiny(cards, scene.winning, ink)
        if not in_hand:
            return blank(1)
        return in_a_line(cards, scene.winning, self._exchange(view))


def fixed(text: str) -> Content:
    """With no-break spaces, because centring would trim plain ones from the ends."""
    return Content(text.replace(" ", "\N{NO-BREAK SPACE}"))


def status(scene: Scene, view: ChipsView, seat: int, width: int) -> Content:
    player = view.players[seat]
    if won := sum(dict(award.shares).get(seat, 0) for award in view.awards):
        return styled(fixed(f" +{scene.names.amount(won)} "), "on_accent", "good", bold=True)
    if player.place is not None and player.place > 1:
        out = _("Out: {place}").format(place=ordinal(player.place))
        return styled(fixed(f" {out}" if cell_len(out) < width else out), "table_muted")
    if view.awards and player.all_in:
        return styled(_("Out"), "bad", bold=True)
    if view.awards and player.in_hand and (ranking := view.ranking(seat)):
        category = _(CATEGORIES[ranking.category])
        return styled(category if cell_len(category) < width else "", "table_muted")
    last = player.last
    if last and player.in_hand and player.bet and last.action is not Action.CHECK:
        return _bet(
            action_name(last), scene.names.amount(player.bet), last.action, player.all_in, width
        )
    if player.all_in:
        return styled(_("All-in"), "bad", bold=True)
    if last and last.action in (Action.FOLD, Action.CHECK):
        return styled(action_name(last), "table_text" if player.in_hand else "table_muted")
    return Content()


def _bet(name: str, chips: str, action: Action, all_in: bool, width: int) -> Content:
    forms = f" {name} {chips} ", f"{name} {chips}", f" {chips} "
    words = fixed(next((form for form in forms if cell_len(form) <= width), chips))
    if all_in or action in (Action.BET, Action.RAISE):
        return styled(words, "on_accent", "bad")
    return styled(words, "ink", "paper_dim" if action is Action.BLIND else "paper")
