from random import Random

import pytest
from msgspec.structs import replace

from tapete.core.bots import BotTurn, new_bot
from tapete.core.game import Game
from tapete.core.registry import game_spec
from tapete.core.review import Grade, Playthrough, Problem, Turn
from tapete.core.truco.coach import advise
from tapete.core.truco.review.kinds import MistakeKind
from tapete.core.truco.review.problem import MARGIN, explained, problem
from tapete.core.truco.strategy.policy import mano_chance
from tapete.core.truco.values.match_chance import MatchChance
from tests.core.truco.test_rules import truco
from tests.core.truco.test_secrets import swapped


def reviewed(game, seat=0, shared=False):
    record = game.record()
    again = Game(replace(record, moves=()))
    views, turns = [again.view(seat)], []
    again.on_linger(lambda: views.append(again.view(seat)))
    for number, line in enumerate(record.moves, 1):
        mover, move = again.read_move(line)
        if mover == seat:
            turns.append(Turn(len(views) - 1, number, move))
        again.play(mover, move)
        views.append(again.view(seat))
    playthrough = Playthrough(seat, views, turns, None if shared else record)
    return game_spec("truco").reviewer(playthrough, lambda share: None)


def some_hands(options, hands, seed="review"):
    game = Game.new("truco", seed, options)
    bots = {seat: new_bot("truco", "easy", f"{seed} {seat}") for seat in range(game.seats)}
    while game.view(0).hand <= hands and (move := BotTurn(game, bots).decide()):
        game.play(*move)
    return game


@pytest.mark.parametrize(
    ("deal", "moves", "kind"),
    [
        ("1e 1b 7e 4c 5b 6o", "0 mazo", "Going to the mazo too soon"),
        ("7o 6o 4e 4c 5b 6e", "0 envido, 1 falta_envido, 0 no_quiero", "Giving up an envido"),
        ("4o 5c 10e 7c 6c 6e", "0 4o, 1 falta_envido, 0 quiero", "Paying for an envido"),
        ("5o 1e 4e 5c 2b 6b", "0 5o, 1 5c, 0 4e", "Playing the wrong card"),
    ],
)
def test_a_plain_error_is_graded_and_named(deal, moves, kind):
    decision = reviewed(truco(deal, moves)).decisions[-1]
    assert decision.grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert decision.loss > 2 * decision.error
    assert decision.kind == kind
    assert decision.best == decision.alternatives[0].move != decision.turn.played


def test_throwing_away_a_won_match_costs_nearly_all_of_it():
    game = truco("7o 6o 4e 4c 5b 6e", "0 mazo", scores=[14, 14])
    (decision,) = reviewed(game).decisions
    assert decision.grade is Grade.BLUNDER
    assert decision.loss > 0.9


def test_declining_an_envido_with_nothing_is_no_mistake():
    game = truco("11e 5b 2c 7o 6o 4e", "1 envido, 0 no_quiero", scores=[3, 0], mano=1)
    assert reviewed(game).decisions[-1].grade is Grade.GOOD


@pytest.mark.parametrize(("others", "players"), [("", 2), (" 4b 5b 6c 4e 5e 7b", 4)])
def test_singing_a_flor_is_no_mistake(others, players):
    game = truco("7o 6o 5o 4c 11b 6e" + others, "0 flor", flor=True, players=players)
    assert reviewed(game).decisions[0].best == "flor"


def test_a_bluff_that_the_strategy_never_makes_is_not_taught():
    game = truco("11o 12o 3o 4c 5b 6e", "0 envido, 1 envido, 0 no_quiero", scores=[7, 0])
    decision = reviewed(game).decisions[-1]
    assert (decision.best, decision.grade) == ("no_quiero", Grade.GOOD)
    assert decision.alternatives[0].value == max(each.value for each in decision.alternatives)


def test_a_good_move_that_turns_out_badly_is_still_good():
    game = truco("7o 5o 4e 7c 6c 6e", "0 4e, 1 envido, 0 quiero", scores=[13, 13])
    review = reviewed(game)
    assert review.decisions[-1].grade is Grade.GOOD
    assert review.graph[-1][1] == 0
    assert review.luck < 0


@pytest.mark.parametrize(
    ("options", "hands"),
    [({"flor": True}, 3), ({"players": 4}, 1), ({"players": 6, "scores": [5, 0]}, 1)],
    ids=str,
)
def test_swapping_unseen_cards_changes_no_grade(options, hands):
    game = some_hands(options, hands)
    other = swapped(game, 0, Random(0))
    assert other.record().deals != game.record().deals
    first, second = reviewed(game), reviewed(other, shared=True)
    assert first.decisions
    assert (first.decisions, first.graph) == (second.decisions, second.graph)


def test_every_choice_is_listed_and_the_coachs_is_never_faulted():
    game, bots, advised = Game.new("truco", "coached"), {1: new_bot("truco", "easy", 0)}, []
    while game.view(0).hand <= 2 and not game.outcome:
        move = BotTurn(game, bots).decide() or (0, advise(game.view(0)).move)
        advised += move[1:] if move[0] == 0 else ()
        game.play(*move)
    decisions = reviewed(game).decisions
    assert [(each.best, each.loss) for each in decisions] == [(move, 0) for move in advised]


def test_a_false_sena_does_not_stop_the_review():
    deal = "1e 5c 6e 4c 5e 6b 4o 5o 6o 4b 5b 6c"
    assert reviewed(truco(deal, "2 sena 1e, 0 5c", players=4)).decisions


def test_a_chico_is_only_part_of_the_match():
    game = truco("7o 6o 4e 4c 5b 6e", "0 falta_envido, 1 quiero", chicos=3)
    assert MatchChance(game.view(0)).before() == pytest.approx(0.75, abs=0.01)


def test_a_problem_is_a_playable_position_with_one_clear_answer():
    found = problem("2027-01-01")
    game = Game(found.record)
    best, second, *_ = found.alternatives
    assert game.to_move == (found.seat,)
    assert sorted(each.move for each in found.alternatives) == sorted(game.legal_moves(found.seat))
    assert best.move == found.answer == advise(game.view(found.seat)).move
    assert best.value - second.value >= MARGIN
    assert problem("2027-01-01") == found


@pytest.mark.parametrize(("options", "hands"), [({}, 2), ({"players": 4}, 1)], ids=str)
def test_the_best_move_and_the_grade_follow_from_the_figures_shown(options, hands):
    for decision in reviewed(some_hands(options, hands, "figures")).decisions:
        values = {each.move: round(1000 * each.value) for each in decision.alternatives}
        near = [e for e in decision.alternatives if max(values.values()) - values[e.move] <= 5]
        assert decision.alternatives[0] in near
        if not options:  # with teams, a partner's advice settles a tie
            assert decision.alternatives[0].share == max(each.share for each in near)
        loss = max(0, values[decision.best] - values[decision.turn.played])
        assert decision.loss == loss / 1000
        assert decision.grade is list(Grade)[(loss >= 8) + (loss >= 25) + (loss >= 60)]
        assert decision.reasons


def test_the_price_of_a_call_and_the_chance_of_winning_it_are_computed():
    # A falta at 13-13: declining leaves 13-14, and accepting wins or loses the match.
    game = truco("7o 6o 4e 7c 6c 6e", "0 falta_envido, 1 no_quiero", scores=[13, 13])
    (decision,) = reviewed(game, seat=1).decisions
    holds, price = decision.reasons
    assert holds.facts["good"] + holds.facts["bluffs"] <= 1
    assert price.facts["need"] == pytest.approx(mano_chance(2, 1, teams=False))
    assert 0.9 < price.facts["wins"] < 1  # the mano wins if it has 33 too
    assert decision.alternatives[0].value == pytest.approx(price.facts["wins"], abs=0.001)


def test_a_good_card_is_never_explained_by_comparing_it_with_its_equal():
    game = truco("4c 5b 6e 3o 3c 1e", "0 truco, 1 retruco, 0 vale_cuatro, 1 quiero, 0 4c, 1 3o")
    compared = [each.facts for each in reviewed(game, seat=1).decisions[-1].reasons]
    assert [str(facts["other"]) for facts in compared if "other" in facts] == ["1e"]


def test_a_reason_says_what_a_declared_tanto_proves():
    moves = "0 envido, 1 quiero, 0 2b, 1 4b, 0 7c, 1 12e, 1 3o, 0 truco, 1 no_quiero"
    decision = reviewed(truco("7c 6c 2b 3o 12e 4b", moves), seat=1).decisions[-1]
    assert (decision.best, decision.grade) == ("retruco", Grade.BLUNDER)
    assert str(decision.reasons[0]) == "They cannot be holding a card above your 3o."


@pytest.mark.parametrize("kind", MistakeKind)
def test_every_kind_of_mistake_can_be_practised(kind):
    found = game_spec("truco").practice()[kind].problem("0")
    moves = Game(found.record).legal_moves(found.seat)
    assert found.is_solved_by(found.answer)
    assert not all(map(found.is_solved_by, moves))
    assert found.reasons


def test_a_stored_problem_gets_reasons_only_for_an_answer_that_they_support():
    game = truco("7o 6o 4e 7c 4b 6e", "1 falta_envido", mano=1)
    right, wrong = (Problem(game.record(), 0, answer, ()) for answer in ("quiero", "no_quiero"))
    assert explained(right, game.view(0)).reasons
    assert explained(wrong, game.view(0)) == wrong


def test_a_hand_lost_on_the_table_is_not_explained_by_hidden_cards():
    game = truco("3o 3c 4b 3e 7o 5c", "1 3e, 0 3o, 1 7o, 0 mazo", mano=1)
    reasons = list(map(str, reviewed(game).decisions[-1].reasons))
    assert reasons == ["No card of yours can win this hand."]


def test_a_call_that_wins_less_for_the_same_risk_is_not_taught():
    # At 5-13 any envido that is lost loses the match, and the real envido wins most.
    said = advise(truco("3c 3b 12o 4c 5b 6e", scores=[5, 13]).view(0))
    values = {each.move: each.value for each in said.alternatives}
    assert values["real_envido"] >= max(values["envido"], values["falta_envido"])
