import pytest

from tapete.core.cards import write_cards
from tapete.core.engine import Outcome
from tapete.core.refusal import Refusal
from tests.core.poker.tables import deal, lingering
from tests.games import played

KINGS_AND_QUEENS = deal("Ks Kh 9d 5c 2s", "Qs Qh 8d 4c 3s", then="7h 6h Qd")


def test_new_cards_come_from_the_top_of_the_deck():
    game = played("poker", KINGS_AND_QUEENS, "0 discard 2S,5c")
    assert write_cards(game.view(0).cards) == "Ks Kh 9d 6h 7h"
    assert game.record().moves == ("0 discard 2s 5c",)
    assert game.view(1).exchanged == (2, None)


def test_the_better_hand_takes_the_round_after_the_exchange():
    game = played("poker", KINGS_AND_QUEENS, "0 discard 2s 5c")
    views = lingering(game, 0)
    game.play(1, "discard 3s")
    assert [view.verdict and view.verdict.winners for view in views] == [None, (1,)]
    assert write_cards(views[-1].hands[1]) == "Qs Qh 8d 4c Qd"
    assert (game.view(0).scores, game.view(0).number, game.to_move) == ((0, 1), 2, (1,))


def test_a_tie_scores_for_nobody():
    game = played("poker", deal("Ks Kh 9d 5c 2s", "Kd Kc 9s 5h 2d"), "0 stand", "1 stand")
    assert (game.view(0).scores, game.view(0).number) == ((0, 0), 2)


def test_the_first_to_the_rounds_wins():
    moves = "0 stand", "1 stand", "1 stand", "0 stand"
    game = played("poker", [KINGS_AND_QUEENS] * 2, *moves, rounds=2)
    assert game.outcome == Outcome(0, "rounds")
    assert game.result(0).tallies == {"hands": 2, "hands_won": 2, "pair": 2}
    assert (game.result(1).won, game.result(1).score, game.result(1).rival_score) == (False, 0, 2)


def test_without_the_draw_a_hand_can_only_stand():
    game = played("poker", KINGS_AND_QUEENS, draw=False)
    assert game.legal_moves(0) == ("stand",)
    with pytest.raises(Refusal, match="no exchange"):
        game.play(0, "discard 2s")


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, "stand", "not your turn"),
        (0, "discard", "name the cards"),
        (0, "discard 2s Qs", "don't hold Qs"),
        (0, "discard 2s 2s", "2s appears twice"),
        (0, "check", "time to exchange"),
    ],
)
def test_a_refused_move_changes_nothing(seat, move, reason):
    game = played("poker", KINGS_AND_QUEENS)
    before = game.view(0)
    with pytest.raises(Refusal, match=reason):
        game.play(seat, move)
    assert game.view(0) == before
