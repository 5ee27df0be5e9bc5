"""What the player is pointing at and holding, and what each key or click does with that."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from tapete.client.games.solitaire import narration
from tapete.client.i18n import _
from tapete.core.solitaire.moves import (
    DEAL_ROW,
    DRAW,
    FOUNDATION,
    PILES,
    STOCK,
    STOCK_MOVES,
    TURN,
    WASTE,
    Move,
    read_move,
)
from tapete.core.solitaire.shortcuts import best_move, moves_from
from tapete.core.solitaire.variants import height
from tapete.core.solitaire.view import SolitaireView


class Mark(NamedTuple):
    role: str  # its colour
    sign: str  # which says as much without colour
    cards: int = 1  # how many it marks, from the top


class Reaction(NamedTuple):
    """What comes of a key or a click. A move is simply tried, and the game says why not."""

    selection: "Selection"
    move: str | None = None
    notice: str = ""  # why there is no move to try


@dataclass(frozen=True)
class Selection:
    cursor: str = WASTE  # a place; FOUNDATION stands for the held card's own
    held: str | None = None  # the place whose top cards are picked up
    length: int = 0  # how many of them
    hint: str | None = None  # a move

    @classmethod
    def at_start(cls, view: SolitaireView) -> Self:
        return cls(WASTE if view.rules.draw else PILES[0])

    def released(self) -> Self:
        cursor = self.held if self.held and self.cursor == FOUNDATION else self.cursor
        return type(self)(cursor)

    def holding(self, view: SolitaireView, place: str, length: int | None = None) -> Self:
        """That many cards, or as many as can move together."""
        most = movable(view, place)
        return type(self)(place, place, min(length or most, most))

    def stepped(self, view: SolitaireView, dx: int, dy: int) -> Self:
        """Left and right go round all the places. Up and down change rows, or a run's length."""
        rules, cursor = view.rules, self.cursor
        left = [WASTE] if rules.draw else list(rules.cells) or [STOCK]
        right = [FOUNDATION] if self.held and not rules.whole_suits else []
        if rules.takes_back and not self.held:
            right = [FOUNDATION + cards[0].suit for cards in view.foundations if cards]
        ring = [*left, *rules.piles, *right]
        at = ring.index(cursor) if cursor in ring else 0
        if dx:
            return replace(self, cursor=ring[(at + dx) % len(ring)])
        if cursor == self.held and 1 <= self.length - dy <= movable(view, cursor):
            return replace(self, length=self.length - dy)
        if rules.draw and (cursor, dy) in ((WASTE, -1), (STOCK, 1)):
            return replace(self, cursor=STOCK if dy < 0 else WASTE)
        if cursor in PILES and dy < 0:
            column = PILES.index(cursor)
            above = right[0] if right and column >= len(rules.piles) / 2 else None
            return replace(self, cursor=above or left[min(column, len(left) - 1)])
        if cursor not in PILES and dy > 0:
            return replace(self, cursor=rules.piles[at if at < len(left) else -1])
        return self

    def draw(self, view: SolitaireView) -> Reaction:
        move = TURN if TURN in view.legal else DRAW if view.rules.draw else DEAL_ROW
        return Reaction(self.released(), move)

    def take(self, view: SolitaireView, place: str, length: int | None = None) -> Reaction:
        if notice := _why_not_take(view, place):
            return Reaction(self, notice=notice)
        return Reaction(self.holding(view, place, length))

    def choose(self, view: SolitaireView, place: str, length: int | None = None) -> Reaction:
        """Take cards from a place, or put the held ones there."""
        if place == STOCK:
            return Selection(STOCK).draw(view)
        if place == self.held:
            return Reaction(self.released())
        if not self.held or (place == WASTE and view.waste):
            return self.take(view, place, length)
        move = self._move_to(view, place)
        if place[0] == FOUNDATION:
            return Reaction(self, move)
        if move not in view.legal and view.cards(place):
            return Reaction(self.holding(view, place, length), move)
        return Reaction(replace(self, cursor=place), move)

    def drop(self, view: SolitaireView, place: str) -> Reaction:
        """The end of a drag, which leaves nothing in hand."""
        assert self.held is not None
        return Reaction(
            Selection(place if place in PILES else self.held), self._move_to(view, place)
        )

    def send(self, view: SolitaireView, place: str, length: int | None = None) -> Reaction:
        """To the best place."""
        if place == STOCK:
            return self.draw(view)
        if notice := _why_not_take(view, place):
            return Reaction(self, notice=notice)
        move = best_move(view, place, length) or best_move(view, place)
        return Reaction(Selection(place), move, "" if move else str(narration.nowhere(view, place)))

    def send_chosen(self, view: SolitaireView) -> Reaction:
        """The hint; else the held cards, or the card pointed at, to their best place."""
        if self.hint:
            return Reaction(self, self.hint)
        if self.held and self.length < movable(view, self.held):
            return self.send(view, self.held, self.length)
        return self.send(view, self.held or self.cursor)

    def send_up(self, view: SolitaireView) -> Reaction:
        """The held card; else the one pointed at, or failing that any that can go."""
        if self.held:
            return Reaction(self, self._move_to(view, FOUNDATION))
        ready = [move for move in view.legal if move[1:] == FOUNDATION]
        if not ready:
            return Reaction(self, notice=_("No card can go up just now."))
        return Reaction(self, move if (move := self.cursor + FOUNDATION) in ready else ready[0])

    def use_a_cell(self, view: SolitaireView) -> Reaction:
        """A held card goes to a free cell. Otherwise each press takes the next cell's card."""
        cells = view.rules.cells
        if self.held and self.held not in cells:
            # With none free it tries the first, whose refusal says so.
            free = next((cell for cell in cells if not view.cards(cell)), cells[0])
            return Reaction(self, self._move_to(view, free))
        after = cells.index(self.held) + 1 if self.held else 0
        filled = (cell for cell in cells[after:] + cells[:after] if view.cards(cell))
        return self.take(view, next(filled, cells[0]))

    def fits(self, view: SolitaireView, place: str) -> bool:
        """Whether any of the held cards can go there."""
        return self.held not in (None, place) and self._move_to(view, place) in view.legal

    def _move_to(self, view: SolitaireView, target: str) -> str:
        """The held cards' move there. Where only part of a run fits, it is that part's move."""
        assert self.held is not None
        target = target[0]  # a card finds its own foundation
        moves = map(read_move, moves_from(view, self.held))
        if legal := [move for move in moves if move.target == target]:
            return str(min(legal, key=lambda move: abs(move.length - self.length)))
        # It will be refused, so choose the length whose refusal says the most.
        length = self.length if target in PILES else 1
        if target in PILES and (base := view.top(target)) and self.length > 1:
            fitting = height(base) - height(view.cards(self.held)[-1])
            length = fitting if 1 <= fitting <= self.length else length
        return str(Move(self.held, target, length))

    def marks(self, view: SolitaireView) -> dict[str, Mark]:
        marks = {}
        if self.held:
            for move in moves_from(view, self.held):
                marks[destination(view, move)] = Mark("lit", "▼")
            marks[self.held] = Mark("accent", "•", self.length)
        elif self.hint in STOCK_MOVES:
            marks[STOCK] = Mark("good", "•")
        elif self.hint:
            origin, _, length = read_move(self.hint)
            marks[origin] = Mark("good", "•", length)
            marks[destination(view, self.hint)] = Mark("good", "▼")
        return marks

    def pointed(self, view: SolitaireView) -> str:
        if self.cursor == FOUNDATION and self.held:
            return FOUNDATION + view.cards(self.held)[-1].suit
        return self.cursor


def movable(view: SolitaireView, place: str) -> int:
    """How many cards can be lifted from a place."""
    if place == STOCK or (place[0] == FOUNDATION and not view.rules.takes_back):
        return 0
    cards = view.cards(place)
    return len(view.rules.run(cards) if place in PILES else cards[-1:])


def destination(view: SolitaireView, move: str) -> str:
    origin, target, _ = read_move(move)
    return target + view.cards(origin)[-1].suit if target == FOUNDATION else target


def _why_not_take(view: SolitaireView, place: str) -> str:
    if place[0] == FOUNDATION and not view.rules.takes_back:
        return _("Nothing leaves a foundation.")
    if place == FOUNDATION or not view.cards(place):
        return _("There is no card there to take.")
    return ""
