"""What a move is worth after the flop.

The round's betting is played out by the rivals' habits, and later rounds are estimated. The river
between two players is solved instead.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import prod

import numpy as np

from tapete.core.poker import holes
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.holes import Floats
from tapete.core.poker.review import preflop
from tapete.core.poker.review.boards import board_for
from tapete.core.poker.review.estimates import Estimate, Looseness
from tapete.core.poker.review.habits import USUAL_SIZE, RangedMoment, raise_to
from tapete.core.poker.review.moments import FOLDED, Moment, Step
from tapete.core.poker.showdown import Cards
from tapete.core.poker.solver.river import solve
from tapete.core.poker.solver.tree import FOLD, River
from tapete.core.poker.starting_hands import HAND_OF_HOLE

SIZES = 0.33, 0.75  # of a bet, in pots; a raise has only the last
ALIKE = 1.5  # a size within this factor of the one played gives way to it
# By the cards on the board: the pots that the best hand can still win, with deep stacks.
TO_WIN = {3: 1.1, 4: 0.6}
POSITION = 0.04  # of the pot
HALF_DEEP = 1.5  # with this many pots left to bet, those two count for half
# How far wrong a comparison may be, in pots.
LAST_CALL, CALL = 0.03, 0.06  # of a call and a fold, when no betting can follow and when it can
BLUFF = 0.12  # of a raise that was made, and a fold
RAISE, SOLVED_RAISE = 0.25, 0.06  # of any other raise


def estimate(
    steps: Sequence[Step],
    moment: Moment,
    seat: int,
    hole: Cards,
    played: int,
    rivals: Sequence[Looseness],
) -> Estimate:
    plays = [_follow(steps, moment, hole, rival) for rival in rivals]
    equities = [_equity(play, seat) for play in plays]
    river = len(moment.board) == HAND_SIZE
    solved = river and len(moment.live) == 2
    call = moment.call(seat)
    pot = moment.pot + moment.owed(seat) - (moment.price - call)

    def margin(played: int, other: int) -> float:
        if max(played, other) <= call:
            return pot * (LAST_CALL if river or call == moment.reach(seat) else CALL)
        if solved or other == FOLDED:
            return pot * (SOLVED_RAISE if solved else BLUFF)
        # A check with players behind may be a trap, or wait for the raiser.
        return pot * RAISE * (2 if not played and moment.waiting(seat) else 1)

    def values(move: int) -> Floats:
        return np.array([_worth(play, seat, move) for play in plays])

    if not solved:
        moves = _moves(moment, seat, played)
        folds = {move: _all_fold(plays[0].after(seat, move), seat) for move in moves if move > call}
        return Estimate({move: values(move) for move in moves}, margin, equities, folds=folds)
    worth, shares, folds = _solve_river(plays[0], seat, hole, played)
    # The other two rivals move a solved value by as much as they move its estimate.
    leaning = {move: (each := values(move)) - each[0] + value for move, value in worth.items()}
    return Estimate(leaning, margin, equities, shares, plays[0].ranges[seat], folds)


def _follow(steps: Sequence[Step], now: Moment, hole: Cards, rival: Looseness) -> RangedMoment:
    made, possible = preflop.last_moves(steps), holes.possible(now.board).astype(float)
    later = [step for step in steps if step[0].board]
    ranges: Mapping[int, Floats] = {
        seat: preflop.leaning(made.get(seat), seat, rival)[HAND_OF_HOLE] * possible
        for seat in (later[0][0] if later else now).live
    }
    for moment, seat, move in later:
        ranges = (
            RangedMoment(moment, board_for(moment.board, hole), ranges, rival)
            .after(seat, move)
            .ranges
        )
    return RangedMoment(now, board_for(now.board, hole), ranges, rival)


def _equity(play: RangedMoment, seat: int) -> float:
    rivals = play.moment.matched(seat)
    return float(_beats({one: play.board.wins(play.ranges[one]) for one in rivals}, rivals).mean())


def _all_fold(play: RangedMoment, seat: int) -> float:
    rivals = play.moment.rivals(seat)
    return prod(play.board.chance(play.ranges[one], 1 - play.staying(one)) for one in rivals)


def _moves(moment: Moment, seat: int, played: int) -> list[int]:
    price = moment.price
    moves = {played, moment.call(seat), *[FOLDED] * bool(moment.owed(seat))}
    for size in SIZES[-1:] if price else SIZES:
        total = raise_to(moment, seat, size)
        if total and not 1 / ALIKE < (played - price) / (total - price) < ALIKE:
            moves.add(total)
    return sorted(moves)


def _solve_river(
    play: RangedMoment, seat: int, hole: Cards, played: int
) -> tuple[dict[int, float], dict[int, Floats], dict[int, float]]:
    """Each move's value, how often each hole makes it, and how often a bet is folded to."""
    moment = play.moment
    [rival] = moment.rivals(seat)
    bets = moment.bets[seat], moment.call(seat)
    line = bets if moment.owed(seat) else () if moment.waiting(seat) else (0,)
    pot = moment.pot - moment.bets[seat] - moment.bets[rival]
    river = River(pot, moment.reach(seat), max(1, moment.blind), line)
    ranges = play.ranges[seat], play.ranges[rival]
    solution = solve(moment.board, ranges[::-1] if river.turn else ranges, river, (*line, played))
    shares = solution.shares(river)
    folds = {
        move: play.board.chance(ranges[1], solution.shares(river.after(move))[FOLD])
        for move in shares
        if move > river.price
    }
    return solution.values(river, hole), shares, folds


def _worth(play: RangedMoment, seat: int, move: int) -> float:
    """In chips, beyond a fold."""
    if move == FOLDED:
        return 0
    moment, then = play.moment, play.after(seat, move)
    paid = move - moment.bets[seat]
    # Of those who may bet or raise now, only the likeliest is followed.
    waiting = then.moment.waiting(seat)
    if waiting and (move > moment.price or not move):
        rival = moment.aggressor if moment.aggressor in waiting else waiting[-1]
        if total := raise_to(then.moment, rival, USUAL_SIZE):
            raised, chance = then.after(rival, total), then.chance(rival, total)
            for other in set(waiting) - {rival}:
                raised = raised.after(other, FOLDED)
            answers = [FOLDED, raised.moment.call(seat)]
            if not move and (check_raise := raise_to(raised.moment, seat, USUAL_SIZE)):
                answers.append(check_raise)
            answer = max(_worth(raised, seat, one) for one in answers)
            return chance * answer + (1 - chance) * _answered(then, seat, quiet=rival) - paid
    return _answered(then, seat) - paid


def _answered(play: RangedMoment, seat: int, quiet: int | None = None) -> float:
    """What the seat takes from the pot, once those waiting have each called or folded.

    Hands that would raise are counted as calls, except for the `quiet` seat, which doesn't raise.
    """
    moment, ranges = play.moment, dict(play.ranges)
    outcomes = [(1.0, moment)]
    for rival in moment.waiting(seat):
        call, stays = moment.call(rival), play.staying(rival)
        folds = play.board.chance(ranges[rival], 1 - stays)
        if rival == quiet:
            stays = play.shares(rival, call)
            folds /= folds + play.board.chance(ranges[rival], stays)
        ranges[rival] = ranges[rival] * stays
        answers = [(1 - folds, call), (folds, FOLDED)] if folds else [(1.0, call)]
        outcomes = [
            (so_far * chance, then.after(rival, move))
            for so_far, then in outcomes
            for chance, move in answers
        ]
    wins = {rival: play.board.wins(ranges[rival]) for rival in moment.rivals(seat)}
    return sum(chance * _taken(ended, seat, wins) for chance, ended in outcomes)


def _taken(moment: Moment, seat: int, wins: Mapping[int, Floats]) -> float:
    """The seat's part of the pots after this round, with what later betting adds or takes away."""
    pots = (pot for pot in moment.pots if seat in pot.seats)
    taken = sum(pot.chips * _beats(wins, set(pot.seats) - {seat}).mean() for pot in pots)
    rivals = moment.rivals(seat)
    left = min(moment.stacks[seat], max((moment.stacks[one] for one in rivals), default=0))
    if left and len(moment.board) < HAND_SIZE:
        beats = _beats(wins, rivals)
        equity = beats.mean()
        # The best hands win more bets, and fair ones pay them off or fold. This averages to 0.
        later = TO_WIN[len(moment.board)] * (4 * np.mean(beats**7) - equity) / 3
        later += (POSITION if moment.live[-1] == seat else -POSITION) * 4 * equity * (1 - equity)
        taken += moment.pot * later * left / (left + HALF_DEEP * moment.pot)
    return float(taken)


def _beats(wins: Mapping[int, Floats], rivals: Iterable[int]) -> Floats:
    """All of those rivals, for each way that the board may end."""
    return prod((wins[rival] for rival in rivals), start=np.ones(1))
