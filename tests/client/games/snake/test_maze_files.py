import time

import pytest

from tapete.client.games.snake.maze_files import load_mazes, new_snake_game, today
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.saves.home import Home
from tests.core.snake.steering import maze_text

YARD = maze_text("..@...", "......")


@pytest.fixture
def folder(home):
    (home / "mazes").mkdir(parents=True)
    return home / "mazes"


def test_a_faulty_maze_is_named_and_the_others_still_load(home, folder):
    (folder / "bad.txt").write_text(maze_text("@..", ".x."))
    (folder / "binary.txt").write_bytes(b"start\n\xff\xfe\xfd")
    (folder / "Yard.nsnake").write_text(YARD, encoding="utf-16")
    (folder / "Yard.nsnake~").write_text("an editor's backup")
    own = load_mazes(Home(home))
    assert list(own.mazes) == ["yard"]
    assert [(bad.file.name, str(bad.cause)[:6]) for bad in own.damaged] == [
        ("bad.txt", "line 3"),
        ("binary.txt", "line 2"),
    ]
    with pytest.raises(Refusal, match=r"bad\.txt: line 3: column 2"):
        new_snake_game(Home(home), None, {"maze": "bad"})


def test_no_file_hides_another_maze(home, folder):
    for name in ("open.txt", "daily", "a.nsnake", "a.txt"):
        (folder / name).write_text(YARD)
    assert list(load_mazes(Home(home)).mazes) == ["a", "a.txt", "daily+", "open.txt"]


def test_a_game_outlives_its_mazes_file(home, folder):
    (folder / "7.txt").write_text(YARD)
    record = new_snake_game(Home(home), "1", {"Maze": 7}).record()
    (folder / "7.txt").unlink()
    assert Game(record).view(0).maze.width == 6


def test_an_unknown_maze_is_refused_with_the_players_own_among_the_choices(home, folder):
    (folder / "yard.txt").write_text(YARD)
    with pytest.raises(Refusal, match=r"labyrinth, daily, yard$"):
        new_snake_game(Home(home), None, {"maze": "../yard"})


def test_the_daily_maze_has_the_same_food_for_everyone(home):
    record = new_snake_game(Home(home), None, {"maze": "daily"}).record()
    assert record.seed == record.options["maze"] == f"daily-{today()}"


def test_the_daily_maze_follows_the_players_own_time_zone(monkeypatch):
    days = set()
    for zone in ("WEST12", "EAST-14"):  # 26 hours apart, so never on the same day
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            days.add(today())
        time.tzset()
    assert len(days) == 2
