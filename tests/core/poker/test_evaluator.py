from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

from tapete.core.cards import FRENCH
from tapete.core.poker.evaluator import CODES, Category, category_of, encode, strength
from tapete.core.poker.showdown import Edge, judge, rank_hand
from tests.core.poker.tables import ranked


def test_every_five_card_hand_gives_the_known_counts():
    hands = Counter(map(strength, combinations(CODES.values(), 5)))
    categories = Counter()
    for value, count in hands.items():
        categories[category_of(value).key] += count
    assert len(hands) == 7462
    assert categories == {
        "royal_flush": 4,
        "straight_flush": 36,
        "four_of_a_kind": 624,
        "full_house": 3744,
        "flush": 5108,
        "straight": 10200,
        "three_of_a_kind": 54912,
        "two_pair": 123552,
        "pair": 1098240,
        "high_card": 1302540,
    }


@pytest.mark.parametrize("size", [5, 6, 7])
def test_hands_are_ordered_as_phevaluator_orders_them(size):
    random = Random(size)
    # The narrow decks make the rare hands common.
    decks = [FRENCH.cards, FRENCH.cards[:26], [card for card in FRENCH.cards if card.rank % 13 < 7]]
    hands = [random.sample(deck, size) for deck in decks for _ in range(3000)]
    pairs = {(strength(encode(hand)), evaluate_cards(*map(str, hand))) for hand in hands}
    for (ours, theirs), (our_next, their_next) in pairwise(sorted(pairs)):
        assert ours < our_next
        assert theirs > their_next


def test_the_five_that_play_are_the_best_five_of_seven():
    random = Random(1)
    for deck in [FRENCH.cards, FRENCH.cards[:26]] * 400:
        cards = random.sample(deck, 7)
        hand = rank_hand(cards)
        assert len(set(hand.cards) & set(cards)) == 5
        assert strength(encode(hand.cards)) == max(map(strength, combinations(encode(cards), 5)))


@pytest.mark.parametrize(
    ("cards", "category"),
    [
        ("Kc Ac Jc Qc Tc", Category.ROYAL_FLUSH),
        ("Kc Ad Jc Qh Tc", Category.STRAIGHT),
        ("9d Td Jd Qd Kd", Category.STRAIGHT_FLUSH),
        ("Ad 2d 3d 4d 5d", Category.STRAIGHT_FLUSH),
        ("Qd Kc Ad 2d 3d", Category.HIGH_CARD),
    ],
)
def test_royal_flushes_and_straights_are_told_apart(cards, category):
    assert ranked(cards).category == category


def test_the_wheel_beats_three_of_a_kind_and_loses_to_a_six_high_straight():
    hands = ["As Ah Ac Kd Qd", "Ad 2c 3d 4d 5d", "2s 3h 4c 5s 6s"]
    low, wheel, high = (ranked(hand).strength for hand in hands)
    assert low < wheel < high


@pytest.mark.parametrize(
    ("winner", "loser", "edge", "place"),
    [
        ("7s 7h 2s 2h As", "6s 6h 3s 3h Ad", Edge.RANK, 0),
        ("7s 7h 3s 3h 2s", "7d 7c 2d 2c Ad", Edge.RANK, 2),
        ("7s 7h 3s 3h As", "7d 7c 3d 3c Kd", Edge.KICKER, 4),
        ("As Ks 9s 5s 3s", "Ah Kh 9h 5h 2h", Edge.RANK, 4),
        ("2s 2h 3s 4h 5s", "Ad Kc Qd Jc 9d", Edge.CATEGORY, None),
    ],
)
def test_a_verdict_says_what_decided(winner, loser, edge, place):
    verdict = judge({0: ranked(loser), 1: ranked(winner)})
    assert (verdict.winners, verdict.edge, verdict.place) == ((1,), edge, place)


def test_suits_never_break_a_tie():
    verdict = judge({0: ranked("As Ks 9s 5s 3s"), 1: ranked("Ah Kh 9h 5h 3h")})
    assert (verdict.winners, verdict.edge) == ((0, 1), Edge.TIE)
