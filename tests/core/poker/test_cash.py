"""Antes and the cash game."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from tapete.core.game import Game
from tapete.core.poker.events import CashMoved, Dealt, HandStarted
from tapete.core.poker.ledger import CashMove
from tapete.core.poker.phh.export import export_hand
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.core.table import LocalTable, seat_alone
from tests.core.poker.tables import deal, events, holdem
from tests.games import played, random_move

ACES_AND_JUNK = deal("As Ah", "7c 2d", then="Kd Qh 9s 4c 3d")


def cash(count, *moves, **options):
    return holdem([1000] * count, *moves, cash=True, **options)


def fold_round(game, hands=1):
    """Returns who was dealt into each of the hands that followed."""
    orders = []
    for _ in range(hands):
        number = game.view(None).number
        while game.to_move and game.view(None).number == number:
            game.play(game.to_move[0], "fold")
        orders.append(game.view(None).order)
    return orders


def test_antes_go_in_the_main_pot_and_rise_with_a_tournaments_blinds():
    game = holdem([1000, 1000, 3], ante=5, hands_per_level=1)
    assert (game.view(0).pots, game.summary()["stacks"]) == ((13,), [985, 975, 0])
    assert (game.view(0).owed, game.view(0).raises[0]) == (10, 40)
    game = holdem([1000] * 3, "2 fold", "0 fold", ante=5, hands_per_level=1)
    assert (game.view(0).blinds, game.view(0).ante) == ((20, 40), 10)
    exported = export_hand(game.view(0), "abc")
    assert (exported["antes"], exported["finishing_stacks"]) == ([5] * 3, [985, 1020, 995])


def test_the_blinds_never_rise_and_losing_every_chip_ends_nothing():
    game = cash(2, "1 raise 1000", "0 call", deals=[ACES_AND_JUNK], hands_per_level=1)
    assert (game.outcome, game.result(1), game.to_move) == (None, None, ())
    game.play(1, "rebuy")
    assert game.view(0).blinds == (10, 20)
    assert (game.summary()["bought"], game.summary()["stacks"]) == ([1000, 2000], [1990, 980])


def test_a_rebuy_tops_up_what_the_hand_leaves():
    game = cash(3, "0 rebuy", "1 rebuy")
    assert game.summary()["bought"] == [1000] * 3
    fold_round(game)
    assert game.summary()["bought"] == [1010, 1000, 1000]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["2 rebuy"], "full stack"),
        (["0 sit_in"], "not sitting out"),
        (["1 close"], "whoever opened"),
        (["3 join"], "not free"),
        (["2 leave", "4 join"], "not free"),
        (["2 leave", "2 sit_in"], "out of this game"),
        (["2 raise 1000", "2 leave"], "all-in"),
        (["0 close", "1 rebuy"], "closes after this hand"),
    ],
)
def test_refusals(moves, cause):
    with pytest.raises(Refusal, match=cause):
        cash(3, *moves)


@pytest.mark.parametrize("options", [{"cash": True}, {"variant": "draw", "seated": 2}])
def test_options_that_need_a_table_with_chips(options):
    with pytest.raises(Refusal, match="cash game"):
        Game.new("poker", options=options)


def test_someone_who_returns_or_joins_waits_for_the_big_blind():
    game = cash(5, "0 sit_out", seated=4)
    assert fold_round(game) == [(1, 2, 3)]
    game.play(0, "sit_in")
    game.play(4, "join")
    assert fold_round(game, 3) == [(2, 3, 1), (3, 4, 1, 2), (4, 0, 1, 2, 3)]


def test_nobody_waits_for_the_big_blind_at_a_table_that_waits_for_them():
    game = cash(3, "1 leave", seated=2)
    assert game.to_move == ()
    game.play(2, "join")
    assert sorted(game.view(2).order) == [0, 2]


def test_a_newcomer_sees_nobody_elses_cards_and_can_review_their_own_hands():
    game = cash(3, seated=2)
    for seat, move in ((1, "leave"), (2, "join"), (0, "close")):
        game.play(seat, move)
    fold_round(game)
    assert {event.seat for event in events(game, Dealt, 2)} == {2}
    review = Replay.of(game.record(), 2).review(lambda share: None)
    assert review.net == game.result(2).big_blinds != 0
    assert review.graph[-1][1] == game.result(2).score


def test_a_review_grades_no_move_that_needs_no_turn():
    game = cash(3, "0 pause", "2 fold", "0 rebuy", "0 close", "0 fold")
    review = Replay.of(game.record(), 0).review(lambda share: None)
    assert ([decision.turn.played for decision in review.decisions], review.ungraded) == (
        ["fold"],
        0,
    )


def test_the_host_pauses_and_closes_between_hands_and_an_absent_one_hands_over():
    game = cash(3, "0 pause")
    fold_round(game)
    assert (game.to_move, game.view(0).number) == ((), 1)
    for seat, move in ((0, "away"), (1, "resume"), (1, "close")):
        game.play(seat, move)
    assert game.outcome is None
    fold_round(game)
    assert game.outcome.winner is None
    assert game.summary()["left_with"] == [990, 1000, 1010]
    assert [game.result(seat).big_blinds for seat in range(3)] == [-0.5, 0, 0.5]


def test_a_bet_stays_in_the_pot_when_its_owner_leaves():
    game = cash(3, "2 raise 300", "2 leave", "0 pause", "0 fold")
    assert (game.summary()["stacks"], game.result(2).score) == ([990, 1310, 0], 700)


@pytest.mark.parametrize("seed", range(24))
def test_no_chip_is_made_or_lost(seed):
    random = Random(seed)
    variant, players = random.choice([("holdem", 9), ("holdem", 3), ("draw", 5)])
    stacks = [random.choice([3, 25, 400]) for _ in range(players - 1)] + [100]
    options = {"variant": variant, "players": players, "stack": stacks, "cash": True}
    game = played("poker", seed=str(seed), **options, ante=seed % 8, seated=players - seed % 2)

    def check():
        view, summary = game.view(None), game.summary()
        taken = sum(filter(None, summary["left_with"]))
        assert sum(summary["stacks"]) + view.pot + taken == sum(summary["bought"])
        assert min(summary["stacks"]) >= 0
        assert not view.awards or view.cash.left_in_pot == 0

    game.on_linger(check)
    rare = [CashMove.LEAVE, CashMove.SIT_OUT, CashMove.AWAY, CashMove.PAUSE, "resign"]
    usual = [CashMove.REBUY, CashMove.SIT_IN, CashMove.RESUME]
    while game.outcome is None:
        seats = [seat for seat in range(game.seats) if not game.result(seat)]
        seat, move = random.choice(seats), random.choice(rare * (len(seats) > 1) + 6 * usual)
        if game.to_move and random.random() < 0.6:
            seat, move = random_move(game, random)
        elif game.engine.vacancies and random.random() < 0.5:
            seat, move = game.seats, CashMove.ARRIVE
        elif len(game.record().moves) > 300:
            move = random.choice([CashMove.CLOSE, CashMove.SIT_IN])
        with suppress(Refusal):
            game.play(seat, move)
        check()
    assert sum(game.summary()["left_with"]) == sum(game.summary()["bought"])
    assert len(events(game, HandStarted)) > 5
    assert Game(game.record()).summary() == game.summary()


async def test_bots_rebuy_and_do_not_play_on_while_the_person_rests():
    deals = [deal("As Ah", "Kc Kd", then="Js 8h 6s 4c 3d")]
    game = cash(2, "1 raise 1000", "0 call", "0 sit_out", deals=deals)
    table = LocalTable(game, seat_alone(game, "easy"))
    running = asyncio.create_task(table.run())
    await table.settled()
    assert len(game.record().moves) == 3
    table.play(0, "sit_in")
    await table.settled()
    running.cancel()
    assert CashMoved(1, CashMove.REBUY) in game.view(0).events
    assert game.view(0).number == 2
