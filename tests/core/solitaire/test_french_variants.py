"""The rules of Klondike, FreeCell and Spider."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from tapete.core.cards import write_cards
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.solitaire.engine import Options
from tapete.core.solitaire.hints import Hinter
from tapete.core.solitaire.refusals import why_not
from tapete.core.solitaire.stuck_or_won import is_stuck, plain_finish
from tapete.core.solitaire.variants import VARIANTS
from tests.core.solitaire.deals import layout, solitaire, wander

SPADES = "Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s"


def test_every_variant_is_an_option():
    assert get_args(Options.__annotations__["variant"]) == tuple(VARIANTS)


def test_klondike_is_dealt_in_rows_that_start_further_right():
    summary = solitaire("As 2s 3s 4s 5s 6s 7s Kh", variant="klondike").summary()
    assert summary["piles"][:2] == ["As", "?? Kh"]
    assert [len(pile.split()) for pile in summary["piles"]] == [1, 2, 3, 4, 5, 6, 7]
    assert (summary["stock"], summary["waste"]) == (24, 0)


def test_a_run_moves_whole_or_in_part_and_the_card_beneath_turns_up():
    position = layout("klondike", "2c 3d | 9h 8s 7d", "Ts", "9d", "Kc")
    assert set(position.legal_moves()) == {"12x3", "13x2", "32", "45", "46", "47"}
    after = position.after("12x3")
    assert [write_cards(pile) for pile in after.piles[:2]] == ["3d", "Ts 9h 8s 7d"]
    assert write_cards(after.hidden[0]) == "2c"


def test_a_card_comes_back_from_its_foundation_only_in_klondike():
    assert "fh1" in layout("klondike", "4s", up=(0, 3, 0, 0)).legal_moves()
    assert "fh1" not in layout("freecell", "4s", up=(0, 3, 0, 0)).legal_moves()


def test_a_freecell_run_is_as_long_as_the_room_to_shift_it():
    position = layout("freecell", "9h 8s 7d 6c 5d", "Ts", *["Kc"] * 5, cells="2c 2d 2h")
    assert position.longest_run("2") == 4
    assert {m for m in position.legal_moves() if m[0] == "1"} == {"18", "18x2", "1d"}


def test_a_whole_suit_goes_up_by_itself_even_from_a_deal():
    after = layout("spider_two", f"4h | {SPADES}", "As").after("21")
    assert (after.cards_up, write_cards(after.piles[0])) == (13, "4h")
    assert layout("spider_two", SPADES, *["5h"] * 9, stock="5h " * 9 + "As").after("st").cards_up


def test_spider_deals_on_empty_piles_only_if_there_are_too_few_cards_to_fill_them():
    assert "st" in layout("spider_one", "2s | " + "As " * 8, stock="5s " * 10).legal_moves()
    assert "st" not in layout("spider_one", "2s | " + "As " * 9, stock="5s " * 10).legal_moves()


@pytest.mark.parametrize("variant", ["freecell", "klondike"])
@pytest.mark.parametrize(
    ("typed", "written"),
    [("4h", "4f"), ("12", "12x3"), ("13", "13x2"), ("15", "15"), ("14", "14"), ("51", "51")],
)
def test_a_typed_move_may_use_h_and_leave_out_a_length_that_is_plain(variant, typed, written):
    assert layout(variant, "9h 8s 7d", "Ts", "9d", "Ac").written_out(typed) == written


def test_a_typed_move_is_recorded_in_full():
    game = Game.new("solitaire", "1", {"variant": "freecell"})
    for move in ("6a", "6b", "6H"):
        game.play(0, move)
    assert game.record().moves == ("6a", "6b", "6f")


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (layout("klondike", "8s", "9c"), "12", "the colours must differ"),
        (layout("klondike", "8s"), "12", "only a king"),
        (layout("klondike", "2c | 8s", "9d"), "12x2", "fewer face-up cards"),
        (layout("klondike", "2h As"), "1fx2", "only one card"),
        (layout("klondike", "8s"), "fh1", "no card there"),
        (layout("klondike", "8s"), "18", "is not a move"),
        (layout("klondike", "8s"), "f1", "is not a move"),
        (layout("klondike", "8s", "9d"), "12x1", "is not a move"),
        (layout("klondike", "8s"), "st", "is not a move"),
        (layout("freecell", "8s", cells="2c"), "1a", "only one card"),
        (layout("freecell", "8s 7c", "9d"), "12x2", "alternate colours"),
        (layout("freecell", "8s 7d", *["9d"] * 7, cells="2c 3c 4c 5c"), "12x2", "1 at most"),
        (layout("freecell", "8s"), "sw", "is not a move"),
        (layout("spider_two", "8s 7h", "9s"), "12x2", "in one suit"),
        (layout("spider_two", "As"), "1f", "whole suit"),
        (layout("spider_two", "As " * 10, stock="5h " * 10), "st", "every pile needs a card"),
        (layout("spider_two", "As"), "st", "stock is empty"),
    ],
)
def test_an_illegal_move_has_its_reason(position, move, reason):
    assert move not in position.legal_moves()
    assert reason in str(why_not(position, move))


def test_a_deck_may_hold_a_card_several_times_but_no_more():
    deal = solitaire("As As Kh As As", variant="spider_two").record().deals[0].split()
    assert deal[:5] == ["As", "As", "Kh", "As", "As"]
    assert set(Counter(deal).values()) == {4}
    with pytest.raises(Refusal, match="As appears more than 4 times"):
        solitaire("As " * 5, variant="spider_two")


@pytest.mark.parametrize("variant", ["klondike", "spider_four"])
def test_no_view_or_hint_changes_when_face_down_cards_are_swapped(variant):
    game, random = Game.new("solitaire", "secret", {"variant": variant}), Random(variant)
    deal, dealt_to = game.record().deals[0].split(), VARIANTS[variant].dealt_to
    for _ in range(8):
        view = wander(game, random, 4).view(0)
        places = [
            place
            for pile, count in zip(view.rules.piles, view.face_down, strict=True)
            for place in [n for n, to in enumerate(dealt_to) if to == pile][:count]
        ]
        swaps = dict(zip(places, random.sample(places, len(places)), strict=True))
        other = " ".join(deal[swaps.get(place, place)] for place in range(len(deal)))
        twin = solitaire(other, *game.record().moves, variant=variant)
        assert (twin.view(0), twin.summary()) == (view, game.summary())
        assert Hinter().hint(twin.view(0)) == Hinter().hint(view)


def test_stuck_means_that_no_card_can_turn_up_go_up_or_be_played():
    assert is_stuck(layout("klondike", "2c | 9h 8s", "3c | 9d", waste="5c 4c"))
    assert not is_stuck(layout("klondike", "2c | 9h 8s", "3c | 9d", waste="7d 4c"))
    assert not is_stuck(layout("klondike", "2c | 9h 8s", "3c | Tc"))


def test_a_finish_is_not_offered_on_the_strength_of_a_face_down_card():
    up = (11, 13, 13, 13)
    assert plain_finish(layout("klondike", "Ks Qs", up=up)) == ("1f", "1f")
    assert plain_finish(layout("klondike", "Ks | Qs", up=up)) == ()
