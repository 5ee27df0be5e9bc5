"""A shared cash game on an upright phone, by taps alone."""

from functools import partial

from msgspec.structs import replace

from tapete.server.protocol import requests
from tests.fit import UPRIGHT, assert_fits
from tests.server.people import arrive, seat
from tests.server.test_cash_table import CASH, moves
from tests.tui.online.club import online


async def test_from_a_late_arrival_to_the_ledger():
    async with online(size=UPRIGHT) as (lobby, seen):
        table, (beto, cata) = await seat(lobby, ["beto", "cata"], "poker", players=9, **CASH)
        join = requests.Join(table.terms.code)
        seen.app.session.connection.ask_for_table(join)
        await seen.sees("You are dealt in")
        [dani] = await arrive(lobby, "dani")
        await dani.does(join)
        await seen.sees("dani joins")
        await seen.tap("Ledger")
        await seen.tap("Sit out")
        await seen.sees("You are sitting out")
        await moves(cata, "leave")
        await moves(beto, "leave")
        await seen.tap("Sit in")
        await seen.until(lambda: 2 in table.game.view(2).order)
        await seen.tap("Ledger")
        await seen.sees("Close table")
        await assert_fits(seen)
        await seen.tap("Close table")
        await seen.sees("Are you sure?")
        await seen.tap("Close table")
        await seen.until(lambda: table.game.view(2).cash.closing)
        table.playing.table.play(table.game.to_move[0], "fold")
        await seen.sees("Left with")
        await seen.tap("Ledger  Review")  # the key bar's, not the heading
        await seen.tap("Copy")
        assert seen.app.clipboard.split()[-4:] == ["Total", "4000", "4000", "0"]


async def test_play_goes_on_behind_the_ledger():
    async with online(size=UPRIGHT) as (lobby, seen):
        table, people = await seat(lobby, ["beto", "cata"], "poker", players=9, **CASH)
        seen.app.player.change_settings(partial(replace, pace="fast"))
        seen.app.session.connection.ask_for_table(requests.Join(table.terms.code))
        await seen.tap("Ledger")
        await seen.sees("Ledger before hand 1")
        await moves(people[table.game.to_move[0]], "fold")
        await seen.sees("Ledger before hand 2")
        await seen.tap("Copy")
        assert "+10" in seen.app.clipboard
