import pytest

from tapete.client.games.poker.review import (
    describe_held,
    describe_move,
    describe_place,
    describe_position,
)
from tapete.client.review.reviewed import Reviewed
from tapete.client.spoken import spoken
from tapete.core.record import Seat
from tapete.core.replay import Replay
from tapete.core.review import HandSummary, Review
from tests.core.poker.tables import deal, holdem, lingering
from tests.games import played

FACING_A_RAISE = holdem([500, 500], "1 raise 60", deals=deal("Kh As", "2c 7d")).view(0)
EXCHANGING = played("poker", deal("Ks 2s Kh 9d 5c", "Qs Qh 8d 4c 3s")).view(0)


@pytest.mark.parametrize(
    ("view", "move", "words"),
    [
        (FACING_A_RAISE, "fold", "Fold"),
        (FACING_A_RAISE, "call", "Call 40"),
        (FACING_A_RAISE, "raise 200", "Raise 200"),
        (FACING_A_RAISE, "raise 500", "All-in 500"),
        (EXCHANGING, "stand", "Keep all five"),
        (EXCHANGING, "discard 2s 9d 5c", "Keep K♠ K♥"),
        (EXCHANGING, "discard Ks 2s Kh 9d 5c", "Change all five"),
    ],
)
def test_each_move_has_its_words(view, move, words):
    assert str(describe_move(view, move)) == words


def test_a_position_gives_the_cards_and_the_price():
    assert str(describe_position(FACING_A_RAISE)) == "A♠ K♥\nBTN: Raise 60 · Pot 80 · 40 to call"
    assert (describe_place(FACING_A_RAISE), describe_place(EXCHANGING)) == ("hand 1", "round 1")


def test_after_the_flop_a_listener_can_tell_the_hand_from_the_board():
    deals = deal("Kh As", "2c 7d", then="Qd 9s 3c")
    view = holdem([500, 500], "1 raise 60", "0 call", deals=deals).view(0)
    assert "king of hearts on queen of diamonds" in spoken(describe_position(view))
    assert spoken(describe_position(view)).endswith("clubs. Pot 120")
    assert describe_place(view) == "hand 1, flop"


def test_the_pot_leaves_out_what_a_short_stack_cannot_win():
    view = holdem([100, 500], "1 raise 500").view(0)
    assert str(describe_position(view)).endswith("Pot 120 · 80 to call")


def test_a_folded_hand_is_never_described_as_beaten():
    moves = "2 raise 40", "0 fold", "1 raise 100"
    game = holdem([100] * 3, *moves, deals=deal("As Ah", "Kc Kd", "Qc Qd", then="2c 7d 9h 3s 4s"))
    views = lingering(game, 0)
    game.play(2, "call")
    assert str(describe_position(views[-1])).endswith("\nYou gave up the hand.")


def test_a_rivals_cards_are_told_under_its_name():
    assert str(describe_held(FACING_A_RAISE, (Seat(bot="olga"), Seat()))) == "Olga had A♠ K♥"


def test_a_pot_that_grew_after_a_cheap_fold_is_not_the_biggest():
    folded = HandSummary(number=1, step=0, last_step=0, pot=280, net=-2, folded=True)
    won = HandSummary(number=2, step=1, last_step=1, pot=20, net=10)
    review = Review(unit="big_blinds", decisions=(), hands=(folded, won))
    reviewed = Reviewed(Replay("poker", (), 0, [FACING_A_RAISE]), review, {})
    assert reviewed.sections() == {"Biggest pots": [won, folded]}
