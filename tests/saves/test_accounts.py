import pytest

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder, key_account

FIRST, SECOND = key_account(b"first"), key_account(b"second")


@pytest.fixture
def room(tmp_path):
    return ServerFolder(tmp_path)


def test_the_login_only_suggests_a_nickname_and_only_once(room):
    assert room.register(FIRST, "José") == "José"
    assert room.register(FIRST, "other") == "José"
    assert room.register(SECOND, "jose") == "jose2"


@pytest.mark.parametrize("login", ["../etc", "\x1b[2J", "", "a" * 99, "Guest-12"])
def test_a_login_that_is_no_name_gets_a_plain_one(room, login):
    assert room.register(FIRST, login) == "player"


def test_a_nickname_that_is_taken_or_only_looks_different_is_refused(room):
    room.register(FIRST, "Ana María")
    room.register(SECOND, "beto")
    with pytest.raises(Refusal, match="already called"):
        room.rename(SECOND, "ana_maria")
    assert room.rename(FIRST, "ana maria") == "ana maria"
    assert room.rename(SECOND, "美咲") == "美咲"
    assert room.nicknames() == {FIRST: "ana maria", SECOND: "美咲"}


def test_only_a_fingerprint_names_a_folder(room):
    with pytest.raises(Refusal):
        room.home_of("../host_key")


def test_someone_who_was_named_after_the_newcomers_login_is_asked_again(tmp_path):
    folder = ServerFolder(tmp_path)
    (tmp_path / "nicknames.toml").write_text(f'[nicknames]\n{FIRST} = "new"\n{SECOND} = "new2"')
    assert (folder.nickname(FIRST), folder.nickname(SECOND)) == (None, None)
    assert folder.register(FIRST, "new") == "player"
