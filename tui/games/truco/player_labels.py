"""What marks a player at the table: their name, words, card backs and tricks."""

import re
from textwrap import wrap

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.reactive import var

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.speech import Wordings
from tapete.client.i18n import N_, _
from tapete.core.truco.teams import team_of
from tapete.themes import cards
from tapete.themes.cards import CardSize
from tapete.themes.picture import overlap
from tapete.tui.look import look_of
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.text import styled

BACK_ROWS = 3
PARTNER = "+"  # so that the teams are told apart without colour
ALOUD, SECRET = ("on_accent", "lit"), ("good", "panel")  # the colours of words, and of señas
TRICKS = N_("1st 2nd 3rd")  # not poker's places, which other languages give another gender


class CardBacks(Center):
    """The edges of the cards in another player's hand."""

    DEFAULT_CSS = "CardBacks { display: none; height: 3; }"
    STEP = 5

    count = var(0, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._fan = PictureWidget()

    def compose(self) -> ComposeResult:
        yield self._fan

    def watch_count(self, count: int) -> None:
        edge = cards.back(CardSize.LARGE, look_of(self).ink)[-BACK_ROWS:]
        fan = [(edge, self.STEP * number, 0) for number in range(count)]
        self._fan.picture = overlap(*fan) if fan else ()


def _band(words: str, colour: str, on: str) -> Content:
    # A no-break space, because centring would trim a plain one from the end of a row.
    padded = re.sub(" $", "\N{NO-BREAK SPACE}", words)
    return styled(Content(padded), colour, on, bold=True)


def _role(scene: TrucoScene, seat: int) -> str:
    view = scene.view
    if seat in view.playing and seat not in view.active:
        return "mazo"
    if seat == view.mano:
        return "mano"
    return "pie" if len(view.playing) > 2 and seat == view.pie(team_of(seat)) else ""


def name_plate(scene: TrucoScene, seat: int, held: int, width: int) -> Content:
    """With a mark for each card `held`, if there is room."""
    view, role, name = scene.view, _role(scene, seat), scene.names.player(seat)
    room = width - 3 - (len(role) + 1 if role else 0)
    marks = " " + "▮" * held if held else ""
    if cell_len(name + marks) > room:
        marks = ""
    words = Content(name).truncate(room, ellipsis=True).plain
    partner = seat != scene.near and team_of(seat) == view.team
    words += PARTNER + marks if partner else f"{marks} "
    if seat in view.to_move:
        plate = _band(f"►{words}", "on_accent", "accent")
    else:
        plate = _band(f" {words}", scene.colour(seat) if seat in view.active else "muted", "panel")
    if not role:
        return plate
    return plate + styled(f" {role}", "accent" if role == "mano" else "table_muted")


def _wraps_whole(words: str, width: int, rows: int) -> bool:
    lines = wrap(words, width, break_long_words=False)
    return len(lines) <= rows and all(cell_len(line) <= width for line in lines)


def bubble(
    wordings: Wordings, width: int, rows: int, colours: tuple[str, str] = ALOUD
) -> list[Content]:
    """The longest wording that fits, or else the shortest, cut short.

    Speech keeps to one row if it can, which leaves the others to the señas.
    """
    if not wordings or rows < 1:
        return []
    if colours == SECRET:
        fitting = (words for words in wordings if _wraps_whole(words, width, rows))
    else:
        fitting = (words for words in wordings if cell_len(words) <= width - 2)
    wrapped = wrap(next(fitting, wordings[-1]), width, max_lines=rows, placeholder="…")
    lines = [line.replace("\N{NO-BREAK SPACE}", " ") for line in wrapped]
    padded = (f" {line} " if cell_len(line) <= width - 2 else line for line in lines)
    return [_band(line, *colours) for line in padded]


def trick_result(scene: TrucoScene, number: int) -> Content:
    """Which trick it is, and who took it."""
    label = styled(_(TRICKS).split()[number], "table_muted")
    finished = [trick for trick in scene.view.tricks if trick.finished]
    if number >= len(finished):
        return label
    if (winner := finished[number].winner) is None:
        return label + styled(" parda", "accent", bold=True)
    return label + styled(f" {scene.names.side(team_of(winner))}", scene.colour(winner), bold=True)
