import asyncio
import socket
from contextlib import ExitStack

import asyncssh
import pytest

from tapete.server.rate_limit import AddressLimit
from tapete.server.ssh.connection import SPARE_CONNECTIONS
from tests.host import Host
from tests.terminal import ENTER, ESC


def ends_with(client, words):
    assert client.exit_status() == 1
    assert words in client.output.decode()


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """One server, for the limits that don't get in each other's way."""
    flags = "--max-columns 90 --max-rows 30 --input-rate 2000 --stall-seconds 1 --max-saves 1"
    with Host(tmp_path_factory.mktemp("strict"), *flags.split()) as running:
        yield running


def takes_one_at_a_time(host, words):
    first = host.ssh("ana")
    first.sees("Playing as")
    ends_with(host.ssh("beto"), words)
    first.send("q")
    assert first.exit_status() == 0
    host.ssh("beto").sees("Playing as")


def test_connections(serve):
    takes_one_at_a_time(serve("--max-connections", 1), "server is full")


def test_connections_from_one_address_even_those_that_never_log_in(serve):
    host = serve("--max-per-address", 1)
    takes_one_at_a_time(host, "from one address")
    with ExitStack() as stack:
        address = "127.0.0.1", host.port
        *_idlers, one_more = (
            stack.enter_context(socket.create_connection(address, 20))
            for _ in range(1 + SPARE_CONNECTIONS)
        )
        assert b"Too many connections" in one_more.makefile("rb").read()


def test_a_club_on_one_wifi_can_all_log_in_at_once(strict):
    with ExitStack() as stack:
        address = "127.0.0.1", strict.port
        club = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(30)]
        assert [member.recv(4) for member in club] == [b"SSH-"] * 30


async def test_login_time(serve):
    host = serve("--login-seconds", 1)
    with socket.create_connection(("127.0.0.1", host.port), timeout=20) as silent:
        assert b"time to log in ran out" in silent.makefile("rb").read()
    async with host.connect("ana") as without_a_session:
        await asyncio.wait_for(without_a_session.wait_closed(), 20)


def test_idle_time(serve):
    ends_with(serve("--idle-seconds", 1).ssh("ana"), "idle for 1 seconds")


def test_window_size(strict):
    client = strict.ssh("ana", size=(150, 60))
    client.sees("draws at most 90x30")
    assert not any(line[90:].strip() for line in client.lines)
    assert not "".join(client.lines[30:]).strip()


def test_input_rate(strict):
    client = strict.ssh("beto")
    client.sees("Playing as")
    client.send("x" * 20_000)
    ends_with(client, "more than 2000 bytes a second")


async def test_stalled_output(strict):
    async with strict.connect("caro") as connection, asyncio.timeout(60):
        channel, _session = await connection.create_session(
            asyncssh.SSHClientSession, term_type="xterm", term_size=(80, 24), window=1024
        )
        channel.pause_reading()
        width = 80
        while "took no output" not in strict.log:
            width ^= 1
            channel.change_terminal_size(width, 24)  # each redraws the whole screen
            await asyncio.sleep(0.1)


def test_memory(serve):
    ends_with(serve("--memory-mb", 10).ssh("ana"), "limit of 10 MB")


def test_saved_games(strict):
    client = strict.ssh("dani")
    for then in ("Esc Menu", "keeps 1 unfinished games"):
        client.sees("Statistics")
        client.send("1")
        client.sees("New game")
        client.send(ENTER)
        client.sees(then)
        client.send(ESC)


def test_one_address_makes_only_so_many_accounts_and_each_stores_only_so_much(serve):
    host = serve("--max-new-accounts", 2, "--max-storage-mb", 1)
    host.hurry("old")
    assert [host.run(name, "link").returncode for name in ("a", "b", "a", "old")] == [0] * 4
    assert "Too many new accounts" in host.run("c", "link").stderr
    assert host.run(None, "who").returncode == 0
    (host.home("old").path / "filling").write_bytes(bytes(2**20))
    assert "fill the 1 MB" in host.run("old", "import").stderr
    assert "larger than 1 MB" in host.run("a", "import", stdin=b"\n" * 2**21).stderr
    full = host.ssh("old")
    full.sees("Playing as old")
    full.send(f"3{ENTER}")
    full.sees("fill the 1 MB")
    assert not host.home("old").files("saves")


def test_addresses_of_one_ipv6_network_share_a_limit():
    limit = AddressLimit(1, seconds=60)
    limit.add("2001:db8::1")
    limit.add("::ffff:192.0.2.1")
    tried = ["2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.2"]
    assert list(map(limit.reached, tried)) == [True, False, True, False]
