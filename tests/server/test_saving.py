"""At a shared table, a move is on disk before anyone is shown it."""

import asyncio
import time
from threading import Event

import pytest

from tapete.saves.club.tables import StoredTable
from tapete.server import disk_writer
from tapete.server.tables import shared_table
from tests.server.people import seat, serving, until


@pytest.fixture
def disk(monkeypatch):
    """Writing a table waits for as long as this is clear."""
    store, moving = shared_table.store_table, Event()
    monkeypatch.setattr(shared_table, "store_table", lambda *what: moving.wait(60) and store(*what))
    moving.set()
    yield moving
    moving.set()


async def test_nothing_of_a_move_is_sent_until_it_is_stored(folder, disk, monkeypatch):
    monkeypatch.setattr(disk_writer, "PATIENCE", 60)
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"])
        await beto.settled()
        views = ana.view, beto.view
        disk.clear()
        ana.play("mazo")  # which deals the next hand
        await until(lambda: table.game.record().moves)
        await asyncio.sleep(0.1)
        assert (ana.view, beto.view) == views
        disk.set()
        await until(lambda: beto.view != views[1])
        assert StoredTable.read(folder.files("tables")[0]).record.moves == ("0 mazo",)


async def test_a_slow_disk_is_waited_for_briefly_and_then_warned_of(folder, disk, monkeypatch):
    async with serving(folder) as lobby:
        _table, (ana, beto) = await seat(lobby, ["ana", "beto"])
        monkeypatch.setattr(disk_writer, "PATIENCE", 0.05)
        disk.clear()
        ana.play("truco")
        await until(lambda: "quiero" in beto.view.legal and beto.table.state.unsaved)
        assert not await lobby.saved(ana.account)
        disk.set()
        await until(lambda: not beto.table.state.unsaved)


async def test_a_write_that_ends_as_patience_runs_out_leaves_no_warning(monkeypatch):
    monkeypatch.setattr(disk_writer, "PATIENCE", 0.01)
    writer, may_end = disk_writer.DiskWriter(lambda key: None), Event()
    writer.write("table", may_end.wait)
    waiting = asyncio.create_task(writer.saved("table"))
    await asyncio.sleep(0)
    may_end.set()
    time.sleep(0.1)  # a busy loop, which then finds both the write and the wait over
    await waiting
    await writer.close()
    assert not writer.unsaved
