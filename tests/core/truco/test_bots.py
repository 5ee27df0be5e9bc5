from collections import Counter
from importlib.resources import files
from itertools import combinations
from random import Random

import pytest

from benchmarks.truco_sparring import SPARRING
from tapete.core.bots import BotTurn, new_bot
from tapete.core.cards import SPANISH
from tapete.core.game import Game
from tapete.core.truco.bots.blueprint import FILE, envido_mix, match_chance
from tapete.core.truco.bots.habits import Reading
from tapete.core.truco.calls import Bet
from tapete.core.truco.cards import strength, tanto
from tapete.core.truco.coach import Reason, advise
from tests.core.truco.test_rules import truco

above_easy = pytest.mark.parametrize("level", ["normal", "hard"])


def choices(level, game, times=30):
    view = game.view(game.to_move[0])
    bot = new_bot("truco", level, 0)
    return Counter(bot.choose(view) for _ in range(times))


@above_easy
def test_it_plays_its_best_card_after_a_first_parda(level):
    game = truco("5o 3o 12e 5c 4b 6b", "0 truco, 1 quiero, 0 5o, 1 5c")
    assert set(choices(level, game)) == {"3o"}


@above_easy
def test_it_throws_its_lowest_when_it_cannot_win_or_tie_a_trick(level):
    game = truco("1e 3o 12e 2c 4b 11b", "0 truco, 1 retruco, 0 quiero, 0 1e")
    assert set(choices(level, game)) == {"4b"}


@above_easy
@pytest.mark.parametrize(
    ("deal", "moves"),
    [
        ("1e 1b 7e 4c 4b 5o", "0 envido"),
        ("1e 1b 7e 4c 4b 5o", "0 1e, 1 4c, 0 1b, 1 truco, 0 retruco"),
        ("1e 6e 7e 10c 11c 12c", "0 flor"),
    ],
)
def test_it_never_declines_when_declining_loses_the_match(level, deal, moves):
    game = truco(deal, moves, scores=[14, 3], flor=True)
    assert not {"no_quiero", "me_achico"} & set(choices(level, game))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    "options",
    [
        {"target": 30, "flor": True},
        {"target": 30, "falta": "simple", "scores": [0, 11]},
        {"bets": "basic"},
        {"players": 4, "flor": True},
    ],
    ids=str,
)
def test_it_finishes_a_match_against_any_legal_moves(level, options):
    for seed in range(3):
        game, random = Game.new("truco", str(seed), options), Random(seed)
        bots = {seat: new_bot("truco", level, seed) for seat in range(1, game.seats)}
        while game.outcome is None:
            move = BotTurn(game, bots).decide()
            game.play(*move or (0, random.choice(game.legal_moves(0))))
        assert max(game.view(0).scores) == options.get("target", 15)


@pytest.mark.parametrize(
    ("deal", "moves", "move", "rate"),
    [
        ("4o 5c 6e 7c 4b 5o", "", "envido", 0.25),
        ("7o 10o 6e 7c 4b 5o", "", "envido", 1),
        ("4o 5c 6e 7c 4b 5o", "0 falta_envido", "quiero", 0.55),
        ("4o 5c 6e 7c 4b 5o", "0 envido, 1 no_quiero", "truco", 0.18),
        ("4o 5c 6e 7o 4b 5o", "0 truco", "quiero", 0.85),
        ("4o 5c 6e 1c 4b 5o", "0 truco", "quiero", 0.65),
        ("4o 5c 6e 12c 4b 5o", "0 truco", "quiero", 0.40),
    ],
)
def test_easy_is_the_fixed_yardstick(deal, moves, move, rate):
    made = choices("easy", truco(deal, moves), 10_000)
    assert made[move] / made.total() == pytest.approx(rate, abs=0.015)


def test_hard_never_folds_a_sure_win():
    game = truco("3o 5c 12e 4c 6b 11o", "0 3o, 1 4c, 0 5c, 1 6b, 1 11o, 0 truco, 1 retruco")
    assert "no_quiero" not in choices("hard", game)


def test_hard_sometimes_bluffs():
    hopeless = ["4o 5c 6e", "4c 4b 10e", "5b 6o 11c", "7c 4e 12o"]
    made = sum(
        (choices("hard", truco(f"1e 1b 7e {cards}", "0 7e")) for cards in hopeless), Counter()
    )
    assert made["envido"] + made["truco"] > 0


def test_hard_plays_to_the_score():
    def falta_accepted(score):
        view = truco("1e 1b 3o 5c 10c 4b", "0 falta_envido", scores=score).view(1)
        return envido_mix(view)["quiero"]

    assert falta_accepted([0, 0]) < 0.1 < 0.9 < falta_accepted([13, 2])
    assert match_chance(3, 12, True, Bet.TRUCO) > 0.9 > 0.1 > match_chance(12, 3, True, Bet.TRUCO)


def after_meeting(style):
    """Hard's notes after some hands against that style."""
    game = Game.new("truco", "notes", {"target": 30, "bets": "basic"})
    bots = {0: new_bot("truco", "normal", 1), 1: SPARRING[style](Random(1))}
    while game.view(0).hand <= 12 and (move := BotTurn(game, bots).decide()):
        game.play(*move)
    return Reading(game.view(0))


def test_hard_notices_who_never_folds_and_who_always_bets():
    fresh = Reading(Game.new("truco").view(0)).habits(Bet.TRUCO)
    assert after_meeting("station").habits(Bet.TRUCO).folds < fresh.folds / 2
    assert after_meeting("maniac").habits(Bet.TRUCO).opens > fresh.opens * 2


def test_hard_stops_believing_someone_who_is_seen_to_accept_with_nothing():
    def honesty(deal):
        game = truco(deal, "1 4c, 0 envido, 1 quiero, 0 mazo", mano=1)
        return Reading(game.view(0)).habits(Bet.ENVIDO).honesty

    assert honesty("7o 5o 1e 4c 11b 6e") < 0.25 < 0.6 < honesty("7o 5o 1e 4c 5c 6e")


def test_the_strategy_is_small():
    assert len(files("tapete.core.truco.bots").joinpath(FILE).read_bytes()) < 2_000_000


def test_the_coachs_envido_chance_is_the_count_over_unseen_cards():
    view = truco("4c 1b 3o 6e 11e 2b", "0 4c").view(1)
    unseen = set(SPANISH.cards) - {*view.dealt, SPANISH.card("4c")}
    rivals = [tanto((SPANISH.card("4c"), *pair)) for pair in combinations(unseen, 2)]
    beaten = sum(rival < 26 for rival in rivals)
    assert advise(view).chances[Bet.ENVIDO] == pytest.approx(beaten / len(rivals))


def test_the_coachs_hand_chance_is_the_count_over_unseen_cards():
    view = truco("5o 3o 12e 2c 4b 6b", "0 5o, 1 2c, 1 4b, 0 3o").view(0)
    unseen = set(SPANISH.cards) - set(SPANISH.read("5o 3o 12e 2c 4b"))
    beaten = sum(strength(card) < strength(SPANISH.card("12e")) for card in unseen)
    assert advise(view).chances[Bet.TRUCO] == pytest.approx(beaten / len(unseen))


def test_a_declared_tanto_gives_away_the_last_card():
    # 33, with the 7 de copas played and no other copa: the last card is the 6.
    moves = "0 envido, 1 quiero, 0 5o, 1 7c, 1 2b, 0 3o"
    assert advise(truco("5o 3o 10e 7c 6c 2b", moves).view(0)).chances[Bet.TRUCO] == 1


def test_the_coach_says_why():
    advice = advise(truco("1e 3o 12e 2c 4b 11b", "0 truco, 1 retruco, 0 quiero, 0 1e").view(1))
    assert (advice.move, advice.reason) == ("4b", Reason.CANNOT_WIN)


def partner_moves(game, level):
    bots, moves = {2: new_bot("truco", level, 0)}, []
    while move := BotTurn(game, bots).decide():
        game.play(*move)
        moves.append(move[1])
    return moves


@above_easy
def test_a_partner_signals_calls_its_flor_advises_and_leaves_the_answer(level):
    deal = "4o 5c 6e 4c 5e 6b 1e 7e 3e 4b 5b 6c"
    game = truco(deal, "1 truco", players=4, mano=1, flor=True)
    *told, advice = partner_moves(game, level)
    assert told == ["sena 1e", "sena 7e", "sena 3", "sena envido", "flor"]
    assert advice in {"consejo quiero", "consejo retruco"}
    assert game.to_move == (2, 0)


@above_easy
def test_a_partner_acts_on_your_senas(level):
    def answer(senas):
        deal = "1e 1b 3o 4c 5e 6b 4o 5c 6e 4b 5b 6c"
        moves = f"{senas}, 1 envido, 0 no_quiero, 1 truco"
        return set(choices(level, truco(deal, moves, players=4, mano=1), 5))

    assert answer("0 sena nada") == {"no_quiero"}
    assert "no_quiero" not in answer("0 sena 1e, 0 sena 1b")
