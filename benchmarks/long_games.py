"""What a game ten times the usual length costs: `python -m benchmarks.long_games`.

Each figure is the median CPU time of several tries. A move is timed in the real app, from the
table to the painted screen, with its save. For Snake it is a tick.
"""

import asyncio
import os
import sys
import tempfile
import time
from random import Random
from statistics import median

from benchmarks.figures import Figure, report
from tapete.core.bots import BotTurn
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.table import seat_alone
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save
from tapete.saves.home import Home
from tests.core.snake.steering import maze_text, round_the_board, step
from tests.pilot import window

TRIES = 21
TARGETS = {"Saving": 10, "Resuming": 10, "A move": None}


def truco():
    """No match is ten times the usual length, so the usual one is a tenth of the longest."""
    return Game.new("truco", "7", {"target": 30})


def holdem():
    options = {"variant": "holdem", "players": 6, "stack": 1_000_000, "hands_per_level": 10_000}
    return Game.new("poker", "7", options)


def solitaire():
    return Game.new("solitaire", "7", {"variant": "draw_three"})


def snake():
    maze = maze_text("..@" + "." * 35, *["." * 38] * 19)
    return Game(Record(game="snake", seed="7", maze=maze, options={"maze": "field"}))


GAMES = {truco: 20, holdem: 600, solitaire: 150, snake: 2000}  # moves, or ticks


def next_move(game, chance):
    """One that keeps the game going."""
    seat = game.to_move[0]
    legal = game.legal_moves(seat)
    quiet = [move for move in legal if move in ("check", "call", "sw", "ws") or move[0].isdigit()]
    return seat, chance.choice(quiet or legal)


def lengthen(game, length):
    chance = Random(1)
    for _ in range(length):
        if game.spec.clocked:
            step(game, round_the_board)
        else:
            game.play(*next_move(game, chance))
    assert game.outcome is None
    return game


def cpu(job):
    before = time.process_time()
    job()
    return time.process_time() - before


def save_and_resume(game):
    home = Home.find()
    claim = Ownership(home, Save.new(home, game, seat_alone(game)))
    claim.write(claim.snapshot())
    saving = cpu(lambda: claim.write(claim.snapshot()))
    resuming = cpu(lambda: Ownership.take(home, claim.save.file))
    claim.save.file.unlink()
    return saving, resuming


async def a_move(game):
    chance, times = Random(2), []
    async with window(game) as app:
        screen = app.screen
        for _ in range(TRIES):
            await app.pilot.pause()
            before = time.process_time()
            if game.spec.clocked:
                view = screen.widget.scene.view
                if (heading := round_the_board(view)) != view.own.heading:
                    screen.play(f"{view.tick} {heading}")
                screen.table.start(at_once=True)
                screen.table.beat()
            else:
                screen.table.play(*next_move(game, chance))
            while screen.scene.behind:
                screen.action_skip()
            await asyncio.sleep(0.05)
            app.app.player.flush()
            times.append(time.process_time() - before)
    return median(times)


def figures():
    BotTurn.decide = lambda turn: None  # the moves of every seat are made here
    for start, usual in GAMES.items():
        games = [lengthen(start(), length) for length in (usual, 10 * usual)]
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TAPETE_HOME"] = folder
            # In turns, so that a busy spell falls on both.
            tries = [[save_and_resume(game) for game in games] for _ in range(TRIES)]
            costs = [
                (*map(median, zip(*own, strict=True)), asyncio.run(a_move(game)))
                for game, own in zip(games, zip(*tries, strict=True), strict=True)
            ]
        for (what, target), short, long in zip(TARGETS.items(), *costs, strict=True):
            what = f"{what}, {start.__name__} of {10 * usual:,}"
            yield Figure(what, long * 1000, "ms CPU", f"of {usual:,}", short * 1000, target)


if __name__ == "__main__":
    sys.exit(report(figures()))
