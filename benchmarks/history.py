"""What a long history costs: 100,000 results against 100.

Each figure is the median CPU time of several tries, taken in turns on the two histories.
"""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
import tomllib
import tracemalloc
from datetime import timedelta
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, report
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.snake.catalogue import MAZES
from tapete.core.table import seat_alone
from tapete.core.truco.tallies import TALLIES
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save, now
from tapete.saves.history.archive import Archive, Order, Query
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import Entry, page_file, page_numbers
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tests.results import write_history

SIZES = (100, 100_000)  # once the game that is timed has filled the last page
TRIES = 5
BUDGETS = {"finishing": 50, "filter": 1000, "memory": 20}  # ms, ms and MB
YEARS = 10
VARIANTS = {
    "truco": ["1v1-15", "1v1-30", "2v2-30", "2v2-30-flor"],
    "poker": ["duel", "draw", "holdem"],
    "solitaire": ["classic", "two_passes", "draw_two", "draw_three"],
    "snake": [f"{maze}, speed {speed}" for maze in MAZES for speed in (7, 10, 14)],
}


def made_up_results(size):
    chance, last = random.Random(size), now()
    for number in range(size - 1):
        game = chance.choice(list(VARIANTS))
        rivals = game in ("truco", "poker")
        yield Entry(
            id=chance.randbytes(6).hex(),
            game=game,
            variant=chance.choice(VARIANTS[game]),
            finished=last - timedelta(days=365 * YEARS / SIZES[-1] * (size - number)),
            won=chance.random() < 0.5,
            reason="points",
            score=chance.randrange(300),
            opponent=chance.choice(["easy", "normal", "hard"]) if rivals else None,
            seconds=chance.randrange(60, 900),
            moves=chance.randrange(40, 200),
            assisted=chance.random() < 0.1,
            tallies={name: chance.randrange(12) for name in TALLIES[: 9 if rivals else 2]},
        )


def make_home(folder, size):
    """With a file in `finished/` for each result, since those are counted, though never read."""
    home = Home(Path(folder, str(size)))
    write_history(home, made_up_results(size))
    for entry in made_up_results(size):
        record = finished_file(home, entry.id)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.touch()
    return home


async def open_app(home):
    """Prints the CPU time to the menu, and from its key to the statistics' first figures."""
    from tapete.client.player import Player
    from tapete.tui.app import Tapete

    async def shown(words):
        while not any(words in line.text for line in app.screen._compositor.render_strips()):
            await asyncio.sleep(0.02)
        return time.process_time() * 1000

    app = Tapete(Player(home))
    async with app.run_test() as pilot:
        menu = await shown("Statistics")
        await pilot.pause(0.2)
        before = time.process_time() * 1000
        app.simulate_key("s")
        while not app.screen.query("ResultTable"):  # cheaper than looking at the screen
            await asyncio.sleep(0.02)
        print(menu, await shown("Latest games") - before)


def filter_all(home):
    """Prints the CPU time of the first filter and of the next, and the memory that they take."""
    times = filter_and_sort(Archive(home))
    tracemalloc.start()  # for a pass of its own, since tracing is slow
    filter_and_sort(Archive(home))
    print(*times, tracemalloc.get_traced_memory()[1] / 10**6)


def filter_and_sort(archive):
    first = cpu_ms(archive.report, Query(assisted=False), Order())
    return first, cpu_ms(archive.report, Query(), Order("score"))


def in_new_process(task, home):
    """So that its imports count, and nothing is in memory yet."""
    command = [sys.executable, "-m", __spec__.name, task, str(home.path)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [float(figure) for figure in printed.split()]


def cpu_ms(function, *arguments):
    before = time.process_time()
    function(*arguments)
    return (time.process_time() - before) * 1000


def finish_and_look(home):
    """Fill the last page with one more game, open the statistics, and put all back as it was."""
    files = page_file(home, page_numbers(home)[-1]), *home.files(".cache", "totals")
    before = {file: file.read_bytes() for file in files}
    game = Game.new("solitaire")
    ownership = Ownership(home, Save.new(home, game, seat_alone(game)))
    ownership.write(ownership.snapshot())
    game.play(0, RESIGN)
    finishing = cpu_ms(lambda: ownership.write(ownership.snapshot()))
    start, paint = in_new_process("open", home)
    finished_file(home, ownership.save.id).unlink()
    (home.path / ".cache" / f"history-{files[0].stem}").unlink()
    for file, data in before.items():
        file.write_bytes(data)
    return start, finishing, paint


def parse_pages(home):
    for number in page_numbers(home):
        tomllib.loads(page_file(home, number).read_text())


def medians(tries):
    return [median(column) for column in zip(*tries, strict=True)]


def figures():
    with tempfile.TemporaryDirectory() as folder:
        homes = [make_home(folder, size) for size in SIZES]
        many = f"{SIZES[1]:,} results"
        _, uncached = (cpu_ms(load_statistics, home) for home in homes)
        tries = [[finish_and_look(home) for home in homes] for _ in range(TRIES)]
        short, long = map(medians, zip(*tries, strict=True))
        names = "Start-up", "Finishing a game on a full page", "Statistics' first paint"
        for name, ours, few in zip(names, long, short, strict=True):
            yield Figure(f"{name}, {many}", ours, "ms CPU", f"{SIZES[0]} results", few, 1.5)
        yield Figure(names[1], long[1], "ms CPU", "budget", BUDGETS["finishing"], 1)
        first, second, memory = medians(in_new_process("filter", homes[1]) for _ in range(TRIES))
        yield Figure(f"First filter, {many}", first, "ms CPU", "budget", BUDGETS["filter"], 1)
        yield Figure(f"A later sort, {many}", second, "ms CPU", "budget", BUDGETS["filter"], 1)
        yield Figure("Memory for those", memory, "MB", "budget", BUDGETS["memory"], 1)
        parsing = cpu_ms(parse_pages, homes[1])
        yield Figure(f"Counting {many} with no cache", uncached, "ms CPU", "tomllib", parsing, 1.5)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["open", folder]:
            asyncio.run(open_app(Home(Path(folder))))
        case ["filter", folder]:
            filter_all(Home(Path(folder)))
        case _:
            sys.exit(report(figures()))
