"""A clock runs only while someone could have moved."""

import shutil
from pathlib import Path

import pytest

from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.tables import StoppedClock, load_tables
from tapete.saves.club.tournaments import load_tournaments
from tapete.saves.history.pages import newest_first
from tapete.server.protocol import news
from tapete.server.protocol.requests import Claim, Join, Leave
from tapete.server.tables.turn_game import IDLE_TURN_SECONDS, MOST_READING_SECONDS
from tests.server.people import arrive, play_out, seat, serving, until
from tests.server.test_tournaments import begin, champions, play_one
from tests.server.time_travel import DAY, HOUR

FIXTURES = Path(__file__).parents[1] / "fixtures"
NO_CLAIM = "nobody has kept you waiting long enough for that"
HOLDEM = {"game": "poker", "variant": "holdem", "players": 3}


def only_table(lobby):
    [table] = lobby.tables
    return table


async def come(lobby, *names):
    people = await arrive(lobby, *names)
    for person in people:
        await person.does(Join(only_table(lobby).terms.code))
    return people


def moves_of(table, seat):
    moves = map(table.game.read_move, table.game.record().moves)
    return [move for mover, move in moves if mover == seat]


@pytest.mark.parametrize("begun", [True, False])
async def test_in_a_tournament_each_absence_has_its_own_clock(folder, clock, begun):
    async with serving(folder) as lobby:
        await begin(await arrive(lobby, "ana", "beto"))
        beto, *ana = await come(lobby, "beto", *["ana"] * begun)
        for person in ana:
            await person.drop()
        await clock.skip(290, beto)
        await beto.does(Leave())
        await clock.skip(11, beto)
        assert await until(lambda: champions(lobby)) == ("beto",)


async def test_after_a_restart_no_bot_plays_a_tournament_game_until_both_are_back(folder, clock):
    async with serving(folder) as lobby:
        await begin(await arrive(lobby, "ana", "beto"), clock=15)
        await come(lobby, "ana", "beto")
    async with serving(folder) as lobby:
        await clock.skip(HOUR, *await arrive(lobby, "beto"))
        [ana] = await come(lobby, "ana")
        await clock.skip(HOUR, ana)
        assert (only_table(lobby).game.record().moves, ana.table.state.paused) == ((), True)
        assert await ana.does(Claim()) == NO_CLAIM
        await come(lobby, "beto")
        await clock.skip(16, ana)
        await until(lambda: only_table(lobby).game.record().moves)


async def test_whoever_is_first_back_calls_the_other(folder):
    async with serving(folder) as lobby:
        await seat(lobby, ["ana", "beto"])
    async with serving(folder) as lobby:
        [beto] = await arrive(lobby, "beto")
        await come(lobby, "ana")
        await beto.settled()
        assert beto.notices == ["sat_down"]


@pytest.mark.parametrize("begun", [True, False])
async def test_the_wait_lasts_one_day_however_many_restarts_it_spans(folder, clock, begun):
    async with serving(folder) as lobby:
        await begin(await arrive(lobby, "ana", "beto"))
        await come(lobby, *["ana", "beto"] * begun)
    async with serving(folder) as lobby:
        await clock.skip(20 * HOUR, *await come(lobby, "beto"))
    async with serving(folder) as lobby:
        await clock.skip(3 * HOUR, *(onlooker := await arrive(lobby, "eva")))
        assert (only_table(lobby).over, champions(lobby)) == (False, None)
        await clock.skip(HOUR + 5, *onlooker)
        assert await until(lambda: champions(lobby)) == ("beto",)


async def test_a_later_round_waits_for_someone_whom_a_restart_cut_off(folder, clock):
    async with serving(folder) as lobby:
        await begin(await arrive(lobby, "ana", "beto", "caro"))
    async with serving(folder) as lobby:
        await play_one(lobby, people := await arrive(lobby, "beto", "caro"))
        await clock.skip(HOUR, *people)
        assert await play_one(lobby, [*await arrive(lobby, "ana"), *people]) == ["ana", "beto"]


@pytest.mark.parametrize(
    ("used", "stopped", "left"), [(0, 25, 24), (20, 0, 4), (20, 2, 4), (23, 8, 8), (23, 99, 24)]
)
async def test_the_hours_that_a_slow_move_has_after_a_stop(folder, clock, used, stopped, left):
    async with serving(folder) as lobby:
        _table, people = await seat(lobby, ["ana", "beto"], days=1)
        await clock.skip(used * HOUR, *people)
    await clock.skip(stopped * HOUR)
    async with serving(folder) as lobby:
        [beto] = await come(lobby, "beto")
        await clock.skip(left * HOUR - 60, beto)
        assert await beto.does(Claim()) == NO_CLAIM
        await clock.skip(120, beto)
        assert await beto.does(Claim()) == ""
        [ana] = await arrive(lobby, "ana")
        await until(lambda: ana.notices == ["forfeited"])
    [lost] = newest_first(folder.home_of(ana.account))
    assert (lost.won, lost.reason) == (False, "forfeit")


async def test_a_slow_game_from_a_release_has_its_whole_time_however_old_it_is(tmp_path, clock):
    folder = ServerFolder(shutil.copytree(FIXTURES / "club" / "server", tmp_path / "server"))
    await clock.skip(30 * DAY)
    async with serving(folder) as lobby:
        [final] = (table for table in lobby.tables if table.playing)
        await clock.skip(23 * HOUR, *(onlooker := await arrive(lobby, "eva")))
        assert not final.over
        await clock.skip(HOUR, *onlooker)
        assert final.playing.forfeits == {0}


def test_stopped_clocks_open_as_they_were_first_written():
    folder = ServerFolder(FIXTURES / "stopped-clocks" / "server")
    [(table, _game)], [tournament] = load_tables(folder), load_tournaments(folder)
    [waiting] = tournament.stopped_clocks.values()
    assert table.stopped_clock == StoppedClock(table.stopped_clock.at, 4 * HOUR)
    assert waiting == StoppedClock(waiting.at, 4 * HOUR, back=(1,))


async def test_among_three_sides_an_absent_player_sits_out_and_can_return(folder, clock):
    async with serving(folder) as lobby:
        table, (ana, beto, caro) = await seat(lobby, ["ana", "beto", "caro"], **HOLDEM)
        await caro.drop()
        await clock.skip(61, ana)
        assert (ana.table.state.chairs[2].sitting_out, await ana.does(Claim())) == (True, NO_CLAIM)
        while len(moves_of(table, 2)) < 6:
            mover = await until(lambda: {*table.game.to_move} - {2})
            person = (ana, beto)[mover.pop()]
            await person.settled()
            person.play("call" if "call" in person.view.legal else "check")
            await person.settled()
        assert set(moves_of(table, 2)) == {"check", "fold"}
        [caro] = await come(lobby, "caro")
        assert str(caro.heard(news.Noted)[0].remark) == "you sat out while you were away"
        assert caro.table.state.chairs[2] == news.Chair("caro")
        assert table.playing.snapshot().table.stand_in_moves == {}


@pytest.mark.parametrize("days", [0, 1])
async def test_among_three_sides_someone_who_never_moves_holds_the_rest_up_once(
    folder, clock, days
):
    async with serving(folder) as lobby:
        table, people = await seat(lobby, ["ana", "beto", "caro"], days=days, **HOLDEM)
        [idle] = table.game.to_move
        if days:
            await people[idle].drop()
        people[idle] = None
        others = list(filter(None, people))
        await clock.skip(days * DAY or 301, *others)
        assert await until(lambda: moves_of(table, idle)) == ["fold"]
        while (made := len(moves_of(table, idle))) < 3:
            [mover] = table.game.to_move
            if person := people[mover]:
                await person.settled()
                person.play("fold" if "fold" in person.view.legal else "check")
                await person.settled()
            else:
                await clock.skip(IDLE_TURN_SECONDS + MOST_READING_SECONDS, *others)
                await until(lambda: len(moves_of(table, idle)) > made)
        assert not table.playing.forfeits


@pytest.mark.parametrize(("by_bot", "reason"), [(3, "resign"), (8, "forfeit")])
async def test_someone_for_whom_a_bot_made_most_moves_forfeits_though_they_are_there(
    folder, clock, by_bot, reason
):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"], "poker", clock=15, rounds=20)
        while (made := len(moves_of(table, 0))) < by_bot:
            if table.game.to_move == (0,):
                await clock.skip(15 + MOST_READING_SECONDS, ana, beto)
                await until(lambda: len(moves_of(table, 0)) > made)
            else:
                await play_out(table, [None, beto], moves=len(table.game.record().moves) + 1)
        beto.play("resign")
        await until(lambda: table.rated is not None)
    [entry] = newest_first(folder.home_of(ana.account))
    assert (entry.won, entry.reason) == (reason == "resign", reason)
