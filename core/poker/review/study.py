"""One decision of hold'em, weighed: its alternatives, its grid and its reasons."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from tapete.core.message import Message, Share
from tapete.core.poker import holes
from tapete.core.poker.betting import CALL, CHECK, FOLD, RAISE
from tapete.core.poker.chips import is_unknown
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import Acted, ActionKind
from tapete.core.poker.positions import positions
from tapete.core.poker.review import postflop, preflop
from tapete.core.poker.review.estimates import Estimate, three_rivals
from tapete.core.poker.review.moments import FOLDED, follow_hand
from tapete.core.poker.starting_hands import HAND_OF_HOLE, NAMES, RANKS, name_of
from tapete.core.poker.view import ChipsView
from tapete.core.review import Alternative, GridCell, StrategyGrid

# Of a player's moves: the share of bets and raises from which they look wild, and wholly so.
BOLD, WILD = 0.4, 0.8
USUAL, STRANGER = 0.25, 6  # a stranger is taken to have shown that share, over this many moves
REMEMBERED = 1500  # events
NARROW = 0.05  # equities closer than this are told as one


class Study:
    """The moves that are weighed include the one played."""

    def __init__(self, view: ChipsView, played: str) -> None:
        assert view.seat is not None
        self._view, self.seat, self._played = view, view.seat, played
        steps, self.moment = follow_hand(view.recent)
        self._call, self._all_in = self.moment.call(self.seat), self.moment.reach(self.seat)
        self.played = FOLDED if played == FOLD else self._call
        if played.startswith(RAISE):
            self.played = min(int(played.split()[1]), self._all_in)
        weigh = postflop.estimate if view.board else preflop.estimate
        rivals = three_rivals(_wildness(view))
        estimate = weigh(steps, self.moment, self.seat, view.cards, self.played, rivals)
        hole = holes.number(view.cards)
        self.shares = {move: float(each[hole]) for move, each in estimate.shares.items()}
        values = {move: value for move, value in estimate.values.items() if self._is_legal(move)}
        self.estimate = self._levelled(replace(estimate, values=values))
        self.ranked = sorted(
            values, key=lambda move: (-self.estimate.values[move][0], -self.shares.get(move, 0))
        )

    @cached_property
    def alternatives(self) -> tuple[Alternative, ...]:
        return tuple(
            Alternative(
                self.write(move),
                float(self.estimate.values[move][0]) / self.moment.blind,
                round(self.shares[move], 2) if self.shares else None,
            )
            for move in self.ranked
        )

    def grid(self) -> StrategyGrid | None:
        shares, reach = self.estimate.shares, self.estimate.reach
        if reach is None:
            return None
        moves = sorted(self.ranked)
        made = np.array([np.bincount(HAND_OF_HOLE, shares[move] * reach) for move in moves]) + 1e-30
        held = np.bincount(HAND_OF_HOLE, holes.possible(self._view.board))
        often = made.sum(axis=0) / np.maximum(held, 1)
        mixes = map(tuple, (made / made.sum(axis=0)).T.round(2).tolist())
        cells = map(GridCell, NAMES, mixes, (often / often.max()).round(2).tolist())
        rows = tuple(tuple(islice(cells, len(RANKS))) for _ in RANKS)
        return StrategyGrid(tuple(map(self.write, moves)), rows, name_of(self._view.cards))

    def reasons(self, advised: int = FOLDED) -> tuple[Message, ...]:
        """They speak of the bet that was made, or else of the one advised."""
        if self._view.board:
            return (*self._odds(), *self._bet(self.played if self.played > self._call else advised))
        return (*self._situation(), *(self._odds() if self.moment.raises else ()))

    def _situation(self) -> Iterator[Message]:
        position = str(positions(self._view.order, self._view.recent)[self.seat])
        if not is_unknown(self._all_in):
            depth = self._all_in / self.moment.blind
            yield Message(
                "Your position is {position}, with {depth} big blinds at stake.",
                position=position,
                depth=round(depth) if depth > 5 or depth.is_integer() else depth,
            )
        shares, reach = self.estimate.shares, self.estimate.reach
        folds, calls = (float(np.average(shares[m], weights=reach)) for m in (FOLDED, self._call))
        raises = Share(round(abs(1 - folds - calls), 2))
        if not self._view.owed:
            yield Message("Here a sound player raises {raises} of their hands.", raises=raises)
        elif self._call == self._all_in:
            yield Message(
                "Here a sound player calls with {calls} of their hands.",
                calls=Share(round(calls, 2)),
            )
        else:
            yield Message(
                "Here a sound player raises {raises} of their hands, and folds {folds}.",
                raises=raises,
                folds=Share(round(folds, 2)),
            )

    def _odds(self) -> Iterator[Message]:
        view, equities = self._view, self.estimate.equities
        if view.owed:
            yield Message(
                "A call costs {cost} big blinds, and needs {price} of the pot to break even.",
                cost=view.owed / self.moment.blind,
                price=Share(view.pot_odds),
            )
        equity, least, most = (
            Share(round(one, 3)) for one in (equities[0], min(equities), max(equities))
        )
        if max(equities) - min(equities) < NARROW:
            yield Message(
                "Against the likely hands, your share of the pot is {equity}.", equity=equity
            )
        else:
            yield Message(
                "Against the likely hands, your share of the pot is {equity} ({least} to {most}).",
                equity=equity,
                least=least,
                most=most,
            )
        if view.owed and self._call < self._all_in and len(view.board) < HAND_SIZE:
            pays = self.estimate.values[self._call][0] > 0
            if equities[0] > view.pot_odds and not pays:
                yield Message("With more betting to come, this hand wins less than its share.")
            elif equities[0] < view.pot_odds and pays:
                yield Message("A call makes up for that with the chips that it can win later.")

    def _bet(self, move: int) -> Iterator[Message]:
        if move <= self._call:
            return
        chips, folds = move - self.moment.bets[self.seat], self.estimate.folds[move]
        if self.estimate.equities[0] < 0.5:
            yield Message(
                "Betting {cost} big blinds takes the pot at once {folds} of the time,"
                " and a pure bluff needs {price}.",
                cost=chips / self.moment.blind,
                folds=Share(round(folds, 2)),
                price=Share(round(chips / (chips + self._view.winnable), 2)),
            )
        else:
            yield Message(
                "Betting {cost} big blinds gets called or raised {calls} of the time.",
                cost=chips / self.moment.blind,
                calls=Share(round(1 - folds, 2)),
            )

    def _levelled(self, estimate: Estimate) -> Estimate:
        """No move beats a solver's own choice, so one that barely seems to is level with it."""
        if not self.shares:
            return estimate
        values = dict(estimate.values)
        usual = max(values, key=self.shares.__getitem__)
        over = {move: values[move][0] - values[usual][0] for move in values}
        level = [usual, *(move for move in values if 0 < over[move] < estimate.margin(usual, move))]
        # A fold or a check costs nothing, so the best move is never worth less.
        worth = 0 if FOLDED in level else max(0, values[usual][0])
        values |= {move: values[move] - values[move][0] + worth for move in level}
        return replace(estimate, values=values)

    def _is_legal(self, move: int) -> bool:
        view = self._view
        allowed = view.owed if move == FOLDED else move == self._call or view.raises
        return bool(allowed) or move == self.played

    def write(self, move: int) -> str:
        view = self._view
        if move == self.played:
            return self._played
        if move <= self._call:
            return FOLD if move == FOLDED else CALL if view.owed else CHECK
        return f"{RAISE} {view.raises[-1] if move >= self._all_in else max(move, view.raises[0])}"


def _wildness(view: ChipsView) -> dict[int, float]:
    """By seat, going by how often it has bet and raised in earlier hands."""
    moves, raises = Counter[int](), Counter[int]()
    for event in view.events[-REMEMBERED : -len(view.recent)]:
        if isinstance(event, Acted) and event.action not in (ActionKind.ANTE, ActionKind.BLIND):
            moves[event.seat] += 1
            raises[event.seat] += event.action in (ActionKind.BET, ActionKind.RAISE)
    rates = {s: (raises[s] + USUAL * STRANGER) / (moves[s] + STRANGER) for s in view.rivals}
    return {seat: min(max(0, (rate - BOLD) / (WILD - BOLD)), 1) for seat, rate in rates.items()}
