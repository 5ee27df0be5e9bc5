"""Grades a decision of hold'em, as humbly as the estimate of it demands."""

import numpy as np

from tapete.core.message import Message
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.notation import HOLE
from tapete.core.poker.review import grades
from tapete.core.poker.review.moments import FOLDED
from tapete.core.poker.review.study import Study
from tapete.core.poker.view import ChipsView
from tapete.core.review import Decision, Grade, Turn

LEAST_LOSS = grades.IN_BIG_BLINDS[0]
OFTEN = 0.2  # a move that a sound player makes this often with the hand is good
BLUFFING = 0.2  # with a smaller share of the pot, a bet on the river is a bluff


def grade(view: ChipsView, turn: Turn) -> Decision | None:
    """None where an unsolved answer depends on how loose the rivals are, or on a bluff."""
    # A hand history may not tell the cards, or may be of a game with antes alone.
    if len(view.cards) < HOLE or not max(view.blinds):
        return None
    study = Study(view, turn.played)
    estimate, played, blind = study.estimate, study.played, study.moment.blind
    gaps = (estimate.values[study.ranked[0]] - estimate.values[played]) / blind
    better = max(study.ranked, key=lambda move: estimate.sure_gain(played, move))
    gain = estimate.sure_gain(played, better) / blind
    if view.board and played == FOLDED:
        # Whether a bluff would have worked is too unsure to blame a fold for.
        gain *= estimate.sure_gain(played, study.moment.call(study.seat)) > 0
    good = gain <= 0 or gaps[0] < LEAST_LOSS or study.shares.get(played, 0) >= OFTEN
    checked_the_river = len(view.board) == HAND_SIZE and not played
    if not good and checked_the_river and estimate.equities[0] < BLUFFING:
        # Such a bluff pays only because the rival is taken to expect a sound player's hands.
        return None
    reasons = study.reasons()
    if good and not estimate.is_surely_good(played):
        if not estimate.shares:
            return None
        reasons += (Message("The best move depends on how loose the rivals are."),)
    return Decision(
        turn=turn,
        best=study.alternatives[0].move,
        loss=0 if good else float(gaps[0]),
        grade=Grade.GOOD if good else grades.grade_of(max(gain, LEAST_LOSS)),
        # The tighter and the looser rival are each taken to be two standard errors away.
        error=float(np.ptp(gaps)) / 4,
        kind="" if good else _leak(study, better),
        alternatives=study.alternatives,
        reasons=reasons,
        grid=study.grid(),
    )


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
