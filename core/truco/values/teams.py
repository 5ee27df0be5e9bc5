"""Estimates for a hand between teams, where the hidden cards are too many to count.

They are guessed, and every move is played out on the same guesses with the same dice.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tapete.core.truco.strategy.duel.rules import Array
from tapete.core.truco.strategy.hidden import HiddenCards, World
from tapete.core.truco.strategy.policy import draw, favourite_card, strategy
from tapete.core.truco.strategy.rules import play, side_pending, speaker
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import best_held
from tapete.core.truco.strategy.state import (
    ACCEPT,
    CLOSED,
    ENVIDO,
    FLOR_PENDING,
    OPEN,
    State,
)
from tapete.core.truco.strategy.translate import CALL_ACTIONS
from tapete.core.truco.values.estimate import Estimate, Gap, Guesses
from tapete.core.truco.values.match_chance import MatchChance

GUESSES, PLAYOUTS = 64, 24  # in each round
LEAST_GUESSES, TOLD = 4, 100  # for the odds that are told: rounds of guesses, and draws from them
DEAL_PLAYOUTS = 32
ODD_MOVE = 0.01  # the weight of a move that the strategy never makes, since people do
NEGLIGIBLE = 1e-3  # of the best guess's weight


class _Guess(NamedTuple):
    weight: float
    state: State


class _Playout(NamedTuple):
    weight: float
    group: int  # playouts that share a guess are not independent
    chances: dict[int, float]  # by action


class _Dice:
    """The same decision gets the same roll, so that two moves can be compared with equal luck."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._rolls: dict[tuple[int, ...], float] = {}

    def roll(self, state: State, seat: int) -> float:
        envido = state.side_calls if side_pending(state) else state.side == OPEN and not state.trick
        decision = (seat, state.held[seat], state.value, state.truco_pending, envido)
        return self._rolls.setdefault(decision, self._random.random())


class TeamEstimate(Estimate):
    def __init__(self, seen: SeenHand) -> None:
        super().__init__(seen)
        self._random = Random(self.seed)
        self._hidden = HiddenCards(seen)
        self._rounds: list[list[_Guess]] = []
        self._weighed: dict[World, _Guess] = {}
        self._heaviest = 0.0
        self._playouts: list[_Playout] = []

    def refine(self, actions: Collection[int]) -> None:
        guesses = self._guess()
        weight = sum(guess.weight for guess in guesses) / PLAYOUTS
        groups: dict[int, int] = {}
        for place in self._spread_over(guesses, PLAYOUTS):
            dice, number = _Dice(self._random), len(self._playouts)
            chances = {action: self._play(guesses[place].state, action, dice) for action in actions}
            self._playouts.append(_Playout(weight, groups.setdefault(place, number), chances))

    def chance(self, action: int) -> float:
        tried = [playout for playout in self._playouts if action in playout.chances]
        total = sum(playout.weight * playout.chances[action] for playout in tried)
        return total / sum(playout.weight for playout in tried)

    def gap(self, better: int, worse: int) -> Gap:
        gaps = [
            (weight, group, chances[better] - chances[worse])
            for weight, group, chances in self._playouts
            if better in chances and worse in chances
        ]
        total = sum(weight for weight, _, _ in gaps)
        mean = sum(weight * gap for weight, _, gap in gaps) / total
        residues, weights = defaultdict[int, float](float), defaultdict[int, float](float)
        for weight, group, gap in gaps:
            residues[group] += weight * (gap - mean) / total
            weights[group] += weight / total
        # With few groups the residues understate the spread, as in any small sample.
        freedom = 1 - sum(weight**2 for weight in weights.values())
        variance = sum(residue**2 for residue in residues.values())
        return Gap(mean, sqrt(variance / freedom) if freedom > 1e-9 else inf)

    def guesses(self) -> Guesses:
        weights, states = zip(*self._told, strict=True)
        facts = (_rivals_facts(state, 1 - (self.seen.place & 1)) for state in states)
        return Guesses(np.array(weights) / sum(weights), *map(np.array, zip(*facts, strict=True)))

    def wins_tricks(self, card: int | None = None) -> Array:
        place = self.seen.place
        return np.array([_wins_tricks(each.copy(), place, card) for _, each in self._told])

    def replies(self, action: int) -> Array:
        states = [state.copy() for _, state in self._told]
        for state in states:
            play(state, self.seen.place, action)
        return np.array([strategy(state, speaker(state)) for state in states]).T

    @cached_property
    def _told(self) -> list[_Guess]:
        """The guesses behind the odds that are told. Most of the light ones are left out."""
        while len(self._rounds) < LEAST_GUESSES:
            self._guess()
        guesses = [guess for guesses in self._rounds for guess in guesses]
        draws = Counter(self._spread_over(guesses, TOLD))
        return [_Guess(times, guesses[place].state) for place, times in draws.items()]

    def _guess(self) -> list[_Guess]:
        worlds = Counter(self._hidden.guess(self._random) for _ in range(GUESSES))
        guesses = [
            _Guess(copies * guess.weight, guess.state)
            for world, copies in worlds.items()
            if (guess := self._weigh(world)).weight
        ]
        self._rounds.append(guesses)
        return guesses

    def _spread_over(self, guesses: list[_Guess], draws: int) -> Iterator[int]:
        """Evenly spaced draws, which are less noisy than independent ones."""
        if not guesses:
            return
        ends, offset, place = list(accumulate(g.weight for g in guesses)), self._random.random(), 0
        for number in range(draws):
            while ends[place] < ends[-1] * (number + offset) / draws:
                place += 1
            yield place

    def _play(self, state: State, action: int, dice: _Dice) -> float:
        state = state.copy()
        state.unsung &= ~((action in self.denials) << self.seen.place)
        play(state, self.seen.place, action)
        return self.match.lacking(*_play_out(state, dice).needs)

    def _weigh(self, world: World) -> _Guess:
        if world not in self._weighed:
            self._weighed[world] = self._replay(world)
        return self._weighed[world]

    def _replay(self, world: World) -> _Guess:
        seen, state, weight = self.seen, self.seen.opening(world), 1.0
        for place, action in seen.replay(state):
            if place != seen.place:
                weight *= _likelihood(state, place, action)
                if weight < NEGLIGIBLE * self._heaviest:
                    return _Guess(0.0, state)
        for advice in seen.view.advice:
            if advice.seat != seen.view.seat:
                weight *= _likelihood(state, seen.places[advice.seat], CALL_ACTIONS[advice.call])
        self._heaviest = max(self._heaviest, weight)
        return _Guess(weight, state)


def _likelihood(state: State, place: int, action: int) -> float:
    mix = strategy(state, place)
    if action >= ENVIDO:
        return mix[action] + ODD_MOVE
    # Of two equal cards the strategy plays one, but a person may play either.
    held = [card >> 2 for card in state.cards[3 * place :][: state.held[place]]]
    equals = [other for other, strength in enumerate(held) if strength == held[action]]
    return sum(mix[other] for other in equals) / len(equals) + ODD_MOVE


def worth_of_team_deal(seen: SeenHand, dealt: World | None) -> float:
    """The chance of the match after a hand of sound play. With no deal, only one seat's counts."""
    hidden, match, random = HiddenCards(seen), MatchChance(seen.view), Random(str(seen.own))
    worlds: Sequence[World] = [dealt or hidden.guess(random) for _ in range(DEAL_PLAYOUTS)]
    endings = (_play_out(seen.opening(world, all_sign=True), _Dice(random)) for world in worlds)
    return fmean(match.lacking(*ended.needs) for ended in endings)


def _play_out(state: State, dice: _Dice) -> State:
    while not state.over:
        seat = speaker(state)
        play(state, seat, draw(strategy(state, seat), dice.roll(state, seat)))
    return state


def _wins_tricks(state: State, place: int, card: int | None) -> bool:
    if side_pending(state):
        state.side = CLOSED
    if state.truco_pending:
        play(state, speaker(state), ACCEPT)
    needed = state.needs[place & 1]
    if card is not None:
        play(state, place, card)
    while not state.over:
        play(state, state.turn, favourite_card(state, state.turn))
    return state.needs[place & 1] < needed


def _rivals_facts(state: State, team: int) -> tuple[int, int, bool]:
    """Their fields of `Guesses`."""
    points = state.flor if state.side == FLOR_PENDING else state.tanto
    seats = [seat for seat in range(state.seats) if state.active >> seat & 1]
    rivals = [seat for seat in seats if seat & 1 == team]
    return (
        max(points[seat] for seat in rivals),
        max(best_held(state, seat) for seat in rivals),
        max(seats, key=points.__getitem__) & 1 != team,
    )
