"""Where a monkey is let loose: a way into every screen, at home and on a server."""

import asyncio
import logging
import shutil
import socket
import threading
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from tapete.client.club.player import OnlinePlayer
from tapete.client.connection import Connection
from tapete.client.games.truco.guide import guided_match
from tapete.client.player import Player
from tapete.client.review.practice import Topic
from tapete.client.review.problem import explain_answer
from tapete.client.review.reviewed import Subject
from tapete.client.setup import NewGame
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.registry import game_spec
from tapete.core.replay import Replay
from tapete.core.table import seat_alone
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.games.unfinished import read_record
from tapete.saves.home import Home
from tapete.server.ipc import ServerEnd
from tapete.server.limits import Limits
from tapete.server.lobby import Lobby
from tapete.server.players.context import Destination, PlayerContext
from tapete.server.protocol import news, requests
from tapete.tui.app import QuitDialog, Tapete
from tapete.tui.online.club import served_app
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.online.shared import SharedScreen
from tapete.tui.online.tournament import Celebration, TournamentScreen
from tapete.tui.screens.replay import ReplayScreen
from tapete.tui.screens.review.explanation import ExplanationDialog
from tapete.tui.screens.review.practice import DrillScreen, PracticeScreen
from tapete.tui.screens.review.screen import ReviewScreen
from tests.proof.audit import Audit
from tests.proof.folder_contents import FOLDER
from tests.proof.monkey import Monkey
from tests.results import watched
from tests.tui.online.club import full_account


def keys(*pressed):
    async def enter(monkey):
        for key in pressed:
            monkey.press(key)
            await monkey.settle()

    return enter


async def a_filter(monkey):
    await keys("s")(monkey)
    await until([monkey], lambda: "p" in monkey.app.screen.active_bindings)
    await keys("p")(monkey)


def game(name, *pressed, seats=None, **options):
    async def enter(monkey):
        new = Game.new(name, str(monkey.chance.random()), options)
        level = monkey.chance.choice(["easy", "normal", "hard"]) if new.seats > 1 else None
        monkey.app.start(NewGame(new, seats or seat_alone(new, level)))
        await keys(*pressed)(monkey)

    return enter


async def lessons(monkey):
    guided = guided_match()
    monkey.app.start(NewGame(guided))


def replay(name):
    async def enter(monkey):
        records = map(read_record, sorted(FOLDER.glob("finished/*/*.toml")))
        monkey.app.go(
            ReplayScreen(*(Replay.of(record) for record in records if record.game == name))
        )

    return enter


def review(name):
    async def enter(monkey):
        played, _views = watched(name, **SHORT_GAMES[name])
        monkey.app.go(screen := ReviewScreen(Subject.of_replay(Replay.of(played.record()))))
        await until([monkey], lambda: screen.report)

    return enter


def drill(name):
    async def enter(monkey):
        topic = Topic(name, monkey.chance.choice(list(game_spec(name).practice())))
        monkey.app.go(PracticeScreen(topic=topic))
        await until([monkey], lambda: isinstance(monkey.app.screen, DrillScreen))

    return enter


async def a_grid(monkey):
    problem = game_spec("poker").practice()["opening"].problem(str(monkey.chance.random()))
    explanation = explain_answer(problem, "fold")
    assert explanation.grid
    monkey.app.push_screen(ExplanationDialog("Grid", explanation))


async def quitting_unsaved(monkey):
    monkey.app.push_screen(QuitDialog("Not saved", lambda: None))


SHORT_GAMES = {
    "truco": {"scores": [12, 12]},
    "poker": {"variant": "holdem", "players": 3, "stack": 60},
    "solitaire": {"variant": "two_passes"},
}
GAMES = ("truco", "poker", "solitaire", "snake")
AT_HOME = {
    "menu": keys(),
    "help": keys("question_mark"),
    "delete": keys("up", "up", "up", "d"),
    **{f"{name} form": keys(str(number)) for number, name in enumerate(GAMES, 1)},
    "statistics": keys("s"),
    "history": keys("s", "left"),
    "filter": a_filter,
    "glossary": keys("s", "question_mark"),
    "ladder": keys("v"),
    "settings": keys("o"),
    "name": keys("o", "down", "enter"),
    "keys": keys("o", "up", "enter"),
    "truco": game("truco", scores=[9, 9]),
    "truco basic": game("truco", bets="basic", falta="simple", target=30),
    "truco for four": game("truco", players=4, flor=True, target=30),
    "truco for six": game("truco", players=6, scores=[6, 6], chicos=3, envido="first_trick"),
    "talk": game("truco", "d", players=4),
    "truco at one keyboard": game("truco", seats=(Seat(), Seat()), flor=True),
    "truco lessons": lessons,
    "señas": game("truco", "s", players=4),
    "card order": game("truco", "v"),
    "duel": game("poker"),
    "duel without a draw": game("poker", draw=False, rounds=2),
    "draw": game("poker", variant="draw", players=5, stack=200),
    "holdem": game("poker", variant="holdem", players=6, stack=200),
    "nine seats": game("poker", variant="holdem", players=9, stack=200),
    "cash game": game("poker", variant="holdem", players=4, cash=True),
    "ledger": game("poker", "m", variant="draw", players=3, cash=True),
    "heads up": game("poker", "t", variant="holdem"),
    **{
        variant: game("solitaire", variant=variant)
        for variant in ("classic", "draw_two", "klondike_three", "freecell", "spider_two")
    },
    "snake": game("snake", speed=60),
    "snake round the edges": game("snake", speed=60, wrap=True, rising=True, growth=9),
    "snake with rivals": game("snake", speed=60, snakes=4),
    "today": keys("y"),
    "daily problem": keys("5"),
    **{f"{name} review": review(name) for name in ("truco", "poker", "solitaire")},
    "practice": keys("y", "t"),
    **{f"{name} drill": drill(name) for name in ("truco", "poker")},
    "grid": a_grid,
    "quit": quitting_unsaved,
    "snake stage": game("snake", maze="pillars", speed=7, goal=100),
    **{f"{name} replay": replay(name) for name in GAMES},
}


def any_look(player, chance):
    player.settings = replace(
        player.settings,
        language=chance.choice(["en", "es", "pt"]),
        ascii=chance.random() < 0.25,
        motion=chance.random() < 0.3,
        pace=chance.choice(["instant", "instant", "fast"]),
        keys={},
    )


@asynccontextmanager
async def no_quiet_faults():
    """A fault in a thread, a task or a server's request ends no app, and would go unnoticed."""
    faults = []
    listener = logging.Handler(logging.ERROR)
    listener.emit = lambda record: faults.append(listener.format(record))
    logging.getLogger().addHandler(listener)
    try:
        with patch.object(threading, "excepthook", faults.append):
            yield
    finally:
        logging.getLogger().removeHandler(listener)
    assert not faults, faults


async def monkey_locally(folder, seed, steps):
    """On a copy of the format 1 folder, so that there are saves, results and ghosts to find."""
    player = Player(Home(shutil.copytree(FOLDER, folder)))
    app = Tapete(player)
    monkey, audit = Monkey(app, seed), Audit(player.home)
    async with no_quiet_faults(), app.run_test(notifications=True):
        for enter in AT_HOME.values():
            app.go()
            any_look(player, monkey.chance)
            app.change_settings()
            await monkey.settle()
            await enter(monkey)
            await monkey.settle()
            await monkey.play(steps)
    assert player.close()
    audit.check()
    return monkey


@asynccontextmanager
async def visitor(lobby, room, name, seed):
    account = key_account(name.encode())
    visit = PlayerContext(
        folder=room,
        account=account,
        login=name,
        environment={},
        limits=lobby.limits,
        ssh_command="ssh localhost",
        destination=Destination("lobby"),
    )
    near, far = socket.socketpair()
    attending = asyncio.create_task(lobby.attend(account, ServerEnd(near), full_account))
    visit.folder.register(visit.account, visit.login)
    player = OnlinePlayer(visit, far)
    any_look(player, Random(seed))
    async with served_app(Connection(player)).run_test(notifications=True) as pilot:
        yield Monkey(pilot.app, f"{seed} {name}")
    assert player.close()
    await attending


def setting(key, *pressed):
    async def enter(monkey):
        await keys("escape", "o")(monkey)
        monkey.app.screen.form.focus_field(key)
        await keys("enter", *pressed)(monkey)

    return enter


async def past_tournament(monkey):
    server = monkey.app.session.connection
    club = await server.ask(requests.GetClub(), news.ClubState)
    state = next(each for each in club.tournaments if each.champions)
    monkey.app.push_screen(TournamentScreen(server, state))
    await monkey.settle()
    return state


async def champions(monkey):
    monkey.app.push_screen(Celebration(await past_tournament(monkey)))


async def open_tournament(monkey, table, system):
    """In place of any that it has open."""
    server = monkey.app.session.connection

    def own():
        going = (each for each in server.lobby.tournaments if not each.finished)
        return [each for each in going if each.organiser == server.name]

    for earlier in own():
        server.send(requests.CancelTournament(earlier.code))
    await until([monkey], lambda: not own())
    server.send(requests.OpenTournament(table, system))
    await until([monkey], own)
    return own()[0]


def pairs(*pressed):
    async def enter(monkey):
        table = requests.Open("truco", {"players": 4}, "easy")
        state = await open_tournament(monkey, table, "round_robin")
        monkey.app.go(TournamentScreen(monkey.app.session.connection, state))
        await monkey.settle()
        await keys(*pressed)(monkey)

    return enter


ON_A_SERVER = {
    "members": keys("b"),
    "past tournament": past_tournament,
    "champions": champions,
    "pairs": pairs(),
    "partners": pairs("p"),
    "invitation": pairs("i"),
    "room menu": keys("escape"),
    "leaderboard": keys("escape", "b"),
    "account": setting("account"),
    "link": setting("account", "c"),
    "time zone": setting("time_zone"),
    "lobby": keys(),
    "code": keys("c"),
    "profile": keys("tab", "enter"),
    "tournament": keys("n", "t", "enter"),
    "truco table form": keys("t"),
    "poker table form": keys("p"),
}
TABLES = [
    ("truco", {"scores": [9, 9]}),
    ("poker", {"variant": "holdem", "players": 4, "cash": True}),
    ("poker", {"variant": "holdem", "players": 9, "stack": 200}),
    ("truco", {"players": 4, "flor": True}),
    ("poker", {}),
    ("poker", {"variant": "draw", "players": 3, "stack": 200}),
]


async def as_itself(monkey, job):
    """Textual finds its app in the context, and here there are several."""
    with monkey.app._context():
        return await job


async def until(monkeys, condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)
            for monkey in monkeys:
                await monkey.settle()


async def to_lobby(monkey):
    await monkey.settle()
    with monkey.app._context():
        monkey.app.go(LobbyScreen(monkey.app.session.connection))
    await monkey.settle()


async def play_at_table(lobby, monkeys, name, options, steps):
    ana, *others = monkeys
    for monkey in monkeys:
        await to_lobby(monkey)
    ana.app.session.connection.ask_for_table(requests.Open(name, options, "normal", False, 15))
    await until(monkeys, lambda: ana.app.session.connection.table)
    table = lobby.tables.get(ana.app.session.connection.table.state.code)
    ana.screens.add(type(ana.app.screen))
    for guest in others:  # at a table for two, the last one watches
        guest.app.session.connection.ask_for_table(requests.Join(table.terms.code))
        await until(monkeys, lambda guest=guest: guest.app.session.connection.table)
    ana.app.session.connection.send(requests.Start())
    await until(
        monkeys, lambda: all(monkey.app.session.connection.table.view for monkey in monkeys)
    )
    await keys("c")(others[-1])
    await keys("at")(ana)
    await asyncio.gather(*(as_itself(monkey, monkey.play(steps)) for monkey in monkeys))


async def play_in_tournament(monkeys, steps):
    host, guest = (monkey.app.session.connection for monkey in monkeys)
    table = requests.Open("truco", {"scores": [9, 9]}, "normal", False, 15)
    code = (await open_tournament(monkeys[0], table, "knockout")).code
    await until(monkeys, lambda: guest.tournament(code))
    guest.send(requests.SignUp(code))
    await until(monkeys, lambda: len(guest.tournament(code).entrants) == 2)
    host.send(requests.StartTournament(code))
    await until(monkeys, lambda: guest.tournament(code).tables)
    for server in (host, guest):
        server.ask_for_table(requests.Join(*guest.tournament(code).tables.values()))
    await until(monkeys, lambda: all(isinstance(m.app.screen, SharedScreen) for m in monkeys))
    await asyncio.gather(*(as_itself(monkey, monkey.play(steps)) for monkey in monkeys))
    host.send(requests.CancelTournament(code))


async def monkeys_on_server(folder, seed, steps, tables=TABLES):
    room = ServerFolder(shutil.copytree(FOLDER / "server", folder))
    shutil.copytree(FOLDER.with_name("pairs") / "server/tournaments", folder / "tournaments")
    lobby = Lobby(room, Limits(grace_seconds=1, max_tables=100))
    async with no_quiet_faults(), AsyncExitStack() as stack:
        await lobby.open()
        stack.push_async_callback(lobby.close)
        names = ("ana", "beto", "caro")
        monkeys = [await stack.enter_async_context(visitor(lobby, room, n, seed)) for n in names]
        await play_in_tournament(monkeys[1:], steps)
        for name, options in tables:
            await play_at_table(lobby, monkeys, name, options, steps)
        for enter in ON_A_SERVER.values():
            await to_lobby(monkey := monkeys[0])
            await as_itself(monkey, enter(monkey))
            await as_itself(monkey, monkey.play(steps))
    for name in names:
        Audit(room.home_of(key_account(name.encode()))).check()
    return monkeys
