import pickle
from itertools import product
from random import Random

import pytest
from textual.geometry import Size

from tapete.client.games.snake.names import MAZE_TITLES, variant_name
from tapete.core.bots import new_bot
from tapete.core.clocked_table import play_tick
from tapete.core.snake.catalogue import MAZES, known_maze
from tapete.themes.maze_tiles import Tile, TileKind, character, scales
from tapete.themes.picture import Ink
from tapete.tui.games.snake.picture import MazePicture, largest_scale
from tests.core.snake.steering import maze_text, round_the_board, snake, views

YARD = maze_text("..@.....", *["........"] * 5)
LOOKS = [(scale, ink) for ink in Ink for scale in scales(ink)]


@pytest.mark.parametrize(("scale", "ink"), LOOKS)
def test_an_updated_picture_is_the_same_as_a_fresh_one_in_any_order(scale, ink):
    seen = list(views(snake(maze=YARD, seed="1"), round_the_board, ticks=150))
    ghosts = [view.own.body for view in views(snake(maze=YARD, seed="2"), ticks=40)]
    assert any(view.bonus for view in seen)
    jumps = [*Random(0).sample(seen, 15), *seen[::3], *pickle.loads(pickle.dumps(seen[:5]))]
    updated = MazePicture(seen[0].maze, scale, ink)
    for view in (*seen, *jumps):
        ghost = ghosts[view.tick] if view.tick < len(ghosts) else None
        fresh = MazePicture(view.maze, scale, ink)
        for picture in (updated, fresh):
            picture.show(view, ghost)
        assert updated.rows == fresh.rows


@pytest.mark.parametrize("scale", scales(Ink.COLOUR))
def test_ten_steps_across_and_ten_down_look_equally_long(scale):
    def extent(*grid):
        picture = MazePicture(snake(maze=maze_text(*grid)).view(0).maze, scale, Ink.COLOUR)
        walls = [
            (x, y)
            for y, row in enumerate(picture.rows)
            for x, cell in enumerate(row)
            if "wall" in f"{cell.fg}{cell.bg}"
        ]
        return len({x for x, _ in walls}), len({y for _, y in walls})

    columns, _ = extent("#" * 10 + ".", "@..")
    _, lines = extent("#@.", *["#"] * 9)
    assert columns == 2 * lines  # a character is twice as high as it is wide


@pytest.mark.parametrize(("scale", "ink"), LOOKS)
def test_everything_in_a_maze_looks_different_with_any_ink(scale, ink):
    def drawn(tile):
        lower = Tile(TileKind.FLOOR) if scale == 1 else tile
        spots = product(range(scale), range(0, max(1, scale - 1), 2))
        cells = [character(tile, lower, x, y, scale, ink) for x, y in spots]
        return tuple(cell if ink is Ink.COLOUR else cell.char for cell in cells)

    things = [*map(Tile, (TileKind.FLOOR, TileKind.FOOD, TileKind.BONUS, TileKind.HEAD))]
    things += [Tile(TileKind.PORTAL, pair) for pair in range(19)]
    things += [Tile(TileKind.BODY, seat) for seat in range(4)]
    assert len({*map(drawn, things)}) == len(things)


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_the_runs_that_a_picture_reports_are_all_that_changed_through_several_rounds(scale):
    game = snake(snakes=4, foods=5, growth=9, portals=True, seed="1")
    bots = {seat: new_bot("snake", "easy", seat) for seat in range(4)}
    picture = MazePicture(game.view(0).maze, scale, Ink.COLOUR, snakes=4)
    screen = [list(row) for row in picture.rows]
    while game.view(0).round < 3:
        play_tick(game, bots)
        for x, y, width, _ in picture.show(game.view(0)):
            screen[y][x : x + width] = picture.rows[y][x : x + width]
    fresh = MazePicture(picture.maze, scale, Ink.COLOUR, snakes=4)
    fresh.show(game.view(0))
    assert screen == fresh.rows


def test_a_body_bends_where_it_turned_and_tapers_to_its_tail():
    game = snake(maze=maze_text("...@....", *["........"] * 3), seed="1")
    view = next(view for view in views(game, lambda view: "down") if view.tick == 1)
    picture = MazePicture(view.maze, 2, Ink.COLOUR)
    picture.show(view)
    rows = ["".join(cell.char for cell in row[4:8]) for row in picture.rows[:2]]
    assert rows == ["▃▆▆▖", "  .."]


def test_a_maze_grows_with_the_window():
    rooms = [Size(37, 20), Size(70, 20), Size(78, 20), Size(118, 36), Size(300, 90)]
    sizes = [largest_scale(known_maze("open"), room, Ink.COLOUR) for room in rooms]
    assert sizes == [None, 1, 2, 3, 4]


def test_every_maze_and_variant_has_a_name_in_words():
    assert tuple(MAZE_TITLES) == MAZES
    assert (
        variant_name("open, speed 7, wrap, goal 9") == "Open field · speed 7 · edges wrap · goal 9"
    )
    assert variant_name("a, speed \x1b #1f, speed 3") == "a, speed ? #1f · speed 3"


@pytest.mark.parametrize("scale", scales(Ink.MONO))
def test_without_colour_no_snake_looks_like_a_wall(scale):
    tiles = [Tile(TileKind.WALL), *(Tile(TileKind.BODY, number) for number in range(4))]
    assert len({character(tile, tile, 0, 0, scale, Ink.MONO) for tile in tiles}) == len(tiles)
