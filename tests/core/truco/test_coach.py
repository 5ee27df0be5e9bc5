import pytest

from tapete.core.bots import BotTurn, new_bot
from tapete.core.cards import SPANISH
from tapete.core.game import Game
from tapete.core.truco.calls import Bet
from tapete.core.truco.coach import Reason, _for_call, advise
from tests.core.truco.test_rules import truco


def advice(deal, moves, **options):
    game = truco(deal, moves, **options)
    return advise(game.view(game.to_move[0]))


def test_a_declared_tanto_gives_away_the_last_card():
    # 33, with the 7 de copas played and no other copa: the last card is the 6.
    moves = "0 envido, 1 quiero, 0 5o, 1 7c, 1 2b, 0 3o"
    assert advice("5o 3o 10e 7c 6c 2b", moves).chances[Bet.TRUCO] == 1


def test_a_call_makes_the_rivals_tanto_likelier_to_be_good():
    deal = "4c 1b 3o 6e 11e 2b"
    quiet, called = (advice(deal, move).chances[Bet.ENVIDO] for move in ("0 4c", "0 real_envido"))
    assert quiet > called + 0.1


@pytest.mark.parametrize(
    ("deal", "moves", "move", "reason"),
    [
        ("1e 3o 12e 2c 4b 11b", "0 truco, 1 retruco, 0 quiero, 0 1e", "4b", Reason.CANNOT_WIN),
        (
            "3o 2c 12e 4c 6b 11o",
            "0 truco, 1 retruco, 0 quiero, 0 3o, 1 4c, 0 2c",
            "mazo",
            Reason.LOST,
        ),
        ("3o 4c 1e 4e 2c 1o", "0 3o, 1 4e, 0 4c, 1 2c, 1 1o", "truco", Reason.SURE),
        (
            "3o 4c 4b 4e 2c 1o",
            "0 truco, 1 retruco, 0 vale_cuatro, 1 quiero, 0 3o, 1 4e",
            "4c",
            Reason.EQUALS,
        ),
    ],
)
def test_it_says_why(deal, moves, move, reason):
    said = advice(deal, moves)
    assert (said.move, said.reason) == (move, reason)


def test_it_never_calls_a_level_answer_clear():
    said = advice("3o 4c 5b 4e 2c 1o", "0 3o, 1 4e, 0 4c, 1 2c, 1 1o, 0 truco")
    values = {each.move: each.value for each in said.alternatives}
    assert values["quiero"] == pytest.approx(values["no_quiero"], abs=0.005)
    assert said.reason is Reason.CLOSE


def test_a_bluff_that_stakes_the_match_says_so():
    view = truco("4c 5b 6e 10o 12o 3e", scores=[5, 10]).view(0)
    assert _for_call(view, "falta_envido", {Bet.ENVIDO: 0.2}) is Reason.BOLD_BLUFF
    assert _for_call(view, "envido", {Bet.ENVIDO: 0.2}) is Reason.BLUFF


def test_a_call_that_can_end_the_match_only_one_way_is_explained_by_that():
    said = advice("4c 5b 6e 10o 12o 3e", "0 4c", scores=[13, 14])
    assert (said.move, said.reason) == ("falta_envido", Reason.FOR_THE_MATCH)


def test_it_lists_every_legal_move_with_the_advised_one_first():
    game = truco("7o 6o 1e 4c 5b 6e")
    said = advise(game.view(0))
    assert said.alternatives[0].move == said.move
    assert sorted(each.move for each in said.alternatives) == sorted(game.legal_moves(0))
    assert sum(each.share for each in said.alternatives) == pytest.approx(1)


def test_a_card_that_ends_the_hand_is_not_explained_by_later_tricks():
    game, endings = Game.new("truco", "c3", {"target": 30, "bets": "basic"}), 0
    bots = {1: new_bot("truco", "easy", 0)}
    while game.outcome is None and endings < 3:
        if move := BotTurn(game, bots).decide():
            game.play(*move)
            continue
        view = game.view(0)
        if not view.results or not view.table:
            game.play(0, view.legal[0])
            continue
        said = advise(view)
        game.play(0, said.move)
        if said.move in SPANISH and game.view(0).hand != view.hand:
            endings += 1
            assert said.reason is Reason.WINS
    assert endings


def test_it_answers_a_partners_question():
    deal = "1e 3o 7o 4c 5e 6b 4o 5c 6e 4b 5b 6c"
    assert advice(deal, "2 sena nada, 2 charla que_hago", players=4, mano=2).move == "charla veni"
