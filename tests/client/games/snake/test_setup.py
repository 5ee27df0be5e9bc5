from dataclasses import replace

import pytest

from tapete.client.fields import field_values
from tapete.client.games.snake.maze_files import load_mazes
from tapete.client.games.snake.setup import SnakeSetup
from tapete.core.refusal import Refusal
from tapete.saves.home import Home
from tests.core.snake.steering import maze_text

SETUP = SnakeSetup("snake", player=None)
RIVALS = SETUP.in_mode("rivals")


def test_remembered_nonsense_gives_way():
    setup = SETUP.in_mode([1])
    mazes = setup.mazes(field_values(setup.fields, {"speed": 10.0, "wrap": 1, "rising": "x"}))
    choice = mazes[setup.first_choice(mazes, {"a": 1})]
    assert (setup.mode, choice.title, choice.options.speed) == ("free", "Open field", 10)


@pytest.mark.parametrize(("snakes", "bots"), [(2, []), (3, ["normal"])])
def test_the_bots_level_is_asked_for_only_when_a_bot_plays(snakes, bots):
    values = field_values(RIVALS.fields, {"snakes": snakes, "people": 2})
    assert ("bot" in values) == bool(bots)
    assert [seat.bot for seat in RIVALS.choose(values).rivals] == [None, None, *bots]


def test_a_stage_is_locked_until_the_one_before_it_is_cleared():
    setup = SETUP.in_mode("campaign")
    first, second, *_rest = setup.mazes({})
    assert (second.note, setup.mark(second)) == ("Locked: clear stage 1 first.", "locked")
    setup = replace(setup, best_scores={first.variant: 100})
    stages = setup.mazes({})
    assert list(map(setup.mark, stages[:3])) == ["✓ 100", "", "locked"]
    assert setup.first_choice(stages, first.options.maze) == 1


def test_a_maze_with_no_room_for_rivals_says_so(home):
    (home / "mazes").mkdir(parents=True)
    (home / "mazes" / "box.txt").write_text(maze_text("..@.", "...."))
    box = replace(RIVALS, own=load_mazes(Home(home))).mazes({"snakes": 2})[-1]
    with pytest.raises(Refusal, match="no room for 2 snakes"):
        box.as_played()
