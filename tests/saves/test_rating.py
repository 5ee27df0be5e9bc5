import pytest

from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.saves.history.pages import PERSON, newest_first
from tapete.saves.history.rating import rate_player
from tapete.saves.home import Home
from tests.results import finish_game, result

BOTS = {"even": 1200, "strong": 1600}


def rated(*results):
    return rate_player(results, BOTS)


def test_beating_a_stronger_rival_earns_more_and_losing_to_one_costs_less():
    ratings = [rated(result(won=won, opponent=bot)).now for bot in BOTS for won in (True, False)]
    assert ratings == pytest.approx([1232, 1168, 1258.2, 1194.2], abs=0.1)


def test_games_with_help_or_with_people_are_not_rated():
    unrated = [result(opponent="even", assisted=True), result(opponent=PERSON), result()]
    assert rated(*unrated, result(opponent="even", shared=True)) == rated()


def test_the_middle_place_among_equals_changes_nothing():
    assert rated(result("poker", False, opponent="even", place=3, players=5)).now == 1200


def test_a_mixed_table_is_rated_but_ticks_no_rung():
    rating = rated(result("poker", opponent="even", bots=("even", "strong"), place=1, players=3))
    assert (round(rating.now), rating.won) == (1245, {})


def test_winning_as_often_as_a_rival_leads_to_their_rating():
    games = (result(won=number % 2 == 0, opponent="strong") for number in range(200))
    assert rated(*games).now == pytest.approx(1600, abs=16)


def test_a_result_keeps_the_size_of_the_table_and_only_a_lone_players_seed():
    for game in Game.new("poker", "a", {"variant": "draw", "players": 4}), Game.new("snake", "b"):
        game.play(0, RESIGN)
        finish_game(Home.find(), game)
    kept = [(entry.players, entry.seed) for entry in newest_first(Home.find())]
    assert kept == [(None, "b"), (4, None)]
