"""The move that lost the game. The solver sees every card, so this is hindsight."""

from itertools import count

from tapete.core.engine import RESIGN
from tapete.core.message import N_
from tapete.core.review import Alternative, Decision, Grade, Playthrough, Progress, Review, Turn
from tapete.core.solitaire.moves import CELLS, FOUNDATION, STOCK_MOVES, read_move
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.solver import Verdict
from tapete.core.solitaire.view import SolitaireView

HALFWAY = 10_000  # checkpoints; nobody knows how many there will be


def review(playthrough: Playthrough[SolitaireView], progress: Progress) -> Review:
    """A move is blamed only if the game is proved winnable before it, and lost after it."""
    assert playthrough.record is not None  # a solitaire is never shared
    calls = count()

    def checkpoint() -> None:
        if (done := next(calls)) % 128 == 0:
            progress(done / (done + HALFWAY))

    lost_from, before = Oracle().turning_point(playthrough.record, checkpoint)
    winnable = before.verdict is Verdict.WINNABLE
    decisions = [
        _blunder(turn, before.moves[0])
        if winnable and turn.move == lost_from
        else Decision(turn=turn, best=turn.played, loss=0, grade=Grade.GOOD)
        for turn in playthrough.turns
    ]
    steps = range(len(playthrough.views))
    moves = playthrough.record.moves
    if RESIGN in moves and lost_from == len(moves):
        # Nothing but giving up lost the game, and a replay's turns leave that move out.
        if winnable:
            decisions.append(_blunder(Turn(lost_from - 1, lost_from, RESIGN), before.moves[0]))
        else:
            steps = steps[:-1]  # Giving up proves nothing about the cards.
    graph = [(step, float(step < lost_from)) for step in steps if winnable or step >= lost_from]
    return Review(unit="game", decisions=tuple(decisions), graph=tuple(graph))


def _blunder(turn: Turn, best: str) -> Decision:
    return Decision(
        turn=turn,
        best=best,
        loss=1,
        grade=Grade.BLUNDER,
        kind=_kind(turn.played),
        alternatives=(Alternative(best, 1), Alternative(turn.played, 0)),
    )


def _kind(move: str) -> str:
    if move == RESIGN:
        return N_("giving up a game that could be won")
    if move in STOCK_MOVES:
        return N_("drawing too soon")
    target = read_move(move).target
    if target == FOUNDATION:
        return N_("sending a card up too soon")
    return N_("filling a cell") if target in CELLS else N_("a card on the wrong pile")
