"""The strategy's fast rules against the real engine, and its packed network against a plain one."""

from dataclasses import astuple
from importlib.resources import files
from operator import mul
from random import Random

import msgspec
import numpy as np
import pytest

from tapete.core.cards import SPANISH
from tapete.core.game import Game
from tapete.core.truco.events import Scored
from tapete.core.truco.strategy.duel import rules as duel_rules
from tapete.core.truco.strategy.duel.inputs import inputs
from tapete.core.truco.strategy.duel.network import duel_network
from tapete.core.truco.strategy.features import FEATURE_VALUES, features
from tapete.core.truco.strategy.hidden import HiddenCards
from tapete.core.truco.strategy.network import (
    FILE_NAME,
    INPUT_SCALE,
    WEIGHT_SCALE,
    Weights,
    network,
)
from tapete.core.truco.strategy.policy import mano_chance, strategy
from tapete.core.truco.strategy.rules import legal_actions, play, speaker
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import sensible_actions
from tapete.core.truco.strategy.translate import CODES, action_of
from tests.core.truco.test_rules import truco

TABLES = [
    {"target": 30},
    {"flor": True, "envido": "first_trick", "target": 18, "falta": "simple"},
    {"bets": "basic", "chicos": 3},
    {"players": 4, "flor": True, "target": 24, "envido": "first_trick"},
    {"players": 6, "flor": True, "target": 30, "falta": "simple"},
]


def random_move(view, random):
    """Seldom one that ends the hand or the match, so that every part of a hand is reached."""
    rare = ("mazo", "falta_envido", "no_quiero", "contraflor_al_resto")
    weights = [0.1 if move in rare else 1 if move in SPANISH else 0.5 for move in view.legal]
    return random.choices(view.legal, weights)[0]


def true_state(game, seen):
    dealt = (game.view(seat).dealt for seat in seen.view.playing)
    return seen.replayed([tuple(CODES[card] for card in cards) for cards in dealt])


@pytest.mark.parametrize("options", TABLES, ids=str)
def test_the_fast_rules_agree_with_the_engine_and_read_no_hidden_card(options):
    random, moves, match = Random(0), 0, 0
    while moves < 600:
        game = Game.new("truco", f"fast {(match := match + 1)}", options)
        while game.outcome is None:
            view = game.view(random.choice(game.to_move))
            seen, moves = SeenHand(view), moves + 1
            state, place = true_state(game, seen), seen.place
            assert view.playing[speaker(state)] in view.to_move
            assert legal_actions(state, place) == sum(1 << action for action in seen.moves)
            assert len(seen.moves) == len(view.legal)
            assert 0 < sensible_actions(state, place) == sensible_actions(seen.state, place)
            assert not sensible_actions(state, place) & ~legal_actions(state, place)
            assert features(state, place) == features(seen.state, place)
            assert set(features(state, place)) <= set(range(FEATURE_VALUES))
            guessed = seen.replayed(HiddenCards(seen).guess(random))
            assert features(guessed, place) == features(state, place)

            move, needs = random_move(view, random), list(view.needs)
            play(state, place, action_of(state, place, move))
            game.play(view.seat, move)
            after = game.view(view.seat)
            for event in after.events[len(view.events) :]:
                if isinstance(event, Scored):
                    needs[event.team != view.team] -= event.points
            assert [state.needs[place & 1], state.needs[1 - (place & 1)]] == needs
            moved_on = (after.hand, after.duel) != (view.hand, view.duel)
            assert state.over == (moved_on or after.outcome is not None)


@pytest.mark.parametrize("options", TABLES[:3], ids=str)
def test_the_rules_on_arrays_agree_with_the_fast_rules_and_read_no_hidden_card(options):
    random, chances = Random(0), duel_network().chances
    for match in range(25):
        game = Game.new("truco", f"arrays {match}", options | {"scores": [match % 15, 0]})
        while game.outcome is None and (view := game.view(game.to_move[0])).hand == 1:
            seen, move = SeenHand(view), random_move(view, random)
            state, place = true_state(game, seen), seen.place
            duels, known = duel_rules.duel_of(state, place), duel_rules.duel_of(seen.state, place)
            assert set(np.flatnonzero(duel_rules.legal_actions(duels))) == set(seen.moves)
            assert (inputs(chances, duels) == inputs(chances, known)).all()
            assert strategy(state, place) == strategy(seen.state, place)
            assert sum(strategy(state, place)[a] for a in seen.moves) == pytest.approx(1)

            duel_rules.play(duels, np.array([action := action_of(state, place, move)]))
            play(state, place, action)
            game.play(view.seat, move)
            assert duels.over.item() == state.over
            assert duels.needs.ravel().tolist()[:: duels.mano.item()] == state.needs
            if not state.over:
                expected = duel_rules.duel_of(state, speaker(state))
                np.testing.assert_equal(astuple(duels), astuple(expected))


@pytest.mark.parametrize(
    ("calls", "points"),
    [
        ("1 con_flor_quiero", [4, 0]),
        ("1 me_achico", [3, 0]),
        ("1 contraflor, 0 quiero", [6, 0]),
        ("1 contraflor, 0 no_quiero", [0, 4]),
        ("1 contraflor, 0 contraflor_al_resto, 1 no_quiero", [6, 0]),
    ],
)
def test_a_contest_of_flores_pays_the_same_under_all_three_sets_of_rules(calls, points):
    game = truco("7o 6o 5o 4c 11c 6c", flor=True)
    state = true_state(game, SeenHand(game.view(0)))
    duels = duel_rules.duel_of(state, 0)
    for line in f"0 flor, {calls}".split(", "):
        seat, move = game.read_move(line)
        duel_rules.play(duels, np.array([action := action_of(state, seat, move)]))
        play(state, seat, action)
        game.play(seat, move)
    assert list(game.view(0).scores) == points
    assert [15 - need for need in state.needs] == points == (15 - duels.needs).ravel().tolist()


def plain_layer(below, rows, scale):
    levels = [*(max(0, level) for level in below), scale]
    return [sum(map(mul, levels, column)) for column in zip(*rows, strict=True)]


def test_the_packed_network_gives_what_plain_sums_do():
    stored = files("tapete.core.truco.strategy").joinpath(FILE_NAME).read_bytes()
    weights, random = msgspec.json.decode(stored, type=Weights), Random(0)
    assert len(stored) < 600_000
    for _ in range(5):
        seen = [random.choice(list(rows)) for rows in weights.inputs]
        rows = [rows[value] for rows, value in zip(weights.inputs, seen, strict=True)]
        second = plain_layer(map(sum, zip(*rows, strict=True)), weights.middle, INPUT_SCALE)
        last = plain_layer(second, weights.last, INPUT_SCALE * WEIGHT_SCALE)
        assert network().logits(seen) == [x / INPUT_SCALE / WEIGHT_SCALE**2 for x in last]


@pytest.mark.parametrize("teams", [False, True])
def test_every_point_adds_to_the_chance_of_the_match(teams):
    for ours in range(1, 16):
        for theirs in range(1, 16):
            chance = mano_chance(ours, theirs, teams)
            assert mano_chance(ours - 1, theirs, teams) > chance - 0.002
            assert mano_chance(ours, theirs - 1, teams) < chance + 0.002
    assert 0.5 < mano_chance(1, 1, teams) < 0.6
