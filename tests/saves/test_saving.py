import os
from itertools import count
from unittest.mock import Mock

import pytest

from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.table import TakenOver, seat_alone
from tapete.saves.games.autosave import Autosave, Stopwatch
from tapete.saves.games.ownership import Ownership, delete_save
from tapete.saves.games.unfinished import Save, load_unfinished, read_record
from tapete.saves.history import pages as history
from tapete.saves.history.finish import finished_file
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tests.games import played
from tests.saves.finished_games import leave_unfinished
from tests.terminal import wait_for


@pytest.fixture
def here():
    return Home.find()


def saved(here, game=None):
    game = game or played("solitaire", (), "sw")
    ownership = Ownership(here, Save.new(here, game, seat_alone(game)))
    ownership.write(ownership.snapshot())
    return ownership


def move(ownership, text):
    ownership.save.game.play(0, text)
    ownership.write(ownership.snapshot())


def results(here):
    load_unfinished(here)
    return list(history.newest_first(here))


def test_a_saved_game_comes_back_with_its_undone_moves(here):
    game = played("solitaire", (), "sw", "sw")
    game.undo()
    saved(here, game)
    back = load_unfinished(here).find(None).game
    assert back.view(0) == game.view(0)
    back.redo()
    assert (back.record().moves, back.record().undos) == (("sw", "sw"), 1)


def test_the_latest_save_comes_first_and_any_is_found_by_the_start_of_its_id(here):
    first, second = saved(here), saved(here)
    unfinished = load_unfinished(here)
    assert unfinished.find(None).id == second.save.id
    assert unfinished.find(first.save.id[:8].upper()).id == first.save.id
    with pytest.raises(Refusal, match="no saved game “zz”"):
        unfinished.find("zz")


def test_the_newer_window_takes_over_and_the_older_cannot_overwrite_it(here):
    older = saved(here)
    newer = Ownership.take(here, older.save.file)
    with pytest.raises(TakenOver):
        move(older, "sw")
    with pytest.raises(TakenOver):
        move(older, "resign")
    assert read_record(older.save.file).moves == ("sw",)
    move(newer, "sw")
    assert results(here) == []


def test_an_older_window_cannot_bring_back_a_finished_game(here):
    older = saved(here)
    move(Ownership.take(here, older.save.file), "resign")
    with pytest.raises(TakenOver):
        move(older, "sw")
    assert load_unfinished(here).saves == ()


def test_a_finished_game_is_counted_and_its_record_kept(here):
    ownership = saved(here, played("truco", (), "0 envido"))
    move(ownership, "resign")
    [entry] = results(here)
    assert (entry.game, entry.won, entry.opponent) == ("truco", False, "normal")
    assert Game(read_record(finished_file(here, entry.id))).outcome.winner == 1
    assert load_unfinished(here).saves == ()


def test_deleting_a_save_is_a_loss_only_once_the_player_has_moved(here):
    delete_save(here, saved(here, played("truco", (), "1 envido", mano=1)).save.file)
    assert results(here) == []
    delete_save(here, saved(here, played("truco", (), "0 envido")).save.file)
    assert [entry.won for entry in results(here)] == [False]
    assert load_unfinished(here).saves == ()


def test_a_save_back_from_a_backup_is_not_counted_again(here):
    ownership = saved(here)
    backup = ownership.save.file.read_bytes()
    move(ownership, "resign")
    ownership.save.file.write_bytes(backup)
    move(Ownership.take(here, ownership.save.file), "resign")
    assert len(results(here)) == 1


def die_at(step, ownership):
    """Finish the game in a process that is cut off just before that change to the disk."""
    if pid := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == 9
    steps = count()

    def fatal(call):
        return lambda *given, **named: os._exit(9) if next(steps) == step else call(*given, **named)

    os.replace, os.unlink, os.fsync = fatal(os.replace), fatal(os.unlink), fatal(os.fsync)
    try:
        move(ownership, "resign")
    finally:
        os._exit(0)


def test_a_game_is_counted_exactly_once_wherever_a_crash_falls(here, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    for step in count():
        ownership = saved(here)
        died = die_at(step, ownership)
        move(saved(here), "resign")  # another window finishes a game before any recovery
        for save in load_unfinished(here).saves:  # it died before the last move was on disk
            move(Ownership.take(here, save.file), "resign")
        ids = [entry.id for entry in results(here)]
        assert len(ids) == len(set(ids)) == 2 * (step + 1)
        assert load_statistics(here)["solitaire"].played == len(ids)
        assert finished_file(here, ownership.save.id).exists()
        if not died:
            break
    assert step > 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "“game” is missing"),
        ('game = "truco"\nmoves = ["0 env', "not valid TOML"),
        ('format = 9\ngame = "truco"', "newer Tapete"),
        ('game = "truco"\nmoves = ["1 quiero"]', "move 1"),
        ('game = "truco"\nseats = [{}]', "2 seats"),
    ],
)
def test_a_damaged_save_is_named_left_alone_and_hides_no_other(here, text, cause):
    good = saved(here)
    bad = here.path / "saves" / "bad.toml"
    bad.write_text(text)
    unfinished = load_unfinished(here)
    assert [save.id for save in unfinished.saves] == [good.save.id]
    assert [damaged.file for damaged in unfinished.damaged] == [bad]
    assert cause in str(unfinished.damaged[0].cause)
    with pytest.raises(Refusal, match=cause):
        Ownership.take(here, bad)
    assert bad.read_text() == text


def test_a_damaged_page_of_history_is_left_alone_and_blocks_no_result(here):
    move(saved(here), "resign")
    history.page_file(here, 1).write_text("results = [")
    move(saved(here), "resign")
    assert history.page_file(here, 1).read_text() == "results = ["
    assert len(results(here)) == 1


def test_the_autosave_reports_a_failing_disk_and_catches_up_when_it_mends(here):
    here.path.write_text("a file where the folder should be")
    game, reports = played("solitaire", (), "sw"), []
    autosave = Autosave(Ownership(here, Save.new(here, game, seat_alone(game))), reports.append)
    autosave.keep()
    assert not autosave.flush()
    game.play(0, "resign")
    autosave.keep()
    autosave.release()
    here.path.unlink()
    wait_for(lambda: autosave.done)
    assert isinstance(reports[0], OSError)
    assert reports[1:] == [None]
    assert len(results(here)) == 1


def test_snake_is_timed_by_its_ticks_so_a_pause_adds_nothing(here):
    game = Game.new("snake", "7", {"speed": 2, "wrap": True})
    autosave = Autosave(saved(here, game), print)
    game.engine.run_to(10)
    autosave.keep()
    autosave.release()
    assert autosave.flush()
    assert read_record(autosave.ownership.save.file).seconds == 5


def test_the_autosave_notices_a_takeover_without_a_move(here):
    ownership, reports = saved(here), []
    Autosave(ownership, reports.append)
    Ownership.take(here, ownership.save.file)
    assert isinstance(wait_for(lambda: reports)[0], TakenOver)


def test_a_gap_between_moves_counts_as_two_minutes_at_most(monkeypatch):
    clock = [0]
    monkeypatch.setattr("tapete.saves.games.autosave.time", Mock(monotonic=lambda: clock[0]))
    stopwatch, readings = Stopwatch(), []
    for gap in 119, 121, 3600, 5:
        clock[0] += gap
        readings.append((stopwatch.seconds, stopwatch.lap()))
    assert readings == [(119, 119), (239, 239), (359, 359), (364, 364)]


def test_a_save_that_is_locked_by_another_window_is_not_deleted_and_says_why(home, monkeypatch):
    here = Home(home)
    file = home / "saves" / f"{leave_unfinished(here, '1')}.toml"
    monkeypatch.setattr("tapete.saves.home.LOCK_SECONDS", 0)
    with here.lock(), pytest.raises(Refusal, match="the data folder is busy"):
        delete_save(here, file)
    assert file.exists()
