"""Problems: positions, one against one, in which the right move is clear."""

import dataclasses
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from tapete.core.record import Record
from tapete.core.review import Problem
from tapete.core.truco.daily import SOLVER
from tapete.core.truco.engine import Truco
from tapete.core.truco.review.kinds import MistakeKind, kind_of_mistake, kind_of_swap
from tapete.core.truco.review.reasons import Reasons
from tapete.core.truco.strategy.heuristics import honest_action
from tapete.core.truco.strategy.policy import draw, strategy
from tapete.core.truco.strategy.rules import side_pending
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import SIDE_CALLS, plainly_lost
from tapete.core.truco.strategy.style import Style
from tapete.core.truco.values.duel import DuelEstimate
from tapete.core.truco.values.judgement import GRADES, Judgement
from tapete.core.truco.view import TrucoView

MARGIN = 0.01  # of the match: a wrong move gives up at least this much
RIGHT = GRADES[-1][0] - 0.0005  # a move that a review calls good is a right answer
SELDOM = 0.1  # how often, at most, the sound strategy gives a wrong answer
ENVIDO_SHARE = 1 / 3
ALWAYS = 0.95  # how often the sound strategy must make the daily problem's move

# A drill's wrong move must tempt: the strategy, played this carelessly, makes it this often.
CARELESS, TEMPTING = Style(temperature=5), 0.02
# If quiero were always right there would be nothing to learn, so some drills go the other way.
OPPOSITE_SHARE = 1 / 3
_PAIRS = (
    (MistakeKind.GAVE_UP_ENVIDO, MistakeKind.PAID_ENVIDO),
    (MistakeKind.GAVE_UP_TRUCO, MistakeKind.PAID_TRUCO),
    (MistakeKind.LOW_ENVIDO, MistakeKind.HIGH_ENVIDO),
    (MistakeKind.LOW_TRUCO, MistakeKind.HIGH_TRUCO),
)
OPPOSITES = dict(_PAIRS) | {second: first for first, second in _PAIRS}


class _Position(NamedTuple):
    record: Record
    seen: SeenHand
    usual: int  # the strategy's favourite action
    share: float  # how often it takes it


def problem(seed: str) -> Problem:
    """A day's problem: it has one right move, and rules of thumb get it wrong.

    It depends on the strategy, so each day's is stored.
    """
    # Left to chance, most would be about the falta, whose stakes make the clearest gaps.
    on_the_envido = Random(seed).random() < ENVIDO_SHARE
    for record, seen, usual, share in _positions(seed):
        thumb = honest_action(seen.state, seen.place)
        envido = side_pending(seen.state) or usual in SIDE_CALLS
        fits = share >= ALWAYS and thumb != usual and envido == on_the_envido and record.moves
        if fits and (judgement := _if_clearly_worse(seen, usual, thumb)):
            others = (action for action in seen.moves if action != usual)
            if min(map(judgement.loss, others)) >= MARGIN:
                return _problem(record, judgement, thumb)
    raise AssertionError("the positions never end")


def drill(kind: str, seed: str) -> Problem:
    """A problem in which that kind of mistake is tempting, or now and then its opposite."""
    mistake = MistakeKind(kind)
    if Random(seed).random() < OPPOSITE_SHARE:
        mistake = OPPOSITES.get(mistake, mistake)
    for record, seen, usual, _ in _positions(f"{kind}:{seed}", flor=mistake is MistakeKind.NO_FLOR):
        for wrong in _temptations(seen, mistake, usual)[:1]:
            judgement = _if_clearly_worse(seen, usual, wrong)
            if judgement and kind_of_mistake(judgement, wrong) is mistake:
                return _problem(record, judgement, wrong)
    raise AssertionError("the positions never end")


def explained(stored: Problem, view: TrucoView) -> Problem:
    """With reasons, unless an earlier strategy chose its answer and today's has another."""
    judgement = Judgement(view)
    best, second, *_ = (judgement.action(each.move) for each in judgement.alternatives)
    if best != judgement.action(stored.answer):
        return stored
    return _with_reasons(stored, judgement, second)


def _temptations(seen: SeenHand, mistake: MistakeKind, usual: int) -> list[int]:
    state, place = seen.state, seen.place
    actions = [a for a in seen.moves if a != usual and kind_of_swap(state, a, usual) is mistake]
    if not actions or mistake is MistakeKind.NO_FLOR:
        return actions
    if mistake is MistakeKind.EARLY_MAZO:
        return actions if state.results[0] == 1 - place and not plainly_lost(state, place) else []
    sound, careless = strategy(state, place), strategy(state, place, CARELESS)
    return [action for action in actions if not sound[action] and careless[action] > TEMPTING]


def _positions(seed: str, flor: bool = False) -> Iterator[_Position]:
    """The solver's decisions in hand after hand between sound players, each at some score."""
    for number in count():
        random = Random(hand := f"{seed}:{number}")
        scores = [int(15 * random.random()), int(15 * random.random())]
        options = {"scores": scores, "mano": int(2 * random.random())}
        options |= {"flor": True} if flor else {}
        engine = Truco(record := Record(game="truco", seed=hand, options=options))
        record = replace(record, deals=tuple(engine.recorded()["deals"]))
        if flor and not engine.view(SOLVER).flor:
            continue
        while engine.to_move and (view := engine.view(engine.to_move[0])).hand == 1:
            seen = SeenHand(view)
            mix = strategy(seen.state, seen.place)
            if view.seat == SOLVER:
                yield _Position(record, seen, mix.index(max(mix)), max(mix))
            move = seen.moves[draw(mix, random.random())]
            record = replace(record, moves=(*record.moves, f"{engine.to_move[0]} {move}"))
            engine.play(engine.to_move[0], move)


def _if_clearly_worse(seen: SeenHand, usual: int, wrong: int) -> Judgement | None:
    """None unless `usual` is best, `wrong` loses enough, and no sound move counts as wrong."""
    # Most positions can be ruled out from two moves alone.
    glance = DuelEstimate(seen, solves=False)
    glance.refine((usual, wrong))
    if glance.gap(usual, wrong).size < MARGIN:
        return None
    judgement = Judgement(seen.view)
    faulted = sum(judgement.mix[a] for a in seen.moves if judgement.loss(a) > RIGHT)
    clear = judgement.best == usual and judgement.loss(wrong) >= MARGIN and faulted < SELDOM
    return judgement if clear else None


def _problem(record: Record, judgement: Judgement, wrong: int) -> Problem:
    answer = judgement.seen.moves[judgement.best]
    bare = Problem(record, SOLVER, answer, judgement.alternatives, margin=RIGHT)
    return _with_reasons(bare, judgement, wrong)


def _with_reasons(bare: Problem, judgement: Judgement, tempting: int) -> Problem:
    reasons, moves = Reasons(judgement), (each.move for each in judgement.alternatives)
    comparisons = {
        move: reasons.about(judgement.action(move)) for move in moves if move != bare.answer
    }
    return dataclasses.replace(bare, reasons=reasons.about(tempting), comparisons=comparisons)
