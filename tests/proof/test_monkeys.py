"""A few steps on every screen. `python -m benchmarks.faults monkeys` takes many."""

import pkgutil
from importlib import import_module

import pytest
from textual import events
from textual.screen import Screen

from tapete.tui import games, online, screens
from tests.pilot import window
from tests.proof.monkey import Monkey
from tests.proof.monkey_runs import TABLES, monkey_locally, monkeys_on_server
from tests.proof.plain_monkey import OPENINGS, monkey_in_plain


def screens_in(package):
    modules = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    names = [module.name for module in modules if module.name != "tapete.tui.online.preload"]
    things = (thing for name in names for thing in vars(import_module(name)).values())
    classes = (thing for thing in things if isinstance(thing, type) and issubclass(thing, Screen))
    return {kind for kind in classes if kind.__module__ in names}


def reached_by(*monkeys):
    return {kind for monkey in monkeys for screen in monkey.screens for kind in screen.__mro__}


@pytest.mark.timeout(600)
async def test_a_monkey_reaches_every_screen_and_crashes_none(tmp_path):
    monkey = await monkey_locally(tmp_path / "home", "short", 8)
    assert (screens_in(screens) | screens_in(games)) - reached_by(monkey) == set()
    styles = monkey.app.stylesheet
    assert len(styles.source) <= styles._parse_cache.maxsize


@pytest.mark.timeout(600)
async def test_monkeys_reach_every_screen_of_a_server_and_crash_none(tmp_path):
    monkeys = await monkeys_on_server(tmp_path / "server", "short", 8, TABLES[:2])
    assert screens_in(online) - reached_by(*monkeys) == set()


@pytest.mark.parametrize("opening", OPENINGS[:3])
def test_random_lines_never_crash_plain_play(tmp_path, opening):
    monkey_in_plain(tmp_path / "home", opening, "short", 60)


@pytest.mark.parametrize("key", ["o", "question_mark"])
async def test_a_double_click_on_back_leaves_one_screen(key):
    async with window() as app:
        await app.press(key)
        await app.until(lambda: "Esc Back" in app.lines[-1])
        monkey, place = Monkey(app.app, 0), (app.lines[-1].index("Esc Back"), 23)
        for kind in [events.MouseDown, events.MouseUp] * 2:
            monkey.mouse(kind, place)
        await app.until(lambda: app.screen is app.app.menu)
        await monkey.settle()
