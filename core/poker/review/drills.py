"""Endless problems of one kind before the flop. A seed always gives the same one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from math import log
from typing import NamedTuple

from msgspec.structs import replace

from tapete.core.cards import FRENCH, write_cards
from tapete.core.message import N_
from tapete.core.poker.betting import FOLD, RAISE
from tapete.core.poker.engine import Poker
from tapete.core.poker.review import grades
from tapete.core.poker.review.holdem import LEAST_LOSS
from tapete.core.poker.review.moments import FOLDED
from tapete.core.poker.review.study import Study
from tapete.core.poker.view import ChipsView
from tapete.core.record import Record, Seat
from tapete.core.review import Problem
from tapete.core.shuffle import Stream

BLIND = 20
CANDIDATES = 4  # hands with a clear answer, of which the closest is asked
MOST_DEALS = 80  # for one table
ALIKE = 1.6  # a raise within this factor of a listed one stands for it


@dataclass(frozen=True)
class DrillProblem(Problem):
    def listed(self, move: str) -> str:
        if not move.startswith(RAISE):
            return move
        total = int(move.split()[1])
        raises = (one.move for one in self.alternatives if one.move.startswith(RAISE))
        apart = {one: abs(log(int(one.split()[1]) / total)) for one in raises}
        alike = (one for one in apart if apart[one] < log(ALIKE))
        return min(alike, key=apart.__getitem__, default=move)


class Setting(NamedTuple):
    players: int
    depth: int  # in big blinds
    moves: tuple[str, ...]  # before the decision


def _opening(stream: Stream) -> Setting:
    return Setting(6, 100, (FOLD,) * stream.below(5))


def _defending(stream: Stream) -> Setting:
    before = stream.below(5)
    # The big blind defends most often, so half of the drills are its own.
    between = 4 - before if stream.below(2) else stream.below(5 - before)
    size = 3 * BLIND if before == 4 else 5 * BLIND // 2
    return Setting(6, 100, (*[FOLD] * before, f"{RAISE} {size}", *[FOLD] * between))


def _push_or_fold(stream: Stream) -> Setting:
    players, depth = 2 + stream.below(5), 5 + stream.below(6)
    before = stream.below(players - 1)
    answer = (f"{RAISE} {depth * BLIND}", *[FOLD] * (players - 2 - before))
    return Setting(players, depth, (FOLD,) * before + (() if stream.below(3) else answer))


class DrillKind(NamedTuple):
    title: str
    setting: Callable[[Stream], Setting]
    mends: tuple[str, ...]


DRILLS = {
    "opening": DrillKind(
        N_("Opening"), _opening, (grades.LOOSE_OPEN, grades.TIGHT_OPEN, grades.LIMP)
    ),
    "defending": DrillKind(
        N_("Defending against a raise"), _defending, (grades.LOOSE_DEFENCE, grades.TIGHT_DEFENCE)
    ),
    "push-or-fold": DrillKind(
        N_("Push or fold"), _push_or_fold, (grades.LOOSE_PUSH, grades.MISSED_PUSH)
    ),
}


def drill(kind: str, seed: str) -> Problem:
    """`kind` is a key of DRILLS. Half of the answers are folds."""
    streams = (Stream(f"{kind}:{seed}", number) for number in count())
    folds = bool(next(streams).below(2))
    found: list[tuple[float, Record, Study]] = []
    while not found:
        stream = next(streams)
        found += islice(_clear_hands(DRILLS[kind].setting(stream), stream, folds), CANDIDATES)
    _, record, study = min(found, key=lambda each: each[0])
    return DrillProblem(
        record,
        study.seat,
        study.alternatives[0].move,
        study.alternatives,
        reasons=study.reasons(),
        grid=study.grid(),
        unit="big_blinds",
        margin=LEAST_LOSS,
    )


def _clear_hands(
    setting: Setting, stream: Stream, folds: bool
) -> Iterator[tuple[float, Record, Study]]:
    """Hands that must be folded, or must be played, each with how clear that is."""
    options = {"variant": "holdem", "players": setting.players, "stack": setting.depth * BLIND}
    for _ in range(MOST_DEALS):
        deal = write_cards(stream.shuffled(FRENCH.cards))
        record = Record(game="poker", deals=(deal,), options=options | {"blinds": BLIND})
        game, moves = Poker(record), []
        for move in setting.moves:
            moves.append(f"{game.to_move[0]} {move}")
            game.play(game.to_move[0], move)
        study = Study(game.view(game.to_move[0]).as_a(ChipsView), FOLD)
        best, estimate = study.ranked[0], study.estimate
        wrong = study.ranked[1:] if folds else [FOLDED]
        # A bluff never loses much, so against a raise only the call must be surely wrong.
        tempting = [study.moment.call(study.seat)] if folds and study.moment.raises else wrong
        clarity = min(estimate.sure_gain(move, best) for move in tempting)
        gap = min(estimate.values[best][0] - estimate.values[move][0] for move in wrong) / BLIND
        if (best == FOLDED) == folds and clarity > 0 and gap > LEAST_LOSS:
            seats = [Seat(bot="hard")] * setting.players
            seats[study.seat] = Seat()
            yield gap, replace(record, moves=tuple(moves), seats=tuple(seats)), study
