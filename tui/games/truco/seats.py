"""Two teams round the table, each player with their name, their cards and their words."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.speech import signalled, speeches
from tapete.core.truco.cards import HAND_SIZE
from tapete.themes.cards import CardSize
from tapete.tui.games.truco.laid_cards import LaidCards
from tapete.tui.games.truco.pile import in_a_row, laid_by, newest_card
from tapete.tui.games.truco.player_labels import BACK_ROWS, SECRET, CardBacks, bubble, name_plate
from tapete.tui.widgets.card import CARD_SIZES
from tapete.tui.widgets.game_table import ScenePart
from tapete.tui.widgets.text import Text

TALL = BACK_ROWS + CardSize.LARGE.height + 3  # a seat this high has room for the backs
WORD_ROWS = 3


class SeatWidget(ScenePart[TrucoScene]):
    """`place` counts from the viewer, anticlockwise, as play goes."""

    DEFAULT_CSS = """
    SeatWidget {
        width: 1fr;
        height: 1fr;
        align-vertical: middle;
        & > Text { width: 1fr; height: 1; text-align: center; text-wrap: nowrap; }
    }
    """

    def __init__(self, scene: TrucoScene, place: int) -> None:
        super().__init__(scene)
        self._place = place
        self._backs, self._plate, self._words = CardBacks(), Text(), Text()
        self._pile = LaidCards(dealt_from=self._plate)

    def compose(self) -> ComposeResult:
        yield from (self._backs, self._plate, self._pile, self._words)

    def on_resize(self) -> None:
        self.show(self.scene)

    def show(self, scene: TrucoScene) -> None:
        view, (width, height) = scene.view, self.size
        if not width:
            return
        seat = (scene.near + self._place) % view.options.players
        laid = laid_by(seat, view)
        folded = seat in view.playing and seat not in view.active
        held = 0 if folded or not self._place else HAND_SIZE - len(laid)
        # All the seats are drawn alike, so one that has a column to itself goes by half of it.
        share = self.parent.size.height // 2 if isinstance(self.parent, Widget) else height
        self._backs.display = share >= TALL and self._place > 0
        self._backs.count = held * self._backs.display
        self._plate.text = name_plate(scene, seat, 0 if self._backs.display else held, width)

        full = CARD_SIZES[self.size_class]
        if full is CardSize.LARGE and share < full.height:
            full = CardSize.SMALL
        rows = min(height, share + 2) - 1 - BACK_ROWS * self._backs.display
        spare = max(1, rows - full.height) if laid else rows
        lines = bubble(speeches(view, scene.names).get(seat, ()), width, min(spare, 2))
        if seat != view.seat and not view.hand_over:
            lines += bubble(signalled(view, seat), width, min(spare - len(lines), 2), SECRET)
        self._words.text = Content("\n").join(lines)

        pile_rows = max(0, min(full.height, rows - len(lines)))
        word_rows = min(WORD_ROWS, rows - pile_rows)
        placed = in_a_row(laid, full, width)
        if lines:  # the words follow the cards closely, and the seat keeps its height
            used = min(pile_rows, max((one.size.height for one in placed), default=0))
            pile_rows, word_rows = used, word_rows + pile_rows - used
        self._pile.styles.height, self._words.styles.height = pile_rows, word_rows
        self._pile.lay(placed, Size(width, pile_rows), newest_card(view))


class Seats(ScenePart[TrucoScene]):
    """The viewer sits at the bottom, facing the seat opposite. The others sit down each side."""

    DEFAULT_CSS = """
    Seats {
        layout: horizontal;
    }
    """

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        players = scene.view.options.players
        opposite = players // 2
        places = range(opposite + 1, players), (opposite, 0), range(opposite - 1, 0, -1)
        self._columns = [[SeatWidget(scene, place) for place in column] for column in places]

    def compose(self) -> ComposeResult:
        for column in filter(None, self._columns):
            yield Vertical(*column)

    def show(self, scene: TrucoScene) -> None:
        for column in self._columns:
            for seat in column:
                seat.scene = scene
