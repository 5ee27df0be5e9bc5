from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
import pytest
from phevaluator import evaluate_cards

from scripts.poker_equities import count_equities
from tapete.core.cards import FRENCH
from tapete.core.poker.equity import bits, equities, rate
from tapete.core.poker.evaluator import encode, strength
from tapete.core.poker.holes import HOLES
from tapete.core.poker.review.matchups import MEETS, WINS
from tapete.core.poker.starting_hands import NAMES, name_of, read_range
from tapete.core.refusal import Refusal


def held(text):
    return [HOLES[place] for place in np.flatnonzero(read_range(text))]


def shares(*hands, board=""):
    return equities([read_range(hand) for hand in hands], tuple(FRENCH.read(board)))


@pytest.mark.parametrize(
    ("text", "names", "count"),
    [
        ("QQ+,AKs", "AA KK QQ AKs", 22),
        ("kq", "KQs KQo", 16),
        ("A10o+", "ATo AJo AQo AKo", 48),
        ("22 - 44; 33", "22 33 44", 18),
        ("A5s-A3s", "A5s A4s A3s", 12),
        ("76s-98s", "76s 87s 98s", 12),
        ("A♠ k♦", "AKo", 1),
        ("7h6h, 5s5d JJ", "76s 55 JJ", 8),
        ("any", " ".join(NAMES), 1326),
    ],
)
def test_a_range_is_read_as_players_write_it(text, names, count):
    assert ({*map(name_of, held(text))}, len(held(text))) == (set(names.split()), count)


@pytest.mark.parametrize(
    "text", ["", ",", "As", "AsAs", "AsKdQh", "AAs", "AK-22", "A5s-A2o", "AKs-72s", "QQ++"]
)
def test_what_is_not_a_range_is_refused(text):
    with pytest.raises(Refusal):
        read_range(text)


def test_arrays_are_rated_as_single_hands_are():
    random = Random(0)
    hands = [tuple(random.sample(FRENCH.cards, random.choice((5, 6, 7)))) for _ in range(5000)]
    assert rate(np.array([*map(bits, hands)])).tolist() == [strength(encode(h)) for h in hands]


def test_ranges_that_share_cards_agree_with_another_evaluator():
    board, results = FRENCH.read("Qh 7h 2c Ks"), []
    for one, other in ((one, other) for one in held("AKs,77") for other in held("KQ,AhJh")):
        seen = {*board, *one, *other}
        for river in set(FRENCH.cards) - seen if len(seen) == 8 else ():
            a, b = (evaluate_cards(*map(str, (*board, river, *hole))) for hole in (one, other))
            results.append((a < b) + (a == b) / 2)
    found = shares("AKs,77", "KQ,AhJh", board="Qh 7h 2c Ks")
    assert found == (pytest.approx((fmean(results), 1 - fmean(results))), True)


def test_a_tie_is_shared_by_all_who_make_it():
    assert shares("2c2d", "3c3d", "any", board="As Ks Qs Js Ts").shares == pytest.approx(
        [1 / 3] * 3
    )


def test_sampling_finds_what_aces_are_known_to_win_against_any_hand():
    assert shares("AA", "any") == (pytest.approx((0.852, 0.148), abs=0.003), False)


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["AsKs"], "from 2 to 10"),
        (["AsKs", "AsQd"], "twice"),
        (["AsAh", "AdAc", "AK"], "nothing of hand 3"),
        (["AA"] * 3, "too many cards"),
    ],
)
def test_hands_that_cannot_be_dealt_are_refused(hands, cause):
    with pytest.raises(Refusal, match=cause):
        shares(*hands)


def test_the_shipped_table_is_what_its_script_and_the_calculator_find():
    table = (WINS / MEETS).T
    assert np.abs(count_equities(1) - table).mean() < 0.04
    for one, other in combinations(("AKo", "76s", "22"), 2):
        found = table[NAMES.index(one), NAMES.index(other)]
        assert found == pytest.approx(shares(one, other).shares[0], abs=0.007)
