"""Grades a decision of hold'em, as humbly as the estimate of it demands."""

from collections.abc import Iterator

import numpy as np

from tapete.core.message import Message
from tapete.core.poker.holes import Floats
from tapete.core.poker.notation import HOLE
from tapete.core.poker.review import grades
from tapete.core.poker.review.moments import FOLDED
from tapete.core.poker.review.study import Study
from tapete.core.poker.view import ChipsView
from tapete.core.review import Decision, Grade, Turn

LEAST_LOSS, CLEAR_LOSS = grades.IN_BIG_BLINDS[:2]
AIR = 0.3  # with less of the pot than this, a bet is a bluff
OFTEN = 0.2  # a move that a sound player makes this often with the hand is good


def grade(view: ChipsView, turn: Turn) -> Decision | None:
    """None where an unsolved answer depends on how loose the rivals are, or on a bluff."""
    # A hand history may not tell the cards, or may be of a game with antes alone.
    if len(view.cards) < HOLE or not max(view.blinds):
        return None
    study = Study(view, turn.played)
    estimate, played, blind = study.estimate, study.played, study.moment.blind
    moves = _fair_alternatives(study)
    best, better = moves[0], max(moves, key=lambda move: estimate.sure_gain(played, move))
    gaps = (estimate.values[best] - estimate.values[played]) / blind
    gain = estimate.sure_gain(played, better) / blind
    if view.board and played == FOLDED:
        # A fold is blamed only if a plain call would have paid.
        gain *= estimate.sure_gain(played, study.moment.call(study.seat)) > 0
    usual = study.shares.get(played, 0) >= OFTEN
    # Where it was solved, chips that lose against all three rivals get only half of the margin.
    least = max(CLEAR_LOSS, estimate.margin(played, best) / blind / 2)
    unsound = bool(study.shares) and played != FOLDED and gaps.min() >= least
    good = usual or gaps[0] < LEAST_LOSS or not (gain > 0 or unsound)
    if good and not study.shares and not estimate.is_surely_good(played):
        return None
    if good and not usual and best != study.ranked[0] and _misses_much(study):
        return None
    verdict = Grade.GOOD if good else grades.grade_of(max(gain, LEAST_LOSS))
    return Decision(
        turn=turn,
        best=study.write(best),
        loss=0 if good else float(gaps[0]),
        grade=verdict,
        # The tighter and the looser rival are each taken to be two standard errors away.
        error=float(np.ptp(gaps)) / 4,
        kind="" if good else _leak(study, better if gain > 0 else best),
        alternatives=study.alternatives,
        reasons=(*study.reasons(played if good else best), *_why_mild(verdict, gaps)),
        grid=study.grid(),
    )


def _fair_alternatives(study: Study) -> list[int]:
    """The best first. Whether a bluff would have worked is too unsure to blame anyone for."""
    call = study.moment.call(study.seat)
    if study.moment.board and study.played <= call and study.estimate.equities[0] < AIR:
        return [move for move in study.ranked if move <= call]
    return study.ranked


def _misses_much(study: Study) -> bool:
    estimate, played, top = study.estimate, study.played, study.ranked[0]
    return bool(estimate.values[top][0] - estimate.values[played][0] > estimate.margin(played, top))


def _why_mild(verdict: Grade, gaps: Floats) -> Iterator[Message]:
    """`gaps` are the losses against the sound, the tighter and the looser rival."""
    sound, tighter, looser = gaps
    if verdict is not Grade.GOOD:
        if sound / 2 >= (*grades.IN_BIG_BLINDS, np.inf)[list(Grade).index(verdict)]:
            yield Message("Only part of that loss is sure, so the grade is milder.")
    elif sound < CLEAR_LOSS:
        return
    elif min(tighter, looser) >= sound / 3:
        yield Message("The estimate is too rough to count that gap against you.")
    elif tighter < looser:
        yield Message("Against tighter rivals, your move does about as well.")
    else:
        yield Message("Against looser rivals, your move does about as well.")


def _leak(study: Study, better: int) -> str:
    """What kind of mistake the move played is, next to that one."""
    played, moment = study.played, study.moment
    call, all_in = moment.call(study.seat), moment.reach(study.seat)
    if not moment.board and played == all_in > call:
        return grades.LOOSE_PUSH if better <= call else grades.TOO_BIG
    if min(played, better) > call:
        return grades.TOO_BIG if played > better else grades.TOO_SMALL
    if not moment.board and not moment.raises and moment.owed(study.seat):
        if played == FOLDED:
            return grades.MISSED_PUSH if better == all_in else grades.TIGHT_OPEN
        if better == FOLDED or played == call:
            return grades.LOOSE_OPEN if better == FOLDED else grades.LIMP
    if played > call:
        return grades.LOOSE_RAISE if call else grades.LOOSE_BET
    if better > played == call:
        return grades.MISSED_RAISE if call else grades.MISSED_BET
    if moment.board or call == all_in:
        return grades.TIGHT_FOLD if played == FOLDED else grades.LOOSE_CALL
    return grades.TIGHT_DEFENCE if played == FOLDED else grades.LOOSE_DEFENCE
