"""Linking, removing and recovering keys, through OpenSSH."""

import json
import time

from tapete.saves.club.members_file import load_members
from tests.host import Host
from tests.saves.finished_games import finish_alone, leave_unfinished
from tests.server.people import until
from tests.terminal import ENTER


def link_code(host, name):
    return json.loads(host.run(name, "link", "--json").stdout)["code"]


def played(host, name):
    return json.loads(host.run(name, "stats", "--json").stdout)["solitaire"]["played"]


def keys(host, name):
    return {key["fingerprint"] for key in json.loads(host.run(name, "keys", "--json").stdout)}


def test_a_code_adds_one_key_with_its_games_and_works_once(host):
    finish_alone(host.home("ana"), "1")
    finish_alone(host.home("phone"), "2")
    phone = host.ssh("phone")
    phone.sees("Playing as phone")
    code = link_code(host, "ana")
    linked = host.run("phone", "link", code.lower().replace("-", " "), "--yes")
    assert (linked.returncode, linked.stdout) == (0, "This key now plays as ana.\n")
    phone.sees("now in your account")
    assert played(host, "phone") == 2
    assert "phone" not in host.room.nicknames().values()
    late = host.run("late", "link", code)
    assert (late.returncode, late.stderr) == (1, "That code is wrong, used or too old.\n")
    assert keys(host, "ana") == {host.fingerprint("ana"), host.fingerprint("phone")}


def test_a_removed_key_is_disconnected_and_starts_afresh_even_if_it_was_the_first(host):
    finish_alone(host.home("beto"), "1")
    assert host.run("desk", "link", link_code(host, "beto")).returncode == 0
    lost = host.ssh("beto")
    lost.sees("Playing as beto")
    its_code = link_code(host, "beto")
    assert "using that device" in host.run("desk", "unlink", host.fingerprint("desk")).stderr
    assert host.run("desk", "unlink", host.fingerprint("beto")[7:15]).returncode == 0
    lost.sees("This device was removed")
    assert host.run("beto", "link", its_code).returncode == 1
    assert (played(host, "beto"), played(host, "desk")) == (0, 1)
    assert keys(host, "beto") == {host.fingerprint("beto")}


def test_a_recovery_code_replaces_the_lost_keys_once_and_is_stored_hashed(host):
    finish_alone(host.home("caro"), "1")
    code = json.loads(host.run("caro", "recovery", "--json").stdout)["code"]
    stored = (host.room.path / "members.toml").read_text() + host.log
    assert load_members(host.room).has_recovery_code(host.account("caro"))
    assert code not in stored
    assert code.replace("-", "") not in stored
    assert "plays as caro" in host.run("bought", "link", code).stdout
    assert keys(host, "bought") == {host.fingerprint("bought")}
    assert (played(host, "bought"), played(host, "caro")) == (1, 0)
    assert host.run("caro", "link", code).returncode == 1


def test_a_lost_phones_recovery_code_and_the_keys_that_it_let_in_go_with_it(host):
    host.run("lost", "link", link_code(host, "julia"))
    assert "A device was added" in host.run("julia", "keys").stderr
    assert host.run("julia", "who").stderr == ""
    code = json.loads(host.run("lost", "recovery", "--json").stdout)["code"]
    host.run("finder", "link", link_code(host, "lost"))
    host.run("lost", "keys")
    julia = host.ssh("julia", size=(160, 40))
    julia.sees("A recovery code was made for your account")
    unlinked = host.run("julia", "unlink", host.fingerprint("lost"))
    assert "Your recovery code no longer works" in unlinked.stderr
    for name in ("lost", "finder"):
        refused = host.run(name, "link", code)
        assert (refused.returncode, "was removed from its account" in refused.stderr) == (1, True)
    assert keys(host, "julia") == {host.fingerprint("julia")}


def test_a_code_takes_nobodys_games_without_asking(host):
    leave_unfinished(host.home("karen"), "1")
    code = link_code(host, "leo")
    asked = host.run("karen", "link", code, stdin=b"yes\n")
    assert asked.returncode == 1
    assert ("account of leo" in asked.stderr, "add --yes" in asked.stderr) == (True, True)
    for typed, status in [(ENTER, 1), ("yes\x03", 1), (f"n\x7fyes{ENTER}", 0)]:
        assert keys(host, "leo") == {host.fingerprint("leo")}
        karen = host.ssh("karen", "link", code)
        karen.sees("type yes")
        karen.send(typed)
        assert karen.exit_status() == status
    assert host.home("leo").files("saves")


def test_a_guest_has_no_account_to_link(host):
    code = link_code(host, "dani")
    for words in (["link"], ["recovery"], ["import"]):
        assert "A guest has no account" in host.run(None, *words).stderr
    assert "You need an SSH key" in host.run(None, "link", code).stderr
    assert host.run("tablet", "link", code).returncode == 0


def test_a_key_with_a_seat_at_a_table_is_not_linked(host):
    gabi = host.ssh("gabi", "lobby")
    host.open_table(gabi)
    code = link_code(host, "hugo")
    assert "have a seat at a table" in host.run("gabi", "link", code).stderr


async def test_an_old_code_gets_nothing_and_nor_does_a_good_one_after_many_guesses(serve):
    host = serve("--link-seconds", 1)
    old, made = link_code(host, "ana"), time.monotonic()
    good = json.loads(host.run("ana", "recovery", "--json").stdout)["code"]
    await until(lambda: time.monotonic() > made + 1)
    for number, code in enumerate([old, *(f"BBBB-BBB{digit}" for digit in range(9))]):
        async with host.connect(f"guesser{number}") as connection:
            answer = await connection.run(f"link {code}")
            assert (answer.exit_status, b"wrong, used or too old" in answer.stderr) == (1, True)
    assert "Too many wrong codes" in host.run("another", "link", good).stderr
    assert keys(host, "ana") == {host.fingerprint("ana")}


def test_a_listed_key_is_one_account_for_good_even_if_it_was_linked_in_public(serve):
    host = serve()
    host.run("mobile", "link", link_code(host, "ines"))
    host.restart("--authorized-keys", host.key("ines").with_suffix(".pub"))
    assert host.run("mobile", "unlink", host.fingerprint("ines")).returncode == 0
    assert "Permission denied" in host.run("ines", "who").stderr
    host.logs("was removed from its line's account")
    assert host.run("ines", "link", link_code(host, "mobile"), login="new").returncode == 0
    assert keys(host, "ines") == {host.fingerprint("ines"), host.fingerprint("mobile")}


def test_a_linked_key_stays_in_a_private_club_as_long_as_its_accounts_line(serve, tmp_path):
    listed = tmp_path / "friends.txt"
    listed.write_text(Host(tmp_path).key("ana").with_suffix(".pub").read_text())
    host = serve("--authorized-keys", listed)
    assert "Permission denied" in host.run("phone", "who").stderr
    both = ["-T", "-i", host.key("work")]
    assert host.run("ana", "who", flags=both).returncode == 0
    code = link_code(host, "ana")
    assert host.run("ana", "who", flags=both).returncode == 0
    assert "private" in host.run("phone", "who").stderr
    assert host.run("phone", "link", code).returncode == 0
    phone = host.ssh("phone")
    phone.sees("Playing as ana")
    listed.write_text(host.key("beto").with_suffix(".pub").read_text())
    phone.sees("This server is private")
    assert "Permission denied" in host.run("phone", "who").stderr
