"""What is shown is saved: a table with its autosave, on a disk that is slow, full or contested."""

import asyncio
import errno
from threading import Event

import pytest

from tapete.client.player import Player
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal
from tapete.core.table import LocalTable, TakenOver, seat_alone
from tapete.saves import files
from tapete.saves.files import read_record
from tapete.saves.games import autosave
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save, load_unfinished
from tapete.saves.history.pages import newest_first
from tapete.saves.home import Home
from tests.terminal import wait_for


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(autosave, "WAIT_SECONDS", 60)
    player = Player(Home.find())
    yield player
    player.close()


@pytest.fixture
def disk(monkeypatch):
    """Writes wait while `moving` is clear, and fail while `full` is set."""

    class Disk:
        moving, full = Event(), Event()

    def fsync(descriptor):
        Disk.moving.wait(60)
        if Disk.full.is_set():
            raise OSError(errno.ENOSPC, "No space left on device")

    Disk.moving.set()
    monkeypatch.setattr(files.os, "fsync", fsync)
    return Disk


def sit(player, ownership):
    saving = player.keep(ownership, lambda *report: None)
    save = ownership.save
    table = LocalTable(save.game, save.record.seats, lambda game: saving.keep())
    table.save()
    return table


def start(player, name):
    game = Game.new(name, "7")
    ownership = Ownership(player.home, Save.new(player.home, game, seat_alone(game)))
    return sit(player, ownership), ownership.save.file


async def test_every_view_is_of_a_move_that_is_already_on_disk(player):
    table, file = start(player, "truco")
    views, behind = [], []

    def watcher(view):
        views.append(view)
        behind.append(read_record(file).moves != table.record().moves)

    table.watch(0, watcher)
    bots = asyncio.create_task(table.run())
    while len(table.record().moves) < 14:
        if views[-1].legal:
            table.play(0, "no_quiero" if "no_quiero" in views[-1].legal else views[-1].legal[0])
        await asyncio.sleep(0.005)
    bots.cancel()
    assert len(behind) > 15  # the end of a hand sends a view in mid-move too
    assert not any(behind)


@pytest.mark.parametrize("name", ["truco", "snake"])
def test_a_result_is_counted_before_it_is_shown(player, name):
    table, _file = start(player, name)
    counted = []
    table.watch(0, lambda view: view.result and counted.append(len([*newest_first(player.home)])))
    table.play(0, RESIGN)
    assert set(counted) == {1}


@pytest.mark.parametrize(("name", "move"), [("solitaire", "sw"), ("truco", "mazo")])
def test_a_move_in_a_game_that_another_window_took_reveals_nothing(player, name, move):
    table, file = start(player, name)
    views = []
    table.watch(0, views.append)
    Ownership.take(player.home, file)
    table.play(0, move)
    table.watch(0, views.append)
    assert len(views) == 1
    assert isinstance(player.autosave.trouble, TakenOver)
    assert read_record(file).moves == ()


def test_a_disk_that_hangs_is_waited_for_once_and_then_warned_of(player, disk, monkeypatch):
    table, file = start(player, "solitaire")
    warned = []
    table.watch(0, lambda view: warned.append(bool(player.disk_trouble)))
    disk.moving.clear()
    monkeypatch.setattr(autosave, "WAIT_SECONDS", 0.01)
    table.play(0, "sw")
    monkeypatch.setattr(autosave, "WAIT_SECONDS", 10**6)
    table.play(0, "sw")
    assert warned == [False, True, True]
    disk.moving.set()
    wait_for(lambda: not player.disk_trouble)
    assert read_record(file).moves == ("sw", "sw")


@pytest.mark.parametrize("ever_saved", [True, False])
def test_leaving_and_resuming_on_a_full_disk_rewinds_nothing(player, disk, ever_saved):
    if not ever_saved:
        disk.full.set()
    table, file = start(player, "solitaire")
    disk.full.set()
    table.play(0, "sw")
    writer = player.autosave
    player.leave_game()
    assert player.unfinished().find(None).record.moves == ("sw",)
    with pytest.raises(Refusal, match="No space"):
        player.delete(file)
    sit(player, player.take_over(file)).play(0, "sw")
    assert player.autosave is writer
    disk.full.clear()
    assert player.close()
    assert load_unfinished(player.home).find(None).record.moves == ("sw", "sw")


def test_a_game_that_ended_on_a_full_disk_is_not_offered_again(player, disk):
    table, _file = start(player, "solitaire")
    disk.full.set()
    table.play(0, RESIGN)
    player.leave_game()
    assert player.unfinished().saves == ()
    disk.full.clear()
    assert player.flush()
    assert len([*newest_first(player.home)]) == 1


def test_a_seed_is_stored_as_it_is_or_refused(player):
    game = Game(Record(game="snake", seed="a\N{NO-BREAK SPACE}b"))
    sit(player, Ownership(player.home, Save.new(player.home, game, seat_alone(game))))
    assert player.unfinished().find(None).game.view(0) == game.view(0)
    for seed in "\udcff", "x" * 201:
        with pytest.raises(Refusal, match="seed"):
            Record(game="snake", seed=seed)
