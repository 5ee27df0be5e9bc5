"""The strategy that accounts for each part of a hand: the network, and then one for each card."""

from collections.abc import Iterator

import numpy as np

from tapete.core.truco.strategy.duel.network import duel_network
from tapete.core.truco.strategy.duel.rules import ME, RIVAL, Array
from tapete.core.truco.strategy.seen import Holding, Made, SeenHand
from tapete.core.truco.strategy.state import ACCEPT, NONE, TRUCO
from tapete.core.truco.strategy.translate import CARDS
from tapete.core.truco.values.ranges import Range, Stage, holdings_of
from tapete.core.truco.values.solver.last_tricks import MOST_CALLS, Position, solved
from tapete.core.truco.values.solver.laying import FOLLOWER, HIGH, LEADER, PAIR_INDEX, STRENGTHS


def solved_stages(seen: SeenHand, rivals: Holding, payoffs: Array) -> Iterator[Stage]:
    """Past the first trick. `rivals` is any holding that fits, and `payoffs` are the seat's."""
    lead, reply, *turns = _turns(seen.made)
    yield (first := Stage(duel_network(), lead + reply))
    strategy = solved(_second_trick(seen, first, rivals, payoffs))
    # The solver allows for odd moves itself.
    for moves in turns[:-1]:
        yield Stage(strategy, moves, odd_move=0)
        *said, (_, card, _) = moves
        strategy = solved(strategy.after((call for _, _, call in said), card >> 2))
    yield Stage(strategy, turns[-1], odd_move=0)


def _turns(made: list[Made]) -> list[list[Made]]:
    """Each ends with a card, but for the one under way."""
    turns: list[list[Made]] = [[]]
    for place, card, call in made:
        # The solver knows a quiero and a call in one breath as a raise.
        if len(turns) > 2 and call == TRUCO and turns[-1][-1:] == [(place, NONE, ACCEPT)]:
            turns[-1].pop()
        turns[-1].append((place, card, call))
        if card != NONE:
            turns.append([])
    return turns


def _second_trick(seen: SeenHand, first: Stage, rivals: Holding, payoffs: Array) -> Position:
    shown = [cards[:1] for cards in seen.played]
    unseen = CARDS.keys() - {card for (card,) in shown}
    ranges = []
    for place in range(2):
        other = rivals if place == seen.place else seen.own
        player = Range(seen, place, *holdings_of(seen, place, shown[place], unseen), other)
        player.follow(first)
        high, low, _ = player.held >> 2
        ranges.append(tuple(np.bincount(PAIR_INDEX[high, low], player.weights, len(HIGH)).tolist()))
    duel = player.duels.take(np.zeros(1, int))  # all that is read of it is public
    leader, points = int(duel.mano.item() != ME), np.arange(MOST_CALLS + 1) + 1
    chances = payoffs if leader == seen.place else 1 - payoffs
    winners = np.eye(2, dtype=int)[[leader, 1 - leader], :, None]
    left = np.maximum(0, duel.needs_by_place - winners * points)
    return Position(
        parda=not duel.first_trick.item(),
        copies=tuple(np.bincount([card >> 2 for card in unseen], minlength=STRENGTHS).tolist()),
        shown=(),
        calls=tuple(moment for moment in duel.truco_moments.ravel().tolist() if moment != NONE),
        last_caller={ME: LEADER, RIVAL: FOLLOWER}.get(duel.truco_caller.item(), NONE),
        ranges=(ranges[leader], ranges[1 - leader]),
        payoffs=tuple(tuple(chances[*needs].tolist()) for needs in left),
    )
