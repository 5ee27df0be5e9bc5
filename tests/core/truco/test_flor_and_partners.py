import pytest

from tapete.core.refusal import Refusal
from tapete.core.truco.events import Advised, Signed
from tests.core.truco.test_rules import scores, truco

ONE_FLOR = "7o 5o 1e 4c 11c 6c"
TWO_FLORES = "2o 5o 10o 4c 11c 6c"  # 27 against 30
FOUR = "3o 4c 5b 12o 6c 2e 3c 4e 1b 7c 5c 10o"  # tantos: 5, 6, 4, 32


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("1 me_achico", (3, 2)),
        ("1 con_flor_quiero", (0, 6)),
        ("1 contraflor, 0 quiero", (0, 8)),
        ("1 contraflor, 0 no_quiero", (0, 6)),
        ("1 contraflor_al_resto, 0 quiero", (0, 15)),
        ("1 contraflor_al_resto, 0 no_quiero", (0, 6)),
        ("1 contraflor, 0 contraflor_al_resto, 1 no_quiero", (6, 2)),
    ],
)
def test_every_flor_chain(answers, expected):
    assert scores(TWO_FLORES, f"0 flor, {answers}", flor=True, scores=[0, 2]) == expected


def test_a_flor_cancels_an_unscored_envido_and_none_may_follow():
    game = truco(ONE_FLOR, "0 real_envido, 1 flor", flor=True)
    assert game.view(0).scores == (0, 3)
    assert game.legal_moves(0) == ("7o", "5o", "1e", "truco", "mazo")


def test_a_truco_waits_under_an_envido_and_a_flor():
    game = truco(ONE_FLOR, "1 truco, 0 envido, 1 flor", flor=True, mano=1)
    assert game.legal_moves(0) == ("quiero", "no_quiero", "retruco")


def test_a_flor_is_lost_with_the_first_card():
    game = truco(TWO_FLORES, "0 2o, 1 flor", flor=True)
    assert (game.view(0).scores, game.to_move) == ((0, 3), (1,))


def test_partners_unopposed_flores_score_each():
    deal = "2o 5o 10o 4c 11c 6e 1b 2b 3b 7c 5c 4e"
    assert scores(deal, "0 flor, 0 2o, 1 4c, 2 flor", flor=True, players=4) == (6, 0)


def test_only_a_flors_holder_answers_and_one_contest_settles_them_all():
    deal = "2o 5o 10o 4c 11c 6e 7b 6b 3b 7c 5c 1c"  # 27, none, 36, 33
    game = truco(deal, "0 flor", flor=True, players=4)
    assert game.to_move == (3,)
    for move in ("3 con_flor_quiero", "0 2o", "1 4c"):
        game.play(*game.read_move(move))
    assert game.view(0).scores == (4, 0)
    assert "flor" not in game.legal_moves(2)


def test_either_partner_answers_and_the_losing_team_speaks_next():
    assert truco(FOUR, "0 envido", players=4).to_move == (1, 3)
    game = truco(FOUR, "0 envido, 3 quiero", players=4)
    assert game.summary()["declared"] == [[0, 5], [1, 6], [2, None]]
    assert (game.view(0).scores, game.to_move) == ((0, 2), (0,))


def test_partners_who_share_the_top_rank_win_and_the_first_leads():
    game = truco(FOUR, "1 12o, 2 3c, 3 5c, 0 3o", players=4, mano=1)
    assert (game.view(0).results, game.to_move) == ((0,), (2,))


def test_the_mazo_takes_out_one_player_whose_trick_stands():
    game = truco(FOUR, "0 3o, 1 6c, 2 4e, 3 5c, 0 mazo, 1 truco", players=4)
    assert game.to_move == (2,)
    for move in ("2 quiero", "1 2e", "2 3c", "3 7c"):
        game.play(*game.read_move(move))
    assert game.view(0).scores == (2, 0)


def test_one_who_is_out_does_not_declare_and_the_hand_ends_with_their_partner():
    game = truco(FOUR, "0 mazo, 1 envido, 2 quiero", players=4)
    assert game.summary()["declared"] == [[1, 6], [2, None]]
    assert scores(FOUR, "0 mazo, 1 6c, 2 mazo", players=4) == (0, 1)


def test_senas_and_advice_reach_only_the_partner():
    game = truco(FOUR, "0 truco", players=4)
    before = [game.view(seat) for seat in (0, 2, None)]
    game.play(3, "sena envido")
    game.play(3, "consejo no_quiero")
    assert game.view(1).events[-2:] == (Signed(3, "envido"), Advised(3, "no_quiero"))
    assert [game.view(seat) for seat in (0, 2, None)] == before
    assert game.record().moves[-2:] == ("3 sena envido", "3 consejo no_quiero")
    assert game.legal_moves(3) == game.legal_moves(1)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("2 sena 3, 2 sena 3", "already seen"),
        ("2 sena 12", "there is no seña"),
        ("0 consejo quiero", "may both answer"),
        ("0 truco, 1 consejo mazo", "could give yourself"),
        ("0 truco, 1 consejo quiero, 1 consejo quiero", "already given"),
        ("0 mazo, 1 truco, 0 quiero", "gone to the mazo"),
    ],
)
def test_refusals_between_partners(moves, reason):
    with pytest.raises(Refusal, match=reason):
        truco(FOUR, moves, players=4)
