"""Every screen fits 80x24 in every language, with nothing cut off.

Only a player's own text and the names of files may be shortened, so here those are short.
"""

import socket
from dataclasses import replace
from itertools import product

import pytest
from msgspec import structs
from textual.geometry import Region

from tapete.core.engine import RESIGN
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.registry import GAMES
from tapete.core.replay import Replay
from tapete.core.snake.catalogue import CAMPAIGN
from tapete.core.solitaire.oracle import Rewind
from tapete.core.solitaire.solver import Verdict
from tapete.core.table import seat_alone
from tapete.core.truco.calls import Bet, Call
from tapete.core.truco.coach import Advice, Reason
from tapete.saves.claim import Claim
from tapete.saves.home import Home
from tapete.saves.room import Room, key_account
from tapete.saves.shelf import Save
from tapete.themes.cards import CardSize
from tapete.themes.picture import Ink
from tapete.tui.cli import main
from tapete.tui.listing import LEVELS
from tapete.tui.screens.poker.aid import work_out
from tapete.tui.screens.replay import viewer
from tapete.tui.screens.snake import clock
from tapete.tui.screens.solitaire import wording
from tapete.tui.screens.statistics import StatisticsScreen
from tapete.tui.screens.statistics.pages import PAGES
from tapete.tui.screens.truco import guide
from tapete.tui.ssh import messages as m
from tapete.tui.ssh.app import RoomApp
from tapete.tui.ssh.limits import Limits
from tapete.tui.ssh.visit import Visit
from tapete.tui.ssh.visitor import Visitor
from tapete.tui.widgets.canvas import Button, Canvas
from tapete.tui.words import language
from tests.core.solitaire.deals import ALL_UP, DEAD_END, DRAW_ALL, IN_ORDER, solitaire
from tests.games import played
from tests.pilot import Window
from tests.proofreader import Proofreader
from tests.results import result, write_history
from tests.tour import Tour, touring

VARIANTS = [
    ("truco", {}),
    ("truco", {"players": 4, "target": 30, "flor": True}),
    ("poker", {"rounds": 10}),
    ("poker", {"variant": "draw", "players": 5}),
    ("poker", {"variant": "holdem", "players": 6, "stack": 5000}),
    ("solitaire", {"variant": "two_passes"}),
    ("solitaire", {"variant": "draw_three"}),
    ("snake", {"maze": "crossroads", "rising": True, "wrap": True}),
    ("snake", write_fields(CAMPAIGN[-1])),
]


@pytest.fixture(params=["en", "es", "pt"])
def reader(request, monkeypatch, home):
    monkeypatch.setenv("LANGUAGE", request.param)
    monkeypatch.setenv("HOME", str(home.parent))
    monkeypatch.setattr(clock.Clock, "_beat", lambda self: None)
    return Proofreader(monkeypatch)


def fits(reader):
    assert not reader.faults, f"in {language()}:\n{reader.report()}"


def history():
    counts = dict.fromkeys(("hands", "betting_hands", "envidos", "trucos", "bluffs"), 12)
    tallies = counts | dict.fromkeys(("hands_won", "hands_played", "bluffs_won", "pair"), 10)
    for (name, options), level, number in product(VARIANTS, (*LEVELS, "person"), range(4)):
        game = Game.new(name, "", options)
        rivalry = {"opponent": level, "rival_score": 12} if game.seats > 1 else {}
        yield result(
            name,
            won=number == 0,
            days_ago=number**6,
            variant=game.variant,
            reason="resign" if number == 2 else "points",
            assisted=number > 0,
            place=game.seats if name == "poker" and number else None,
            seconds=4000,
            tallies=tallies,
            **rivalry,
        )


@pytest.mark.parametrize(
    ("fault", "draw"),
    [
        ("shortened", lambda c: c.line(c.region, 0, "far too many words")),
        ("clipped", lambda c: c.text(8, 0, "words")),
        ("overwritten", lambda c: (c.text(0, 0, "one"), c.text(2, 0, "two"))),
        ("overwritten", lambda c: (c.frame(Region(0, 0, 5, 3)), c.text(1, 1, "words"))),
        ("under a picture", lambda c: (c.text(0, 0, "words"), c.slot(2, 0, CardSize.SMALL))),
        ("dropped", lambda c: c.paragraph(Region(0, 0, 9, 0), "no room")),
        ("a word is broken", lambda c: c.paragraph(c.region, "unpronounceable")),
        ("buttons wider", lambda c: c.buttons(Region(2, 0, 4, 1), 0, [Button("", "Yes", id)])),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(fault, draw, monkeypatch):
    reader, canvas = Proofreader(monkeypatch), Canvas(10, 3, "table", Ink.MONO)
    reader.read_painting(lambda: (draw(canvas), canvas)[1])
    assert [found[: len(fault)] for found in reader.faults] == [fault]


async def test_the_menu_the_forms_and_the_settings(reader):
    for name, options in VARIANTS:
        game = Game.new(name, "", options)
        claim = Claim(Home.find(), Save.new(Home.find(), game, seat_alone(game, None)))
        claim.write(claim.snapshot())
    async with touring(reader, keys={"help": "f1"}) as tour:
        menu = await tour.arrive(lambda: tour.screen.rows)
        await tour.peek(menu.action_delete)
        for step in [(0, 1)] * len(VARIANTS) + [(1, 0)] * len(GAMES):
            menu.action_move(*step)
            tour.read()
        for key in "123":
            await tour.enter(key)
            tour.every_choice()
            await tour.app.pop_screen()
        mazes = await tour.enter("4")
        for mode in ("free", "campaign", "daily"):
            mazes.show_mode(mode)
            mazes.best_scores = {course.variant: 1200 for course in mazes.courses}
            for row in range(len(mazes.courses)):
                mazes.pick(row)
                mazes.action_change(("speed", "rising", "wrap")[row % 3])
                tour.read()
        await tour.app.pop_screen()
        await tour.peek(menu.action_help)
        settings = await tour.enter("o")
        await tour.arrive(lambda: len(tour.app.themes) > 1)
        tour.every_choice(skip={"name", "keys"})
        await tour.peek(settings.changed, "name")
        keys = await tour.enter("enter")
        await tour.arrive(lambda: keys.check_action("move", ()))
        await tour.peek(keys.action_restore_all)
        for _page in range(len(GAMES) + 1):
            for _row in keys._names:
                keys.action_move(0, 1)
                tour.read()
            keys.action_move(1, 0)
        keys.action_ask()
        tour.read()
    fits(reader)


async def test_truco(reader):
    async with touring(reader) as tour:
        for seed in range(3):
            game = played("truco", guide.DEALS, seed=guide.SEED_MARK)
            screen = await tour.sit(game, guide.GUIDED_SEATS)
            screen.coaching = False
            list(tour.positions(game, 40, seed))
        for level, (name, options) in product(LEVELS, VARIANTS[:2]):
            game = Game.new(name, level, options)
            screen = await tour.sit(game, seat_alone(game, level))
            for _view in tour.positions(game, 45, level):
                screen.release_bots()
                tour.try_moves(Call)
        game = Game.new("truco", "", VARIANTS[1][1])
        screen = await tour.sit(game, seat_alone(game))
        for reason in Reason:
            screen.advice = Advice(Call.FALTA_ENVIDO, reason, {Bet.TRUCO: 0.5, Bet.ENVIDO: 0.5})
            tour.read()
        for action in (screen.action_senas, screen.action_chart, screen.action_give_up):
            await tour.peek(action)
        game = Game.new("truco", "", {})
        screen = await tour.sit(game, (Seat(), Seat()))
        for _view in tour.positions(game, 10):
            screen.action_enter()
    fits(reader)


async def test_poker(reader):
    async with touring(reader) as tour:
        for name, options in VARIANTS[2:5]:
            game = Game.new(name, "", options)
            screen = await tour.sit(game, seat_alone(game, "hard"))
            screen.helping, screen.odds = True, work_out(screen.view)
            screen._refresh_odds = lambda: None
            screen.action_chart()
            tour.read()
            screen.action_chart()
            for _view in tour.positions(game, 70):
                screen.helping = not screen.helping
                if screen.betting:
                    screen.action_type_amount()
                elif screen.exchanging:
                    screen.action_number(0)
                tour.read()
    fits(reader)


async def test_solitaire(reader):
    async with touring(reader) as tour:
        for name, options in VARIANTS[5:7]:
            game = Game.new(name, "12", options)
            screen = await tour.sit(game, (Seat(),))
            await tour.peek(screen.action_light)
            for _view in tour.positions(game, 20):
                tour.try_moves(map("".join, product("w12", "3f")))
        screen = await tour.sit(solitaire(DEAD_END, *DRAW_ALL), (Seat(),))
        screen.light_on = True
        for screen.verdict in (*Verdict, None):
            tour.read()
        for rewind in product((None, 0, 12), (True, False)):
            screen.inform(wording.rewound(Rewind(*rewind)))
            tour.read()
        screen.light_on = False
        for move in ("12", "w1"):
            screen.play(move)
            tour.read()
        screen = await tour.sit(solitaire(IN_ORDER, *ALL_UP[:-1]), (Seat(),))
        screen.assisted = True
        screen.play(ALL_UP[-1])
        tour.read()
    fits(reader)


async def test_snake_and_the_replays(reader):
    async with touring(reader) as tour:
        for name, options in VARIANTS[7:]:
            screen = await tour.sit(Game.new(name, "", options), (Seat(),))
            await tour.arrive(lambda screen=screen: screen.best is not None)
            for step in (screen.action_go, screen.tick, screen.action_pause, screen.action_go):
                step()
                tour.read()
            screen.table.run_to(300)
            screen.give_up()
            tour.read()
        for name, options in VARIANTS[1::2]:
            game = Game.new(name, "", options)
            game.play(0, RESIGN)
            replay = Replay.of(game.record())
            screen = await tour.open(viewer(replay, replay))
            screen.rolling = True
            tour.read()
            screen.action_go_to(1)
            await tour.arrive(lambda screen=screen: screen.view.result)
        await tour.peek(screen.action_again)
    fits(reader)


async def test_the_statistics(reader):
    async with touring(reader) as tour:
        for results in ([], history()):
            write_history(Home.find(), results)
            screen = await tour.open(StatisticsScreen())
            for _page in PAGES:
                await tour.settle()
                screen.action_turn(1, 0)
        screen.action_turn(-1, 0)
        for _column in range(7):
            screen.action_sort()
            await tour.settle()
            screen.action_leap(1)
            tour.read()
        screen.action_turn(2, 0)
        for kind in screen.offers:
            await tour.peek(screen.action_filter, kind)
    fits(reader)


def test_the_statistics_command(reader, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    write_history(Home.find(), history())
    assert main(["stats"]) == 0
    table = capsys.readouterr().out
    assert len(table.splitlines()) == 11, "a heading, a rule and nine figures, none folded"
    assert "…" not in table


async def test_the_servers_screens(reader, home):
    account = key_account(b"Ana's key")
    write_history(Room(home).home_of(account), history())
    visit = Visit(
        room=Room(home),
        account=account,
        login="Ana",
        environment={},
        limits=Limits(),
        ssh_command="ssh -t -p 2222 games.example",
        destination=None,
    )
    own_end, servers_end = socket.socketpair()
    player = Visitor(visit, own_end)
    player.settings = structs.replace(player.settings, motion=False)
    table = m.TableState(
        code="ABCDE",
        game="truco",
        variant="2v2-30-flor",
        stage="waiting",
        chairs=(m.Chair("Ana"), m.Chair("Bo"), m.Chair(), m.Chair()),
        teams=(0, 1, 0, 1),
        seat=0,
        host=0,
        level="hard",
        private=False,
        clock=30,
        spectators=2,
    )
    with servers_end:
        async with RoomApp(player).run_test(size=(80, 24)) as pilot:
            tour, tell = Tour(Window(pilot), reader), pilot.app._take
            for player.guest in (True, False):
                await tour.arrive()
            board = await tour.enter("b")
            await tour.arrive(lambda: board._leaders)
            for _game in GAMES:
                board.action_turn(1, 0)
                tour.read()
            await tour.app.pop_screen()
            lobby = await tour.enter("t")
            tell(m.LobbyState(("Ana", "Bo") * 10, (table, replace(table, seat=None))))
            await tour.peek(lobby.action_code)
            for key in "tp":
                await tour.enter(key)
                tour.every_choice()
                await tour.app.pop_screen()
            tour.read()
            tour.app.ask_for_table(m.Join(table.code))
            for state in (table, replace(table, seat=1, private=True)):
                tell(state)
                await tour.arrive()
            await tour.peek(tour.screen.action_chat)
            for name, options in VARIANTS[1::3][:2]:
                game = Game.new(name, "", options)
                chairs = (m.Chair("Ana"), m.Chair("Bo"), *[m.Chair(bot="hard")] * (game.seats - 2))
                state = replace(table, code=name.upper(), game=name, chairs=chairs, stage="playing")
                tell(state)
                tell(m.Seen(game.view(0), 0))
                await tour.arrive()
                for bot in (None, "hard"):
                    away = (chairs[0], m.Chair("Bo", bot, away=True), *chairs[2:])
                    tell(replace(state, chairs=away, deadline=1.0))
                    tour.read()
                game.play(0, "resign")
                tell(replace(state, stage="over", rematch="Bo"))
                tell(m.Seen(game.view(0), 0))
                tour.screen.skip()
                tour.read()
    player.close()
    fits(reader)
