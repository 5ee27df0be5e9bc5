"""Exporting and importing finished games."""

import errno
import os
import shutil
import tracemalloc
from itertools import count
from pathlib import Path

import pytest

from tapete.client.player import Player
from tapete.core.refusal import Refusal
from tapete.saves import files, transfer
from tapete.saves.club.accounts import key_account
from tapete.saves.history.pages import newest_first
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.saves.transfer import export_games, import_games
from tests.proof.folder_contents import FOLDER
from tests.saves.finished_games import finish_alone, import_text

SHARED = Home(FOLDER / "server" / "players" / key_account(b"ana"))


@pytest.fixture
def target(tmp_path):
    return Home(tmp_path / "target")


def exported(home):
    return "".join(export_games(home))


def outcomes(home):
    return sorted((e.finished, e.game, e.won, e.score, e.moves) for e in newest_first(home))


@pytest.mark.parametrize("source", [Home(FOLDER), SHARED])
def test_every_game_arrives_once_however_the_file_was_saved(source, target):
    text, count = exported(source), len(outcomes(source))
    assert import_text(target, text) == (count, 0)
    assert import_text(target, text.replace("\n", "\r\n"), "utf-16") == (0, count)
    assert outcomes(target) == outcomes(source)


def test_a_game_that_comes_home_again_is_not_counted_twice(tmp_path, target):
    source = Home(tmp_path / "source")
    finish_alone(source, "1")
    import_text(target, exported(source))
    assert import_text(source, exported(target)) == (0, 1)


def test_an_import_stays_unranked_when_the_history_is_rebuilt(target):
    import_text(target, 'game = "solitaire"\nseed = "1"\nmoves = ["resign"]')
    shutil.rmtree(target.path / "history")
    load_statistics(target)
    assert [entry.ranked for entry in newest_first(target)] == [False]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("[", "not valid TOML"),
        ('game = "truco"', "only a finished game"),
        (exported(SHARED) + '[[games]]\nrecord = { game = "chess" }', "game 2: "),
        (exported(SHARED).replace("2026-", "9999-"), "its date"),
        (exported(SHARED).replace("1v1-15", "x" * 20_000), "its result"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_the_cause_and_adds_nothing(target, text, cause):
    with pytest.raises(Refusal, match=cause):
        import_text(target, text)
    assert not outcomes(target)


def test_an_import_that_has_no_room_adds_nothing(target):
    with pytest.raises(Refusal, match="room for only"):
        import_text(target, exported(Home(FOLDER)), room=transfer.BLOCK_BYTES)
    assert not outcomes(target)


def test_an_export_past_the_limit_on_a_file_comes_back_a_game_at_a_time(target, tmp_path):
    padding = f"# {'.' * 200_000}\n"
    game = '[[games]]\nrecord = {{game = "solitaire", seed = "{}", moves = ["resign"]}}\n'
    export = tmp_path / "export.toml"
    export.write_text("".join(game.format(seed) + padding for seed in range(45)))
    assert export.stat().st_size > files.MAX_BYTES
    import_text(Home(tmp_path / "warm"), game.format(0))
    tracemalloc.start()
    with export.open("rb") as file:
        assert import_games(target, file) == (45, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < files.MAX_BYTES / 2


@pytest.mark.parametrize("failing", [(os, "fsync"), (Path, "replace"), (Path, "rename")])
def test_wherever_the_disk_fails_an_import_adds_all_or_nothing(tmp_path, monkeypatch, failing):
    source, real = Home(tmp_path / "source"), getattr(*failing)
    for seed in "123":
        finish_alone(source, seed)

    def fail_after(successes):
        calls = count()

        def call(*arguments):
            if next(calls) >= successes:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        return call

    for successes in count():
        target = Home(tmp_path / str(successes))
        finish_alone(target, "own")
        with monkeypatch.context() as patch:
            patch.setattr(*failing, fail_after(successes))
            try:
                expected = 1 + import_text(target, exported(source))[0]
            except OSError:
                expected = 1
        assert load_statistics(target)["solitaire"].played == expected
        assert len(target.files("finished", "*/*.toml")) == expected
        if expected == 4:
            break
    assert successes


def test_an_imported_shared_game_has_no_replay(target):
    import_text(target, exported(SHARED))
    [entry] = newest_first(target)
    with pytest.raises(Refusal, match="only its result"):
        Player(target).replay(entry)
