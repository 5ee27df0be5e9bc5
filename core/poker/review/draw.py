"""Grades five-card draw and the duel: exchanges, and bets that little betting can follow.

Rivals are given the hands that fit their play. As nobody knows how loose they really are, each
value is also worked out for tighter and looser rivals, and the spread counts as error.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import comb, hypot, sqrt
from random import Random
from statistics import fmean, pstdev

from tapete.core.poker.advice import rival_finals
from tapete.core.poker.betting import CALL, FOLD, RAISE
from tapete.core.poker.bots.history import HandHistory
from tapete.core.poker.bots.ranges import Ranges, call_results
from tapete.core.poker.bots.reads import Reads
from tapete.core.poker.bots.spots import PUSH_OR_FOLD
from tapete.core.poker.drawing import discards, every_keep, plain_keep, weigh_keep
from tapete.core.poker.events import Acted, ActionKind
from tapete.core.poker.hand import AFTER_EACH_ROUND
from tapete.core.poker.holding import STAND, exchange_move
from tapete.core.poker.notation import read_cards
from tapete.core.poker.review.grades import (
    IN_A_DUEL,
    IN_BIG_BLINDS,
    LOOSE_CALL,
    LOOSE_PUSH,
    MISSED_PUSH,
    TIGHT_FOLD,
    WRONG_CARDS,
    grade_of,
)
from tapete.core.poker.view import ChipsView, DuelView, PokerView
from tapete.core.review import Alternative, Decision, Grade, Turn

SURE = 2  # standard errors, which a loss must pass to count against a move
ALTERNATIVES = 4
SHOWDOWNS = 1500
WIDTHS = 1, 0.6, 1.7  # of a rival's ranges: as they seem, tighter and looser
# How often a rival bluffs after the first round is a guess. At even chances, it is taken to leave
# an error of half this much in the chance to win.
BLUFF_DOUBT, OVERBET_DOUBT = 0.16, 0.3
OVERBET_ODDS = 0.375  # the price of calling a pot and a half
EXCHANGE_ERROR = 0.01  # of the pot; it is twice that when bets can follow


@dataclass(frozen=True)
class Values:
    moves: dict[str, float]  # in chips; in a duel, as the chance of the match
    error: float  # the standard error of the gap between two of them
    kind: str  # of mistake, if the move played is one


def grade(view: PokerView, turn: Turn, reads: Reads) -> Decision | None:
    unit, steps = 1, IN_A_DUEL
    if isinstance(view, ChipsView):
        reads.study(view)
        unit, steps = max(view.blinds), IN_BIG_BLINDS
    values = _value_moves(view, turn.played, reads)
    if values is None:
        return None
    worth = {move: value / unit for move, value in values.moves.items()}
    ranked = sorted(worth, key=lambda move: (-worth[move], move != turn.played))
    loss, error = worth[ranked[0]] - worth[turn.played], values.error / unit
    graded = grade_of(loss if loss > SURE * error else 0, steps)
    shown = dict.fromkeys([*ranked[:ALTERNATIVES], turn.played])
    return Decision(
        turn=turn,
        best=ranked[0],
        loss=loss,
        grade=graded,
        error=error,
        kind="" if graded is Grade.GOOD else values.kind,
        alternatives=tuple(Alternative(move, worth[move]) for move in shown),
    )


def _value_moves(view: PokerView, played: str, reads: Reads) -> Values | None:
    """None where the answer would rest on guesses about later betting."""
    if isinstance(view, DuelView):
        return _duel_exchange(view, played) if view.draw else None
    assert isinstance(view, ChipsView)
    ranges = Ranges(view, HandHistory(view.recent), reads, Random(0))
    if view.exchanging:
        return _exchange(ranges, played)
    if played in (CALL, FOLD) and _call_ends_the_betting(view):
        gain, error = _with_error(_call_gain, ranges)
        return Values({FOLD: 0, CALL: gain}, error, LOOSE_CALL if played == CALL else TIGHT_FOLD)
    if push := _push_in_question(ranges, played):
        gain, error = _with_error(_push_gain, ranges)
        return Values({FOLD: 0, push: gain}, error, MISSED_PUSH if played == FOLD else LOOSE_PUSH)
    return None


def _with_error(
    gain: Callable[[Ranges], tuple[float, float]], ranges: Ranges
) -> tuple[float, float]:
    (value, error), (tight, _), (loose, _) = (
        gain(replace(ranges, width=width, random=Random(0))) for width in WIDTHS
    )
    # The tighter and the looser rival are each taken to be two standard errors away.
    return value, hypot(error, (tight - loose) / 4)


def _call_ends_the_betting(view: ChipsView) -> bool:
    assert view.seat is not None
    me, rivals = view.players[view.seat], [view.players[seat] for seat in view.rivals]
    if not view.owed or any(rival.stack and rival.bet < me.bet + view.owed for rival in rivals):
        return False
    if view.owed == me.stack or all(rival.all_in for rival in rivals):
        return True
    return view.street == len(AFTER_EACH_ROUND[view.variant]) - 1


def _call_gain(ranges: Ranges) -> tuple[float, float]:
    results = call_results(ranges, SHOWDOWNS)
    # After the flop, hands are drawn twice over, which about doubles the variance.
    doubt = sqrt(2 / SHOWDOWNS)
    if ranges.view.street:
        overbet = ranges.view.pot_odds > OVERBET_ODDS
        doubt = hypot(doubt, OVERBET_DOUBT if overbet else BLUFF_DOUBT)
    return fmean(results), pstdev(results) * doubt


def _push_in_question(ranges: Ranges, played: str) -> str | None:
    """The all-in, if a short stack was first in and either made it or folded."""
    view, hand = ranges.view, ranges.hand
    assert view.seat is not None
    spot = hand.spot(view.seat)
    first_in = not any(view.players[choice.seat].in_hand for choice in hand.choices)
    if spot.street or not first_in or spot.depth > PUSH_OR_FOLD or not view.raises:
        return None
    if any(view.players[seat].all_in for seat in view.rivals):
        return None
    if played == FOLD:
        return f"{RAISE} {view.raises[-1]}"
    all_in = view.players[view.seat].bet + view.owed + hand.left_after_call(view.seat)
    return played if played.startswith(RAISE) and int(played.split()[1]) >= all_in else None


def _push_gain(ranges: Ranges) -> tuple[float, float]:
    """Each rival in turn calls or folds. A second caller is rare, and is left out."""
    view, seat = ranges.view, ranges.view.seat
    assert seat is not None
    me, place = view.players[seat], view.order.index(seat)
    total, pot = me.bet + me.stack, view.pot
    events = [*view.recent, Acted(seat, ActionKind.RAISE, 0, me.stack, total, view.owed, pot, True)]
    gain, variance, unanswered = 0.0, 0.0, 1.0
    for rival in (s for s in view.order[place:] + view.order[:place] if s in view.rivals):
        them = view.players[rival]
        stake = min(total, them.bet + them.stack)
        call = Acted(
            rival, ActionKind.CALL, 0, stake - them.bet, stake, stake - them.bet, pot, False
        )
        called = replace(ranges, hand=HandHistory([*events, call]))
        chance = unanswered * called.chance_of_first_round(rival)
        showdowns = called.showdowns([rival], SHOWDOWNS)
        share = fmean((one[seat] > one[rival]) + (one[seat] == one[rival]) / 2 for one in showdowns)
        at_stake = pot + 2 * stake - me.bet - them.bet
        gain += chance * (share * at_stake - (stake - me.bet))
        variance += (chance * at_stake) ** 2 * share * (1 - share) / SHOWDOWNS
        unanswered -= chance
        events.append(replace(call, action=ActionKind.FOLD, paid=0, total=them.bet))
    return gain + unanswered * pot, sqrt(variance)


def _exchange(ranges: Ranges, played: str) -> Values | None:
    view = ranges.view
    assert view.seat is not None
    can_bet = view.players[view.seat].stack and any(view.players[s].stack for s in view.rivals)
    if can_bet and played == STAND and plain_keep(view.cards) != view.cards:
        return None  # it may be the start of a bluff
    finals = [sorted(ranges.draw_finals(seat, 2 * SHOWDOWNS)) for seat in view.rivals]
    return _keeps(view, played, finals, view.pot, EXCHANGE_ERROR * (2 if can_bet else 1))


def _duel_exchange(view: DuelView, played: str) -> Values:
    assert view.seat is not None
    mine, theirs = (view.rounds - view.scores[seat] for seat in (view.seat, 1 - view.seat))
    won, lost = _race(mine - 1, theirs), _race(mine, theirs - 1)
    values = _keeps(view, played, rival_finals(view), won - lost, EXCHANGE_ERROR)
    return replace(values, moves={move: lost + gain for move, gain in values.moves.items()})


def _race(mine: int, theirs: int) -> float:
    """The chance to win `mine` even rounds before losing `theirs`."""
    rounds = mine + theirs - 1
    return float(sum(comb(rounds, won) for won in range(mine, rounds + 1)) / 2**rounds)


def _keeps(
    view: PokerView, played: str, finals: list[list[int]], stake: float, error: float
) -> Values:
    hand = view.cards
    kept = discards(hand, tuple(read_cards(played.partition(" ")[2])))
    # Five new cards are slow to count, and hardly ever better than keeping the highest.
    moves = {
        exchange_move(discards(hand, keep)): keep
        for keep in every_keep(hand)
        if keep and keep != kept
    }
    worth = {
        move: stake * weigh_keep(hand, keep, finals).chance
        for move, keep in {played: kept, **moves}.items()
    }
    return Values(worth, stake * error, WRONG_CARDS)
