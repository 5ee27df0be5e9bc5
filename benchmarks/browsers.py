"""A player in a browser, beside one who comes by SSH: `python -m benchmarks.browsers`."""

import asyncio
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import psutil

from benchmarks.figures import Figure, report
from benchmarks.server import by_socket, by_ssh
from tests.browser import PHONE, Tab, chromium
from tests.host import Host

PLAYERS = 10
SECONDS = 20
MENU_SHOWN = """async () => {
    const { terminal } = await import("/static/terminal.js");
    const line = (_, y) => terminal.buffer.active.getLine(y).translateToString();
    while (!Array.from({ length: terminal.rows }, line).join().includes("Quit")) {
        await new Promise(requestAnimationFrame);
    }
    return performance.now();
}"""


def page_to_menu(host):
    with chromium() as browser:
        tab = Tab(browser.new_context(**PHONE), host.url).enter("ana")
        tab.sees("Quit")
        times = []
        for _ in range(11):
            tab.page.goto("about:blank")
            time.sleep(0.5)  # for the last session to end
            tab.page.goto(host.url)
            times.append(tab.page.evaluate(MENU_SHOWN))
    return Figure("Link to menu, in Chromium", median(times), "ms", "budget", 1000, 1)


async def cost(host, come):
    """For each player, with the server's share: CPU milliseconds a second, and MiB."""
    server = psutil.Process(host.process.pid)
    async with AsyncExitStack() as stack:
        clients = [await come(stack, host, f"snake{number}") for number in range(PLAYERS)]
        for client in clients:
            await client.sees(b"Score")
            client.send(b" ")
        await asyncio.sleep(8)  # the countdown
        processes = [server, *server.children(True)]
        before = sum(sum(each.cpu_times()[:2]) for each in processes)
        await asyncio.sleep(SECONDS)
        cpu = sum(sum(each.cpu_times()[:2]) for each in processes) - before
        memory = sum(each.memory_full_info().pss for each in processes) / 2**20
        assert all(len(client.output) > 100 * SECONDS for client in clients), "a snake stood still"
    return cpu * 1000 / SECONDS / PLAYERS, memory / PLAYERS


def on_a_new_server(measure, *flags):
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), *flags) as host:
        return measure(host)


def figures():
    yield on_a_new_server(page_to_menu, "--web", 0)
    cpu, memory = on_a_new_server(lambda host: asyncio.run(cost(host, by_socket)), "--web", 0)
    ssh_cpu, ssh_memory = on_a_new_server(lambda host: asyncio.run(cost(host, by_ssh)))
    yield Figure("A browser's Snake, CPU", cpu, "ms/s", "by SSH", ssh_cpu, 1.2)
    yield Figure("A browser's Snake, PSS", memory, "MiB", "by SSH", ssh_memory, 1.2)


if __name__ == "__main__":
    sys.exit(report(figures()))
