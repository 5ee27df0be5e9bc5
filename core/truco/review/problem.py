"""A problem: a position, one against one, in which one move is clearly the best."""

from collections.abc import Iterator
from itertools import chain, count, starmap
from random import Random

from msgspec.structs import replace

from tapete.core.record import Record
from tapete.core.review import Problem
from tapete.core.truco.daily import SOLVER
from tapete.core.truco.engine import Truco
from tapete.core.truco.review.judgement import MOST_ROUNDS, SURE, Judgement
from tapete.core.truco.strategy.heuristics import honest_action
from tapete.core.truco.strategy.policy import draw, strategy
from tapete.core.truco.strategy.rules import side_pending
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.view import TrucoView

MARGIN = 0.01  # of the match: every other move gives up this much, beyond the estimate's error
ENVIDO_SHARE = 1 / 3
ALWAYS = 0.97  # how often the sound strategy must make the move


def problem(seed: str) -> Problem:
    """Rules of thumb get it wrong. It depends on the strategy, so each day's is stored."""
    # Left to chance, most would be about the falta, whose stakes make the clearest gaps.
    on_the_envido = Random(seed).random() < ENVIDO_SHARE
    positions = chain.from_iterable(_positions(f"{seed}:{n}", on_the_envido) for n in count())
    return next(filter(None, starmap(_solved, positions)))


def _positions(seed: str, on_the_envido: bool) -> Iterator[tuple[Record, TrucoView]]:
    """The solver's tricky decisions in one hand between sound players, at some score."""
    random = Random(seed)
    scores = [int(15 * random.random()), int(15 * random.random())]
    record = Record(
        game="truco", seed=seed, options={"scores": scores, "mano": int(2 * random.random())}
    )
    engine = Truco(record)
    while engine.to_move and (view := engine.view(engine.to_move[0])).hand == 1:
        seen = SeenHand(view)
        mix = strategy(seen.state, seen.place)
        tricky = max(mix) >= ALWAYS and not mix[honest_action(seen.state, seen.place)]
        envido = side_pending(seen.state) or mix.index(max(mix)) in SIDE_CALLS
        if tricky and envido == on_the_envido and view.seat == SOLVER and record.moves:
            yield replace(record, deals=tuple(engine.recorded()["deals"])), view
        move = seen.moves[draw(mix, random.random())]
        record = replace(record, moves=(*record.moves, f"{engine.to_move[0]} {move}"))
        engine.play(engine.to_move[0], move)


def _solved(record: Record, view: TrucoView) -> Problem | None:
    judgement = Judgement(view)
    values, best, moves = judgement.values, judgement.best, judgement.seen.moves
    while True:
        gaps = [values.gap(best, action) for action in moves if action != best]
        if not judgement.mix[best] or min(gap.size for gap in gaps) < MARGIN:
            return None
        if values.rounds >= MOST_ROUNDS:
            break
        values.sample(moves)
    if min(gap.size - SURE * gap.error for gap in gaps) < MARGIN:
        return None
    return Problem(record, SOLVER, moves[best], judgement.alternatives(first=best))
