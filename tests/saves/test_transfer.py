"""Exporting and importing finished games."""

import shutil

import pytest

from tapete.core.refusal import Refusal
from tapete.saves import transfer
from tapete.saves.club.accounts import key_account
from tapete.saves.history.pages import newest_first
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.saves.transfer import export_games, import_games
from tests.proof.folder_contents import FOLDER
from tests.saves.finished_games import finish_alone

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
    assert import_games(target, text.encode()) == (count, 0)
    assert import_games(target, text.replace("\n", "\r\n").encode("utf-16")) == (0, count)
    assert outcomes(target) == outcomes(source)


def test_a_game_that_comes_home_again_is_not_counted_twice(tmp_path, target):
    source = Home(tmp_path / "source")
    finish_alone(source, "1")
    import_games(target, exported(source).encode())
    assert import_games(source, exported(target).encode()) == (0, 1)


def test_an_import_stays_unranked_when_the_history_is_rebuilt(target):
    import_games(target, b'game = "solitaire"\nseed = "1"\nmoves = ["resign"]')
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
        (exported(SHARED).replace("1v1-15", "x" * 5000), "its result"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_the_cause_and_adds_nothing(target, text, cause):
    with pytest.raises(Refusal, match=cause):
        import_games(target, text.encode())
    assert not outcomes(target)


def test_imports_have_a_limit_in_all(target, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_IMPORTED_BYTES", transfer.LEAST_BYTES)
    import_games(target, exported(SHARED).encode())
    with pytest.raises(Refusal, match="in all"):
        import_games(target, b'game = "solitaire"\nmoves = ["resign"]')
