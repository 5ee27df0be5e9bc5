"""`tapete serve` under a bounded load, on loopback: `python -m benchmarks.server [PART...]`.

The clients run on the same cores as the server.
"""

import asyncio
import re
import shutil
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

import aiohttp
import asyncssh
import psutil

from benchmarks.figures import Figure, p95, report
from benchmarks.keys import play
from benchmarks.startup import PROGRAMS, first_frame
from tapete.core.game import Game
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.leaderboard import count_figures
from tapete.saves.club.tables import StoredTable
from tapete.saves.files import write_toml
from tapete.saves.games.unfinished import read_record
from tapete.server.protocol.news import Leaderboard
from tapete.server.protocol.requests import GetBoard
from tests.host import Host
from tests.results import finish_game, result, watched, write_history
from tests.server.people import Person, serving
from tests.terminal import ESC, LEFT

PLAYERS = 100  # half of them in browsers
SPEED = 15
SNAKE_SECONDS = 20
MOST_PSS = 27
TABLES, REVIEWS = 20, 10
TABLE_SECONDS = 60
THINKING = (2, 4)  # seconds between one table's moves
AFTER_A_HAND = 4  # more, while the finished hand is shown


class Client(asyncssh.SSHClientSession):
    def __init__(self):
        self.output = bytearray()
        self.changed = asyncio.Event()
        self.changed_at = 0.0

    def data_received(self, data, datatype):
        self.output += data
        if not self.changed.is_set():
            self.changed_at = time.perf_counter()
            self.changed.set()

    async def sees(self, pattern, seconds=60):
        async with asyncio.timeout(seconds):
            while not (found := re.search(pattern, bytes(self.output))):
                self.changed.clear()
                await self.changed.wait()
        self.output.clear()
        return found


async def arrive(stack, host, name, command=()):
    connection = await stack.enter_async_context(host.connect(name))
    channel, client = await connection.create_session(
        Client, command, term_type="xterm-256color", term_size=(80, 24), env={"LANG": "C.UTF-8"}
    )
    client.send = channel.write
    return client


async def connect_to_menu(host):
    times, cold = [], []
    for number in range(11):
        host.key(f"visitor{number}")
        async with AsyncExitStack() as stack:
            start = time.perf_counter()
            await (await arrive(stack, host, f"visitor{number}")).sees(b"Quit")
            times.append((time.perf_counter() - start) * 1000)
        await asyncio.sleep(0.3)
        cold.append(first_frame(*PROGRAMS["tapete"])[0])
    return [Figure("Connect to menu", median(times), "ms", "cold local start", median(cold), 1)]


async def by_socket(stack, host, name):
    """It speaks as the page's script does, which spares these cores the browsers."""
    jar, headers = aiohttp.CookieJar(unsafe=True), {"Origin": host.url}
    http = aiohttp.ClientSession(host.url, cookie_jar=jar, headers=headers)
    await stack.enter_async_context(http)
    await http.get("/")
    await http.post("/answers", json={"nickname": name})
    [account] = [account for account, each in host.room.nicknames().items() if each == name]
    client = Client()
    client.save = deal_snake(host.room.home_of(account), name)
    socket = await http.ws_connect("/socket?columns=80&rows=24&touch=true&command=resume+run")

    async def read():
        async for frame in socket:
            if frame.type is aiohttp.WSMsgType.BINARY:
                client.data_received(frame.data, None)
            else:
                await socket.send_json({"type": "pong"})

    stack.callback(asyncio.create_task(read()).cancel)
    client.send = lambda keys: asyncio.create_task(socket.send_bytes(keys))
    return client


async def by_ssh(stack, host, name):
    save = deal_snake(host.home(name), name)
    client = await arrive(stack, host, name, "resume run")
    client.save = save
    return client


def deal_snake(home, seed):
    save = home.path / "saves" / "run.toml"
    save.parent.mkdir(parents=True)
    options = f"options = {{ wrap = true, speed = {SPEED} }}"
    save.write_text(f'game = "snake"\nseed = "{seed}"\n{options}')
    return save


async def snakes(host):
    """Each snake runs straight on a board that wraps. Its saves tell its ticks and their time."""
    async with AsyncExitStack() as stack:
        clients = []
        for number in range(PLAYERS):
            come = by_socket if number % 2 else by_ssh
            clients.append(client := await come(stack, host, f"snake{number}"))
            await client.sees(b"Score")
        saves = [client.save for client in clients]
        for client in clients:
            client.send(b" ")
            await asyncio.sleep(1 / SPEED / 3)
        await asyncio.sleep(8)  # the countdown, and a first save
        before = [read_record(save) for save in saves]
        await asyncio.sleep(SNAKE_SECONDS)
        after = [read_record(save) for save in saves]
        server = psutil.Process(host.process.pid)
        memory = [p.memory_full_info().pss / 2**20 for p in (server, *server.children(True))]
    slowest = min(
        (last.ticks - first.ticks) / (last.saved - first.saved).total_seconds()
        for first, last in zip(before, after, strict=True)
    )
    return [
        Figure(
            f"Slowest of {PLAYERS} snakes", slowest, "ticks/s", "its speed", SPEED, at_least=0.95
        ),
        Figure(
            "PSS for each, server included", sum(memory) / PLAYERS, "MiB", "budget", MOST_PSS, 1
        ),
    ]


async def seat_two(stack, host, number):
    first = await arrive(stack, host, f"north{number}", "lobby")
    await first.sees(b"Who is on")
    first.send(b"t\r")
    code = (await first.sees(rb"join (\w{5})"))[1].decode()
    second = await arrive(stack, host, f"south{number}", f"join {code}")
    await second.sees(b"Log")
    return code, (first, second)


def summary(file):
    return Game(StoredTable.read(file).record).summary()


async def play_cards(file, clients, random, times, reader):
    """Whoever's turn it is plays their next card, and the other's screen is timed."""
    end, hand, played = time.monotonic() + TABLE_SECONDS, 1, [0, 0]
    while time.monotonic() < end:
        await asyncio.sleep(random.uniform(*THINKING))
        position = await asyncio.wrap_future(reader.submit(summary, file))
        if position["hand"] != hand:
            hand, played = position["hand"], [0, 0]
            await asyncio.sleep(AFTER_A_HAND)
        mover = position["to_move"][0]
        other = clients[1 - mover]
        played[mover] += 1
        other.changed.clear()
        start = time.perf_counter()
        clients[mover].send(b"%d" % played[mover])
        await asyncio.wait_for(other.changed.wait(), 10)
        times.append((other.changed_at - start) * 1000)


async def open_history(stack, host, number, game):
    finish_game(host.home(f"student{number}"), game)
    client = await arrive(stack, host, f"student{number}")
    for shown, key in ((b"Quit", b"s"), (b"Latest games", LEFT.encode())):
        await client.sees(shown)
        client.send(key)
    await client.sees(b"Review")
    return client


async def keep_reviewing(client):
    while True:
        client.send(b"w")
        await client.sees(b"See it", seconds=None)
        client.send(ESC.encode())
        await client.sees(b"Review")


async def tables(host):
    local, times = p95(play("Truco").first_frames), []
    async with AsyncExitStack() as stack:
        # Replaying a table in this process would hold up the timing of the others.
        reader = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn")))
        reader.submit(int)  # started now, before anything is timed
        seated = dict([await seat_two(stack, host, number) for number in range(TABLES)])
        game, _views = watched("poker", variant="holdem", players=3, stack=100_000)
        students = [await open_history(stack, host, number, game) for number in range(REVIEWS)]
        reviews = [asyncio.create_task(keep_reviewing(student)) for student in students]
        await asyncio.sleep(1)
        files = {StoredTable.read(file).terms.code: file for file in host.room.files("tables")}
        games = (
            play_cards(files[code], seated[code], Random(n), times, reader)
            for n, code in enumerate(seated)
        )
        await asyncio.gather(*games)
        assert all(review.cancel() for review in reviews), "a player stopped reviewing"
    what = f"Key to rival's screen, {TABLES} tables and {REVIEWS} reviews, 95th percentile"
    return [Figure(what, p95(times), "ms", "key in local Truco", local, 3)]


async def board_cost(folder, players):
    """CPU milliseconds to answer one request for a board, once the server has read its players."""
    names = {key_account(str(number).encode()): f"p{number}" for number in range(players)}
    first, *others = names
    write_history(folder.home_of(first), [result("truco", won=n % 3 > 0) for n in range(30)])
    count_figures(folder.home_of(first))
    for account in others:
        shutil.copytree(folder.home_of(first).path, folder.home_of(account).path)
    write_toml(folder.path / "nicknames.toml", {"nicknames": names})
    ratings = {account: Random(account).gauss(1500, 100) for account in names}
    write_toml(folder.path / "ratings.toml", {"games": {"truco": ratings}})
    async with serving(folder) as lobby:
        ask = partial(Person(lobby, "p0", first).link.ask, GetBoard("truco", "all"), Leaderboard)
        while (await ask()).counting:
            await asyncio.sleep(0.5)
        start = time.process_time()
        for _ in range(50):
            await ask()
        return (time.process_time() - start) * 1000 / 50


async def leaderboard(host):
    many, few = [await board_cost(ServerFolder(host.folder / str(n)), n) for n in (2000, 20)]
    return [Figure("A leaderboard of 2,000 players, CPU", many, "ms", "of 20 players", few, 1.5)]


PARTS = {part.__name__: part for part in (connect_to_menu, snakes, tables, leaderboard)}


def figures(names=()):
    for name in names or PARTS:
        with (
            tempfile.TemporaryDirectory() as folder,
            Host(Path(folder), "--max-per-address", 100, "--web", 0) as host,
        ):
            yield from asyncio.run(PARTS[name](host))


if __name__ == "__main__":
    sys.exit(report(figures(sys.argv[1:])))
