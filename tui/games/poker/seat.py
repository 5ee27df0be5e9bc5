"""A seat: a name plate on the rail, and on the cloth before it cards, chips and the button."""

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive, var
from textual.widget import Widget

from tapete.client.games.poker.seats import SeatFacts
from tapete.themes.cards import CardSize
from tapete.themes.picture import Cell, Picture, lettering
from tapete.tui.games.poker import art
from tapete.tui.look import look_of
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.portrait import Portrait
from tapete.tui.widgets.text import content, styled

LEAST_NAME = 5  # cells, which the position may not take
BLANK: Picture = ((Cell(" "),),)
PILE_WIDTHS = {2: 11, 1: 5}  # by how many stacks of chips
MARGINS_FROM = 13  # cells of a plate's width


class Plate(Widget):
    """The name and the position, over the stack and the last move. One row leaves out the move."""

    DEFAULT_CSS = "Plate { color: $text; background: $panel-raised; text-wrap: nowrap; }"

    class Pressed(Message):
        pass

    facts: reactive[SeatFacts | None] = reactive(None)

    def render(self) -> Content:
        if (facts := self.facts) is None:
            return Content()
        live, note = facts.in_hand, facts.position or ""
        stack = styled(facts.stack, "accent" if live else "muted", bold=live)
        if self.size.height == 1:
            note = f"{note}  {facts.stack}"
        name = self._spread(content(facts.name).stylize("bold" * live), Content(note), cut=True)
        if facts.to_move:
            name = styled(name, "on_accent", "accent")
        elif not live:
            name = styled(name, "muted")
        return Content("\n").join([name, self._spread(stack, styled(facts.deed, "muted"))])

    def _spread(self, left: Content, right: Content, cut: bool = False) -> Content:
        """At either end of a row. If they would meet, the left is `cut`, or the right left out."""
        margin = " " * (self.size.width >= MARGINS_FROM)
        width = self.size.width - 2 * len(margin)
        gap = " " * bool(left and right)
        room = width - right.cell_length - len(gap)
        if room < (min(LEAST_NAME, left.cell_length) if cut else left.cell_length):
            right, gap, room = Content(), "", width
        return Content.assemble(margin, left.truncate(room, pad=True), gap, right, margin)

    def on_click(self) -> None:
        self.post_message(self.Pressed())


class StakeWidget(PictureWidget):
    """What lies before a seat. It draws no more than its size allows, so no two bets can meet."""

    shown: var[tuple[SeatFacts, art.Winning] | None] = var(None, init=False)

    def watch_shown(self) -> None:
        width, height = self.size
        if self.shown and height:
            fitting = (p for p in self.pictures(*self.shown) if art.width_of(p) <= width)
            picture = next(fitting, ())
            above = (height - len(picture)) // 2
            self.picture = art.centred(art.stacked(BLANK * above, picture), width)

    on_resize = watch_shown

    def pictures(self, facts: SeatFacts, winning: art.Winning) -> list[Picture]:
        """The fullest first."""
        rows = self.size.height
        return [art.beside(self._button(facts, rows), self._chips(facts, rows, 3), _bet(facts))]

    def _chips(self, facts: SeatFacts, rows: int, stacks: int = 1) -> Picture:
        return art.chips(facts.blinds, rows, stacks, look_of(self).ink) if facts.bet else ()

    def _button(self, facts: SeatFacts, rows: int) -> Picture:
        return art.dealers_button(rows, look_of(self).ink) if facts.button else ()


class RivalStake(StakeWidget):
    """With the rival's cards: drawn, tiny, or within a line."""

    def pictures(self, facts: SeatFacts, winning: art.Winning) -> list[Picture]:
        rows, held = self.size.height, (facts.cards, facts.hidden, winning, look_of(self).ink)
        button, chip, bet = self._button(facts, 1), self._chips(facts, 1), _bet(facts)
        if rows >= CardSize.SMALL.height:
            return self._with_drawn_cards(facts, art.fanned(*held))
        lines = [art.beside(chip, bet), art.beside(chip, bet, gap=0), bet]
        if rows > CardSize.MINI.height:
            hands = art.tiny(*held) or BLANK * 2
            return [
                art.stacked(hands, art.beside(button, lines[0], gap=0) or BLANK),
                *(art.stacked(hands, line or BLANK) for line in lines),
            ]
        hand = art.in_a_line(*held)
        if rows > 1:
            above = art.beside(hand, button) or BLANK
            return (
                [art.tiny(*held)] if facts.cards else [art.stacked(above, line) for line in lines]
            )
        if facts.cards:
            unmarked = art.in_a_line(facts.cards, facts.hidden, None, look_of(self).ink)
            return [art.beside(hand, lines[0]), hand, unmarked]
        return [*(art.beside(hand, button, line, gap=not button) for line in lines), bet]

    def _with_drawn_cards(self, facts: SeatFacts, hand: Picture) -> list[Picture]:
        """The chips lie on the side of the middle, and the cards stay put when they change."""
        hand = hand or BLANK * CardSize.SMALL.height
        pictures = []
        for stacks, width in PILE_WIDTHS.items():
            chips = self._chips(facts, 2 if facts.button else 4, stacks)
            pile = art.stacked(self._button(facts, 3), chips, _bet(facts))
            parts = hand, art.centred(pile or BLANK, width)
            pictures.append(art.beside(*(parts[::-1] if self.has_class("-mirrored") else parts)))
        return [*pictures, hand]


def _bet(facts: SeatFacts) -> Picture:
    return lettering([facts.bet], "table_text", None, bold=True) if facts.bet else ()


class RivalSeat(Widget):
    """A rival's. Its parent's CSS turns it to face the middle."""

    def __init__(self, number: int, bot: str | None) -> None:
        super().__init__()
        self.number = number
        self._portrait, self._plate, self.stake = Portrait(bot), Plate(), RivalStake()

    def compose(self) -> ComposeResult:
        yield Vertical(Center(self._portrait, classes="face"), Center(self._plate))
        yield self.stake

    def show(self, facts: SeatFacts, winning: art.Winning) -> None:
        self._plate.facts, self.stake.shown = facts, (facts, winning)
