"""Whatever a file holds, it is read or else refused with a cause, and it is never changed.

Set TAPETE_DAMAGE to try that many times as many files.
"""

import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from tapete.cli import main
from tapete.cli.replay import read_games
from tapete.client.games.registry import game_client
from tapete.client.games.snake.maze_files import load_mazes, new_snake_game
from tapete.client.i18n import say
from tapete.core.engine import RESIGN
from tapete.core.refusal import Refusal
from tapete.core.table import seat_alone
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.ratings import load_ratings
from tapete.saves.club.tables import load_tables
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save, load_unfinished
from tapete.saves.history.pages import HistoryPage, newest_first, read_page
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Damaged, Home
from tapete.saves.repairs import take_repairs
from tapete.saves.settings import load_settings
from tapete.tui.games import game_widgets
from tapete.tui.look import Look, load_theme
from tapete.tui.screens.statistics.screen import StatisticsScreen
from tests.pilot import window
from tests.proof.corruption import damaged
from tests.proof.folder_contents import FOLDER
from tests.saves.finished_games import finish_alone

TIMES = int(os.environ.get("TAPETE_DAMAGE", "1"))
HAND = b"""variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 90, 150]
players = ["Ana", "Beto", "Caro"]
actions = ["d dh p1 AcKd", "d dh p2 ????", "d dh p3 7h7s", "p3 cbr 6", "p1 cc", "p2 f",
  "d db 2c7dKs", "p1 cbr 194", "p3 cc", "p1 sm AcKd", "p3 sm 7h7s", "d db 3h", "d db Qs",
]
"""


def samples(pattern):
    return [file.read_bytes() for file in sorted(FOLDER.glob(pattern))]


def spoil(file, originals, count):
    """Put one damaged file there after another."""
    file.parent.mkdir(parents=True, exist_ok=True)
    for seed in range(count * TIMES):
        chance = Random(seed)
        file.write_bytes(data := damaged(chance.choice(originals), chance))
        yield data


def named(refusal):
    """A cause is one line of words, with nothing in it that a terminal would obey."""
    words = say(refusal)
    assert words.isprintable()
    assert 10 < len(words) < 500
    return words


@pytest.fixture
def run(capsys, home):
    def command(*arguments):
        status = main(list(map(str, arguments)))
        assert not (home / "crash.log").exists(), (home / "crash.log").read_text()
        return status, capsys.readouterr().out

    return command


def test_a_damaged_save_is_named_or_else_can_be_played_saved_and_counted(home, run):
    file, causes, counted = home / "saves" / "game.toml", set(), 0
    for data in spoil(file, samples("saves/*.toml"), 150):
        assert run("saves")[0] == 0
        unfinished = load_unfinished(Home(home))
        assert file.read_bytes() == data
        if unfinished.damaged:
            causes.add(named(unfinished.damaged[0].cause))
            continue
        ownership = Ownership.take(Home(home), file)
        game = ownership.save.game
        if not ownership.over:
            ownership.write(ownership.snapshot(1))
            again = Save.read(file).game
            assert (again.summary(), again.record().seed) == (game.summary(), game.record().seed)
            game.play(ownership.save.seat, RESIGN)
        ownership.write(ownership.snapshot(1))
        assert [entry.id for entry in newest_first(Home(home))] == [ownership.snapshot().record.id]
        counted += 1
        shutil.rmtree(home / "history")
        shutil.rmtree(home / "finished")
    assert len(causes) > 50
    assert counted > 10


@pytest.mark.parametrize(
    ("name", "originals"), [("game.toml", samples("finished/*/*.toml")), ("hand.phh", [HAND])]
)
def test_a_damaged_record_or_hand_gets_a_position_or_an_error(tmp_path, run, name, originals):
    file, statuses = tmp_path / name, set()
    for _data in spoil(file, originals, 120):
        status, printed = run("replay", "--json", file)
        assert ("error" in json.loads(printed)) == bool(status)
        statuses.add(status)
        try:
            replay = read_games(file)[0].replay()
        except Refusal as cause:
            named(cause)
        else:
            assert (replay.views[replay.last].outcome is not None) == json.loads(printed)["over"]
    assert statuses == {0, 1}


def test_a_damaged_maze_is_named_by_its_line_or_else_can_be_played_and_saved(home):
    here, faults = Home(home), 0
    for _data in spoil(home / "mazes" / "yard.txt", samples("mazes/*"), 150):
        if found := load_mazes(here).damaged:
            assert named(found[0].cause).startswith("line ")
            faults += 1
            continue
        game = new_snake_game(here, "7", {"maze": "yard"})
        ownership = Ownership(here, Save.new(here, game, seat_alone(game)))
        ownership.write(ownership.snapshot())
        assert Save.read(ownership.save.file).game.variant == game.variant
    assert 20 < faults < 130 * TIMES


def test_a_damaged_theme_is_named_and_the_usual_one_stands_in(home):
    here, kinds = Home(home), set()
    for _data in spoil(home / "themes" / "wine.toml", samples("themes/*"), 150):
        theme = load_theme(here, "wine")
        kinds.add(isinstance(theme, Refusal) and bool(named(theme)))
        assert Look.of(load_settings(here), theme, os.environ).for_textual("tried").name == "tried"
    assert kinds == {True, False}


async def test_damaged_settings_are_named_or_else_every_form_opens_with_them(home):
    refused = 0
    async with window() as app:
        for _data in spoil(home / "settings.toml", samples("settings.toml"), 30):
            try:
                app.app.player.settings = settings = load_settings(Home(home))
            except Refusal as cause:
                refused += bool(named(cause))
                continue
            app.app.use_themes({})
            with app.app._context():
                for game in ("truco", "poker", "solitaire", "snake"):
                    chosen = settings.games.get(game, {})
                    setup = game_client(game).setup(game, app.app.player)
                    assert game_widgets(game).form(setup, chosen).form.values
    assert 5 < refused < 28 * TIMES


def test_a_damaged_page_of_history_is_named_or_else_counted(home, run):
    file, refused = home / "history" / "000001.toml", 0
    for data in spoil(file, samples("history/*"), 100):
        page = read_page(Home(home), 1)
        is_sound = isinstance(page, HistoryPage)
        refused += not is_sound and bool(named(page.cause))
        for flags in (), ("--json",), ("--history", "--csv"):
            run("stats", *flags)
        statistics = load_statistics(Home(home))
        played = sum(totals.played for totals in statistics.games.values())
        assert played == len(list(newest_first(Home(home))))
        kept = [file, *(home / "set-aside").rglob("*.toml")]
        if not is_sound:
            assert data in [one.read_bytes() for one in kept if one.exists()]
    assert 20 < refused < 95 * TIMES


async def test_the_statistics_show_whatever_an_edited_history_holds(home):
    shown = 0
    async with window() as app:
        for _data in spoil(home / "history" / "000001.toml", samples("history/*"), 12):
            if load_statistics(Home(home)).damaged:
                continue
            app.app.go(StatisticsScreen())
            for _page in range(6):
                await app.pilot.pause()
                await app.app.workers.wait_for_complete()
                await app.pilot.pause()
                shown += "Statistics" in app.text and "╭" in app.text
                await app.press("right")
    assert shown >= 6


def test_a_damaged_journal_blocks_no_other_game(home):
    here = Home(home)
    for _data in spoil(home / "finishing.toml", samples("finishing.toml"), 40):
        load_unfinished(here)
        assert len(take_repairs(here)) + len(list(newest_first(here))) == 1
        assert finish_alone(here, "1") == next(newest_first(here)).id
        for folder in "set-aside", "history", "finished":
            shutil.rmtree(home / folder, ignore_errors=True)
        take_repairs(here)


@pytest.mark.parametrize("pattern", ["tables/*", "nicknames.toml", "ratings.toml"])
def test_a_damaged_file_of_a_server_is_named(home, pattern):
    room, causes = ServerFolder(Path(shutil.copytree(FOLDER / "server", home))), set()
    for _data in spoil(next(home.glob(pattern)), samples(f"server/{pattern}"), 40):
        causes |= {named(table.cause) for table in load_tables(room) if isinstance(table, Damaged)}
        try:
            load_ratings(room)
            room.nicknames()
        except Refusal as cause:
            causes.add(named(cause))
    assert len(causes) > 10
