"""Shared tables of Snake over a slow link: `python -m benchmarks.snake_tables [TABLES]`.

Every player is a real SSH client, connected through a relay on loopback that adds 100 ms to each
round trip. The clients, the relay and the server share this machine's cores.
"""

import asyncio
import re
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import psutil

from benchmarks.figures import Figure, report
from benchmarks.server import arrive
from tapete.client.games.snake.setup import SHARED_SPEED
from tapete.saves.club.tables import StoredTable
from tests.host import Host
from tests.relay import Relay

TABLES, SEATS = 10, 4
ROUND_TRIP = 0.1
SECONDS = 30
FORM = "[games.snake_table]\nsnakes = 4\nwrap = true\n"
FACE = re.compile(rb"m(?: :|: |''|\.\.)\x1b")  # drawn once for each snake on each tick


async def seat_four(stack, host, number):
    home = host.home(f"p{number}s0").path
    home.mkdir(parents=True)
    (home / "settings.toml").write_text(FORM)
    first = await arrive(stack, host, f"p{number}s0", "lobby")
    await first.sees(b"Who is on")
    first.send(b"s\r")
    code = (await first.sees(rb"join (\w{5})"))[1].decode()
    clients = [first]
    for seat in range(1, SEATS):
        clients.append(await arrive(stack, host, f"p{number}s{seat}", f"join {code}"))
        await clients[-1].sees(code.encode())
    return clients


async def weave(client, seat):
    """A step aside and back, once a second. Each snake keeps to two rows, so none crashes.

    Returns the turns sent, and the ticks a second that reached this screen.
    """
    ahead = b"a" if seat % 2 else b"d"
    client.output.clear()
    start = time.monotonic()
    for second in range(SECONDS):
        client.send((b"w" if second % 2 else b"s") + ahead)
        await asyncio.sleep(1)
    return 2 * SECONDS, len(FACE.findall(client.output)) / SEATS / (time.monotonic() - start)


def records(host):
    return [StoredTable.read(file).record for file in host.room.files("tables")]


def cpu_seconds(host):
    server = psutil.Process(host.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children(recursive=True)))


async def measure(host, count):
    async with AsyncExitStack() as stack:
        tables = [await seat_four(stack, host, number) for number in range(count)]
        # One at a time: forty screens opening at once starve the clients, which look silent.
        for clients in tables:
            clients[0].send(b"\r")
            for client in clients:
                await client.sees(b"You are")
        async with asyncio.timeout(60):
            while sum(bool(record.ticks) for record in records(host)) < count:
                await asyncio.sleep(1)
        players = (weave(client, seat) for each in tables for seat, client in enumerate(each))
        before = cpu_seconds(host)
        sent, rates = zip(*await asyncio.gather(*players), strict=True)
        cores = (cpu_seconds(host) - before) / SECONDS
        await asyncio.sleep(4)  # for every table's next save
        taken = sum(len(record.moves) for record in records(host))
    what = f"{count} Snake tables of four at 100 ms"
    return [
        Figure(
            f"{what}, slowest screen",
            min(rates),
            "ticks/s",
            "its speed",
            SHARED_SPEED,
            at_least=0.95,
        ),
        Figure(f"{what}, turns recorded", taken, "", "turns sent", sum(sent), 1, at_least=1),
        Figure(f"{what}, CPU", cores, "cores", "this machine", psutil.cpu_count()),
    ]


def figures(count=TABLES):
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(Path(folder), "--max-per-address", 100) as host,
        Relay(host.port, ROUND_TRIP) as relay,
    ):
        host.port = relay.port
        return asyncio.run(measure(host, count))


if __name__ == "__main__":
    sys.exit(report(figures(*map(int, sys.argv[1:2]))))
