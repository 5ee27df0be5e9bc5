"""The table for two: the rival across it, and the three tricks between."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Offset, Region, Size

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.speech import speeches
from tapete.client.words import card_label
from tapete.core.truco.cards import HAND_SIZE
from tapete.themes.cards import CardSize
from tapete.tui.games.truco.laid_cards import LaidCards, Placed
from tapete.tui.games.truco.pile import laid_by, newest_card
from tapete.tui.games.truco.player_labels import (
    BACK_ROWS,
    CardBacks,
    bubble,
    name_plate,
    trick_result,
)
from tapete.tui.widgets.card import CARD_SIZES
from tapete.tui.widgets.game_table import ScenePart
from tapete.tui.widgets.text import Text, content

TITLE_ROWS = 2  # of the card behind, enough to tell it at any size
TRICK_WIDTH = 30


def trick_cards(scene: TrucoScene, number: int, size: CardSize, room: Region) -> list[Placed]:
    """The rival's card lies behind and to the left, and the viewer's in front."""
    tricks = scene.view.tricks
    down = max(0, min(room.height - size.height, size.height + 1))
    if number >= len(tricks):
        return [Placed(None, size, Offset(room.x + (room.width - size.width) // 2, down // 2))]
    across = min(size.width // 2, room.width - size.width - 1)
    if down < TITLE_ROWS and size is CardSize.COMPACT:
        across = size.width
    left = room.x + (room.width - size.width - across) // 2
    placed = []
    for seat, at in ((1 - scene.near, Offset(left, 0)), (scene.near, Offset(left + across, down))):
        if any(play.seat == seat for play in tricks[number].plays):
            laid = laid_by(seat, scene.view)[number]
            placed.append(Placed(laid.card, size, at, laid.beaten))
    return placed


class HeadsUp(ScenePart[TrucoScene]):
    DEFAULT_CSS = """
    HeadsUp {
        align-vertical: middle;
        & > Text { width: 1fr; height: 1; text-align: center; text-wrap: nowrap; }
        & > Horizontal { height: 1; align-horizontal: center; }
        & > Horizontal > Text { height: 1; text-align: center; text-overflow: ellipsis; }
    }
    """

    def __init__(self, scene: TrucoScene) -> None:
        super().__init__(scene)
        self._backs, self._plate = CardBacks(), Text()
        self._far_words, self._near_words = Text(), Text()
        self._tricks = LaidCards(dealt_from=self._plate)
        self._results = [Text() for _ in range(HAND_SIZE)]

    def compose(self) -> ComposeResult:
        yield from (self._backs, self._plate, self._far_words, self._tricks)
        yield from (Horizontal(*self._results), self._near_words)

    def on_resize(self) -> None:
        self.show(self.scene)

    def show(self, scene: TrucoScene) -> None:
        (width, height), rival = self.size, 1 - scene.near
        if not width:
            return
        card = CARD_SIZES[self.size_class]
        # The tricks come first. Spare rows go to the players' words, and then to the backs.
        spare = height - (1 + card.height + TITLE_ROWS + 1)
        self._far_words.display, self._near_words.display = spare >= 1, spare >= 2
        self._backs.display = spare >= 2 + BACK_ROWS and card is CardSize.LARGE
        held = HAND_SIZE - len(laid_by(rival, scene.view))
        self._backs.count = held * self._backs.display

        plate = name_plate(scene, rival, 0 if self._backs.display else held, width // 2)
        if self._far_words.display:
            self._plate.text, self._far_words.text = plate, self._words(scene, rival, width)
        else:
            words = self._words(scene, rival, width - plate.cell_length - 1)
            self._plate.text = Content.assemble(plate, " ", words) if words else plate
        self._near_words.text = self._words(scene, scene.near, width)

        used = 2 + self._far_words.display + self._near_words.display
        rows = min(height - used - BACK_ROWS * self._backs.display, 2 * card.height + 1)
        self._show_tricks(scene, width, max(rows, 0))

    def _show_tricks(self, scene: TrucoScene, width: int, rows: int) -> None:
        each = min(width // HAND_SIZE, TRICK_WIDTH)
        left = (width - each * HAND_SIZE) // 2
        placed = []
        for number, result in enumerate(self._results):
            room = Region(left + number * each, 0, each, rows)
            placed += trick_cards(scene, number, CARD_SIZES[self.size_class], room)
            result.styles.width, result.text = each, trick_result(scene, number)
        self._tricks.styles.height = rows
        self._tricks.lay(placed, Size(width, rows), newest_card(scene.view))

    @staticmethod
    def _words(scene: TrucoScene, seat: int, width: int) -> Content:
        """What the player is saying, and any card that they had to show."""
        played = HAND_SIZE - scene.view.held[seat]
        proof = [content(card_label(laid.card)) for laid in laid_by(seat, scene.view)[played:]]
        room = width - sum(label.cell_length + 1 for label in proof)
        wordings = speeches(scene.view, scene.names).get(seat, ())
        return Content(" ").join([*bubble(wordings, room, 1), *proof] if room > 1 else proof)
