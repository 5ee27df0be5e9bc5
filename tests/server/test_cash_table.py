"""A shared cash game, as the server keeps it."""

from pathlib import Path

from tapete.core.game import Game
from tapete.core.poker.ledger import Status
from tapete.saves.club.leaderboard import count_figures
from tapete.saves.club.tables import StoredTable
from tapete.saves.history.pages import oldest_first, read_results
from tapete.saves.history.totals import load_statistics
from tapete.server.protocol import requests
from tapete.server.tables.replays import recall
from tests.server.people import Person, arrive, seat, serving, until
from tests.server.time_travel import DAY

CASH = {"variant": "holdem", "cash": True, "stack": 1000}


async def moves(person, *moves):
    for move in moves:
        person.play(move)
        await person.settled()


def statuses(table):
    return [account.status for account in table.game.view(None).cash.accounts]


async def test_a_seat_passes_on_and_each_stay_has_a_result_that_is_no_win_or_loss(folder):
    async with serving(folder) as lobby:
        table, (ana, beto, cata) = await seat(
            lobby, ["ana", "beto", "cata"], "poker", players=3, **CASH
        )
        [dani], join = await arrive(lobby, "dani"), requests.Join(table.terms.code)
        await dani.does(join)
        assert dani.table.state.seat is None
        await moves(beto, "leave")
        await dani.does(requests.Leave(), join)
        assert dani.table.state.seat == 3
        await moves(cata, "leave")
        await beto.does(requests.Leave(), join)
        assert beto.table.state.seat == 4
        await moves(ana, "close")
        while not table.over:
            mover = {0: ana, 3: dani, 4: beto}[table.game.to_move[0]]
            await moves(mover, "fold")
        await until(lambda: table.rated is not None)
        assert sum(account.net for account in ana.view.cash.accounts) == 0
        assert not ana.table.state.allows_rematch
    home = folder.home_of(beto.account)
    stays = list(oldest_first(home))
    assert [recall(folder, stay.id, beto.account).seat for stay in stays] == [1, 4]
    assert (stays[0].big_blinds, stays[0].beat, stays[0].lost_to) == (-1, (), ())
    totals = load_statistics(home)["poker"]
    assert (totals.played, totals.streak, totals.cash.games) == (0, 0, 2)
    assert not count_figures(home).tallies.get("all")
    assert not (folder.path / "ratings.toml").exists()


async def test_whoever_drops_sits_out_with_their_chips_and_a_guest_is_cashed_out(folder, clock):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"], "poker", players=9, **CASH)
        guest = Person(lobby, "guest", "guest-1")
        await guest.does(requests.Join(table.terms.code))
        await guest.drop()
        await ana.drop()
        await moves(beto, "raise 60")
        await clock.skip(61, beto)
        await until(lambda: beto.view.cash.stalled)
        assert statuses(table) == [Status.AWAY, Status.PLAYING, Status.LEFT]
        assert (beto.view.cash.host, beto.table.state.claimable) == (1, ())
        assert [account.net for account in beto.view.cash.accounts] == [-20, 20, 0]


async def test_a_move_meant_for_the_last_hand_is_not_played_in_the_next(folder):
    async with serving(folder) as lobby:
        table, (ana, beto, cata) = await seat(
            lobby, ["ana", "beto", "cata"], "poker", players=3, **CASH
        )
        await moves(cata, "fold")
        turn = ana.table.turn
        await moves(beto, "leave")
        assert (table.game.to_move, ana.view.number) == ((0,), 2)
        await ana.does(requests.Play(0, turn, "call"))
        assert table.game.to_move == (0,)


async def test_after_a_restart_those_who_are_back_do_not_wait_long(folder, clock):
    async with serving(folder) as lobby:
        table, _people = await seat(lobby, ["ana", "beto", "cata"], "poker", players=9, **CASH)
    async with serving(folder) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        for person in (ana, beto):
            await person.does(requests.Join(table.terms.code))
        await clock.skip(121, ana)
        await until(lambda: ana.view.legal)


async def test_a_table_that_is_deserted_for_a_day_closes_with_its_ledger(folder, clock):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"], "poker", players=9, **CASH)
        await moves(beto, "raise 1000")
        for person in (ana, beto):
            await person.drop()
        await clock.skip(DAY + 1)
        await until(lambda: table.rated is not None)
        assert table.game.summary()["left_with"] == [980, 1020]
        [ana] = await arrive(lobby, "ana")
        assert "cashed_out" in ana.notices


async def test_it_needs_two_people_and_no_slow_table(folder):
    async with serving(folder) as lobby:
        [ana] = await arrive(lobby, "ana")
        assert "slow table" in await ana.does(requests.Open("poker", CASH, "easy", days=1))
        assert "two people" in await ana.does(
            requests.Open("poker", CASH, "easy"), requests.Start()
        )


def test_a_stored_evening_still_gives_its_ledger():
    folder = Path(__file__).parents[1] / "fixtures" / "cash"
    [result] = read_results(folder / "history.toml")
    summary = Game(StoredTable.read(folder / f"{result.id}.toml").record).summary()
    assert summary["bought"] == [5970, 3000, 3000, 3000]
    assert (summary["left_with"], result.big_blinds) == ([3010, 5980, 2980, 3000], -148)
