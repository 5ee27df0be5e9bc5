"""Logging in and playing alone, over real SSH."""

import asyncio
import os
import signal
import socket
import stat
import subprocess

import asyncssh
import pytest

from tapete.saves.games.unfinished import load_unfinished
from tests.machine import alive, descendants, free_port, ssh_command, tapete
from tests.terminal import ENTER, QUIT, wait_for

LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def moves(host, name):
    return [len(save.record.moves) for save in load_unfinished(host.home(name)).saves]


def draw_two_cards(host, name):
    client = host.ssh(name)
    client.click("Solitaire")
    client.sees("New game")
    client.send(ENTER)
    client.sees("Esc Menu")
    client.send("  ")
    client.until(lambda: moves(host, name) == [2])
    return client


def go_on(host, name):
    client = host.ssh(name)
    client.sees("just now")
    client.send(ENTER)
    client.sees("Esc Menu")
    client.send(" ")
    client.until(lambda: moves(host, name) == [3])
    return client


def run_ssh(host, name, *arguments, flags=()):
    command = ssh_command(host.port, host.key(name), *arguments, flags=flags)
    return subprocess.run(command, capture_output=True, text=True, input="", timeout=30)


def test_two_keys_never_see_each_others_games_whatever_their_login(host):
    draw_two_cards(host, "ana")
    other = host.ssh("beto", login="ana")
    other.sees("Playing as ana2")
    assert "Continue" not in other.text
    assert moves(host, "beto") == []


def test_a_login_name_never_reaches_a_path_or_a_screen(host):
    client = host.ssh("carla", login="../../[b]x")
    client.sees("Playing as player")
    assert all(len(folder.name) == 64 for folder in (host.room.path / "players").iterdir())


def test_a_killed_client_resumes_at_the_same_move(host):
    draw_two_cards(host, "dario").process.kill()
    host.logs(f"leave 127.0.0.1 {host.fingerprint('dario')}")
    go_on(host, "dario")


def test_reconnecting_takes_the_game_from_a_connection_that_has_not_timed_out(serve):
    host = serve("--max-per-address", 1)
    dead = draw_two_cards(host, "ana")
    dead.process.send_signal(signal.SIGSTOP)
    go_on(host, "ana")


def test_a_guest_is_told_that_nothing_is_kept_and_nothing_is(host):
    guest = host.ssh(None)
    guest.sees("nothing is kept")
    assert "ssh-keygen" in guest.text
    assert list((host.room.path / "guests").iterdir())
    guest.send(QUIT)
    assert guest.exit_status() == 0
    wait_for(lambda: not list((host.room.path / "guests").iterdir()))


async def test_a_key_that_is_offered_but_not_proved_gets_nothing(host):
    await asyncio.to_thread(draw_two_cards, host, "elena")
    [borrowed] = asyncssh.load_keypairs([str(host.key("elena"))])
    borrowed.sign = asyncssh.load_keypairs([str(host.key("fede"))])[0].sign
    with pytest.raises(asyncssh.PermissionDenied):
        await host.connect("elena", client_keys=[borrowed], preferred_auth="publickey")
    async with host.connect("elena", client_keys=[borrowed], password="") as connection:
        app, screen = await connection.create_process(term_type="xterm", term_size=(80, 24)), b""
        while b"Settings" not in screen:
            screen += await app.stdout.read(1 << 16)
    assert b"nothing is kept" in screen
    assert b"Continue" not in screen


def test_a_private_server_has_no_guests_and_rereads_its_keys(serve, tmp_path):
    keys = tmp_path / "authorized"
    keys.write_bytes(asyncssh.generate_private_key("ssh-ed25519").export_public_key())
    host = serve("--authorized-keys", keys)
    for name in (None, "ana"):
        stranger = host.ssh(name, flags=["-t", "-oLogLevel=INFO"])
        assert stranger.exit_status() == 255
        assert "This server is private" in stranger.text
    keys.write_bytes(host.key("ana").with_suffix(".pub").read_bytes())
    host.ssh("ana").sees("Playing as ana")


def test_commands_are_refused_and_never_run(host, tmp_path):
    for command in (f"touch {tmp_path}/ran", f"lobby; touch {tmp_path}/ran"):
        answer = run_ssh(host, "gabi", command, flags=["-tt"])
        assert (answer.returncode, "runs no commands" in answer.stdout) == (1, True)
    assert not (tmp_path / "ran").exists()
    host.logs("refused 127.0.0.1")


def test_a_connection_with_no_pty_gets_one_helpful_line(host):
    answer = run_ssh(host, "gabi", flags=["-T"])
    assert answer.stdout.splitlines() == [
        "The games need a terminal: connect with ssh -t, or add “plain”."
    ]


async def test_sftp_and_every_kind_of_forwarding_are_refused(host, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as own:
        async with host.connect("gabi") as connection:
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.start_sftp_client()
            with pytest.raises(asyncssh.ChannelOpenError, match="refused"):
                await connection.open_connection(*own.getsockname())
            with pytest.raises(asyncssh.ChannelOpenError, match="refused"):
                await connection.open_unix_connection(str(tmp_path / "socket"))
            with pytest.raises(asyncssh.ChannelListenError):
                await connection.start_server(lambda *where: None, "127.0.0.1", free_port())
            with pytest.raises(asyncssh.ChannelListenError):
                await connection.start_unix_server(lambda: None, str(tmp_path / "socket"))
            channel = (await connection.create_process(term_type="xterm")).channel
            x11 = b"\0" * 13  # not single, no protocol, no cookie, screen 0
            assert not await channel._make_request(b"x11-req", x11)
            assert not await channel._make_request(b"auth-agent-req@openssh.com")
    assert "port forwarding" in host.log
    assert "SFTP" in host.log


def test_size_mouse_colours_and_language_follow_each_client(host, tmp_path):
    sent = f"-oSetEnv=LANG=es_AR.UTF-8 TEXTUAL_LOG={tmp_path}/log TAPETE_HOME={tmp_path}/home"
    spanish = host.ssh("hugo", flags=["-t", sent], env={"TERM": "linux"})
    english = host.ssh("ines", env={"TERM": "alacritty"})
    english.click("Settings")
    english.sees("Theme")
    spanish.sees("Truco")
    spanish.send("o")
    spanish.sees("Tema")
    spanish.resize(50, 12)
    spanish.sees("50x12")
    assert b"48;2;" in english.output
    assert b"48;2;" not in spanish.output
    assert b"48;5;" not in spanish.output
    assert list(tmp_path.iterdir()) == []


def test_one_players_crash_or_long_think_touches_nobody_else(host):
    before = descendants(host.process.pid)
    unlucky = draw_two_cards(host, "juan")
    own = descendants(host.process.pid) - before
    for pid in own:
        os.kill(pid, signal.SIGSTOP)
    neighbour = draw_two_cards(host, "lola")
    for pid in own:
        os.kill(pid, signal.SIGKILL)
    assert unlucky.exit_status() == 1
    assert b"stopped unexpectedly" in unlucky.output.split(LEAVE_ALTERNATE_SCREEN)[1]
    neighbour.send(" ")
    neighbour.until(lambda: moves(host, "lola") == [3])


def test_sigterm_saves_every_game_restores_every_terminal_and_exits(serve):
    host = serve()
    clients = [draw_two_cards(host, name) for name in ("ana", "beto")]
    host.process.terminate()
    for client in clients:
        assert client.exit_status() == 1
        assert b"server is closing" in client.output.split(LEAVE_ALTERNATE_SCREEN)[1]
    assert host.process.wait(20) == 0
    assert moves(host, "ana") == moves(host, "beto") == [2]
    assert (host.log.count(" connect "), host.log.count(" leave ")) == (2, 2)


def test_after_kill_9_no_child_is_left_and_a_restart_loses_nothing(serve):
    host = serve()
    key = host.room.path / "host_key"
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert "listening on 127.0.0.1" in host.log
    draw_two_cards(host, "ana")
    children, first_key = descendants(host.process.pid), key.read_bytes()
    assert len(children) >= 2
    host.process.kill()
    wait_for(lambda: not alive(children))
    host.start()
    go_on(host, "ana")
    assert key.read_bytes() == first_key


def test_a_server_that_cannot_start_says_why(host, tmp_path):
    (tmp_path / "keys").write_text("not a key")
    for arguments, home, cause in [
        (["--port", host.port], tmp_path, "can't listen"),
        (["--port", 0], host.room.path.parent, "another server is using"),
        (["--port", 0, "--authorized-keys", tmp_path / "keys"], tmp_path, "no SSH public key"),
    ]:
        answer = tapete("serve", *arguments, TAPETE_HOME=str(home))
        assert (answer.returncode, cause in answer.stderr) == (1, True)
        assert "Traceback" not in answer.stderr
