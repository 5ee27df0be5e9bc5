"""A tournament's result with much of the cards' luck taken out, so that fewer need be played.

A side that wins ends with all the chips, so its chance to win is its mean share of them. Each time
that cards fall, its luck is how far they moved its share of the pot from what could be expected.
That is zero on average, whoever plays, so taking it away leaves the mean as it was.
"""

from collections import defaultdict
from random import Random

from tapete.core.cards import FRENCH
from tapete.core.poker.bots.history import HandHistory, split_hands
from tapete.core.poker.drawing import discards, sensible_keep
from tapete.core.poker.evaluator import HAND_SIZE, encode, strength
from tapete.core.poker.events import Acted, ActionKind, BoardDealt, Dealt, Drew, Exchanged
from tapete.core.poker.pots import Pot, make_pots

DECK = encode(FRENCH.cards)
# These settle only how much of the noise goes. No choice of them favours a side.
USUAL_POT = 4  # big blinds: what the first cards are played for
LATER_BETS = 1.3  # times the pot: what later cards are played for, unless it is an all-in
FEWEST_SAMPLES, MOST_SAMPLES, CHIPS_A_SAMPLE = 6, 150, 25


def result_without_luck(game, side):
    """1 if one of those seats won the finished game, or else 0, less their luck."""
    secrets = defaultdict(list)
    for seat in range(game.seats):
        for events in split_hands(game.view(seat).events):
            secrets[events[0].number] += [e for e in events if isinstance(e, Dealt | Drew)]
    view = game.view(game.outcome.winner)
    hands = split_hands(view.events)
    luck = sum(HandLuck(events, secrets[events[0].number], side).chips() for events in hands)
    return (game.outcome.winner in side) - luck / sum(hands[0][0].stacks)


class HandLuck:
    def __init__(self, events, secrets, side):
        self.events, self.side, self.start = events, side, events[0]
        self.dealt = {e.seat: e.cards for e in secrets if isinstance(e, Dealt)}
        self.drew = {e.seat: e for e in secrets if isinstance(e, Drew)}
        self.random = Random(repr(self.dealt))
        held = {code for cards in self.dealt.values() for code in encode(cards)}
        self.deck = [code for code in DECK if code not in held]

    def chips(self):
        hand, live, luck = HandHistory([self.start]), list(self.start.order), self._first_cards()
        for event in self.events[1:]:
            if isinstance(event, Acted) and event.action is ActionKind.FOLD:
                live.remove(event.seat)
            if len({seat in self.side for seat in live}) == 1:
                break
            if isinstance(event, BoardDealt | Exchanged):
                pots = make_pots(hand.paid, 0, live)
                all_in = sum(hand.paid[seat] < self.start.stacks[seat] for seat in live) < 2
                if isinstance(event, Exchanged):
                    return luck + (1 if all_in else LATER_BETS) * self._exchange(pots, live)
                if all_in:
                    return luck + self._board(pots, hand.board, HandHistory(self.events).board)
                luck += LATER_BETS * self._board(pots, hand.board, hand.board + event.cards)
            hand.add(event)
        return luck

    def _first_cards(self):
        seats = self.start.order
        pot = min(USUAL_POT * self.start.blinds[1], 1.5 * sorted(self.start.stacks)[-2])
        pots = [Pot(1, seats)]
        if len(self.dealt[seats[0]]) == HAND_SIZE:
            share = self._before_exchange(pots, {s: sensible_keep(self.dealt[s]) for s in seats})
        else:
            share = self._on_board(pots, ())
        return pot * (share - len(self.side & set(seats)) / len(seats))

    def _board(self, pots, before, after):
        return self._on_board(pots, after) - self._on_board(pots, before)

    def _exchange(self, pots, live):
        drew = {seat: self.drew.get(seat, Drew(seat, (), ())) for seat in live}
        kept = {seat: discards(self.dealt[seat], drew[seat].discarded) for seat in live}
        finals = {seat: encode(kept[seat] + drew[seat].drawn) for seat in live}
        return self._won(pots, finals) - self._before_exchange(pots, kept)

    def _on_board(self, pots, board):
        """What the side can expect to win."""
        board, holes = encode(board), {seat: encode(self.dealt[seat]) for seat in pots[0].seats}
        deck, to_come = [code for code in self.deck if code not in board], HAND_SIZE - len(board)
        samples, won = _samples(pots) if to_come else 1, 0
        for _ in range(samples):
            full = board + self.random.sample(deck, to_come)
            won += self._won(pots, {seat: full + hole for seat, hole in holes.items()})
        return won / samples

    def _before_exchange(self, pots, kept):
        kept, samples, won = {s: encode(cards) for s, cards in kept.items()}, _samples(pots), 0
        for _ in range(samples):
            cards = self.random.sample(self.deck, sum(HAND_SIZE - len(k) for k in kept.values()))
            hands = {
                s: k + [cards.pop() for _ in range(len(k), HAND_SIZE)] for s, k in kept.items()
            }
            won += self._won(pots, hands)
        return won / samples

    def _won(self, pots, hands):
        strengths, won = {seat: strength(codes) for seat, codes in hands.items()}, 0
        for pot in pots:
            best = max(strengths[seat] for seat in pot.seats)
            winners = [seat in self.side for seat in pot.seats if strengths[seat] == best]
            won += pot.chips * sum(winners) / len(winners)
        return won


def _samples(pots):
    return min(MOST_SAMPLES, FEWEST_SAMPLES + sum(pot.chips for pot in pots) // CHIPS_A_SAMPLE)
