"""A player's name plate, which also holds what they say, their señas and their earlier cards."""

from textwrap import wrap

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.seats import SeatFacts, seat_facts
from tapete.client.games.truco.speech import Wordings
from tapete.client.words import card_label
from tapete.themes import cards
from tapete.themes.cards import CardSize
from tapete.themes.picture import overlap
from tapete.tui.look import look_of
from tapete.tui.widgets.game_table import ScenePart
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.portrait import Portrait
from tapete.tui.widgets.text import content, styled

PARTNER = "+"  # so that the teams are told apart without colour
NO_BREAK = "\N{NO-BREAK SPACE}"
SHORT_CARD = len("12 esp")
NAME_ROOM = 13  # with less, cards go under the name instead of beside it


class SpeechPlate(Widget):
    """Its size is fixed, so that a word needs no new layout. It fills as many rows as it needs."""

    DEFAULT_CSS = "SpeechPlate { width: 1fr; max-width: 34; height: 1fr; text-wrap: nowrap; }"

    facts: reactive[SeatFacts | None] = reactive(None)

    def render(self) -> Content:
        width, height = self.size
        if self.facts is None or width < SHORT_CARD:
            return Content()
        return Content("\n").join(plate_rows(self.facts, width, height))


def plate_rows(who: SeatFacts, width: int, height: int) -> list[Content]:
    """Each part has one row. Any rows left over go to the speech, and then to the señas."""
    name, aside = _name_row(who, width), _card_rows(who, width)
    if aside and (room := width - aside[0].cell_length - 1) >= NAME_ROOM:
        name = _name_row(who, room) + " " + aside.pop()
    spare = height - 1 - bool(who.speech) - bool(who.senas) - len(aside)
    speech = _band(who.speech, width, 1 + (spare > 0), "on_accent", "lit")
    senas = _band(who.senas, width, 1 + (spare > (len(speech) > 1)), "good", "panel")
    return [name, *speech, *senas, *aside][:height]


def _name_row(who: SeatFacts, width: int) -> Content:
    """The marks for the cards in hand give way first, and then the end of the name."""
    mark, partner = "►" if who.to_move else " ", PARTNER * who.partner
    tail = f" {'▮' * who.held} {who.role}".rstrip() + " "
    if cell_len(mark + who.name + partner + tail) > width:
        tail = f" {who.role}".rstrip()
    name = Content(who.name).truncate(width - cell_len(mark + partner + tail), ellipsis=True)
    name = Content.assemble(mark, name, partner).truncate(width - cell_len(tail), pad=True)
    if who.to_move:
        return styled(name + tail, "on_accent", "accent", bold=True)
    role = styled(Content(tail), "accent" if who.role == "mano" else "muted")
    return styled(styled(name, who.colour, bold=True) + role, on="panel")


def _band(wordings: Wordings, width: int, rows: int, colour: str, on: str) -> list[Content]:
    """The longest wording that fits, or else the shortest, cut short."""
    fitting = (words for words in wordings if len(wrap(words, width)) <= rows)
    words = next(fitting, wordings[-1] if wordings else "")
    lines = wrap(words, width, max_lines=rows, placeholder="…")
    texts = (line.replace(NO_BREAK, " ") for line in lines)
    return [styled(Content(text.center(width)), colour, on, bold=True) for text in texts]


def _card_rows(who: SeatFacts, width: int) -> list[Content]:
    """With whole suits on one row, or else with three letters of each, on as many as it takes."""
    labels = [content(card_label(card)) for card in who.aside]
    if (row := Content(" ").join(labels)).cell_length <= width:
        return [row] if row else []
    labels = [label[: label.plain.index(" ") + 4] for label in labels]
    fits = Content(" ").join(labels).cell_length <= width
    each = len(labels) if fits else (width + 1) // (SHORT_CARD + 1)
    return [Content(" ").join(labels[at : at + each]) for at in range(0, len(labels), each)]


class HeldCards(PictureWidget):
    """Their backs. It keeps its size, so that a card played needs no new layout."""

    DEFAULT_CSS = "HeldCards { width: 14; height: 6; }"

    count = var(0, init=False)

    def watch_count(self, count: int) -> None:
        back = cards.back(CardSize.SMALL, look_of(self).ink)
        self.picture = overlap(*((back, 2 * place, 0) for place in range(count)))


class SeatWidget(ScenePart[TrucoScene]):
    """`place` counts from the viewer, anticlockwise, as play goes. None is an empty place."""

    DEFAULT_CSS = """
    SeatWidget {
        layout: horizontal;
        align-horizontal: center;
        & > Portrait, & > HeldCards { display: none; }
    }
    """

    def __init__(self, scene: TrucoScene, place: int | None, where: str) -> None:
        super().__init__(scene)
        self.add_class(where)
        self._place = place
        self._plate, self._portrait, self._held = SpeechPlate(), Portrait(), HeldCards()

    def compose(self) -> ComposeResult:
        yield from (self._portrait, self._held, self._plate)

    def show(self, scene: TrucoScene) -> None:
        if self._place is not None:
            seat = (scene.near + self._place) % scene.view.options.players
            self._plate.facts = who = seat_facts(scene, seat)
            self._portrait.rival, self._held.count = who.rival, who.held
            self._held.set_class(not self._portrait.picture, "-faceless")
