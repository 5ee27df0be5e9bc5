import pytest

from tapete.core.clock import Phase
from tapete.core.game import Game
from tapete.saves.club.tables import StoredTable
from tapete.saves.history.totals import load_statistics
from tapete.server.protocol import news, requests
from tapete.server.tables import clocked_game, shared_table
from tests.server.people import Person, arrive, seat, serving, until
from tests.server.time_travel import HOUR

# With edges that wrap and nobody turning, the snakes keep to their rows and the round goes on.
ENDLESS = {"game": "snake", "snakes": 2, "wrap": True, "speed": 60}


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(clocked_game, "LEAD_IN_SECONDS", 0)
    monkeypatch.setattr("tapete.core.clocked_table.COUNT_SECONDS", 0.01)


async def test_the_server_keeps_the_ticks_for_players_and_spectators_and_takes_late_turns(folder):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"], **ENDLESS)
        caro = Person(lobby, "caro")
        await caro.does(requests.Join(table.terms.code))
        await until(lambda: caro.view and min(who.view.tick for who in (ana, beto, caro)) > 5)
        ana.play("0 down")
        ana.play("0 right")
        await until(lambda: len(table.game.record().moves) == 2)
        first, second = (line.split() for line in table.game.record().moves)
        assert (first[2], second[2], int(first[1]) > 5) == ("down", "right", True)
        await until(lambda: caro.view.snakes[0].body.head[1] > 3)
        ticks = [seen.view.tick for seen in beto.heard(news.Seen)]
        assert set(ticks) == set(range(ticks[-1] + 1))
        assert "not your seat" in await caro.does(requests.Play(0, 0, "0 up"))


async def test_it_is_saved_every_three_seconds_and_not_on_every_tick(folder, monkeypatch):
    saved, store = [], shared_table.store_table

    def noting(folder, snapshot):
        saved.append(snapshot.table.record.ticks)
        return store(folder, snapshot)

    monkeypatch.setattr(shared_table, "store_table", noting)
    async with serving(folder) as lobby:
        await seat(lobby, ["ana", "beto"], **ENDLESS)
        await until(lambda: len(saved) == 2)
        assert saved == [0, 180]


async def test_a_bot_steers_for_a_player_who_drops_until_they_turn_again(folder):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"], rounds=20, **ENDLESS)
        await until(lambda: ana.view.tick)
        await beto.drop()
        await until(lambda: ana.table.state.chairs[1].bot and table.game.record().moves)
        assert not ana.table.state.claimable
        beto = Person(lobby, "beto")
        await beto.does(requests.Join(table.terms.code))
        assert beto.table.state.chairs[1].bot == "normal"
        beto.play("0 up")
        await until(lambda: not ana.table.state.chairs[1].bot)
        ana.play(requests.AWAY)
        await until(lambda: beto.table.state.chairs[0].bot)


async def test_after_a_restart_it_waits_for_the_players_and_resumes_on_a_countdown(folder):
    async with serving(folder) as lobby:
        table, (ana, _beto) = await seat(lobby, ["ana", "beto"], rounds=20, **ENDLESS)
        await until(lambda: ana.view.tick > 3)
    stopped_at = Game(StoredTable.read(folder.files("tables")[0]).record).engine.tick
    assert stopped_at == table.game.engine.tick
    async with serving(folder) as lobby:
        ana, beto = Person(lobby, "ana"), Person(lobby, "beto")
        await ana.does(requests.Join(table.terms.code))
        assert (ana.view.phase, ana.view.tick) == (Phase.PAUSED, stopped_at)
        await beto.does(requests.Join(table.terms.code))
        await until(lambda: ana.view.tick > stopped_at)
        waited = [seen.view for seen in ana.heard(news.Seen) if seen.view.tick == stopped_at]
        assert [view.countdown for view in waited] == [0, 3, 2, 1, 0]


async def test_a_restarted_game_waits_a_day_for_someone_who_stays_away(folder, clock):
    async with serving(folder) as lobby:
        table, _people = await seat(lobby, ["ana", "beto"], rounds=20, **ENDLESS)
    async with serving(folder) as lobby:
        ana = Person(lobby, "ana")
        await ana.does(requests.Join(table.terms.code))
        await clock.skip(23 * HOUR, ana)
        assert (ana.table.state.paused, ana.view.tick) == (True, table.game.engine.tick)
        await clock.skip(HOUR, ana)
        await until(lambda: ana.view.tick > table.game.engine.tick)
        assert ana.table.state.claimable == (1,)


async def test_the_result_is_counted_and_rated(folder, monkeypatch):
    monkeypatch.setattr(clocked_game, "LEAD_IN_SECONDS", 600)
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"], "snake", snakes=2, rounds=1)
        await beto.does(requests.Play(1, 0, "0 down"))
        table.playing._start()
        await until(lambda: ana.table.state.rated)
        assert (ana.view.result.won, beto.view.result.won) == (True, False)
        assert all(chair.rating for chair in ana.table.state.chairs)
    assert load_statistics(folder.home_of(ana.account))["snake"].won == 1


async def test_a_tournament_is_decided_by_a_race(folder):
    async with serving(folder) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        duel = requests.Open("snake", {"snakes": 2, "rounds": 1, "speed": 5}, "easy")
        await ana.does(requests.OpenTournament(duel, "knockout"))
        code = ana.lobby.tournaments[0].code
        await beto.does(requests.SignUp(code))
        await ana.does(requests.StartTournament(code))
        table = next(iter(lobby.tables))
        for person in (ana, beto):
            await person.does(requests.Join(table.terms.code))
        await until(lambda: beto.view)
        beto.play("0 down" if beto.view.seat else "0 up")
        assert await until(lambda: lobby.tournaments.states()[0].champions) == ("ana",)
