import pytest

from tapete.core.poker.positions import positions
from tests.core.poker.tables import holdem


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (2, "BB BTN"),
        (3, "SB BB BTN"),
        (5, "SB BB HJ CO BTN"),
        (6, "SB BB UTG HJ CO BTN"),
        (9, "SB BB UTG MP MP LJ HJ CO BTN"),
    ],
)
def test_positions_are_named_back_from_the_button(players, names):
    assert " ".join(positions(range(players)).values()) == names


def tallies(seat, *moves):
    return holdem([3000] * 3, *moves, f"{seat} resign").result(seat).tallies


def test_a_three_bet_and_its_continuation_bet_are_counted_once():
    moves = "2 raise 50", "0 raise 200", "1 fold", "2 call", "0 raise 150", "2 raise 500"
    counts = ["hands", "three_bets", "three_bet_chances"]
    counts += ["continuation_bets", "continuation_bet_chances"]
    for name in ("betting_hands", "hands_played", "hands_raised"):
        counts += [name, f"{name}_sb"]
    assert tallies(0, *moves) == dict.fromkeys(counts, 1)


def test_whoever_calls_a_three_bet_and_folds_on_the_flop_has_faced_both():
    counts = tallies(2, "2 raise 50", "0 raise 200", "1 fold", "2 call", "0 raise 150", "2 fold")
    assert counts["three_bets_faced"] == counts["folds_to_continuation_bets"] == 1
    assert "folds_to_three_bets" not in counts
    assert (counts["betting_hands"], counts["hands_raised_btn"]) == (2, 1)


def test_a_raiser_who_is_bet_into_had_no_chance_of_a_continuation_bet():
    counts = tallies(2, "2 raise 50", "0 fold", "1 call", "1 raise 60", "2 raise 200")
    assert "continuation_bet_chances" not in counts


def test_a_check_in_the_big_blind_is_not_a_hand_played():
    assert "hands_played" not in tallies(1, "2 call", "0 call", "1 check")
