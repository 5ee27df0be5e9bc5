from collections import Counter
from itertools import combinations

import pytest

from tapete.core.cards import FRENCH, write_cards
from tapete.core.poker.advice import advise_exchange, chance_to_win
from tapete.core.poker.drawing import prospects
from tapete.core.poker.evaluator import Category, encode, strength
from tests.core.poker.tables import deal, holdem, lingering
from tests.games import played

RIVAL = "2c 3c 4h 6d 7d"


@pytest.mark.parametrize("kept", [2, 3, 4, 5])
def test_prospects_match_dealing_every_draw(kept):
    hand = tuple(FRENCH.read("Js Ts 9s Jh 2d"))
    unseen = [card for card in FRENCH.cards if card not in hand]
    draws = combinations(unseen, 5 - kept)
    dealt = Counter(strength(encode(hand[:kept] + draw)) for draw in draws)
    assert prospects(hand, hand[:kept]) == dealt


@pytest.mark.parametrize(
    ("hand", "keep"),
    [
        ("9s 9h Kd 5c 2s", "9s 9h"),
        ("9s 9h 5d 5c 2s", "9s 9h 5d 5c"),
        ("9s 8h 7c 6c 5s", "9s 8h 7c 6c 5s"),
        ("As Js 8s 3s 2d", "As Js 8s 3s"),
    ],
)
def test_the_advice_keeps_what_a_good_player_would(hand, keep):
    advice = advise_exchange(played("poker", deal(hand, RIVAL)).view(0))
    assert write_cards(advice.keep) == keep
    assert sum(chance for _, chance in advice.results) == pytest.approx(1)


def test_a_flush_draw_comes_nine_times_in_47():
    advice = advise_exchange(played("poker", deal("As Js 8s 3s 2d", RIVAL)).view(0))
    assert advice.results[0] == (Category.FLUSH, pytest.approx(9 / 47))


@pytest.mark.parametrize(("hands", "chance"), [(["2c 3c"], 0.852), (["2c 3c", "4d 5d"], 0.734)])
def test_aces_win_as_often_as_is_known_against_unseen_hands(hands, chance):
    game = holdem([500] * (len(hands) + 1), deals=deal("As Ah", *hands))
    assert chance_to_win(game.view(0)) == pytest.approx(chance, abs=0.02)


def test_cards_on_their_backs_are_counted():
    game = holdem([500] * 2, "1 raise 500", deals=deal("Ks Kh", "Ad Ac"))
    views = lingering(game, 0)
    game.play(0, "call")
    assert chance_to_win(views[0]) == pytest.approx(0.187, abs=0.02)


def test_pot_odds_leave_out_what_a_short_stack_cannot_match():
    assert holdem([100, 900], "1 raise 900").view(0).pot_odds == 80 / 200
