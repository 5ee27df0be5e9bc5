from itertools import pairwise
from random import Random

import pytest

from tapete.core.cards import write_cards
from tapete.core.engine import Outcome
from tapete.core.game import Game
from tapete.core.poker.events import HandStarted, Left, PotWon, Returned
from tapete.core.poker.hand import blind_seats
from tapete.core.poker.showdown import Edge
from tapete.core.refusal import Refusal
from tests.core.poker.tables import deal, events, holdem, lingering
from tests.games import played, random_move

DRY = "3s 8c 9h Jd 4d"
ROYAL = "As Ks Qs Js Ts"


def shares(game):
    return [dict(award.shares) for award in events(game, PotWon)]


def check_down(game):
    while game.view(None).number == 1:
        game.play(game.to_move[0], "check")
    return game


def test_three_equal_hands_share_what_the_blinds_folded():
    deals = deal("4c 5d", "4d 5h", "2c 3d", "2d 3h", "2h 3c", then=ROYAL)
    moves = "2 raise 10000", "3 call", "4 call", "0 fold", "1 fold"
    game = holdem([10_000] * 5, *moves, deals=deals, blinds=(100, 200))
    assert shares(game) == [{2: 10_100, 3: 10_100, 4: 10_100}]


def test_an_all_in_wins_only_the_main_pot():
    deals = deal("As Ah", "Ks Kh", "Qs Qh", then=DRY)
    game = holdem([100, 300, 300], "2 raise 300", "0 call", "1 call", deals=deals)
    assert shares(game) == [{0: 300}, {1: 400}]
    assert game.result(2).place == 3
    assert game.outcome is None


def test_a_pot_of_25_splits_13_and_12():
    deals = deal("2c 3d", "2d 3h", "2h 3c", then=ROYAL)
    game = holdem([100] * 3, "2 call", "0 fold", deals=deals, blinds=(5, 10))
    assert shares(check_down(game)) == [{1: 13, 2: 12}]


def test_odd_chips_go_one_each_from_the_buttons_left():
    deals = deal("4c 5d", "2c 3d", "2d 3h", "2h 3c", then=ROYAL)
    game = holdem([100] * 4, "2 call", "3 call", "0 fold", deals=deals, blinds=(2, 4))
    assert shares(check_down(game)) == [{1: 5, 2: 5, 3: 4}]


def test_a_short_all_in_does_not_reopen_the_raising():
    game = holdem([19, 100, 16, 100], "2 raise 16", "3 call", "0 raise 19", blinds=(1, 2))
    assert game.legal_moves(1) == ("fold", "call", "raise 33..100")
    game.play(1, "call")
    assert game.legal_moves(3) == ("fold", "call")
    with pytest.raises(Refusal, match="doesn't reopen"):
        game.play(3, "raise 60")


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_it():
    moves = "2 raise 100", "3 raise 140", "0 raise 180", "1 call"
    assert holdem([180, 900, 900, 140], *moves).legal_moves(2)[-1] == "raise 260..900"


def test_a_short_opening_all_in_does_not_let_a_checker_raise():
    moves = "2 call", "0 call", "1 check", "0 check", "1 raise 5", "2 call"
    assert holdem([500, 25, 500], *moves).legal_moves(0) == ("fold", "call")


def test_with_29_chips_facing_22_all_in_is_legal():
    game = holdem([29, 100, 100], "2 raise 22", blinds=(1, 2))
    assert game.legal_moves(0) == ("fold", "call", "raise 29..29")
    game.play(0, "raise 29")
    assert game.view(0).players[0].all_in


def test_a_short_big_blind_does_not_lower_the_price():
    game = holdem([100, 3, 100])
    assert game.view(2).owed == 20
    assert game.legal_moves(2)[-1] == "raise 40..100"


def test_an_uncalled_bet_goes_back():
    game = holdem([100, 500], "1 raise 500", "0 call", deals=deal("As Ah", "Ks Kh", then=DRY))
    assert events(game, Returned) == [Returned(1, 400)]
    assert events(game, HandStarted)[1].stacks == (200, 400)


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last():
    game = holdem([100, 100])
    assert (game.view(0).button, game.to_move, game.summary()["stacks"]) == (1, (1,), [80, 90])
    game.play(1, "call")
    game.play(0, "check")
    assert (len(game.view(0).board), game.to_move) == (3, (0,))


def test_the_blinds_rise_with_each_level():
    game = holdem([10_000] * 2, hands_per_level=2)
    for _ in range(10):
        game.play(game.to_move[0], "fold")
    big = [start.blinds[1] for start in events(game, HandStarted)]
    assert big == [20, 20, 40, 40, 60, 60, 100, 100, 200, 200, 400]


def test_draw_is_a_round_an_exchange_a_round_and_a_showdown():
    deals = deal("Ks Kh 9d 5c 2s", "Qs Qh 8d 4c 3s", then="7h 6h Qd")
    game = played("poker", deals, "1 call", "0 check", variant="draw")
    assert game.legal_moves(0) == ("stand", "discard")
    for seat, move in (0, "discard 5c 2s"), (1, "discard 3s"), (0, "raise 50"), (1, "call"):
        game.play(seat, move)
    assert shares(game) == [{1: 140}]
    assert game.result(1) is None


def test_a_player_who_is_all_in_still_exchanges_and_shows_nothing_first():
    game = played("poker", (), "1 raise 3000", "0 call", variant="draw")
    assert game.legal_moves(0) == ("stand", "discard")
    assert game.view(0).hands[1] == ()


def test_an_all_in_lingers_on_each_street_and_the_showdown_says_why():
    game = holdem([100, 100], "1 raise 100", deals=deal("As Kh", "Ad Qh", then="Ac 8c 9h Jd 4d"))
    views = lingering(game)
    game.play(0, "call")
    assert [len(view.board) for view in views] == [0, 3, 4, 5, 5]
    assert all(all(view.hands) and not view.to_move for view in views)
    verdict = views[-1].awards[0].verdict
    assert (write_cards(verdict.best.cards), verdict.edge) == ("As Ac Kh Jd 9h", Edge.KICKER)
    assert game.outcome == Outcome(0, "chips")
    assert game.result(0).tallies == dict.fromkeys(
        ["hands", "betting_hands", "hands_played", "hands_won", "pair"], 1
    ) | {"betting_hands_bb": 1, "hands_played_bb": 1}
    assert game.result(1).tallies["hands_raised"] == 1


def test_of_two_who_bust_together_the_bigger_stack_places_higher():
    deals = deal("Qs Qh", "Ks Kh", "As Ah", then=DRY)
    game = holdem([200, 100, 300], "2 raise 300", "0 call", "1 call", deals=deals)
    assert [game.result(seat).place for seat in range(3)] == [2, 3, 1]


def test_the_log_of_a_seat_that_has_just_bust_ends_with_its_last_hand():
    deals = deal("Qs Qh", "Ks Kh", "As Ah", then=DRY)
    game = holdem([100, 300, 300], "2 raise 100", "0 call", "1 fold", deals=deals)
    assert game.view(1).number == 2
    assert game.view(0).events[-1] == Left(0, 3, resigned=False)


def test_a_seat_that_resigns_is_out_and_the_rest_play_on():
    game = holdem([500] * 3, "2 raise 60", "1 resign")
    assert (game.result(1).place, game.result(1).reason, game.to_move) == (3, "resign", (0,))
    with pytest.raises(Refusal, match="out of this game"):
        game.play(1, "resign")
    game.play(0, "fold")
    assert sorted(game.view(0).order) == [0, 2]
    game.play(2, "resign")
    assert game.outcome == Outcome(0, "resign")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("raise 39", "from 40 to 500"),
        ("raise 501", "from 40 to 500"),
        ("raise " + "9" * 5000, "from 40 to 500"),
        ("raise ٤٠", "from 40 to 500"),
        ("raise", "from 40 to 500"),
        ("check", "costs 10 to call"),
        ("stand", "the moves are fold, call, raise 40..500"),
        ("", "not possible"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refused_bet_says_why_and_changes_nothing(move, reason):
    game = holdem([500, 500])
    before = game.view(1)
    with pytest.raises(Refusal, match=reason):
        game.play(1, move)
    assert game.view(1) == before


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"variant": "draw", "players": 6}, "at most 5"),
        ({"players": 3}, "at most 2"),
        ({"variant": "holdem", "blinds": [20, 10]}, "small blind"),
        ({"variant": "holdem", "stack": 20}, "more than the big blind"),
        ({"variant": "holdem", "stack": [100]}, "one for each"),
    ],
)
def test_options_that_make_no_game_are_refused(options, reason):
    with pytest.raises(Refusal, match=reason):
        Game.new("poker", options=options)


@pytest.mark.parametrize(("variant", "players"), [("draw", 5), ("holdem", 6), ("holdem", 3)])
def test_chips_are_never_made_or_lost_and_nobody_skips_a_big_blind(variant, players):
    for seed in range(25):
        random = Random(seed)
        stacks = [random.randint(5, 300) for _ in range(players - 1)] + [300]
        options = {"variant": variant, "players": players, "stack": stacks, "hands_per_level": 3}
        game = Game.new("poker", str(seed), options)
        views = lingering(game)
        while not game.outcome:
            seated = [seat for seat in range(players) if not game.result(seat)]
            leaving = random.random() < 0.02
            game.play(
                *((random.choice(seated), "resign") if leaving else random_move(game, random))
            )
            views.append(game.view(None))
        for view in views:
            assert view.pot + sum(player.stack for player in view.players) == sum(stacks)
        for last, hand in pairwise(events(game, HandStarted)):
            was = blind_seats(last.order)[1]
            following = min(hand.order, key=lambda seat: (seat - was - 1) % players)
            assert blind_seats(hand.order)[1] == following
        assert [game.result(seat).won for seat in range(players)].count(True) == 1
