from collections import Counter
from random import Random

import pytest

from benchmarks.poker_bots import AllIn, Caller
from tapete.core.arena import Arena
from tapete.core.bots import new_bot
from tapete.core.game import Game
from tapete.core.poker.bots import BOTS
from tests.core.poker.tables import deal, holdem
from tests.games import played

RIVAL = "2c 3c 4h 6d 7d"


def choices(level, game, times=200):
    view = game.view(game.to_move[0])
    return Counter(new_bot("poker", level, seed).choose(view) for seed in range(times))


def kinds(moves):
    return {move.split()[0] for move in moves}


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("9s 8h 7c 6c 5s", "stand"),
        ("9s 9h 9c 9d 5s", "stand"),
        ("9s 9h 5d 5c As", "discard As"),
        ("Ks Js 8s 3s 2d", "discard Js 8s 3s 2d"),
    ],
)
def test_easy_keeps_a_made_hand_or_its_sets_or_its_highest_card(hand, move):
    assert set(choices("easy", played("poker", deal(hand, RIVAL)), 3)) == {move}


@pytest.mark.parametrize(
    ("hole", "move"), [("Js 2h", "call"), ("4s 4h", "call"), ("Ts 9s", "fold")]
)
def test_easy_raises_the_minimum_a_tenth_of_the_time_and_else_plays_its_cards(hole, move):
    made = choices("easy", holdem([500] * 2, deals=deal("2c 3c", hole)), 1000)
    assert set(made) == {move, "raise 40"}
    assert made["raise 40"] == pytest.approx(100, abs=25)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_draws_to_a_flush(level):
    game = played("poker", deal("As Js 8s 3s 2d", RIVAL))
    assert set(choices(level, game, 2)) == {"discard 2d"}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("hole", "move"), [("As Ah", "call"), ("7s 2h", "fold")])
def test_a_good_bot_calls_an_all_in_only_with_the_odds(level, hole, move):
    game = holdem([3000] * 2, "1 raise 3000", deals=deal(hole, "3c 4c"))
    assert set(choices(level, game, 20)) == {move}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_bluffs_at_times(level):
    moves = "1 call", "0 check", *["0 check", "1 check"] * 2, "0 check"
    game = holdem([3000] * 2, *moves, deals=deal("5c 6c", "3s 2h", then="Ks Qd 9h 8c Ad"))
    assert "raise" in kinds(choices(level, game))


def test_hard_learns_from_the_view_alone_to_call_a_rival_who_is_always_all_in():
    hand = deal("8s 8h", "3c 4c")
    at_once = holdem([3000] * 2, "1 raise 3000", deals=hand)
    shoves = ["1 raise 2000", "0 fold", "0 call", "1 raise 2000", "0 fold"] * 8
    later = holdem([3000] * 2, *shoves, "1 raise 3000", deals=[""] * 16 + [hand])
    assert set(choices("hard", at_once, 10)) == {"fold"}
    assert set(choices("hard", later, 10)) == {"call"}


@pytest.mark.parametrize("level", BOTS)
def test_a_big_blind_that_covers_the_only_all_in_checks(level):
    game = holdem([500, 500, 10], "2 call", "0 fold", blinds=(40, 80))
    assert set(choices(level, game, 2)) == {"check"}


@pytest.mark.parametrize(("variant", "players"), [("duel", 2), ("draw", 5), ("holdem", 6)])
def test_every_bot_plays_only_legal_moves_at_a_full_table(variant, players):
    makers = [BOTS["hard"], BOTS["normal"], BOTS["easy"], BOTS["hard"], Caller, AllIn]
    bots = [maker(Random(seat)) for seat, maker in enumerate(makers)]
    for seed in "ab":
        options = {"variant": variant, "players": players, "stack": 600, "hands_per_level": 3}
        game = Game.new("poker", seed, options)
        while not game.outcome:
            game.play(game.to_move[0], bots[game.to_move[0]].choose(game.view(game.to_move[0])))
        assert game.result(game.outcome.winner).won


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_wins_most_tournaments_against_easy(level):
    """Too few to measure by: benchmarks/poker_bots.py does that."""
    arena = Arena("poker", (BOTS[level], BOTS["easy"]), {"variant": "draw"})
    assert sum(map(arena.winner, range(16))) < 6
