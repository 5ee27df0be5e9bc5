"""Proving that a game is lost, from only the cards that the player has seen."""

from collections.abc import Callable
from typing import Any

from tapete.core.solitaire.solver import Checkpoint, Verdict, keep_going, space_of
from tapete.core.solitaire.solver.search import Search
from tapete.core.solitaire.solver.space import SearchSpace
from tapete.core.solitaire.unseen import Unseen
from tapete.core.solitaire.view import SolitaireView

PROOF_BUDGET = 20_000  # positions: a proof is tried after every move
MOST_ORDERS = 720  # those of six cards


def proved_lost(view: SolitaireView, checkpoint: Checkpoint = keep_going) -> bool:
    """Either no unseen card can ever be reached, or every order of those cards loses."""
    unseen = Unseen(view)
    space = space_of(unseen.samples(1)[0])
    if view.unseen_stock:
        if space.hopeless(space.state(space.start)):
            return True
    else:
        with Search(space, checkpoint) as search:
            verdict = search.run(PROOF_BUDGET, gets_anywhere(space))
        if verdict is not Verdict.WINNABLE or not any(view.face_down):
            return verdict is Verdict.LOST
    return unseen.orders <= MOST_ORDERS and _every_order_loses(unseen, checkpoint)


def gets_anywhere(space: SearchSpace[Any]) -> Callable[[Any], bool]:
    """The goal of a search that stops at the first face-down card that it turns up."""
    face_down = space.face_down(space.state(space.start))
    return lambda state: space.won(state) or space.face_down(state) != face_down


def _every_order_loses(unseen: Unseen, checkpoint: Checkpoint) -> bool:
    budget = PROOF_BUDGET
    for space in map(space_of, unseen.every_position()):
        with Search(space, checkpoint) as search:
            if search.run(budget, space.won) is not Verdict.LOST:
                return False
            budget -= search.positions
    return True
