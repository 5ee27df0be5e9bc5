import re
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.core.daily import daily_name
from tapete.core.refusal import Refusal
from tapete.core.snake.campaign import CAMPAIGN, stages_cleared
from tapete.core.snake.catalogue import MAZES, known_maze
from tapete.core.snake.maze_text import read_maze
from tests.core.snake.steering import maze_text, snake

NSNAKE = sorted(Path("/usr/share/games/nsnake/levels").glob("*.nsnake"))
DAYS = [daily_name(date(2027, 1, 1) + timedelta(days)) for days in range(0, 360, 12)]


@pytest.mark.parametrize("name", [*MAZES, *DAYS])
def test_each_maze_fits_80x24_connects_and_starts_safely(name):
    maze = known_maze(name)
    assert maze.width * 2 + 2 <= 80
    assert maze.height + 4 <= 24  # with the frame, the scores and the keys
    floor = maze.reachable(wrap=False)
    assert len(floor) + len(maze.walls) == maze.width * maze.height
    assert maze.without_dead_ends(floor, wrap=False) == floor
    assert len(maze.first_body()) == 3
    assert snake(name=name, ticks=12).outcome is None


def test_every_shipped_file_is_listed():
    shipped = {file.name for file in (files("tapete.core.snake") / "mazes").iterdir()}
    assert shipped == {f"{name}.txt" for name in MAZES}


def test_each_day_has_its_own_maze_which_never_changes():
    assert len({known_maze(day).fingerprint for day in DAYS}) == len(DAYS)
    assert known_maze("daily-2027-01-01").fingerprint == "6186b0"


def test_the_campaigns_tour_of_the_mazes_never_gets_slower_or_shorter():
    tour = [stage.options for stage in CAMPAIGN[: len(MAZES) - 1]]
    assert [stage.maze for stage in tour] == list(MAZES[1:])
    for key in ("speed", "growth", "goal"):
        steps = [getattr(stage, key) for stage in tour]
        assert steps == sorted(steps)


def test_a_stage_is_cleared_by_reaching_its_goal_after_those_before_it():
    names = [stage.variant for stage in CAMPAIGN]
    assert stages_cleared({}) == 0
    assert stages_cleared({names[0]: 100, names[1]: 110, names[2]: 999}) == 1
    assert stages_cleared(dict.fromkeys(names, 999)) == len(CAMPAIGN)


def test_nsnakes_format_is_read():
    header = "; a note\r\n# another\r\n\r\nName   = A = B\r\ndate=today\r\nauthor=me\r\n"
    maze = read_maze(header + "start\r\n#####\r\n#@  #\r\n\r\n##\r\nend\r\n\r\n")
    assert (maze.name, maze.author, maze.width, maze.height) == ("A = B", "me", 5, 4)
    assert (maze.start, maze.heading, len(maze.walls)) == ((1, 1), "right", 9)


def test_a_maze_may_set_the_first_heading():
    game = snake(maze="heading = Up\n" + maze_text("..", "@.", "..", ".."), ticks=1)
    assert game.view(0).own.body.head == (0, 0)


@pytest.mark.skipif(not NSNAKE, reason="nsnake is not installed")
def test_all_of_nsnakes_levels_load_and_play():
    assert len(NSNAKE) >= 31
    for level in NSNAKE:
        assert snake(maze=level.read_text(), ticks=1).view(0).foods[0], level.name


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "line 1: there is no “start”"),
        ("start\n@..\n", "line 2: there is no “end”"),
        ("start\nend", "line 2: the grid is empty"),
        ("name = x\noops\nstart\n@..\nend", "line 2: “oops” is not “key = value”"),
        ("heading = in\nstart\n@..\nend", "line 1: “in” is not up"),
        ("start\n@..\nend\n###\nmore", "line 5: only comments"),
        (maze_text("...", "..."), "line 2: the grid has no “@”"),
        (maze_text("@..", "..@"), "line 3: column 3 has a second “@”"),
        (maze_text("@..", ".\t."), r"line 3: column 2 has “\\t”"),
        (maze_text("@..", ".\xa0."), "line 3: column 2 has “U.00A0 NO-BREAK SPACE”"),
        (maze_text("@A.", "..B", "B.."), "line 2: a capital letter is a portal, so “A” must"),
        (maze_text("@A.", "..A", "A.."), "line 4: a capital letter is a portal"),
        (maze_text("###.", "#@#.", "###."), "line 3: the snake is walled in"),
        (maze_text("@", "." * 201), "line 3: a maze is at most 200 wide"),
        (maze_text("@.", *["."] * 100), "line 102: a maze is at most"),
        pytest.param(";" * 50_001, "at most 50000 characters", id="huge"),
    ],
)
def test_a_faulty_maze_is_named_with_its_line_and_cause(text, fault):
    with pytest.raises(Refusal, match=fault):
        read_maze(text)


@given(st.lists(st.text("#. A", max_size=4), max_size=4), st.text("#.", max_size=3), st.booleans())
def test_any_grid_is_refused_or_playable(rows, before, wrap):
    try:
        game = snake(maze=maze_text(*rows, before + "@"), wrap=wrap)
    except Refusal as refusal:
        assert re.search("walled in|exactly twice", str(refusal))  # noqa: PT017
    else:
        assert game.view(0).foods[0]
        game.engine.run_to(300)
        assert game.outcome or game.view(0).tick == 300
