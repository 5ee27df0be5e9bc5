"""A short fault run. `python -m benchmarks.faults` is the whole of it."""

import shutil

import pytest

from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.saves.history import pages as history
from tapete.saves.home import Home
from tests.games import played
from tests.proof.audit import Audit, missing, shared_games
from tests.proof.kills import GAMES, Tally, kill_locally, save_game
from tests.proof.served_kills import LoggingHost, Served
from tests.proof.view_log import RESULT
from tests.results import finish_game


def test_kills_in_every_game_lose_nothing_that_was_shown(tmp_path):
    kill_locally(tmp_path, len(GAMES), "short", tally := Tally())
    tally.check()
    assert tally.kills.keys() == {"kill -9", "hang-up"}


def test_kills_under_serve_lose_nothing_that_was_shown(tmp_path):
    with LoggingHost(tmp_path) as host:
        served = Served(host, "short", tally := Tally())
        served.together("kill -9 the server", "cash")
        assert [game.engine.open_ended for _, game in shared_games(host.room).values()] == [True]
        served.table = None
        served.alone("kill -9 a player's process")
        served.together("hang up ssh", "truco")
    tally.check()


SABOTAGE = {
    "a repair was needed": lambda home: history.page_file(home, 1).unlink(),
    "a result was lost": lambda home: [
        shutil.rmtree(home.path / folder) for folder in ("history", "finished")
    ],
    "a game was lost": lambda home: home.files("saves")[0].unlink(),
    "damaged": lambda home: home.files("saves")[0].write_text("moves = ["),
}


@pytest.mark.parametrize("fault", SABOTAGE)
def test_the_audit_notices(fault):
    audit = Audit(Home.find())
    finish_game(audit.home, played("solitaire", (), "sw", RESIGN))
    save_game(audit.home, Game.new("truco"))
    audit.check()
    SABOTAGE[fault](audit.home)
    with pytest.raises(AssertionError, match=fault):
        audit.check()


@pytest.mark.parametrize("ahead", [2, RESULT])
def test_a_view_that_is_ahead_of_the_save_fails_the_run(ahead):
    log = [{"game": "a", "seat": 0, "progress": step, "warned": False} for step in (1, ahead)]
    lost = missing(log, "a", played("solitaire", (), "sw"))
    assert lost == log[1:]
    (tally := Tally()).count(log, lost)
    with pytest.raises(AssertionError):
        tally.check()
