from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.core.cards import write_cards
from tapete.core.poker.notation import read_cards, read_hands
from tapete.core.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("As 10h TH A♠", "As Th Th As"),
        ("13,Clubs 7,Diamond,1,Spade, 11, HEARTS", "Kc 7d As Jh"),
        ("as,kd;2C", "As Kd 2c"),
        ("AsKd10c", "As Kd Tc"),
        ("A♥\ufe0f 9♢", "Ah 9d"),
        ("queen of hearts, 12 s", "Qh Qs"),
        ("  ", ""),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert write_cards(read_cards(typed)) == cards


@pytest.mark.parametrize("word", ["14,Clubs", "Ash", "0s", "Kx", "10", "٣s", "Aſ", "111s"])
def test_what_is_no_card_is_named(word):
    with pytest.raises(Refusal, match=f"“{word}” is not a card"):
        read_cards(f"2c {word} 3d")


@pytest.mark.parametrize("line", ["8h 8c 8c 2c Td", "8h 8c 3c 2c Td | As Ks Qs Js 8c"])
def test_a_repeated_card_is_refused_by_name(line):
    with pytest.raises(Refusal, match="8c appears twice"):
        read_hands(line)


def test_a_line_is_split_in_fives_or_at_its_bars():
    assert list(map(len, read_hands("2c 3c 4c 5c 6c 2d 3d 4d 5d 6d"))) == [5, 5]
    assert list(map(len, read_hands("2c 3c 4c 5c 6c 7c 8c | 2d 3d 4d 5d 6d"))) == [7, 5]
    with pytest.raises(Refusal, match="hand 2 needs five to seven cards, not 1"):
        read_hands("2c 3c 4c 5c 6c | 2d")
    with pytest.raises(Refusal, match="the count is 4"):
        read_hands("2c 3c 4c 5c")


@given(st.text("AKQJT1093shdc♠ ,|\nofx"))
def test_any_text_gives_hands_or_a_refusal(line):
    with suppress(Refusal):
        assert all(5 <= len(hand) <= 7 for hand in read_hands(line))
