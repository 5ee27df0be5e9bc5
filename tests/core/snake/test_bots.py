from dataclasses import replace
from random import Random

import pytest

from tapete.core.arena import Arena
from tapete.core.bots import new_bot
from tapete.core.clocked_table import play_tick
from tapete.core.snake.bots import BOTS
from tapete.core.snake.bots.bitboard import bitboard
from tapete.core.snake.catalogue import known_maze
from tapete.core.snake.placement import with_portals
from tapete.core.snake.view import Body
from tests.core.snake.steering import maze_text, snake


@pytest.mark.parametrize("wrap", [False, True])
def test_a_bitboards_neighbours_are_the_mazes_exits(wrap):
    maze = with_portals(known_maze("pillars"))
    board = bitboard(maze, wrap)
    for cell in maze.reachable(wrap):
        assert board.neighbours(board.bit(cell)) & board.floor == board.bits(maze.exits(cell, wrap))


@pytest.mark.parametrize(("stronger", "weaker"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below(stronger, weaker):
    options = {"snakes": 2, "rounds": 2, "growth": 5}
    arena = Arena("snake", (BOTS[stronger], BOTS[weaker]), options)
    assert sum(map(arena.winner, range(4))) <= 1


def test_hard_shuts_a_rival_in_against_the_edge():
    # The rival runs along the top edge, and the bot is just ahead of it on the row below.
    view = snake(snakes=2).view(0)
    bodies = [(x, 1) for x in range(4, 14)], [(x, 0) for x in range(2, 12)]
    snakes = tuple(view.own._replace(body=Body(cells, range(10))) for cells in bodies)
    view = replace(view, snakes=snakes, foods=((30, 15),))
    assert new_bot("snake", "hard", 1).choose(view) == "0 up"
    assert new_bot("snake", "normal", 1).choose(view) != "0 up"


def test_hard_fills_much_of_a_small_maze_without_trapping_itself():
    game = snake(maze=maze_text("..@.......", *[".........."] * 7), seed="1")
    bots = {0: BOTS["hard"](Random(1))}
    while not game.outcome and game.engine.tick < 600:
        play_tick(game, bots)
    assert game.summary()["length"] > 25


def test_a_bot_with_the_same_seed_plays_the_same_game():
    def played():
        game = snake(snakes=2, seed="3")
        bots = {seat: new_bot("snake", "hard", seat) for seat in range(2)}
        for _ in range(100):
            play_tick(game, bots)
        return game.record().moves

    assert played() == played() != ()
