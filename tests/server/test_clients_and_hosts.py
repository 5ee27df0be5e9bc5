"""What other SSH clients, and the machines that host a server, expect of it."""

import asyncio
import os
import resource
import shutil
import signal
from functools import partial

import asyncssh
import pytest

from tapete.server.sessions import heartbeat
from tapete.server.ssh.channel import SshChannel
from tapete.server.ssh.connection import MAX_KEYS_OFFERED
from tests.host import Host
from tests.terminal import QUIT, Terminal, wait_for


@pytest.mark.skipif(not shutil.which("dbclient"), reason="Dropbear is not installed")
def test_dropbear_connects(host, tmp_path):
    command = "dbclient", "-y", "-y", "-t", "-p", str(host.port), "x@127.0.0.1"
    with Terminal(*command, env={"HOME": str(tmp_path), "DROPBEAR_PASSWORD": ""}) as client:
        client.sees("Statistics")


def test_a_client_without_ed25519_connects(host):
    host.ssh("ana", flags=["-t", "-oHostKeyAlgorithms=ecdsa-sha2-nistp256"]).sees("Playing as")


def test_a_members_key_is_heard_after_many_others(serve, tmp_path):
    host = serve("--authorized-keys", Host(tmp_path).key("ana").with_suffix(".pub"))
    others = [f"-i{host.key(f'other{number}')}" for number in range(MAX_KEYS_OFFERED - 1)]
    assert host.run("ana", "who", flags=["-T", *others]).returncode == 0


def test_a_client_that_signs_only_with_sha1_is_told_why_it_is_a_guest(host):
    key = asyncssh.generate_private_key("ssh-rsa")
    (host.folder / "old.key").touch(0o600)
    key.write_private_key(host.folder / "old.key")
    assert key.get_fingerprint() in host.run("old", "keys").stdout
    sha1 = "-oPubkeyAcceptedAlgorithms=ssh-rsa"
    assert "signs with SHA-1" in host.run("old", "keys", flags=["-T", sha1]).stderr
    host.ssh("old", flags=["-t", sha1]).sees("SHA-1")
    host.logs("signs RSA keys only with SHA-1")


def test_a_failed_login_is_logged_with_its_cause(host):
    client = host.ssh("ana", flags=["-oHostKeyAlgorithms=rsa-sha2-512"])
    assert client.exit_status() == 255
    host.logs("failed 127.0.0.1 - ")
    assert "host key" in host.log.split("failed 127.0.0.1 - ")[1]


def test_keys_work_after_a_long_paste(host):
    client = host.ssh("beto")
    client.sees("Playing as")
    client.send(f"\x1b[200~{'x' * 30_000}\x1b[201~{QUIT}")
    assert client.exit_status() == 0


async def test_a_drop_while_connecting_writes_no_crash_log(host):
    for delay in range(12):
        async with host.connect("caro") as connection:
            await connection.create_process(term_type="xterm", term_size=(80, 24))
            await asyncio.sleep(delay**2 / 500)
    left = f"leave 127.0.0.1 {host.fingerprint('caro')}"
    await asyncio.to_thread(wait_for, lambda: host.log.count(left) == 12)
    assert not list(host.room.path.rglob("crash.log"))


def test_it_needs_no_temporary_folder_and_runs_nothing_from_the_working_folder(
    serve, tmp_path, monkeypatch
):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    (folder := tmp_path / "host" / "server").mkdir(parents=True)
    for place in (tmp_path, folder):
        (place / "random.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    host = serve(cwd=tmp_path)
    shutil.rmtree(temporary)
    host.ssh("ana").sees("Playing as")
    assert not (tmp_path / "ran").exists()


def test_the_open_file_limit_is_raised_and_beyond_that_the_server_is_full(serve):
    host = serve(preexec_fn=partial(resource.setrlimit, resource.RLIMIT_NOFILE, (40, 70)))
    assert "70 open files leaves room for 1 players" in host.log
    host.ssh("ana").sees("Playing as")
    host.ssh("beto").sees("The server is full")


def test_a_game_that_cannot_be_saved_is_not_called_saved(serve):
    host = serve()
    (host.room.path / "tables").write_text("a file, where the folder should be")
    ana = host.ssh("ana", "lobby")
    code = host.open_table(ana)
    beto = host.ssh("beto", "join", code)
    beto.sees("Not saved")
    alone = host.ssh("caro")
    alone.sees("Playing as")
    host.process.terminate()
    for client in (ana, beto):
        client.sees("may not have been saved")
    alone.sees("Your games are saved")
    assert host.process.wait(20) == 1
    assert "some games could not be saved" in host.log


def test_under_nohup_it_outlives_its_terminal(serve):
    ignore = partial(signal.signal, signal.SIGHUP, signal.SIG_IGN)
    host = serve(preexec_fn=ignore, process_group=0)
    os.killpg(host.process.pid, signal.SIGHUP)
    ana = host.ssh("ana")
    ana.sees("Playing as")
    ana.send(QUIT)
    assert ana.exit_status() == 0


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_to_the_whole_job_stops_it_in_good_order(serve, number):
    host = serve(preexec_fn=partial(signal.signal, number, signal.SIG_DFL), process_group=0)
    ana = host.ssh("ana")
    ana.sees("Playing as")
    os.killpg(host.process.pid, number)
    ana.sees("Your games are saved")
    assert host.process.wait(20) == 0


async def test_output_that_goes_unacknowledged_is_noticed(monkeypatch):
    monkeypatch.setattr(heartbeat, "ASK_EVERY", 0)
    monkeypatch.setattr(heartbeat, "SILENT_AFTER", 0.1)
    connections, changes = asyncio.Queue(), asyncio.Queue()

    class Open(asyncssh.SSHServer):
        def connection_made(self, conn):
            connections.put_nowait(conn)

        def begin_auth(self, username):
            return False

    key = asyncssh.generate_private_key("ssh-ed25519")
    async with (
        asyncssh.listen("127.0.0.1", 0, server_factory=Open, server_host_keys=[key]) as server,
        asyncssh.connect(
            "127.0.0.1", server.get_port(), known_hosts=None, config=None, client_keys=None
        ) as client,
    ):
        beat = SshChannel(None, None, await connections.get(), None)._heartbeat
        running = asyncio.create_task(beat.run(changes.put_nowait))
        client._transport.pause_reading()
        beat.note_output()
        assert await changes.get() is True
        client._transport.resume_reading()
        assert await changes.get() is False
        running.cancel()
