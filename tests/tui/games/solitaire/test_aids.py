import asyncio
import json
from threading import Event

import pytest

from tapete.cli import main
from tapete.client.background import in_background
from tapete.core.game import Game
from tapete.core.solitaire.hints.plans import make_plan
from tests.core.solitaire.deals import (
    ALL_UP,
    DEAD_END,
    DRAW_ALL,
    IN_ORDER,
    OPENING,
    solitaire,
)
from tests.pilot import window


async def test_a_hint_is_not_assistance():
    game = solitaire(OPENING)
    async with window(game) as app:
        await app.press("i")
        await app.sees("Hint: send 1 de oros up, as no card needs it. m plays it.")
        await app.press("m")
    assert game.record().moves == ("4f",)
    assert not game.assisted


async def test_a_freecell_hint_asks_once_and_counts_as_help():
    game = Game.new("solitaire", "1", {"variant": "freecell"})
    async with window(game) as app:
        await app.press("i")
        await app.sees("hints are the solution")
        assert not game.assisted
        await app.press("y")
        await app.sees("Hint: move 3♦ to a cell, to free A♣.")
        await app.press("m", "i")
        await app.sees("Hint: move 2♣ to a cell")
    assert game.assisted


async def test_keys_answer_during_a_slow_hint_and_its_own_key_plays_it_when_it_comes(monkeypatch):
    ready = Event()

    def slow(view, checkpoint):
        while not ready.wait(0.01):
            checkpoint()
        return make_plan(view, checkpoint)

    monkeypatch.setattr("tapete.core.solitaire.hints.make_plan", slow)
    game = solitaire(OPENING)
    async with window(game) as app:
        await app.press("i", "space")
        await app.sees("Stock 34")
        await app.press("i", "m")
        await app.sees("Thinking…")
        ready.set()
        await app.sees("went up")
    assert game.record().moves == ("sw", "4f")


async def test_a_loss_that_the_cards_seen_prove_is_announced_until_it_is_taken_back():
    game = solitaire(DEAD_END, *DRAW_ALL[:-3])
    async with window(game) as app:
        await app.sees("no way left to win")
        await app.press("space")
        assert "no way left to win" in app.text
        assert "New deal" in app.text
        await app.press("x")
        await app.sees("Back at the start")
        assert "New deal" not in app.text
    assert not game.assisted


async def test_peeking_asks_first():
    game = solitaire(OPENING)
    async with window(game) as app:
        await app.press("s")
        await app.sees("count as assisted")
        await app.press("escape")
    assert not game.assisted
    assert not game.record().moves


async def test_rescue_and_the_light_agree_on_the_move_that_lost_the_game():
    game = solitaire(DEAD_END, *DRAW_ALL)
    async with window(game) as app:
        await app.press("v", "y")
        await app.sees("Can't be won")
        await app.press("s")
        await app.sees("There is no way to win from here")
        await app.press("b")
        await app.sees("to the last position that can be won")
        await app.sees("Still winnable")
        await app.press("r")
        await app.sees("Can't be won")
    assert game.assisted


async def test_the_solution_plays_out_to_an_assisted_win():
    game = solitaire(IN_ORDER, *ALL_UP[:60])
    async with window(game) as app:
        await app.press("s", "y")
        await app.sees("with help")
        await app.press("w")
        await app.sees("The solver took")
        assert "Could it still be won?" not in app.text
    assert game.record().assisted


async def test_any_key_stops_the_solution_and_does_nothing_else():
    game = solitaire(IN_ORDER)
    async with window(game, pace="slow") as app:
        await app.press("s", "y")
        await app.sees("Showing the solution")
        await app.until(lambda: game.record().moves)
        await app.press("x")
        await app.sees("Stopped")
        assert 0 < len(game.record().moves) < 20
        await app.press("x")
        assert not game.record().moves


async def test_the_next_move_ends_a_search(monkeypatch):
    started, ended = Event(), Event()

    def endless(position, budget, checkpoint):
        started.set()
        try:
            while True:
                checkpoint()
        finally:
            ended.set()

    monkeypatch.setattr("tapete.core.solitaire.oracle.solve", endless)
    game = solitaire(OPENING)
    async with window(game) as app:
        await app.press("s", "y")
        await app.until(started.is_set)
        await app.press("space")
        await app.until(ended.is_set)
        await app.sees("Stock 34")


async def test_a_search_that_is_left_alone_gives_its_answer():
    async with asyncio.timeout(10):
        assert await in_background(lambda checkpoint: checkpoint() or "won") == "won"


def test_solve_answers_each_file_and_names_those_it_cannot(tmp_path, capsys):
    records = {
        "open": f'game = "solitaire"\ndeals = ["{IN_ORDER}"]\nmoves = ["1F"]',
        "snake": 'game = "snake"',
        "illegal": 'game = "solitaire"\nmoves = ["ws"]',
        "dead": f'game = "solitaire"\ndeals = ["{DEAD_END}"]\nmoves = {list(DRAW_ALL)}',
    }
    for name, text in records.items():
        (tmp_path / name).write_text(text)
    assert main(["solve", *(str(tmp_path / name) for name in records), "--json"]) == 1
    won, snake, illegal, dead = map(json.loads, capsys.readouterr().out.splitlines())
    assert solitaire(IN_ORDER, "1f", *won["moves"]).view(0).won
    assert "only a solitaire" in snake["error"]
    assert "move 1" in illegal["error"]
    assert (dead["verdict"], dead["moves"]) == ("lost", [])

    assert main(["solve", str(tmp_path / "open"), "--budget", "3"]) == 0
    assert "unknown after" in capsys.readouterr().out


@pytest.mark.parametrize("budget", ["0", "many", "9" * 30])
def test_solve_refuses_a_senseless_budget(budget, capsys):
    with pytest.raises(SystemExit):
        main(["solve", "deal.toml", "--budget", budget])
    assert "is not a whole number from 1" in capsys.readouterr().err
