from random import Random

import pytest

from tapete.core.game import Game
from tapete.core.solitaire.hints import Hint, Hinter
from tapete.core.solitaire.hints.plans import Plan, make_plan
from tapete.core.solitaire.hints.purposes import purpose
from tapete.core.solitaire.lost import proved_lost
from tapete.core.solitaire.shortcuts import safe_move
from tapete.core.solitaire.solver import Verdict
from tapete.core.solitaire.variants import VARIANTS
from tests.core.solitaire.deals import OPENING, layout, solitaire, view_of
from tests.core.solitaire.endgames import can_be_won, small_endgame


def follow_hints(game, *, safe_up=False):
    """To the end, which must be a win or a proved loss, with no position met twice."""
    hinter, been = Hinter(), set()
    while not (view := game.view(0)).won:
        place = view.position, view.unseen_stock
        assert place not in been
        been.add(place)
        if safe_up and (move := safe_move(view)):
            game.play(0, move)
        elif isinstance(hint := hinter.hint(view), Hint):
            game.play(0, hint.move)
        else:
            assert hint is Verdict.LOST
            break
    return view


def first_move(view):
    return Hinter().hint(view).move


def test_an_ace_goes_up_first():
    assert first_move(solitaire(OPENING).view(0)) == "4f"


def test_with_nothing_to_do_it_draws():
    assert first_move(solitaire("5c 5b 7b 12o 2e").view(0)) == "sw"


@pytest.mark.parametrize("seed", "1234")
def test_following_the_hints_wins_freecell_on_one_plan(seed, monkeypatch):
    plans = []

    def counted(view, checkpoint):
        plans.append(make_plan(view, checkpoint))
        return plans[-1]

    monkeypatch.setattr("tapete.core.solitaire.hints.make_plan", counted)
    game = Game.new("solitaire", seed, {"variant": "freecell"})
    assert follow_hints(game, safe_up=True).won
    assert len(plans) == 1


@pytest.mark.parametrize("variant", sorted(VARIANTS.keys() - {"freecell", "spider_four"}))
def test_hints_end_in_a_win_or_in_a_loss_that_is_announced(variant):
    view = follow_hints(Game.new("solitaire", "1", {"variant": variant}))
    assert view.won or proved_lost(view)


@pytest.mark.parametrize("variant", ["classic", "draw_three", "freecell"])
def test_with_nothing_hidden_no_hint_loses_a_game_that_can_be_won(variant):
    random, won = Random(variant), 0
    for _ in range(12):
        position = small_endgame(random, VARIANTS[variant])
        hinter, start = Hinter(), position
        while not position.won and isinstance(hint := hinter.hint(view_of(position)), Hint):
            position = position.after(hint.move)
        assert position.won or not can_be_won(start)
        won += position.won
    assert won


def test_spider_splits_runs_to_fill_the_spaces_and_says_why():
    high = "Ks Qs Js Ts 9s 8s"
    stock = "7s 6s 5s 4s 3s 2s As 3s 2s As"
    position, hinter = (
        layout("spider_one", high, high, "7s 6s 5s 4s", stock=stock, up=[78]),
        Hinter(),
    )
    said = []
    while position.stock:
        hint = hinter.hint(view_of(position, stock_seen=False))
        said.append(str(hint.purpose))
        position = position.after(hint.move)
    assert said[-4:] == ["so that a row can be dealt"] * 3 + ["as no move gains more"]


@pytest.mark.parametrize(
    ("position", "line", "said"),
    [
        (layout("klondike", "2c | 8s", "9d"), "12", "to turn a card up"),
        (layout("klondike", "Ac", "9d"), "1f", "as no card needs it"),
        (layout("klondike", "9d", stock="8s 2c"), "sw sw w1", "to reach 8s"),
        (layout("klondike", "9d", stock="8s 2c"), "sw", "to see more cards"),
        (
            layout("klondike", "9d", stock="2c", waste="8s"),
            "sw",
            "to see it all first, as this card comes round again",
        ),
        (layout("klondike", "9d", "2c | 7h", waste="8s"), "w1 21", "to make a place for 7h"),
        (layout("klondike", "8s", "9d"), "12", "to empty pile 1"),
        (layout("freecell", "Ac 9d 4h"), "1a 1b 1f", "to free Ac"),
        (layout("freecell", "9d 4h", "2c 8s"), "1a 21", "to uncover 9d"),
        (layout("freecell", "9d", cells="8s"), "a1", "to free a cell"),
        (layout("freecell", "9d 5h", "Kc 6h", up=(0, 4, 0, 0)), "1f 2f", "so that 6h can follow"),
        (layout("spider_one", "2s 8s", "9s"), "12", "to make a longer run"),
    ],
)
def test_a_hint_says_what_its_move_is_for(position, line, said):
    assert str(purpose(position, Plan(tuple(line.split())))) == said


def test_where_the_solver_cannot_decide_the_hint_admits_to_a_guess(monkeypatch):
    monkeypatch.setattr("tapete.core.solitaire.hints.plans.BUDGET", 50)
    hint = Hinter().hint(Game.new("solitaire", "1", {"variant": "freecell"}).view(0))
    assert "guess" in str(hint.purpose)
