"""Forfeits, ratings and leaderboards."""

import asyncio
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.core.replay import Replay
from tapete.saves.club import leaderboard
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.leaderboard import Tally, count_figures
from tapete.saves.club.ratings import WINS_A_DAY, load_ratings
from tapete.saves.club.table_results import FEWEST_MOVES, TableSnapshot, store_table
from tapete.saves.club.tables import StoredTable, Terms
from tapete.saves.games.unfinished import new_id, now
from tapete.saves.history.daily import DailyResult, add_try
from tapete.saves.history.finish import finish
from tapete.saves.history.pages import Entry, newest_first
from tapete.server.protocol import news, requests
from tests.server.people import Person, arrive, play_out, seat, serving, until

ANA, BETO = key_account(b"ana"), key_account(b"beto")


def ana_wins(folder, *, moves=FEWEST_MOVES, resigns=True, **stored):
    """Beto throws in hand after hand."""
    game = Game.new("truco")
    while not game.outcome:
        if resigns and len(game.record().moves) >= moves:
            game.play(1, RESIGN)
        elif 1 in game.to_move:
            game.play(1, "mazo")
        else:
            game.play(0, next(move for move in game.legal_moves(0) if move[0].isdigit()))
    seats = Seat("ana"), Seat("beto")
    record = replace(game.record(), id=new_id(), seats=seats, saved=now())
    table = StoredTable(Terms("CODE", "easy"), {0: ANA, 1: BETO}, record, **stored)
    changes = store_table(folder, TableSnapshot.of(table, game))
    return changes, *(next(newest_first(folder.home_of(account))) for account in (ANA, BETO))


def tally(home, game="truco", period="all"):
    return count_figures(home).tallies.get(period, {}).get(game, Tally())


def test_a_game_that_is_given_up_at_once_earns_nothing(folder):
    changes, won, _lost = ana_wins(folder, moves=0)
    assert (changes, won.won) == (None, True)
    assert [tally(folder.home_of(account)).played for account in (ANA, BETO)] == [0, 1]


def test_only_a_few_wins_a_day_over_one_person_are_rated(folder):
    rated = [ana_wins(folder)[0] is not None for _ in range(WINS_A_DAY + 2)]
    assert rated == [True] * WINS_A_DAY + [False] * 2
    assert tally(folder.home_of(ANA)).won == WINS_A_DAY


def test_a_win_that_a_bot_helped_with_earns_nothing(folder):
    changes, won, _lost = ana_wins(folder, stand_in_moves={0: 4})
    assert (changes, won.assisted, tally(folder.home_of(ANA)).won) == (None, True, 0)


def test_a_game_that_a_bot_won_for_someone_absent_is_their_rivals(folder):
    changes, ana, beto = ana_wins(folder, resigns=False, forfeits=frozenset({0}))
    assert (ana.won, ana.reason, beto.won, beto.beat) == (False, "forfeit", True, ("ana",))
    assert changes == {ANA: (1500, 1484), BETO: (1500, 1516)}


async def test_abandoning_is_a_forfeit_however_the_bot_plays_and_is_told_on_return(folder):
    async with serving(folder, grace_seconds=0) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"])
        await play_out(table, [ana, beto], moves=FEWEST_MOVES)
        await ana.drop()
        await until(lambda: beto.table.state.claimable)
        await play_out(table, [None, beto], moves=FEWEST_MOVES + 4)
        await play_out(table, [None, beto])
        await until(lambda: beto.table.state.rated)
        assert beto.table.state.chairs[1].rating == (1500, 1516)
        assert beto.table.state.chairs[1].won_by_forfeit
        assert (await arrive(lobby, "ana"))[0].notices == ["forfeited"]
        assert (await arrive(lobby, "ana"))[0].notices == []


async def test_a_game_can_be_claimed_from_a_rival_who_stays_but_never_moves(folder):
    async with serving(folder, forfeit_seconds=0) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"])
        await until(lambda: beto.table.state.claimable)
        assert "nobody has kept you" in await ana.does(requests.Claim())
        await beto.does(requests.Claim())
        assert table.game.outcome.winner == 1


def finish_alone(home, seed=None, game="solitaire", days_ago=0, **result):
    record = Record(game=game, id=new_id(), seed=seed or new_id())
    fields = {"won": True, "reason": "", "score": 1, "variant": ""} | result
    entry = Entry(id=record.id, game=game, finished=now() - timedelta(days_ago), **fields)
    with home.lock():
        finish(home, Path("none.toml"), record, entry)


@pytest.mark.parametrize(
    ("results", "played", "won"),
    [
        ([{"assisted": True}], 0, 0),
        ([{"assisted": True, "won": False}], 1, 0),
        ([{"seed": "7"}] * 3, 1, 1),
        ([{"seed": "7", "assisted": True}, {"seed": "7"}], 0, 0),
        ([{"opponent": "person"}, {"ranked": False}], 0, 0),
        ([{}, {}, {"won": False}], 3, 2),
    ],
)
def test_what_counts_on_a_leaderboard(folder, results, played, won):
    home = folder.home_of(ANA)
    for result in results:
        finish_alone(home, **result)
        counted = tally(home, "solitaire")
    assert (counted.played, counted.won) == (played, won)
    assert count_figures(home, afresh=True) == count_figures(home)


def test_rounds_won_in_a_race_are_no_score(folder):
    home = folder.home_of(ANA)
    finish_alone(home, game="snake", score=2)
    finish_alone(home, game="snake", score=3, opponent="easy")
    assert tally(home, "snake").best_score == 2


async def test_each_period_has_its_board(folder):
    for account, name in ((ANA, "ana"), (BETO, "beto")):
        folder.register(account, name)
    for _ in range(3):
        finish_alone(folder.home_of(ANA), days_ago=40)
    finish_alone(folder.home_of(BETO))
    finish_alone(folder.home_of(BETO))
    add_try(folder.home_of(BETO), DailyResult(day=date.today(), game="solitaire", done=True))
    async with serving(folder) as lobby:
        [caro] = await arrive(lobby, "caro")
        boards = {p: await board(caro, "solitaire", p) for p in ("all", "month", "week", "today")}
    assert boards == {
        "all": [("ana", 3), ("beto", 2)],
        "month": [("beto", 2)],
        "week": [("beto", 2)],
        "today": [("beto", 1)],
    }


async def board(person, game, period="all", by_score=False):
    asked = requests.GetBoard(game, period, by_score)
    while (answer := await person.link.ask(asked, news.Leaderboard)).counting:
        await asyncio.sleep(0.01)
    return [(leader.name, leader.tally.won) for leader in answer.leaders]


async def test_opening_a_board_reads_nobody_elses_files(folder, monkeypatch):
    for name in ("ana", "beto"):
        folder.register(key_account(name.encode()), name)
        finish_alone(folder.home_of(key_account(name.encode())))
    async with serving(folder) as lobby:
        [ana] = await arrive(lobby, "ana")
        await board(ana, "solitaire")
        read = []
        monkeypatch.setattr(
            leaderboard, "newest_first", lambda h: read.append(h) or newest_first(h)
        )
        finish_alone(folder.home_of(ANA))
        assert await board(ana, "solitaire") == [("ana", 2), ("beto", 1)]
        assert read == [folder.home_of(ANA)]


async def test_a_folder_from_the_first_release_opens_whole(tmp_path):
    released = Path(__file__).parents[1] / "fixtures" / "format-1" / "server"
    folder = ServerFolder(shutil.copytree(released, tmp_path / "server"))
    ratings, names = load_ratings(folder).games["truco"], folder.nicknames()
    [stored] = map(StoredTable.read, folder.files("tables"))
    async with serving(folder) as lobby:
        account = stored.people[0]
        person = Person(lobby, names[account], account)
        await person.does(requests.Join(stored.terms.code))
        assert person.view == Game(stored.record).view(0)
        await board(person, "truco")
        leaders = (
            await person.link.ask(requests.GetBoard("truco", "all"), news.Leaderboard)
        ).leaders
        assert {each.name: each.rating for each in leaders} == {names[a]: ratings[a] for a in names}
        [entry] = newest_first(folder.home_of(account))
        replay = await person.link.ask(requests.Recall(entry.id), Replay)
        assert replay.views[replay.last].result.won == entry.won


async def test_wins_break_a_tie_on_a_board_that_goes_by_score(folder):
    for account, name in ((BETO, "beto"), (ANA, "ana")):
        folder.register(account, name)
    ana_wins(folder)
    async with serving(folder) as lobby:
        [beto] = await arrive(lobby, "beto")
        assert await board(beto, "truco", "week", by_score=True) == [("ana", 1), ("beto", 0)]


async def test_a_board_that_was_opened_follows_new_results_and_ratings(folder):
    for account, name in ((BETO, "beto"), (ANA, "ana")):
        folder.register(account, name)
    ana_wins(folder)
    finish_alone(folder.home_of(ANA))
    async with serving(folder) as lobby:
        [beto] = await arrive(lobby, "beto")
        assert await board(beto, "solitaire") == [("ana", 1)]
        finish_alone(folder.home_of(BETO))
        finish_alone(folder.home_of(BETO))
        assert await board(beto, "solitaire") == [("beto", 2), ("ana", 1)]
        assert await board(beto, "truco") == [("ana", 1), ("beto", 0)]
        lobby.leaderboards.note_ratings("truco", {BETO: (1490, 1600)})
        assert await board(beto, "truco") == [("beto", 0), ("ana", 1)]


async def test_a_loss_moves_nobody_on_a_board_so_hiding_one_gains_nothing(folder):
    for account, name in ((ANA, "ana"), (BETO, "beto")):
        folder.register(account, name)
    finish_alone(folder.home_of(ANA), seconds=60)
    finish_alone(folder.home_of(ANA), won=False)
    finish_alone(folder.home_of(BETO), seconds=61)
    async with serving(folder) as lobby:
        [caro] = await arrive(lobby, "caro")
        for by_score in (False, True):
            assert await board(caro, "solitaire", "all", by_score) == [("ana", 1), ("beto", 1)]
