"""How a loss is graded, and the kinds of leak that the statistics group mistakes by."""

from collections.abc import Sequence

from tapete.core.message import N_
from tapete.core.review import Grade

# The least loss that is doubtful, a mistake and a blunder.
IN_BIG_BLINDS, IN_A_DUEL = (0.1, 0.5, 3.0), (0.004, 0.015, 0.05)

# Saved reviews hold these phrases, so each must keep its wording.
LOOSE_OPEN, TIGHT_OPEN = N_("Playing too many hands"), N_("Folding a hand worth playing")
LIMP = N_("Limping instead of raising")
LOOSE_DEFENCE, TIGHT_DEFENCE = N_("Calling raises too loosely"), N_("Folding too much to raises")
LOOSE_PUSH, MISSED_PUSH = N_("Going all-in too weak"), N_("Folding a hand worth an all-in")
LOOSE_CALL, TIGHT_FOLD = N_("Calling without the odds"), N_("Folding with the odds to call")
LOOSE_RAISE, MISSED_RAISE = N_("Raising the wrong hands"), N_("Missing a raise")
LOOSE_BET, MISSED_BET = N_("Betting a hand that should check"), N_("Missing a bet")
TOO_BIG, TOO_SMALL = N_("Betting too much"), N_("Betting too little")
WRONG_CARDS = N_("Keeping the wrong cards")


def grade_of(loss: float, steps: Sequence[float] = IN_BIG_BLINDS) -> Grade:
    return list(Grade)[sum(loss >= least for least in steps)]
