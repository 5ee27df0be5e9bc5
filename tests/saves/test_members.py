"""Accounts in a server's folder: upgrading a released one, and merging two."""

import shutil
from pathlib import Path

import pytest

from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.members import INVITED, load_members, store_members
from tapete.saves.club.merge import finish_merges, merge_accounts
from tapete.saves.club.ratings import load_ratings
from tapete.saves.club.upgrade import upgrade
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history.pages import newest_first
from tapete.saves.history.totals import load_statistics
from tapete.saves.transfer import export_games, import_games
from tapete.server.tables.replays import recall
from tests.proof.folder_contents import FOLDER, server
from tests.saves.finished_games import finish_alone, leave_unfinished

ANA, BETO, CARO, PHONE = (key_account(name) for name in (b"ana", b"beto", b"caro", b"phone"))


@pytest.fixture
def released(tmp_path):
    return ServerFolder(Path(shutil.copytree(FOLDER / "server", tmp_path / "server")))


def test_the_stored_sample_opens():
    members = load_members(ServerFolder(FOLDER.parent / "members" / "server"))
    assert (members.keys_of(ANA), members.keys_of(PHONE)) == ([ANA, PHONE], [])
    assert (members.banned, members.muted, members.key(CARO).sponsor) == ([BETO], [CARO], INVITED)
    assert (list(members.recovery), len(members.invitations)) == ([ANA], 1)


def test_an_upgrade_loses_nothing_and_a_rename_no_longer_splits_head_to_head(released):
    expected = server(released)
    (result,) = expected["players"]["ana"]["history"].values()
    result["rivals"] = {"beto": BETO}
    (result,) = expected["players"]["beto"]["history"].values()
    result["rivals"] = {"ana": ANA}
    upgrade(released)
    assert server(released) == expected
    released.rename(BETO, "Roberto")
    assert load_statistics(released.home_of(ANA))["truco"].people.played == {"Roberto": 1}


def test_a_merge_brings_results_saves_ratings_and_replays_and_is_safe_to_repeat(released):
    upgrade(released)
    rating = load_ratings(released).games["truco"][BETO]
    (shared,) = newest_first(released.home_of(BETO))
    unfinished = leave_unfinished(released.home_of(BETO), "1")
    home = released.home_of(CARO)
    own = finish_alone(home, "2")
    released.register(CARO, "caro")
    members = load_members(released)
    members.merge(BETO, CARO)
    store_members(released, members)
    finish_merges(released, members)
    shutil.move(released.path / "merged" / BETO, released.home_of(BETO).path)  # as after a crash
    finish_merges(released, members)

    assert sorted(entry.id for entry in newest_first(home)) == sorted([own, shared.id])
    assert [save.id for save in load_unfinished(home).saves] == [unfinished]
    assert load_ratings(released).games["truco"][CARO] == rating
    assert recall(released, shared.id, CARO).game == "truco"
    assert sorted(released.nicknames().values()) == ["ana", "caro"]
    assert load_statistics(released.home_of(ANA))["truco"].people.played == {"caro": 1}


def test_a_game_that_one_account_imported_from_the_other_is_merged_as_one(released):
    finish_alone(released.home_of(PHONE), "1")
    import_games(released.home_of(CARO), "".join(export_games(released.home_of(PHONE))).encode())
    merge_accounts(released, PHONE, CARO)
    assert load_statistics(released.home_of(CARO))["solitaire"].played == 1
