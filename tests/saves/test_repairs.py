"""A data folder that a sync program or a failing disk has been at."""

import shutil
from pathlib import Path

import pytest

from tapete.cli import main
from tapete.core.engine import RESIGN
from tapete.core.table import TakenOver
from tapete.saves.files import read_record
from tapete.saves.games.ownership import Ownership, delete_save
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history import pages as history
from tapete.saves.history import repair as history_repair
from tapete.saves.history.pages import newest_first, page_file, write_page
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.saves.repairs import take_repairs
from tests.games import played
from tests.results import finish_game, result
from tests.saves.test_saving import move, saved

CONFLICTS = [" (Ana's conflicted copy 2026-01-02)", ".sync-conflict-20260102-101010-ABCDEFG"]


@pytest.fixture
def here():
    return Home.find()


@pytest.fixture
def results(here, monkeypatch):
    """Eight finished games on three pages, already counted. Their results, newest first."""
    for module in history, history_repair:
        monkeypatch.setattr(module, "PAGE_SIZE", 3)
    for _ in range(4):
        finish_game(here, played("solitaire", (), "sw", RESIGN))
        finish_game(here, played("truco", (), "1 resign"))
    load_statistics(here)
    return list(newest_first(here))


def copy_of(file, mark=CONFLICTS[0]):
    return Path(shutil.copy(file, file.with_stem(file.stem + mark)))


def told(here):
    return " | ".join(map(str, take_repairs(here)))


def count(here):
    return sum(totals.played for totals in load_statistics(here).games.values())


@pytest.mark.parametrize("mark", CONFLICTS)
@pytest.mark.parametrize("further", ["the usual file", "the copy"])
def test_copies_of_a_save_are_one_game_and_the_further_wins(here, mark, further):
    ownership = saved(here)
    file, copy = ownership.save.file, copy_of(ownership.save.file, mark)
    move(Ownership.take(here, copy) if further == "the copy" else ownership, "sw")
    [save] = load_unfinished(here).saves
    assert (save.file, save.record.moves) == (file, ("sw", "sw"))
    [aside] = here.files("set-aside/saves")
    assert read_record(aside).moves == ("sw",)
    assert aside.name in told(here)
    assert told(here) == ""
    delete_save(here, load_unfinished(here).find(save.id).file)
    assert count(here) == 1


def test_a_window_playing_the_older_copy_cannot_overwrite_the_further(here):
    ownership = saved(here)
    move(Ownership.take(here, copy_of(ownership.save.file)), "sw")
    load_unfinished(here)
    with pytest.raises(TakenOver):
        move(ownership, RESIGN)


def test_an_undo_is_progress(here):
    ownership = saved(here)
    copy_of(ownership.save.file)
    ownership.save.game.undo()
    ownership.write(ownership.snapshot())
    assert load_unfinished(here).find(None).record.redo == ("sw",)


def test_a_copy_of_a_finished_game_is_set_aside_and_never_ends_a_second_way(here):
    ownership = saved(here)
    copy_of(ownership.save.file, CONFLICTS[1])
    other = Ownership.take(here, copy_of(ownership.save.file))
    move(ownership, RESIGN)
    with pytest.raises(TakenOver):
        move(other, "sw")
    assert load_unfinished(here).saves == ()
    assert len(here.files("set-aside/saves")) == 2
    assert count(here) == 1


HARMS = {
    "emptied": lambda file: file.write_bytes(b""),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "garbled": lambda file: file.write_text("results = ["),
    "cut at a result": lambda file: file.write_text(file.read_text().rpartition("[[results]]")[0]),
    "deleted": Path.unlink,
}


@pytest.mark.parametrize("page", [1, 2, 3])
@pytest.mark.parametrize("harm", HARMS)
def test_a_harmed_page_is_rebuilt_as_it_was(here, results, harm, page):
    file = page_file(here, page)
    HARMS[harm](file)
    damaged = [file.read_bytes()] if harm in ("emptied", "zeroed", "garbled") else []
    assert count(here) == 8
    assert list(newest_first(here)) == results
    assert [one.read_bytes() for one in here.files("set-aside/history")] == damaged
    assert "rebuilt" in told(here)


def test_the_whole_history_is_rebuilt(here, results):
    shutil.rmtree(here.path / "history")
    assert count(here) == 8
    assert list(newest_first(here)) == results


@pytest.mark.parametrize("harm", ["emptied", "deleted"])
def test_a_game_that_ends_before_the_repair_overwrites_nothing(here, results, harm):
    HARMS[harm](page_file(here, 3))
    finish_game(here, played("solitaire", (), RESIGN))
    assert count(here) == 9
    assert list(newest_first(here))[1:] == results


@pytest.mark.parametrize("mark", CONFLICTS)
def test_copies_of_a_page_are_merged_by_id(here, results, mark):
    from_elsewhere = result()
    write_page(here, 3, [results[1], from_elsewhere])
    copy_of(page_file(here, 3), mark)
    write_page(here, 3, [results[1], results[0]])
    assert count(here) == 9
    assert list(newest_first(here)) == [from_elsewhere, *results]
    assert "merged" in told(here)


def test_a_result_on_two_pages_counts_once(here, results):
    write_page(here, 4, results[:1])
    assert count(here) == 8


def test_a_page_from_a_newer_release_is_named_and_left_alone(here, results):
    page_file(here, 1).write_text("format = 9")
    [damaged] = load_statistics(here).damaged
    assert "newer Tapete" in str(damaged.cause)
    assert page_file(here, 1).read_text() == "format = 9"


@pytest.mark.parametrize("flags", [[], ["--history", "--json"]])
def test_stats_names_a_damaged_older_page(here, results, capsys, flags):
    HARMS["garbled"](page_file(here, 1))
    assert main(["stats", *flags]) == 0
    assert "set-aside/history/000001.toml" in capsys.readouterr().err


def test_stored_notes_of_repairs_are_read(here):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "repairs", here.path)
    assert told(here).endswith("finished games: 12")
