import pytest

from tapete.core.game import Game
from tapete.core.solitaire.hint import hint
from tests.core.solitaire.deals import OPENING, VARIANTS, solitaire


def test_a_card_that_can_go_up_comes_first():
    assert hint(solitaire(OPENING).view(0)) == "4f"


def test_it_builds_rather_than_fill_an_empty_pile():
    assert hint(solitaire("1o 4c 7b 12o 3e", "1f").view(0)) == "w2"


def test_it_moves_a_card_aside_to_make_room_for_the_waste():
    assert hint(solitaire("5c 4b 7b 12o 2e").view(0)) == "21"


def test_with_nothing_to_do_it_draws():
    assert hint(solitaire("5c 5b 7b 12o 2e").view(0)) == "sw"


@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_lead_to_a_win_or_a_dead_end_and_never_in_circles(variant):
    for seed in range(3):
        game = Game.new("solitaire", str(seed), {"variant": variant})
        been = set()
        while move := hint(view := game.view(0)):
            place = view.piles, view.waste, view.stock, view.passes_left
            assert place not in been
            been.add(place)
            game.play(0, move)
        assert view.won or view.stuck
