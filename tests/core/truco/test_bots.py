from collections import Counter
from random import Random

import pytest

from benchmarks.truco_sparring import SPARRING
from tapete.core.bots import BotTurn, bot_characters, new_bot
from tapete.core.game import Game
from tapete.core.truco.bots.habits import LIMIT, style_against
from tests.core.truco.test_rules import truco

above_easy = pytest.mark.parametrize("level", ["normal", "hard", "tito", "tano", "pipa"])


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
        {"players": 6, "target": 18, "envido": "first_trick", "scores": [5, 5]},
    ],
    ids=str,
)
def test_it_finishes_a_match_against_any_legal_moves(level, options):
    for seed in range(2):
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


trained = pytest.mark.parametrize("level", ["hard", "tito", "chola", "marta"])


@trained
@pytest.mark.parametrize(
    ("deal", "moves"),
    [
        # 33 with the 6 de oros on the table leaves the 7 de oros.
        ("6o 7o 2c 3b 4c 5e", "0 envido, 1 quiero, 0 2c, 1 4c, 0 6o, 1 3b, 1 5e, 0 truco"),
        # With the 12 de copas played, 33 is a 7 and a 6, and both beat two fives.
        ("12c 7b 6b 3o 5c 5e", "0 envido, 1 quiero, 0 12c, 1 3o, 1 5c, 0 truco"),
    ],
)
def test_it_does_not_pay_for_a_hand_that_a_tanto_proves_lost(level, deal, moves):
    assert "quiero" not in choices(level, truco(deal, moves))


@trained
@pytest.mark.parametrize(
    ("deal", "moves", "players"),
    [
        ("3o 4c 2e 4b 6b 5o", "0 3o, 1 4b, 0 4c, 1 6b, 1 5o", 2),
        (
            "4o 5c 6e 4c 5e 6b 3o 7c 4e 4b 5b 1e",
            "0 4o, 1 4c, 2 3o, 3 4b, 2 4e, 3 5b, 0 5c, 1 6b, 1 5e, 2 7c",
            4,
        ),
    ],
)
def test_it_calls_before_it_lays_a_sure_winner(level, deal, moves, players):
    assert set(choices(level, truco(deal, moves, players=players))) == {"truco"}


@trained
@pytest.mark.parametrize(("first", "ours"), [("envido", 13), ("4o", 14)])
def test_it_accepts_a_falta_that_costs_as_much_to_decline(level, first, ours):
    game = truco("4o 5c 10e 7c 6c 6e", f"0 {first}, 1 falta_envido", scores=[ours, 11])
    assert set(choices(level, game)) == {"quiero"}


def test_hard_sometimes_bluffs():
    hopeless = ["4o 5c 6e", "4c 4b 10e", "5b 6o 11c", "7c 4e 12o"]
    made = sum(
        (choices("hard", truco(f"1e 1b 7e {cards}", "0 7e")) for cards in hopeless), Counter()
    )
    assert made["envido"] + made["truco"] > 0


@above_easy
@pytest.mark.parametrize(
    ("scores", "call"), [([5, 14], "real_envido"), ([14, 5], "falta_envido")], ids=str
)
def test_it_opens_the_envido_that_no_other_beats(level, scores, call):
    made = choices(level, truco("7o 6o 4c 4b 5b 1e", "1 4b", scores=scores, mano=1), 150)
    assert {move for move in made if "envido" in move} == {call}


@above_easy
def test_it_does_not_raise_a_hand_that_already_wins_the_match(level):
    game = truco("1e 1b 7e 4c 4b 5o", "0 7e, 1 4c", scores=[14, 3])
    assert "truco" not in choices(level, game)


@above_easy
def test_it_goes_to_the_mazo_with_a_hand_that_is_plainly_lost(level):
    game = truco("3o 2c 12e 4c 6b 11o", "0 truco, 1 retruco, 0 quiero, 0 3o, 1 4c, 0 2c")
    assert set(choices(level, game)) == {"mazo"}


def test_hard_plays_to_the_score():
    def faltas_accepted(scores):
        return choices("hard", truco("1e 1b 3o 2c 3c 10b", "0 falta_envido", scores=scores))[
            "quiero"
        ]

    assert faltas_accepted([0, 0]) < 3 < 27 < faltas_accepted([13, 2])


def after_meeting(style):
    """How `hard` would lean after some hands against that style."""
    game = Game.new("truco", "notes", {"target": 30, "bets": "basic"})
    bots = {0: new_bot("truco", "hard", 1), 1: SPARRING[style](Random(1))}
    while game.view(0).hand <= 15 and (move := BotTurn(game, bots).decide()):
        game.play(*move)
    return style_against(game.view(0))


def test_hard_leans_against_habits_but_only_so_far():
    station, maniac, rock = map(after_meeting, ("station", "maniac", "rock"))
    assert station.truco_bluffs < 0 < rock.truco_bluffs
    assert maniac.truco_folds < 0 < rock.truco_folds
    assert all(abs(leaning) <= LIMIT for style in (station, maniac, rock) for leaning in style)


def test_every_character_has_an_id_of_its_own_and_they_grow_stronger():
    characters = bot_characters("truco")
    ratings = [character.rating for character in characters.values()]
    assert len(characters) == 8
    assert ratings == sorted(set(ratings))


def calls_made(level, moves):
    """What a bot says over many deals, after those moves."""
    made = Counter()
    for seed in range(150):
        game = Game.new("truco", f"style {seed}")
        for move in moves:
            game.play(0, game.legal_moves(0)[0] if move == "card" else move)
        made += choices(level, game, 1)
    return made


@pytest.mark.parametrize(
    ("character", "moves", "call", "more"),
    [
        ("ramon", ["truco"], "no_quiero", True),
        ("chola", ["envido"], "no_quiero", False),
        ("tano", ["card"], "falta_envido", True),
        ("pipa", ["card"], "truco", True),
        ("marta", ["card"], "envido", False),
        ("zorro", [], "envido", False),
    ],
)
def test_a_characters_style_shows(character, moves, call, more):
    its, sound = (
        sum(times for move, times in calls_made(level, moves).items() if move.endswith(call))
        for level in (character, "hard")
    )
    assert (its - sound if more else sound - its) >= 15
