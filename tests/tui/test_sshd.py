"""Playing through an ordinary OpenSSH server."""

import getpass
import os
import subprocess
from pathlib import Path

import pytest

from tests.machine import alive, descendants, free_port, new_key, saved_moves, ssh_command
from tests.terminal import ENTER, TAPETE, Terminal, wait_for

SSHD = Path("/usr/sbin/sshd")


@pytest.fixture
def sshd(tmp_path, home):
    if not SSHD.exists():
        assert not os.environ.get("CI"), "CI must install the OpenSSH server"
        pytest.skip("the OpenSSH server is not installed")
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    port, key, log = free_port(), new_key(tmp_path / "key"), tmp_path / "log"
    (tmp_path / "config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {new_key(tmp_path / 'host')}\n"
        f"AuthorizedKeysFile {tmp_path / 'keys'}\nStrictModes no\nPidFile none\nUsePAM no\n"
    )
    options = f'restrict,pty,command="env TAPETE_HOME={home} {TAPETE}"'  # as in docs/hosting.md
    (tmp_path / "keys").write_text(f"{options} {key.with_suffix('.pub').read_text()}")
    log.touch()
    server = subprocess.Popen([SSHD, "-D", "-f", tmp_path / "config", "-E", log])
    try:
        wait_for(lambda: "listening" in log.read_text())
        yield server, ssh_command(port, key, user=getpass.getuser())
    finally:
        server.kill()
        server.wait()


def test_a_killed_client_leaves_no_process_and_the_game_resumes_at_the_same_move(sshd, home):
    server, ssh = sshd
    with Terminal(*ssh) as client:
        client.click("Solitaire")
        client.sees("New game")
        client.send(ENTER)
        client.sees("Esc Menu")
        client.send("   ")
        client.until(lambda: saved_moves(home) == [3])
        session = descendants(server.pid)
        assert session
    wait_for(lambda: not alive(session))

    with Terminal(*ssh) as client:
        client.sees("just now")
        client.send(ENTER)
        client.sees("Esc Menu")
        client.send(" ")
        client.until(lambda: saved_moves(home) == [4])
