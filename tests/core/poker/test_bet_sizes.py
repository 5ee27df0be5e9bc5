"""The trained bots' ranges follow the price, whatever the size of the bet or of the table."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pytest

from benchmarks.poker_lbr import strategy
from tapete.core.poker import bots
from tapete.core.poker.bots.policy import Policy
from tapete.core.poker.bots.spots import FOLD
from tapete.core.poker.bots.strategy import _load
from tapete.core.poker.events import Acted, ActionKind
from tests.core.poker.tables import deal, holdem

TABLES = sorted(Path(bots.__file__).parent.glob("strategies/*/*.json.gz"))
SIZES = 0.1, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 1.75, 2, 2.3, 3, 5, 10  # pots
RAISED, CHECKS = ["1 raise 50", "0 call"], ["0 check", "1 check"]
TO_THE_BUTTON = ["2 fold", "3 fold", "4 fold"]
HANDS = ["2c 3c", "2d 3d", "2h 3h", "2s 3s", "4c 4d", "5c 5d"]


def fold_rate(plan):
    """Over all the hands with which the bot gets there."""
    return np.average(strategy(plan)["fold"], weights=plan.own_range(plan.ranges.view.street + 1))


@pytest.mark.parametrize("path", TABLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_no_hand_in_a_shipped_table_folds_more_to_a_smaller_bet(path):
    strategy, alike = _load(path.parent.name, path.name.split(".")[0]), defaultdict(list)
    for spot in sorted(row.spot for row in strategy._trained if row.spot.price):
        alike[spot._replace(price=0)].append(spot)
    pairs = [pair for spots in alike.values() for pair in pairwise(spots)]
    assert len(pairs) > 500
    for cheap, dear in pairs:
        assert strategy.row(cheap).folds <= strategy.row(dear).folds, cheap
        assert all(strategy.mixes(cheap)[:, FOLD] <= strategy.mixes(dear)[:, FOLD]), cheap


def folds_to(size, players, moves):
    """How much of its range the last player to answer a raise of that many pots folds."""
    cards = deal(*HANDS[:players], then="Ks 9d 6h Jc 4h")
    game = holdem([3000] * players, *moves, deals=cards)
    view = game.view(game.to_move[0])
    game.play(view.seat, f"raise {view.raise_to(size)}")
    while len((view := game.view(game.to_move[0])).rivals) > 1:
        game.play(view.seat, "fold")
    return fold_rate(Policy().plan(view, Random(0)))


@pytest.mark.parametrize(
    ("players", "moves"),
    [
        (2, []),
        (2, ["1 raise 50"]),
        (2, [*RAISED, "0 check"]),
        (2, [*RAISED, *CHECKS]),
        (2, [*RAISED, "0 check", "1 raise 40"]),
        (2, [*RAISED, *CHECKS, *CHECKS, "0 check"]),
        (6, TO_THE_BUTTON),
        (6, [*TO_THE_BUTTON, "5 raise 50", "0 call", "1 call"]),
    ],
)
def test_folds_rise_with_the_price_and_without_a_cliff(players, moves):
    folds = np.array([folds_to(size, players, moves) for size in SIZES])
    steps = np.diff(folds)
    assert steps.min() > -0.03
    assert steps.max() < 0.2
    # A bluff of that size breaks even if it works this often.
    even = np.array([size / (1 + size) for size in SIZES])
    assert (folds - even)[np.array(SIZES) >= 2].max() < 0.2


@pytest.mark.parametrize(("shown", "answer"), [("7h 2d", "call"), ("Kh Kd", "fold")])
def test_a_small_pair_answers_an_overbet_by_what_earlier_ones_showed(shown, answer):
    overbet = ["1 call", "0 check", "0 check", "1 raise 100"]
    past = [*overbet, "0 call", *CHECKS * 2, "0 fold"] * 4
    deals = [deal("9s 8s", shown, then="Ks Qd 9h 5c 4d"), ""] * 4
    deals.append(deal("6s 5s", "2c 3c", then="Ks 9d 6h"))
    game = holdem([3000] * 2, *past, *overbet, deals=deals, hands_per_level=99)
    assert Policy().chances(game.view(0), Random(0))[answer] > 0.8


def plays(game, ante=0):
    """The share of hands that the seat to move doesn't fold, had everyone paid that ante."""
    view = game.view(game.to_move[0])
    start, *rest = view.events
    antes = [Acted(seat, ActionKind.ANTE, 0, ante, ante, 0, 0, False) for seat in start.order]
    return 1 - fold_rate(Policy().plan(replace(view, events=(start, *antes, *rest)), Random(0)))


def test_nine_seats_open_fewer_hands_than_six_and_antes_open_more():
    nine, six = holdem([3000] * 9), holdem([3000] * 6)
    assert 0.08 < plays(nine) < 0.13 < plays(six) < 0.2
    assert 1.2 < plays(nine, ante=2) / plays(nine) < 1.8


def test_a_raise_from_the_first_of_nine_seats_gets_more_respect():
    nine, six = (holdem([3000] * seats, "2 raise 50") for seats in (9, 6))
    assert plays(nine) < 0.8 * plays(six)
