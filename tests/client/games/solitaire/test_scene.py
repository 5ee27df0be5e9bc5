"""OPENING has 5c, 4c, 4b and 1o on the piles, and 3e on the waste."""

from dataclasses import replace
from random import Random

import pytest

from tapete.client.games.solitaire.aids import SolitaireAids
from tapete.client.games.solitaire.scene import SolitaireScene
from tapete.client.player import Player
from tapete.client.scene import Seating
from tapete.client.words import span
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.solitaire.moves import STOCK_MOVES
from tapete.core.solitaire.variants import VARIANTS
from tapete.core.table import LocalTable
from tapete.saves.home import Home
from tests.core.solitaire.deals import (
    ALL_UP,
    DEAD_END,
    DRAW_ALL,
    IN_ORDER,
    OPENING,
    solitaire,
    wander,
)
from tests.games import played

NAMES = {"choose": "Enter", "waste": "w", "finish": "e", "redo": "r", "undo": "u", "best": "m"}
KEYS = {f"solitaire.{action}": key for action, key in NAMES.items()}
SEATS = (Seat(),)
RUN_OF_THREE = ("5a", "5b", "5c", "5d", "5f", "b2", "8b", "a8", "7a", "b7", "58", "a5")


def scene_of(game, keys=KEYS):
    return SolitaireScene(game.view(0), Seating(SEATS, (0,)), keys)


def freecell(*moves):
    """Deal 1, whose piles end in 6s, 9c, 2h, 6h, 6c, 3d, 8c and Tc."""
    return played("solitaire", (), *moves, seed="1", variant="freecell")


def aids_of(game):
    return SolitaireAids(LocalTable(game, SEATS), Player(Home.find()))


def prompt(scene):
    return str(scene.prompts[0])


def holding(scene, place):
    return replace(scene, chosen=scene.selection.choose(scene.view, place).selection)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_legal_move_is_offered_under_a_label_of_its_own(variant):
    game, random = Game.new("solitaire", "3", {"variant": variant}), Random(3)
    for _ in range(25):
        offers = scene_of(wander(game, random, 2)).offers
        assert tuple(offer.move for offer in offers) == game.legal_moves(0)
        assert len({str(offer.label) for offer in offers}) == len(offers)
        for offer in offers:
            spoken = [part.card for part in span(offer.label).parts if part.card]
            assert bool(spoken) == (offer.move not in STOCK_MOVES)


def test_an_offer_names_a_run_by_its_ends():
    labels = {offer.move: str(offer.label) for offer in scene_of(freecell(*RUN_OF_THREE)).offers}
    assert labels["85x3"] == "7♦-5♦ from pile 8 to pile 5"


def test_how_to_take_a_card_is_told_only_before_the_first_move():
    assert prompt(scene_of(solitaire(OPENING))).endswith("Take a card: Enter, 1-4, w or a click.")
    assert prompt(scene_of(solitaire(OPENING, "4f"))) == "1 de oros went up."


def test_after_an_undo_no_older_move_is_told_as_news():
    scene = scene_of(solitaire(OPENING, "31", "sw"))
    assert prompt(scene.showing(solitaire(OPENING, "31").view(0))) == ""


@pytest.mark.parametrize(
    ("keys", "place", "words"),
    [
        (KEYS, "w", "Holding 3 de espadas: choose a lit place. Esc puts it back."),
        (KEYS, "1", "5 de copas has nowhere to go. Esc puts it back."),
        ({}, "w", "Holding 3 de espadas: choose a lit place."),
        ({}, "1", "5 de copas has nowhere to go."),
    ],
)
def test_a_held_card_is_told_with_keys_only_for_one_who_uses_them(keys, place, words):
    assert prompt(holding(scene_of(solitaire(OPENING), keys), place)) == words


def test_a_game_that_is_plainly_won_or_lost_says_so():
    won = solitaire(IN_ORDER, *ALL_UP[:-9], *["sw"] * 4, "w1", "w2", "w3", "w4")
    assert prompt(scene_of(won)) == "It is as good as won: e sends every card up."
    assert prompt(scene_of(won, {})) == "It is as good as won."
    assert "is lost" in prompt(scene_of(solitaire(DEAD_END, *DRAW_ALL, "12", "w1")))


def test_drawing_drops_the_held_card():
    scene = holding(scene_of(solitaire(OPENING)), "3")
    step = scene.selection.draw(scene.view)
    assert (step.move, step.selection.held) == ("sw", None)


def test_a_pile_that_cannot_take_the_card_is_tried_and_its_own_picked_up():
    scene = holding(scene_of(solitaire(OPENING)), "2")
    step = scene.selection.choose(scene.view, "1")
    assert (step.move, step.selection.held) == ("21", "1")


def test_one_key_puts_a_card_in_a_cell_or_goes_round_those_that_are_full():
    scene = holding(scene_of(freecell("3a")), "6")
    assert scene.selection.use_a_cell(scene.view).move == "6b"
    scene, held = scene_of(freecell("3a", "6b")), []
    for _ in range(3):
        scene = replace(scene, chosen=scene.selection.use_a_cell(scene.view).selection)
        held.append(scene.selection.held)
    assert held == ["a", "b", "a"]


def test_a_pile_takes_the_part_of_a_run_that_fits():
    scene = holding(scene_of(freecell(*RUN_OF_THREE)), "8")
    assert prompt(scene).startswith("Holding 7♦-5♦")
    scene = replace(scene, chosen=scene.selection.stepped(scene.view, 0, 1))
    assert prompt(scene).startswith("Holding 6♣-5♦")
    assert scene.selection.choose(scene.view, "5").move == "85x3"


def test_an_undo_names_its_way_back_only_to_one_who_uses_keys():
    game = solitaire(OPENING, "31", "sw")
    aids = aids_of(game)
    assert aids.undo(scene_of(game)) == "Undone. r plays it again."
    assert aids.undo(scene_of(game, {})) == "Undone."
    assert not game.record().moves


def test_to_leave_a_dead_deal_is_to_lose_it_and_to_leave_a_live_one_is_not():
    dead, live = solitaire(DEAD_END, *DRAW_ALL, "12", "w1"), solitaire(OPENING, "sw")
    for game in (dead, live):
        aids_of(game).leave_for_a_new_game()
    assert (dead.result(0).won, live.result(0)) == (False, None)
