import pytest

from tapete.client.fields import field_values
from tapete.client.games.snake.maze_files import load_mazes
from tapete.client.games.snake.setup import MazeShelf, SnakeSetup, first_choice
from tapete.core.refusal import Refusal
from tapete.saves.home import Home
from tests.core.snake.steering import maze_text

SETUP = SnakeSetup("snake", player=None)


def test_remembered_nonsense_gives_way():
    nonsense = {"mode": [1], "maze": {"a": 1}, "speed": 10.0, "wrap": 1, "rising": "x"}
    values = field_values(SETUP.fields, nonsense)
    choices = MazeShelf().choices(mode := SETUP.mode(nonsense), values)
    choice = choices[first_choice(choices, mode, nonsense["maze"])]
    assert (mode, choice.title, choice.options.speed) == ("free", "Open field", 10)


def test_the_bots_level_is_asked_for_only_when_a_bot_plays():
    for snakes, bots in ((2, []), (3, ["normal"])):
        chosen = {"mode": "rivals", "snakes": snakes, "people": 2}
        values = field_values(SETUP.fields, chosen)
        assert ("bot" in values) == bool(bots)
        assert [seat.bot for seat in SETUP.choose(chosen | values).rivals] == [None, None, *bots]


def test_a_stage_is_locked_until_the_one_before_it_is_cleared():
    first, second, *_rest = MazeShelf().choices("campaign", {})
    assert (second.note, MazeShelf().mark(second)) == ("Locked: clear stage 1 first.", "locked")
    shelf = MazeShelf(best_scores={first.variant: 100})
    stages = shelf.choices("campaign", {})
    assert list(map(shelf.mark, stages[:3])) == ["✓ 100", "", "locked"]
    assert first_choice(stages, "campaign", first.options.maze) == 1


def test_a_maze_with_no_room_for_rivals_says_so(home):
    (home / "mazes").mkdir(parents=True)
    (home / "mazes" / "box.txt").write_text(maze_text("..@.", "...."))
    box = MazeShelf(load_mazes(Home(home))).choices("rivals", {"snakes": 2})[-1]
    with pytest.raises(Refusal, match="no room for 2 snakes"):
        box.as_played()
