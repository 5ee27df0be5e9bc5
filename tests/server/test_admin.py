"""`tapete admin`, against a real server with real clients."""

import json
import shutil
import stat
import tarfile

from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.members_file import load_members
from tapete.saves.club.tables import load_tables
from tapete.server.admin.protocol import Request, ask
from tests.host import Host
from tests.machine import tapete
from tests.saves.finished_games import finish_alone
from tests.terminal import ENTER, wait_for


def test_who_rename_say_mute_and_kick(host):
    ana = host.ssh("ana", "lobby")
    ana.sees("Who is on")
    wait_for(lambda: "ana" in host.admin("who").stdout)
    listed = json.loads(host.admin("who", "--json").stdout)
    keys = [person["keys"] for person in listed if person["name"] == "ana"]
    assert keys == [[host.fingerprint("ana")]]
    assert host.admin("rename", "ANA", "Anita").stdout == "Renamed ana to Anita.\n"
    ana.sees("The host has renamed you Anita.")
    assert any(line.startswith("Anita") for line in host.admin("who").stdout.splitlines())
    host.admin("say", "Pizza [b]at\x1b", "nine")
    ana.sees("Pizza [b]at? nine")
    host.admin("mute", "anita")
    ana.send(f"\t\thello{ENTER}")
    ana.sees("The host has muted you")
    assert "muted" in host.admin("players").stdout
    host.admin("unmute", "anita")
    ana.send(f"again{ENTER}")
    ana.sees("Anita: again")
    assert host.admin("kick", "anita").returncode == 0
    ana.sees("The host has disconnected you")
    assert host.run("ana", "who").returncode == 0


def test_a_mistake_gets_a_reason(host, tmp_path):
    for words, reason in [
        (["ban", "nobody"], "Nobody here is called nobody"),
        (["invite"], "public"),
        (["backup", tmp_path / "missing" / "club.tar.gz"], "No such file"),
    ]:
        answer = host.admin(*words)
        assert (answer.returncode, reason in answer.stderr) == (1, True)
    assert "no server is running" in tapete("admin", "who").stderr


def test_an_action_that_would_change_nothing_is_refused(host):
    host.room.register(host.account("gala"), "gala")
    for action, text, refusal in [
        ("unmute", "", "Gala is not muted"),
        ("mute", "", None),
        ("mute", "", "Gala is already muted"),
        ("unmute", "", None),
        ("ban", "", None),
        ("ban", "", "Gala is already banned"),
        ("unban", "", None),
        ("rename", "gala", "That is already their name"),
        ("rename", "Gala", None),
    ]:
        reply = ask(host.room.path, Request(action, "gala", text, "en"))
        assert (reply.text if reply.refused else None) == (refusal and f"{refusal}.")


def test_only_the_hosts_user_can_open_the_socket(host):
    socket = host.room.path / ".run" / "admin"
    assert [stat.S_IMODE(path.stat().st_mode) for path in (socket, socket.parent)] == [0o600, 0o700]


def test_a_ban_ends_every_key_of_an_account_at_once_and_outlasts_a_restart(serve):
    host = serve("--name", "Los Amigos", "--welcome", "Fridays at [b]nine")
    code = json.loads(host.run("beto", "link", "--json").stdout)["code"]
    host.run("phone", "link", code)
    recovery = json.loads(host.run("beto", "recovery", "--json").stdout)["code"]
    phone = host.ssh("phone")
    phone.sees("Fridays at [b]nine")
    phone.send(ENTER)
    phone.sees("Los Amigos · Playing as beto")
    finish_alone(host.home("beto"), "1")
    assert "beto" in host.run("beto", "leaderboard").stdout
    host.admin("ban", "beto")
    assert "beto" not in host.run("ana", "leaderboard").stdout
    phone.sees("The host has banned you")
    host.process.terminate()
    host.process.wait()
    host.start()
    host.ssh("beto").sees("The host has banned you")
    for answer in (host.run("phone", "stats"), host.run("fresh", "link", recovery)):
        assert (answer.returncode, answer.stdout, "banned" in answer.stderr) == (1, "", True)
    assert "beto" not in host.run("ana", "leaderboard").stdout
    host.admin("unban", "beto")
    assert "not banned" in host.admin("unban", "beto").stderr
    assert "beto" in host.run("ana", "leaderboard").stdout
    phone = host.ssh("phone")
    phone.sees("Playing as beto")
    host.process.terminate()
    phone.sees("The server stops in")
    phone.sees("Your games are saved")


def test_an_invitation_lets_one_new_key_into_a_private_club(serve, tmp_path):
    host = serve("--authorized-keys", Host(tmp_path).key("ana").with_suffix(".pub"))
    invitation = json.loads(host.admin("invite", "--json").stdout)
    code = invitation["code"]
    assert invitation["command"] == f"ssh -p {host.port} new@localhost link {code}"
    assert "private" in host.run("caro", "who", login="new").stderr
    assert host.run("caro", "link", code, login="new").returncode == 0
    assert host.run("caro", "who").returncode == 0
    assert host.run("dani", "link", code, login="new").returncode == 1
    assert "Permission denied" in host.run("dani", "who").stderr


def test_invitations_have_names_and_a_newcomer_is_helped_to_a_key_and_asked_their_name(serve):
    host = serve("--private", "--web", 0)
    codes = [
        json.loads(host.admin("invite", *who, "--json").stdout)["code"]
        for who in (["Tía", "Eli"], ["Fede"])
    ]
    assert "has an invitation" in host.admin("invite", "fede").stderr
    assert host.admin("revoke", "fede").returncode == 0
    assert "wrong, used" in host.run("fede", "link", codes[1], login="new").stderr
    advice = host.run(None, "link", codes[0], login="new").stderr
    assert "ssh-keygen" in advice
    assert f"/#code={codes[0]}" in advice
    for done in (host.run(None, words, login="new") for words in ("who", "plain")):
        assert "private" in done.stdout + done.stderr
    assert host.run("eli", "link", codes[0], login="new").returncode == 0
    eli = host.ssh("eli", login="new", new=True)
    eli.sees("What shall the others call you?")
    eli.send("new\r")
    eli.sees("how every newcomer logs in")
    eli.send("\x15Elisa\r")
    eli.sees("Playing as Elisa")
    assert host.admin("invitations").stdout.split() == ["Tía", "Eli", "used", "by", "Elisa"]
    assert "Elisa has used it" in host.admin("revoke", "tía", "eli").stderr


def test_an_invited_member_who_never_played_can_be_banned(serve):
    host = serve("--private")
    host.run("caro", "link", json.loads(host.admin("invite", "--json").stdout)["code"], login="new")
    [member] = json.loads(host.admin("players", "--json").stdout)
    assert member["keys"] == [host.fingerprint("caro")]
    assert host.admin("ban", member["name"]).returncode == 0
    assert "banned" in host.run("caro", "who").stderr


def test_the_host_gives_back_an_account_that_a_lost_phone_took(host):
    def code_from(name, command):
        return json.loads(host.run(name, command, "--json").stdout)["code"]

    finish_alone(host.home("olga"), "1")
    host.run("stolen", "link", code_from("olga", "link"))
    host.run("stolen", "unlink", host.fingerprint("olga"))
    hosts_code = json.loads(host.admin("recover", "olga", "--json").stdout)["code"]
    thiefs_code = code_from("stolen", "recovery")
    assert "plays as olga" in host.run("olga", "link", hosts_code).stdout
    assert host.run("stolen", "link", thiefs_code).returncode == 1
    stats = (json.loads(host.run(name, "stats", "--json").stdout) for name in ("olga", "stolen"))
    assert [figures["solitaire"]["played"] for figures in stats] == [1, 0]


def test_a_club_stays_private_with_invitations_alone_until_it_is_made_public(serve):
    host = serve("--private")
    code = json.loads(host.admin("invite", "--json").stdout)["code"]
    assert host.run("caro", "link", code, login="new").returncode == 0
    host.restart()
    assert [host.run(name, "who").returncode for name in ("caro", "dani", None)] == [0, 255, 255]
    host.restart("--public")
    assert host.run("dani", "who").returncode == 0
    assert not load_members(host.room).private


def test_a_backup_replaces_only_an_earlier_backup(host, tmp_path):
    friends, archive, backup = (tmp_path / name for name in ("friends.txt", "a.tgz", "club.tgz"))
    friends.write_text("ssh-ed25519 AAAA")
    with tarfile.open(archive, "w:gz") as other:
        other.add(friends, "server/friends.txt")
    for file in (friends, archive):
        before, answer = file.read_bytes(), host.admin("backup", file)
        assert (answer.returncode, "not an earlier backup" in answer.stderr) == (1, True)
        assert file.read_bytes() == before
    assert [host.admin("backup", backup).returncode for _ in range(2)] == [0, 0]


def test_a_backup_made_during_a_game_holds_the_game_and_the_servers_keys(host, tmp_path):
    eva = host.ssh("eva", "lobby")
    code = host.open_table(eva)
    host.ssh("fede", "join", code).sees("eva")
    wait_for(lambda: host.room.files("tables"))
    file = tmp_path / "club.tar.gz"
    assert host.admin("backup", file).returncode == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with tarfile.open(file) as archive:
        assert not [name for name in archive.getnames() if "/." in name]
    shutil.unpack_archive(file, tmp_path, filter="data")
    copy = ServerFolder(tmp_path / "server")
    ((table, _game),) = load_tables(copy)
    assert table.terms.code == code
    assert copy.nicknames() == host.room.nicknames()
    assert (copy.path / "host_key").read_bytes() == (host.room.path / "host_key").read_bytes()
    assert not list((host.room.path / ".run").glob("backup*"))
