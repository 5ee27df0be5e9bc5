import random
from unittest import mock

import pytest
from msgspec.structs import replace

from tapete.core import replay as replay_module
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tests.games import played
from tests.results import watched

WAYS = [
    ("truco", {}),
    ("truco", {"players": 4, "flor": True}),
    ("poker", {}),
    ("poker", {"variant": "holdem", "players": 4, "stack": 100}),
    ("poker", {"variant": "draw", "players": 3, "stack": 100}),
    ("solitaire", {}),
    ("snake", {"wrap": True}),
    ("snake", {"maze": "pillars"}),
]


@pytest.mark.parametrize(("name", "options"), WAYS)
def test_a_replay_shows_what_the_player_saw_in_whatever_order_it_is_asked(
    name, options, monkeypatch
):
    monkeypatch.setattr(replay_module, "MOST_KEPT", 4)
    game, seen = watched(name, **options)
    views = Replay.of(game.record()).views
    assert list(views) == seen
    steps = [*reversed(range(len(seen)))][:30] + random.Random(1).choices(range(len(seen)), k=20)
    assert [views[step] for step in steps] == [seen[step] for step in steps]


def test_it_is_seen_from_the_first_persons_seat():
    record = replace(played("truco").record(), seats=(Seat(bot="easy"), Seat()))
    assert Replay.of(record).views[0].seat == 1


def test_undone_moves_are_left_out():
    game = played("solitaire", (), "sw", "sw")
    game.undo()
    assert [len(view.events) for view in Replay.of(game.record()).views] == [0, 1]


@pytest.mark.parametrize("from_a_list", [False, True])
def test_jumps_land_on_the_start_of_each_hand(from_a_list):
    game, seen = watched("truco")
    replay = Replay.of(game.record())
    if from_a_list:
        replay = Replay("truco", replay.seats, 0, seen)
    starts = [step for step in range(1, len(seen)) if seen[step].hand != seen[step - 1].hand]
    stops = [0, *starts, replay.last]
    assert len(starts) > 1
    assert [replay.jump(step, 1) for step in stops] == [*stops[1:], replay.last]
    assert [replay.jump(step, -1) for step in stops] == [0, *stops[:-1]]
    assert replay.jump(starts[0] + 1, -1) == starts[0]


def test_a_long_game_makes_only_the_views_near_the_one_asked_for():
    game = played("snake", wrap=True)
    game.engine.run_to(20_000)
    with mock.patch.object(Game, "view", autospec=True, side_effect=Game.view) as view:
        replay = Replay.of(game.record())
        assert view.call_count == 0
        for step in range(replay.last, replay.last - 50, -1):
            assert replay.views[step].tick == step
    assert replay.last > 10 * replay_module.MOST_KEPT
    assert view.call_count == replay_module.MOST_KEPT + 1


def test_a_solo_deal_played_again_is_the_same_and_counts_as_assisted():
    game, seen = watched("solitaire")
    again = Game(Replay.of(game.record()).deal)
    assert (again.view(0), again.assisted, again.record().id) == (seen[0], True, None)
    assert Replay.of(played("truco").record()).deal is None


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (Record(game="truco", moves=("0 quiero",)), "move 1"),
        (Record(game="truco", seats=(Seat(),)), "2 seats, not 1"),
    ],
)
def test_a_faulty_record_is_refused_before_anything_is_shown(record, cause):
    with pytest.raises(Refusal, match=cause):
        Replay.of(record)
