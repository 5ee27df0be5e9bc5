"""A good way to go on. It is worked out from a view, so it cannot peek at a hidden card."""

from typing import NamedTuple

from tapete.core.message import Message
from tapete.core.solitaire.hints.plans import Plan, make_plan
from tapete.core.solitaire.hints.purposes import purpose
from tapete.core.solitaire.moves import STOCK_MOVES, Line, read_move
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver import Checkpoint, Verdict, keep_going
from tapete.core.solitaire.view import SolitaireView


class Hint(NamedTuple):
    move: str
    purpose: Message


class Hinter:
    """One game's hints. A plan may make things worse on its way, so it is kept while followed."""

    def __init__(self) -> None:
        self._plans: dict[Position, Plan] = {}  # what is left of the plan, at each of its steps
        self._last: Position | None = None  # where a hint was last given

    def hint(self, view: SolitaireView, checkpoint: Checkpoint = keep_going) -> Hint | Verdict:
        """With no move to offer: `LOST` if that is proved, and else `UNKNOWN`."""
        position = view.position
        if position not in self._plans:
            self._keep(position, self._mended(position) or make_plan(view, checkpoint))
        self._last, plan = position, self._plans[position]
        if not plan.moves:
            return plan.verdict or Verdict.UNKNOWN
        return Hint(plan.moves[0], purpose(position, plan))

    def _keep(self, position: Position, plan: Plan) -> None:
        plans = {position: plan}
        for played, move in enumerate(plan.moves[:-1], 1):
            position = position.after(move)
            plans[position] = plan._replace(moves=plan.moves[played:])
        self._plans, self._last = plans, None

    def _mended(self, position: Position) -> Plan | None:
        """The way to win that was being followed, if it holds now that safe cards have gone up."""
        if self._last is None or self._plans[self._last].verdict is not Verdict.WINNABLE:
            return None
        hinted, *later = self._plans[self._last].moves
        line = _without_cards_up(self._last.after(hinted), tuple(later), position)
        return Plan(line, Verdict.WINNABLE) if line else None


def _without_cards_up(expected: Position, line: Line, actual: Position) -> Line:
    """A line that wins one position, fitted to another with more cards up; none if it won't fit."""
    fitted: list[str] = []
    if actual.cards_up <= expected.cards_up or actual.rules.whole_suits:
        return ()
    for move in line:
        cards, expected = expected.moved_by(move), expected.after(move)
        if move not in STOCK_MOVES and len(read_move(move).origin) == 1:
            down = [card for card in cards if not actual.is_up(card)]
            if not down:
                continue
            move = str(read_move(move)._replace(length=len(down)))
        if move not in actual.legal_moves():
            return ()
        fitted.append(move)
        actual = actual.after(move)
    return tuple(fitted) if actual.won else ()
