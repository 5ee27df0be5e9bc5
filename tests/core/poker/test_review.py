from random import Random

import pytest

from tapete.client.games.poker.hand_files import HandInFile
from tapete.core.game import Game
from tapete.core.replay import Replay
from tapete.core.review import Grade
from tests.core.poker.tables import deal, holdem
from tests.core.poker.test_secrets import with_hidden_cards_swapped
from tests.games import played, random_move

TO_THE_RIVER = "1 call", "0 check", *["0 check", "1 check"] * 2, "0 check"


def reviewed(game, seat):
    return Replay.of(game.record(), seat).review(lambda done: None)


@pytest.mark.parametrize(
    ("hole", "move", "best", "grade"),
    [
        ("As Ah", "call", "call", Grade.GOOD),
        ("As Ah", "fold", "call", Grade.BLUNDER),
        ("7s 2h", "call", "fold", Grade.BLUNDER),
        ("7s 2h", "fold", "fold", Grade.GOOD),
    ],
)
def test_the_answer_to_an_all_in_is_graded(hole, move, best, grade):
    game = holdem([400] * 2, "1 raise 400", f"0 {move}", deals=deal(hole, "3c 4c"))
    [decision] = reviewed(game, 0).decisions
    assert (decision.turn.move, decision.best, decision.grade) == (2, best, grade)
    assert bool(decision.kind) == (decision.loss > 0) == (grade is not Grade.GOOD)


def test_folding_the_best_possible_hand_to_a_last_bet_costs_the_pot():
    cards = deal("As Ks", "3c 4c", then="Qs Js Ts 2d 7h")
    game = holdem([3000] * 2, *TO_THE_RIVER, "1 raise 40", "0 fold", deals=cards)
    decision = reviewed(game, 0).decisions[-1]
    assert {one.move: one.value for one in decision.alternatives}["call"] == pytest.approx(4)
    assert (decision.grade, decision.best.split()[0]) == (Grade.BLUNDER, "raise")


@pytest.mark.parametrize(
    ("hole", "move", "best"),
    [("As Kh", "fold", "raise 180"), ("7s 2h", "raise 180", "fold")],
)
def test_push_or_fold_is_graded_with_a_short_stack(hole, move, best):
    hands = ["3c 4c", "5c 6c", hole, "8c 9c", "Tc Jc", "Qc Kc"]
    [decision] = reviewed(holdem([180] * 6, f"2 {move}", deals=deal(*hands)), 2).decisions
    assert decision.best == best
    assert decision.grade is not Grade.GOOD


def test_a_close_call_is_not_held_against_the_player_either_way():
    for move in ("call", "fold"):
        game = holdem([200] * 2, "1 raise 200", f"0 {move}", deals=deal("Qs 9h", "3c 4c"))
        assert reviewed(game, 0).decisions[0].grade is Grade.GOOD


def test_the_value_of_a_good_pair_against_a_huge_last_bet_is_uncertain():
    cards = deal("As Qs", "3c 4c", then="Td Ad 6h 6c 5h")
    game = holdem([3000] * 2, *TO_THE_RIVER, "1 raise 120", "0 fold", deals=cards)
    decision = reviewed(game, 0).decisions[-1]
    assert decision.error > 1
    assert decision.loss > 3
    assert decision.grade is not Grade.BLUNDER


def test_a_decision_that_depends_on_the_rival_is_counted_but_not_graded():
    cards = deal("Kd 9c", "3c 4c", then="4s Td 7s")
    game = holdem(
        [3000] * 2, "1 raise 40", "0 call", "0 check", "1 raise 60", "0 call", deals=cards
    )
    review = reviewed(game, 0)
    assert ([one.turn.move for one in review.decisions], review.ungraded) == ([2, 3], 1)


def test_only_hands_that_were_played_are_listed():
    game = holdem([3000] * 2, "1 raise 60", "0 fold", "0 raise 60", "1 raise 200", "0 fold")
    assert [(one.number, one.net, one.folded) for one in reviewed(game, 0).hands] == [(2, -3, True)]


@pytest.mark.parametrize(("variant", "before"), [("duel", ()), ("draw", ("1 call", "0 check"))])
@pytest.mark.parametrize(("move", "good"), [("discard 9d 5c 2h", True), ("discard As Ah", False)])
def test_an_exchange_is_graded(variant, before, move, good):
    cards = deal("As Ah 9d 5c 2h", "2c 3c 4h 6d 7d")
    game = played("poker", cards, *before, f"0 {move}", variant=variant)
    [decision] = reviewed(game, 0).decisions
    assert decision.best == "discard 9d 5c 2h"
    assert (decision.grade is Grade.GOOD) == good


def test_hands_the_graph_and_luck_tell_of_a_bad_beat():
    beat = deal("As Ah", "Kc Kd", then="2c 7d 9h 3s Ks")
    moves = "1 call", "0 check", *["0 check", "1 check"], "0 raise 380", "1 call", "0 fold"
    game = holdem([1000, 400], *moves, deals=beat)
    loser, winner = reviewed(game, 0), reviewed(game, 1)
    assert [(hand.number, hand.pot, hand.net) for hand in loser.hands] == [(1, 40, -20)]
    assert [stack for _, stack in loser.graph] == [1000, 600, 590]
    assert winner.luck == pytest.approx(-loser.luck) == pytest.approx(40 * 42 / 44)


@pytest.mark.parametrize(("variant", "players"), [("duel", 2), ("draw", 3), ("holdem", 3)])
def test_swapping_unseen_cards_changes_nothing(variant, players):
    random = Random(1)
    game = Game.new("poker", "1", {"variant": variant, "players": players, "stack": 200})
    while not game.outcome and len(game.record().moves) < (6 if variant == "duel" else 24):
        game.play(*random_move(game, random))
    first = reviewed(game, 0)
    assert first.decisions
    assert reviewed(with_hidden_cards_swapped(game, 0, random), 0) == first


def test_a_phh_hand_is_reviewed_for_any_seat_whose_cards_it_tells():
    actions = ["d dh p1 AsAh", "d dh p2 ????", "p2 cbr 400", "p1 f"]
    table = {"variant": "NT", "antes": [0, 0], "blinds_or_straddles": [10, 20], "min_bet": 20}
    hand = HandInFile(None, table | {"starting_stacks": [400, 400], "actions": actions})
    known, unknown = (hand.seen_by(seat).review(lambda done: None) for seat in (None, 1))
    [decision] = known.decisions
    assert (decision.turn.move, decision.turn.played, decision.best) == (4, "fold", "call")
    assert (unknown.decisions, unknown.hands[0].net) == ((), 1)
    with pytest.raises(ValueError, match="no seat 2"):
        hand.seen_by(2)
