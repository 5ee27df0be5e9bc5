"""What a choice turns on, in computed sentences: what the rivals hold, and the odds."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from tapete.core.cards import SPANISH
from tapete.core.message import Message, Share
from tapete.core.review import AS_GOOD
from tapete.core.truco.calls import Bet
from tapete.core.truco.cards import FALSE_ACE, GOOD_TANTO, HONEST_TANTO, TWO, strength
from tapete.core.truco.strategy.duel.rules import Array
from tapete.core.truco.strategy.rules import hand_winner, stake_after
from tapete.core.truco.strategy.sensible import SIDE_CALLS, plainly_lost
from tapete.core.truco.strategy.state import (
    ACCEPT,
    DECLINE,
    ENVIDO,
    FLOR,
    MAZO,
    NONE,
    PARDA,
    TOP_STRENGTH,
    TRUCO,
)
from tapete.core.truco.values.judgement import Judgement
from tapete.core.truco.view import TrucoView

WORTH_TELLING, OFTEN, EVEN = 0.05, 0.2, 0.5
WORTH_HIDING = 0.75  # a tanto that wins this often is good enough to lie in wait with
TEAM_STEP = 0.05  # guesses at several hands support no finer figure


def only_you_can_finish(view: TrucoView, call: str) -> bool:
    """Whether that call stakes all that its maker lacks, and less than the rivals do."""
    ours, theirs = view.needs
    return ours <= view.worth[call] < theirs and view.options.chicos == 1


class Reasons:
    def __init__(self, judgement: Judgement) -> None:
        self._judgement, self._estimate = judgement, judgement.estimate
        self._seen, self._view = judgement.seen, judgement.seen.view
        self._guesses = self._estimate.guesses()
        self._wins_with = cache(self._estimate.wins_tricks)

    def about(self, other: int) -> tuple[Message, ...]:
        """Why the best move is best, and how that action compares."""
        best = self._judgement.best
        actions = list(dict.fromkeys((best, self._call_passed_up() if other == best else other)))
        if actions[0] == FLOR:
            return (Message("A flor scores, but only if you call it before your first card."),)
        return tuple(dict.fromkeys(self._sentences(actions)))

    def chance(self, bet: Bet) -> Share:
        """Of having the better cards."""
        return self._share(self._wins(bet))

    def _call_passed_up(self) -> int:
        """Beside a card, the call that a player would wonder about. If none, the best move."""
        judgement = self._judgement
        calls = [call for call in (*SIDE_CALLS, TRUCO) if call in judgement.values]
        if judgement.best >= ENVIDO or not calls:
            return judgement.best
        side_calls = [call for call in calls if call != TRUCO]
        if side_calls and self.chance(Bet.ENVIDO) >= WORTH_HIDING:
            return max(side_calls, key=judgement.values.__getitem__)
        usual = max(calls, key=judgement.mix.__getitem__)
        return usual if judgement.mix[usual] >= OFTEN else judgement.best

    def _sentences(self, actions: list[int]) -> Iterator[Message]:
        pending, calls = self._view.pending, [a for a in actions if a in (*SIDE_CALLS, TRUCO)]
        cards = [action for action in actions if action < ENVIDO]
        on_the_side = any(call in SIDE_CALLS for call in calls)
        if pending:
            yield from self._what_the_call_means(pending.bet)
            yield from self._price(pending.bet)
        elif not on_the_side:
            yield from self._what_they_hold()
        if on_the_side and not (pending and pending.bet is not Bet.TRUCO):
            yield Message(
                "From what you have seen, your {tanto} wins the envido {wins} of the time.",
                tanto=self._view.tanto,
                wins=self.chance(Bet.ENVIDO),
            )
        yield from map(self._if_you_call, calls)
        if actions[0] in calls and only_you_can_finish(self._view, self._seen.moves[actions[0]]):
            yield Message("Winning this bet wins the match, and losing it doesn't lose it.")
        if calls and actions[0] in cards:
            yield from self._if_you_wait(actions[0], calls[0])
        if not pending and (not on_the_side or any(map(self._is_wrong_card, cards))):
            yield from self._cards(actions)
        values = self._judgement.values
        if values[actions[0]] < max(values.values()) and actions[0] not in (ACCEPT, DECLINE):
            yield Message("Of moves within half a point of the top, the most usual comes first.")

    def _what_the_call_means(self, bet: Bet) -> Iterator[Message]:
        points, held = self._guesses.points, self._guesses.best_held
        if bet is Bet.ENVIDO:
            yield Message(
                "A sound player who calls this has {tanto} or more in {good} of cases, "
                "and under {least}, a bluff, in {bluffs}.",
                tanto=GOOD_TANTO,
                good=self._share(points >= GOOD_TANTO),
                least=HONEST_TANTO,
                bluffs=self._share(points < HONEST_TANTO),
            )
        elif bet is Bet.TRUCO and (self._view.declared or any(self._seen.played)):
            yield from self._what_they_hold()
        elif bet is Bet.TRUCO:
            yield Message(
                "A sound player who calls this holds a 2 or better in {good} of cases, "
                "and nothing above a 12 in {poor}.",
                good=self._share(held >= TWO),
                poor=self._share(held < FALSE_ACE),
            )

    def _what_they_hold(self) -> Iterator[Message]:
        view, held = self._view, self._guesses.best_held
        cards = [*view.cards, *(play.card for play in view.table if play.seat == view.seat)]
        if held.max() == NONE or not cards or plainly_lost(self._seen.state, self._seen.place):
            return
        card = max(cards, key=lambda card: (strength(card) < TOP_STRENGTH, strength(card)))
        above, ties = held > strength(card), held == strength(card)
        state, rivals = self._seen.state, 1 - (self._seen.place & 1)
        if ties.any() and len(cards) == 1 and hand_winner(state, PARDA) == rivals:
            yield Message(
                "A parda loses, and they can beat or tie your {card} {often} of the time.",
                card=card,
                often=self._share(above | ties),
            )
        elif self._is_counted and not above.any():
            yield Message("They cannot be holding a card above your {card}.", card=card)
        elif self._is_counted and above.all() and view.declared:
            yield Message("Their tanto proves that they hold a card above your {card}.", card=card)
        else:
            yield Message(
                "From what you have seen, they hold a card above your {card} {often} of the time.",
                card=card,
                often=self._share(above),
            )

    def _price(self, bet: Bet) -> Iterator[Message]:
        view, match, values = self._view, self._estimate.match, self._judgement.values
        assert view.stake
        if view.stake.declined >= view.needs[1]:
            yield Message("Declining would lose the match.")
            return
        stake = view.stake.accepted
        won, lost = match.with_points(won=stake), match.with_points(lost=stake)
        price = (match.with_points(lost=view.stake.declined) - lost) / max(1e-9, won - lost)
        wins, gain = self.chance(bet), values[ACCEPT] - values[DECLINE]
        yield Message(
            "To say quiero you need to win {need} of the time, and you win {wins}.",
            need=Share(max(0.0, price)),
            wins=wins,
        )
        later = gain - (wins - price) * (won - lost)  # what the showdown doesn't account for
        if wins < price and later > AS_GOOD and gain >= -AS_GOOD:
            yield (
                Message("But the calls still to come make up the difference.")
                if bet is Bet.TRUCO
                else Message("But the rest of the hand makes up the difference.")
            )
        elif wins > price and later < -AS_GOOD and gain <= AS_GOOD:
            yield (
                Message("But the calls still to come take that edge away.")
                if bet is Bet.TRUCO
                else Message("But the rest of the hand takes that edge away.")
            )
        elif wins < price and later > max(-gain, 2 * AS_GOOD):
            yield Message("What may follow makes up much of the difference.")
        if self._judgement.answers_are_level:
            yield Message("It is close: either answer will do.")

    def _if_you_call(self, call: int) -> Message:
        name, replies = self._seen.moves[call].replace("_", " "), self._estimate.replies(call)
        flores = self._view.pending and self._view.pending.bet is Bet.FLOR
        wins = self._wins(Bet.TRUCO if call == TRUCO else Bet.FLOR if flores else Bet.ENVIDO)
        # An envido only puts off the answer to a truco, and a flor does away with an envido.
        raises = (TRUCO,) if call == TRUCO else SIDE_CALLS
        declines, stays = replies[DECLINE], replies[[ACCEPT, *raises]].sum(axis=0)
        if self._is_counted and wins.all() and call == self._judgement.best:
            return Message("You cannot lose this bet, so {call} risks nothing.", call=name)
        if self._guesses.weights @ stays < 0.005:
            return Message("If you call {call}, a sound player backs down.", call=name)
        worth = stake_after(self._seen.state, call)
        if call != TRUCO and worth < self._seen.state.side_stake:
            return Message(
                "At this score, {call} cuts the stake to {worth}.", call=name, worth=worth
            )
        answers = declines + stays
        return Message(
            "If you call {call}, they back down {often} of the time. "
            "When they don't, you win {wins}.",
            call=name,
            often=self._share(declines / np.maximum(answers, 1e-9), among=answers),
            wins=self._share(wins, among=stays),
        )

    def _if_you_wait(self, card: int, call: int) -> Iterator[Message]:
        if self._is_counted and not self._view.table:
            calls = (TRUCO,) if call == TRUCO else SIDE_CALLS
            often = self._share(self._estimate.replies(card)[calls,].sum(axis=0))
            if often >= WORTH_TELLING:
                yield Message(
                    "If you keep quiet, they bet first {often} of the time, and you can answer.",
                    often=often,
                )

    def _cards(self, actions: list[int]) -> Iterator[Message]:
        values, moves = self._judgement.values, self._seen.moves
        cards = [action for action in actions if action < ENVIDO]
        strengths = {card: strength(SPANISH.card(moves[card])) for card in moves if card < ENVIDO}
        others = [card for card in strengths if strengths[card] not in map(strengths.get, cards)]
        if len(cards) == 1 and others:
            other = max(others, key=values.__getitem__)
            if self._is_wrong_card(cards[0]):
                cards.insert(0, other)
            elif len(actions) == 1:
                cards.append(other)
        if plainly_lost(self._seen.state, self._seen.place):
            yield Message("No card of yours can win this hand.")
            return
        if len(cards) < 2:
            if cards or MAZO in actions:
                wins = self.chance(Bet.TRUCO)
                yield Message("With no more calls, you win the hand {wins} of the time.", wins=wins)
            return
        first, second = (self._share(self._wins_with(card)) for card in cards)
        card, second_card = (SPANISH.card(moves[card]) for card in cards)
        yield Message(
            "With no more calls, you win the hand {first} of the time by laying the {card}, "
            "and {second} by laying the {other}.",
            card=card,
            first=first,
            other=second_card,
            second=second,
        )
        gap = values[cards[0]] - values[cards[1]]
        if first < second + 0.01 and gap > AS_GOOD:
            yield Message("The {card} does better in the betting that follows.", card=card)
            yield from self._bait(*cards)
        elif abs(first - second) >= WORTH_TELLING and abs(gap) <= AS_GOOD:
            yield Message("With the betting that follows, they come out about even.")

    def _bait(self, card: int, other: int) -> Iterator[Message]:
        """A low lead from a good hand draws calls."""
        if self._is_counted and not self._view.table and self.chance(Bet.TRUCO) > EVEN:
            drawn, usual = (self._share(self._estimate.replies(a)[TRUCO]) for a in (card, other))
            if drawn >= usual + WORTH_TELLING:
                yield Message(
                    "It looks weak, so they raise the bet {often} of the time, and not {usual}.",
                    often=drawn,
                    usual=usual,
                )

    def _is_wrong_card(self, card: int) -> bool:
        values = self._judgement.values
        return max(values.get(other, 0) for other in range(ENVIDO)) > values[card] + AS_GOOD

    def _wins(self, bet: Bet) -> Array:
        return self._wins_tricks if bet is Bet.TRUCO else self._guesses.loses_side_bet

    @cached_property
    def _wins_tricks(self) -> Array:
        """With no calls to come, the card that wins most often may not be the strategy's."""
        state, place = self._seen.state, self._seen.place
        if not self._is_counted or state.turn != place:
            return self._estimate.wins_tricks()
        return max(map(self._wins_with, range(state.held[place])), key=self._share)

    @property
    def _is_counted(self) -> bool:
        """Every holding is among the guesses, so what none of them has is impossible."""
        return self._seen.state.seats == 2

    def _share(self, happens: Array, among: Array | float = 1.0) -> Share:
        weights = self._guesses.weights * among
        share = float(weights @ happens / weights.sum())
        if not self._is_counted:
            share = min(max(TEAM_STEP, TEAM_STEP * round(share / TEAM_STEP)), 1 - TEAM_STEP)
        return Share(round(share, 9))
