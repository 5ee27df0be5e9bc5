"""Two players: tricks, truco, envido and the mazo."""

import pytest

from tapete.core.cards import SPANISH
from tapete.core.refusal import Refusal
from tapete.core.truco.cards import LADDER, strength, tanto
from tapete.core.truco.events import Shown
from tests.games import played

MANO_HAS_ALL = "7o 5o 1e 4c 11b 6e"  # 32 against 6, and the better cards


def truco(deal, moves="", **options):
    return played("truco", deal, *filter(None, moves.split(", ")), **options)


def scores(deal, moves, /, **options):
    return truco(deal, moves, **options).view(None).scores


def test_the_ladder_holds_every_card_once_in_order():
    assert sorted(card for rung in LADDER for card in rung) == sorted(SPANISH.cards)
    descending = SPANISH.read("1e 1b 7e 7o 3c 2b 1c 12e 11e 10e 7b 6o 5o 4o")
    assert [strength(card) for card in descending] == list(range(13, -1, -1))


@pytest.mark.parametrize(
    ("cards", "points"),
    [("7b 6b 1o", 33), ("10c 12c 7o", 20), ("4e 11e 7o", 24), ("2o 5o 6o", 31), ("5o 3c 12e", 5),
     ("10o 11c 12e", 0)],
)  # fmt: skip
def test_tanto(cards, points):
    assert tanto(tuple(SPANISH.read(cards))) == points


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("0 3o, 1 5c, 0 12o, 1 12c", (1, 0)),  # won, parda
        ("0 12o, 1 12c, 0 5o, 1 3c", (0, 1)),  # parda, lost
        ("0 5o, 1 12c, 1 5c, 0 12o, 0 3o, 1 3c", (0, 1)),  # lost, won, parda
        ("0 5o, 1 5c, 0 12o, 1 12c, 0 3o, 1 3c", (1, 0)),  # three pardas
        ("0 5o, 1 3c, 1 5c, 0 12o, 0 3o, 1 12c", (1, 0)),  # lost, won, won
    ],
)
def test_who_takes_the_hand(moves, expected):
    game = truco("3o 12o 5o 3c 12c 5c", moves)
    assert (game.view(0).scores, game.view(0).hand, game.to_move) == (expected, 2, (1,))


def test_after_two_pardas_the_third_card_can_be_played():
    game = truco("3o 12o 5o 2c 12c 5c", "0 5o, 1 5c, 0 12o, 1 12c")
    assert "3o" in game.legal_moves(0)


@pytest.mark.parametrize(
    ("chain", "accepted", "declined"),
    [("E", 2, 1), ("R", 3, 1), ("F", 9, 1), ("EE", 4, 2), ("ER", 5, 2), ("EF", 9, 2), ("RF", 9, 3),
     ("EER", 7, 4), ("EEF", 9, 4), ("ERF", 9, 5), ("EERF", 9, 7)],
)  # fmt: skip
def test_every_envido_chain(chain, accepted, declined):
    names = {"E": "envido", "R": "real_envido", "F": "falta_envido"}
    calls = ", ".join(f"{turn % 2} {names[call]}" for turn, call in enumerate(chain))
    seat = len(chain) % 2
    worth = truco(MANO_HAS_ALL, calls, scores=[0, 6]).view(seat).worth
    assert (worth["quiero"], worth["no_quiero"]) == (accepted, declined)
    assert scores(MANO_HAS_ALL, f"{calls}, {seat} quiero", scores=[0, 6]) == (accepted, 6)
    expected = (declined, 6) if seat else (0, 6 + declined)
    assert scores(MANO_HAS_ALL, f"{calls}, {seat} no_quiero", scores=[0, 6]) == expected


@pytest.mark.parametrize(
    ("start", "falta", "after"),
    [([3, 14], "match", (30, 14)), ([3, 15], "match", (18, 15)), ([3, 14], "simple", (19, 14))],
)
def test_the_falta_in_a_long_match(start, falta, after):
    options = {"target": 30, "scores": start, "falta": falta}
    assert scores(MANO_HAS_ALL, "0 falta_envido, 1 quiero", **options) == after


def test_the_mano_declares_first_and_wins_a_tie():
    game = truco("7o 11o 4c 5e 2e 4b", "0 4c, 1 envido, 0 quiero")
    assert game.summary()["declared"] == [[0, 27], [1, None]]


def test_at_14_all_the_envido_takes_the_match_and_no_card_is_played():
    game = truco(MANO_HAS_ALL, "0 envido, 1 quiero", scores=[14, 14])
    assert (game.outcome.winner, game.view(0).scores, game.view(0).tricks) == (0, (15, 14), ())


def test_after_a_declined_envido_raise_the_right_seat_plays():
    assert truco(MANO_HAS_ALL, "0 envido, 1 real_envido, 0 no_quiero").to_move == (0,)
    assert truco(MANO_HAS_ALL, "0 5o, 1 envido, 0 envido, 1 no_quiero").to_move == (1,)


def test_the_envido_comes_first_and_the_truco_waits():
    game = truco(MANO_HAS_ALL, "0 truco, 1 envido, 0 quiero")
    assert game.legal_moves(1) == ("quiero", "no_quiero", "retruco")


def test_a_declined_truco_pays_once_to_the_caller_and_nothing_carries_over():
    first = "0 truco, 1 retruco, 0 vale_cuatro, 1 no_quiero"
    assert scores(MANO_HAS_ALL, first) == (3, 0)
    assert scores(MANO_HAS_ALL, f"{first}, 1 truco, 0 no_quiero") == (3, 1)


def test_only_the_side_that_accepted_may_raise_and_may_do_it_later():
    moves = "0 truco, 1 quiero, 0 1e, 1 retruco, 0 quiero, 1 4c, 0 7o, 1 6e"
    assert scores(MANO_HAS_ALL, moves) == (3, 0)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("0 mazo", (0, 2)),
        ("0 5o, 1 mazo", (1, 0)),
        ("0 envido, 1 no_quiero, 0 mazo", (1, 1)),
        ("0 truco, 1 retruco, 0 quiero, 0 mazo", (0, 3)),
    ],
)
def test_the_mazo(moves, expected):
    assert scores(MANO_HAS_ALL, moves) == expected


def test_a_conceded_tanto_and_unplayed_cards_are_never_sent_except_the_envidos_proof():
    game, ended = truco(MANO_HAS_ALL, "0 envido, 1 quiero, 0 truco"), []
    game.on_linger(lambda: ended.append(game.view(None)))
    game.play(1, "no_quiero")
    (view,) = ended
    assert (view.hand_over, view.to_move, view.hand) == (True, (), 1)
    assert [said.points for said in view.declared] == [32, None]
    assert [shown.cards for shown in view.happened(Shown)] == [tuple(SPANISH.read("7o 5o"))]
    assert not [card for card in ("1e", "4c", "11b", "6e") if card in repr(view)]


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "1 4c", "not your turn"),
        ("", "0 4c", "don't hold the 4c"),
        ("", "0 quiero", "no call to answer"),
        ("", "0 retruco", "next call is truco"),
        ("", "0 flor", "without flor"),
        ("", "0 9z", "neither a card nor a call"),
        ("", "0 sena 1e", "you have none"),
        ("0 truco", "1 4c", "truco must be answered"),
        ("0 truco", "1 mazo", "truco must be answered"),
        ("0 truco", "1 vale_cuatro", "no answer to truco"),
        ("0 envido", "1 truco", "envido must be answered"),
        ("0 real_envido", "1 envido", "no answer to real envido"),
        ("0 truco, 1 quiero", "0 envido", "once a truco is accepted"),
        ("0 truco, 1 retruco", "0 envido", "once a truco is accepted"),
        ("0 truco, 1 quiero", "0 retruco", "last quiero"),
        ("0 truco, 1 retruco, 0 vale_cuatro, 1 quiero", "0 truco", "nothing is higher"),
        ("0 5o, 1 truco", "0 envido", "before your first card"),
        ("0 envido, 1 no_quiero", "0 envido", "has had its envido"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(before, move, reason):
    game = truco(MANO_HAS_ALL, before)
    views = game.view(0), game.view(1)
    with pytest.raises(Refusal, match=reason):
        game.play(*game.read_move(move))
    assert (game.view(0), game.view(1)) == views


def test_basic_bets_have_one_plain_envido():
    assert "real_envido" not in truco(MANO_HAS_ALL, bets="basic").legal_moves(0)
    assert truco(MANO_HAS_ALL, "0 envido", bets="basic").legal_moves(1) == ("quiero", "no_quiero")


@pytest.mark.parametrize("options", [{"mano": 2}, {"scores": [15, 0]}, {"scores": [-1, 0]}])
def test_impossible_options_are_refused(options):
    with pytest.raises(Refusal, match="options"):
        truco(MANO_HAS_ALL, **options)


def test_tallies_count_only_the_bluffs_that_a_seat_can_know_of():
    moves = "0 7o, 1 envido, 0 quiero, 1 truco, 0 no_quiero, 0 resign"
    game = truco("7o 5o 1e 4c 11b 4e", moves)
    assert game.result(1).tallies == {
        "hands": 1, "hands_won": 1, "envidos": 1, "envidos_won": 0, "trucos": 1, "trucos_won": 1,
        "bluffs": 2, "bluffs_won": 1, "bluffs_caught": 0,
    }  # fmt: skip
    assert game.result(0).tallies["bluffs_caught"] == 0  # "son buenas" to 32 says little
    caught = truco("10o 2o 1e 4c 11b 4e", "0 1e, 1 envido, 0 quiero, 0 resign")
    assert caught.result(0).tallies["bluffs_caught"] == 1


@pytest.mark.parametrize(
    ("cards", "call", "bluffs"),
    [("3o 12o 5c", "envido", 1), ("4o 12o 5c", "envido", 0),
     ("12o 12b 5c", "truco", 1), ("1o 4b 5c", "truco", 0)],
)  # fmt: skip
def test_a_bluff_is_an_envido_under_24_or_a_truco_with_nothing_above_a_12(cards, call, bluffs):
    game = truco(f"{cards} 4c 11b 4e", f"0 {call}, 1 no_quiero, 1 resign")
    assert game.result(0).tallies["bluffs"] == bluffs
