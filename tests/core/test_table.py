import asyncio
import threading

import pytest

from tapete.core.record import Seat
from tapete.core.refusal import Refusal
from tapete.core.table import LocalTable, seat_alone
from tapete.core.truco.bots import BOTS
from tests.games import played

DEAL = "1e 7e 4c 3c 2c 5o"


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)


def test_a_finished_hand_is_a_view_of_its_own():
    table, views = LocalTable(played("truco", DEAL), (Seat(), Seat())), []
    table.watch(0, views.append)
    table.play(0, "mazo")
    assert [(view.hand, view.to_move) for view in views] == [(1, (0,)), (1, ()), (2, (1,))]


async def test_bots_answer_and_every_move_is_kept():
    game, kept = played("truco", DEAL), []
    table = LocalTable(game, seat_alone(game), lambda game: kept.append(game.record().moves))
    running = asyncio.create_task(table.run())
    table.play(0, "truco")
    await until(lambda: game.to_move == (0,))
    running.cancel()
    assert [len(moves) for moves in kept] == list(range(1, len(game.record().moves) + 1))
    assert kept[1][1].startswith("1 ")


async def test_a_thinking_bot_blocks_nobody_and_its_stale_move_is_dropped(monkeypatch):
    thinking, carry_on, answered = threading.Event(), threading.Event(), threading.Event()

    def choose(bot, view):
        thinking.set()
        carry_on.wait(20)
        answered.set()
        return "quiero"

    monkeypatch.setattr(BOTS["easy"], "choose", choose)
    game = played("truco", DEAL, "0 truco")
    table = LocalTable(game, seat_alone(game, "easy"))
    running = asyncio.create_task(table.run())
    await until(thinking.is_set)
    table.play(0, "resign")
    carry_on.set()
    await until(answered.is_set)
    done, _waiting = await asyncio.wait([running], timeout=0.1)
    running.cancel()
    assert not done
    assert game.record().moves == ("0 truco", "0 resign")


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ([Seat()], "2 seats, not 1"),
        ([Seat(bot="easy")] * 2, "every seat"),
        ([Seat(), Seat(bot="wizard")], "no “wizard” bot"),
    ],
)
def test_impossible_seats_are_refused(seats, cause):
    with pytest.raises(Refusal, match=cause):
        LocalTable(played("truco"), seats)
