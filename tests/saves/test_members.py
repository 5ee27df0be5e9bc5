"""Accounts in a server's folder: upgrading a released one, and merging two."""

import shutil
from pathlib import Path

import pytest

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.members import Members
from tapete.saves.club.members_file import load_members, store_members
from tapete.saves.club.merge import finish_merges, merge_accounts
from tapete.saves.club.ratings import load_ratings
from tapete.saves.club.upgrade import upgrade
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history.pages import newest_first
from tapete.saves.history.totals import load_statistics
from tapete.saves.transfer import export_games
from tapete.server.member_store import MemberStore
from tapete.server.tables.replays import recall
from tests.proof.folder_contents import FOLDER, server
from tests.saves.finished_games import finish_alone, import_text, leave_unfinished

ANA, BETO, CARO, PHONE = (key_account(name) for name in (b"ana", b"beto", b"caro", b"phone"))


@pytest.fixture
def released(tmp_path):
    return ServerFolder(Path(shutil.copytree(FOLDER / "server", tmp_path / "server")))


@pytest.mark.parametrize("sample", ["members", "devices"])
def test_the_stored_samples_open_and_are_stored_again_whole(sample, tmp_path):
    members = load_members(ServerFolder(FOLDER.parent / sample / "server"))
    assert (members.devices_of(ANA), members.devices_of(PHONE)) == ([ANA, PHONE], [])
    assert (members.banned, members.muted, members.private) == ([BETO], [CARO], True)
    assert (members.is_invited(CARO), members.is_invited(ANA)) == (True, False)
    assert (members.has_recovery_code(ANA), members.current(PHONE)) == (True, ANA)
    assert sum(not invitation.account for invitation in members.invitations.values()) == 1
    store_members(ServerFolder(tmp_path), members)
    assert load_members(ServerFolder(tmp_path)) == members


def test_an_emptied_file_is_refused_and_not_taken_for_a_public_club(tmp_path):
    (tmp_path / "members.toml").touch()
    with pytest.raises(Refusal, match=r"members\.toml: “private” is missing"):
        load_members(ServerFolder(tmp_path))


def sponsored(tmp_path, keys, more=""):
    """A members.toml in the first layout. Each key has its account and its sponsor."""
    lines = (f'{key} = {{account = "{a}", sponsor = "{s}"}}' for key, (a, s) in keys.items())
    (tmp_path / "members.toml").write_text("\n".join(["[keys]", *lines, more]))
    return load_members(ServerFolder(tmp_path))


def test_a_line_that_sponsored_several_accounts_stays_with_its_first(tmp_path):
    members = sponsored(tmp_path, {CARO: (BETO, ANA), ANA: (BETO, ""), PHONE: (ANA, ANA)})
    assert (members.holder(ANA), members.private) == (ANA, False)


def test_a_recovery_code_of_unknown_maker_goes_with_any_device_that_is_removed(tmp_path):
    recovery = f'[recovery]\n{ANA} = {{hash = "1", sponsor = "{ANA}"}}'
    members = sponsored(tmp_path, {PHONE: (ANA, ANA), CARO: (ANA, ANA)}, recovery)
    assert members.removed_with(ANA, by=PHONE) == [ANA, CARO]
    members.remove_device(CARO, by=ANA)
    assert not members.has_recovery_code(ANA)


def link(members, maker, device):
    members.add_code("hash", "link", maker)
    members.use_code("hash", device)


def test_a_device_cannot_shed_the_one_that_let_it_in_by_removing_the_one_between():
    members = Members()
    for maker, device in [(ANA, PHONE), (PHONE, BETO), (BETO, CARO)]:
        link(members, maker, device)
    members.remove_device(BETO, by=CARO)
    assert members.remove_device(PHONE, by=ANA) == [PHONE, CARO]


def test_no_flood_of_changes_hides_one_from_another_device():
    members = Members()
    link(members, ANA, PHONE)
    for number in range(30):
        members.add_code(str(number), "recovery", PHONE)
    assert members.device(ANA).unread == ["device_added", "recovery_made", "recovery_replaced"]
    assert members.device(PHONE).unread == []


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
    link(members, CARO, BETO)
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
    import_text(released.home_of(CARO), "".join(export_games(released.home_of(PHONE))))
    merge_accounts(released, PHONE, CARO)
    assert load_statistics(released.home_of(CARO))["solitaire"].played == 1


@pytest.mark.parametrize(("host_key", "banned"), [("same", [BETO]), ("another club's", [])])
async def test_a_restore_keeps_the_later_bans_of_its_own_club(released, tmp_path, host_key, banned):
    (released.path / "host_key").write_text("same")
    backup = shutil.copytree(released.path, tmp_path / "backup")
    async with MemberStore(released).changing() as members:
        members.banned.append(BETO)
    shutil.rmtree(released.path)
    backup.rename(released.path)
    (released.path / "host_key").write_text(host_key)
    assert MemberStore(released).members.banned == load_members(released).banned == banned
