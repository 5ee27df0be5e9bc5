from dataclasses import replace
from random import Random

import pytest

from tapete.client.games.poker.aids import work_out
from tapete.client.games.poker.scene import PokerScene
from tapete.client.games.poker.setup import PokerSetup
from tapete.client.scene import UNTIL_A_KEY, Seating
from tapete.core.record import Seat
from tapete.saves.settings import Settings
from tests.core.poker.tables import deal, holdem, lingering
from tests.games import played

KINGS_AND_QUEENS = deal("Ks Kh 9d 5c 2s", "Qs Qh 8d 4c 3s", then="Kd 6h 7c Tc Jd")
DRY = "3s 8c 9h Jd 4d"
NAMES = "Ana", "Bea", "Cai", "Dan", "Eva", "Flo", "Gil", "Hal"


def scene_of(game, seat=0, **fields):
    seats = (Seat(), *(Seat(name=name) for name in NAMES[: game.seats - 1]))
    return PokerScene(game.view(seat), Seating(seats, (seat,)), **fields)


def after(scene, game, *moves):
    for move in moves:
        seat, words = move.split(" ", 1)
        game.play(int(seat), words)
        scene = scene.showing(game.view(0))
    return scene


def showdown(game, *moves):
    views = lingering(game, 0)
    return after(scene_of(game), game, *moves).showing([v for v in views if v.awards][-1])


def offered(scene):
    return {offer.move: str(offer.label) for offer in scene.offers}


def test_the_blinds_alone_are_given_no_price():
    scene = scene_of(holdem([500] * 3, "2 call"))
    assert "call" in offered(scene)
    assert not any("%" in prompt for prompt in scene.prompts)


def test_a_bet_is_told_with_its_price_and_every_usual_answer():
    scene = scene_of(holdem([500, 500], "1 raise 40"))
    assert scene.prompts[0] == "Ana raises to 40. Your turn. A call must win 25% of the time."
    assert offered(scene) == {
        "fold": "Fold",
        "call": "Call 20",
        "raise 60": "Min 60",
        "raise 67": "A third of the pot: 67",
        "raise 80": "Half the pot: 80",
        "raise 100": "Three quarters of the pot: 100",
        "raise 120": "Pot 120",
        "raise 500": "All-in 500",
    }
    assert [offer.move for offer in scene.offers if offer.confirm] == ["raise 500"]
    assert "from 60 to 500" in scene.typed_moves


def test_a_size_that_takes_every_chip_is_only_ever_called_all_in():
    scene = scene_of(holdem([110, 500], "1 raise 60"))
    assert list(offered(scene).values()) == ["Fold", "Call 40", "Min 100", "All-in 110"]
    call = scene_of(holdem([110, 500], "1 raise 200")).offers[-1]
    assert (call.label, call.confirm) == ("Call 90, all-in", True)


def test_an_exchange_offers_the_weakest_cards_or_else_those_marked():
    scene = scene_of(played("poker", KINGS_AND_QUEENS))
    assert scene.turn == "You have a pair of kings. Mark the cards to change."
    assert list(offered(scene))[:4] == ["stand", "discard 2s", "discard 5c 2s", "discard 9d 5c 2s"]
    assert offered(scene.marking(scene.view.cards[2])) == {"discard 9d": "Change 1 card: 9♦"}


@pytest.mark.parametrize(
    "options",
    [{}, {"draw": False}, {"variant": "draw", "players": 5}, {"variant": "holdem", "players": 9}],
)
def test_a_game_can_be_played_to_its_end_by_offers_alone(options):
    game, random = played("poker", seed="7", **options), Random(7)
    while game.outcome is None:
        seat = game.to_move[0]
        scene = scene_of(game, seat)
        assert all(scene.prompts)
        game.play(seat, random.choice(scene.offers).move)
    assert scene_of(game, game.outcome.winner).ending.headline == "You win!"


@pytest.mark.parametrize(
    ("chosen", "rivals_move", "move"),
    [
        (["fold"], "1 call", "check"),
        (["fold"], "1 raise 60", "fold"),
        (["check"], "1 call", "check"),
        (["check"], "1 raise 60", None),
        (["fold", "fold"], "1 raise 60", None),
    ],
)
def test_a_move_chosen_ahead_waits_for_the_turn_and_never_pays(chosen, rivals_move, move):
    game = holdem([500, 500])
    scene = scene_of(game)
    for each in chosen:
        scene = scene.choosing_ahead(each)
    assert scene.automatic_move(Settings()) is None
    assert after(scene, game, rivals_move).automatic_move(Settings()) == move


def test_a_move_chosen_ahead_is_made_once():
    game = holdem([500] * 3, "2 call", "0 call", "1 check", "0 check")
    scene = after(scene_of(game, ahead="fold"), game, "1 check", "2 raise 40")
    assert scene.automatic_move(Settings()) == "fold"
    assert after(scene, game, "0 call", "1 raise 100", "2 call").automatic_move(Settings()) is None


def test_a_fold_chosen_ahead_ends_with_its_betting_round():
    game = holdem([500, 500], "1 call", "0 check", "0 check")
    assert [offer.label for offer in scene_of(game).offers_ahead] == ["Fold to a raise"]
    scene = after(scene_of(game, ahead="fold"), game, "1 check")
    assert (scene.automatic_move(Settings()), scene.prompts) == (
        None,
        ["The turn card is dealt. Your turn."],
    )


@pytest.mark.parametrize(
    ("hole", "board", "name"),
    [
        ("As Ks", "", "Ace-king suited"),
        ("9s 9d", "", "A pair of nines"),
        ("As 4d", "Kc Kd 9h", "Pair, on the board"),
    ],
)
def test_your_own_hand_is_named_and_no_other(hole, board, name):
    moves = ("1 call", "0 check") if board else ()
    scene = scene_of(holdem([500, 500], *moves, deals=deal(hole, "2c 7d", then=board)))
    assert [(seat.holding, seat.hidden) for seat in scene.seats] == [(name, 0), ("", 2)]


def test_each_pot_is_explained_by_why_your_own_hand_won_or_lost():
    deals = deal("Ks Kh", "As Ah", "Qs Qh", then=DRY)
    scene = showdown(holdem([300, 100, 300], "2 raise 300", "0 call", deals=deals), "1 call")
    assert scene.pause == UNTIL_A_KEY
    assert scene.news.startswith("Main pot: Ana wins 300. Side pot 1: You win 400.")
    assert scene.prompts == ["A pair of aces beats a pair of kings."]
    assert replace(scene, pot=1).prompts == ["A pair of kings beats a pair of queens."]


def test_the_first_one_out_is_told_why_their_own_hand_lost_and_left_looking_at_it():
    cards = deal("2c 7d", "Ks Kh", "Qs Qh", then=DRY)
    game = holdem([100, 3000, 3000], "2 raise 100", "0 call", "1 call", deals=cards)
    scene = after(scene_of(game), game, *("1 check", "2 check") * 3)
    assert scene.prompts == ["A pair of kings beats jack high."]
    assert scene.ending.lines[0] == "Ana 3200 · Bea 2900 · 3rd You"
    assert (scene.view.number, game.view(1).number) == (1, 2)


def test_seats_have_positions_and_stacks_can_be_counted_in_big_blinds():
    scene = scene_of(holdem([3000, 510, 500, 500], "2 raise 50"), in_blinds=True)
    assert [seat.position for seat in scene.seats] == ["SB", "BB", "CO", "BTN"]
    assert [seat.stack for seat in scene.seats] == ["150bb", "24.5bb", "22.5bb", "25bb"]
    assert [seat.bet for seat in scene.seats] == ["0.5bb", "1bb", "2.5bb", ""]


def test_the_odds_say_what_to_keep_and_what_may_come():
    odds = work_out(played("poker", KINGS_AND_QUEENS, "1 call", "0 check", variant="draw").view(0))
    assert odds.summary.endswith("Best: keep K K")
    assert odds.results[:3] == ("Pair 71%", "Two pair 16%", "Three of a kind 11%")


def test_the_form_starts_on_holdem_for_up_to_nine_while_no_variant_is_still_the_duel():
    fields = {field.key: field for field in PokerSetup("poker", None, shared=True).fields({})}
    assert fields["variant"].value({}) == "holdem"
    assert fields["players"].choices[-1].value == 9
    assert played("poker").view(0).variant == "duel"


def test_someone_with_no_chips_is_offered_a_rebuy_and_never_to_give_up():
    deals = [deal("7c 2d", "As Ah", then=DRY)]
    scene = scene_of(holdem([500] * 2, "1 raise 500", "0 call", deals=deals, cash=True))
    assert offered(scene) == {"rebuy": "Rebuy to 500", "close": "Cash out"}
    assert (scene.awaited, scene.may_give_up) == (True, False)
    assert scene.prompts[-1] == "You have no chips left."


def test_the_ledger_adds_up_in_mid_hand_with_one_line_for_someone_who_came_back():
    game = holdem([500] * 3, "2 raise 60", "2 leave", "3 join", cash=True)
    seats = tuple(map(Seat, ("Ana", "Bea", "Cai", "Cai")))
    scene = PokerScene(game.view(0), Seating(seats, (0,), shared=True))
    assert scene.rivals == [1, 3]
    assert list(map(str, scene.ledger_rows)) == [
        "Ledger      Bought  Chips  Net",
        "Ana            500    500    0",
        "Bea            500    500    0",
        "Cai           1000    940  -60",
        "In the pot       0     60  +60",
        "Total         2000   2000    0",
    ]
