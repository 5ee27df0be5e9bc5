"""A tournament of pairs and the club's memory, on an upright phone, by taps alone."""

import re

from tapete.server.protocol import news, requests
from tapete.tui.online.members import MembersScreen
from tapete.tui.online.shared import SharedScreen
from tapete.tui.online.tournament import Celebration
from tapete.tui.online.waiting_room import WaitingRoom
from tapete.tui.screens.replay import ReplayScreen
from tests.fit import UPRIGHT, assert_fits
from tests.server.people import arrive
from tests.tui.online.club import online, reaches

NAMES = ("Maximiliano Paz", "Guillermina Ruiz", "caro", "dani", "eva")
KEYS = re.compile(r"Press|Ctrl|Enter|\bEsc\b|\bTab\b|PgUp")


async def tap(seen, *labels):
    """Each screen on the way fits, and names no key."""
    for label in labels:
        await seen.sees(label)
        await assert_fits(seen)
        assert not KEYS.search(seen.text), seen.text
        rows = (
            seen.screen.query_one("Panel").region.line_range
            if seen.screen.is_modal
            else range(UPRIGHT[1])
        )
        y, line = [(y, seen.lines[y]) for y in rows if label in seen.lines[y]][-1]
        await seen.tap_at(line.index(label), y)


async def test_the_organiser_pairs_up_seeds_settles_wins_and_is_remembered():
    async with online(size=UPRIGHT) as (lobby, seen):
        seen.app.tapping, server = True, seen.app.session.connection
        maxi, *others = people = await arrive(lobby, *NAMES)
        table = requests.Open("truco", {"players": 4}, "easy")
        server.send(requests.OpenTournament(table, "knockout", "Copa"))
        await tap(seen, "Copa", "Ask a partner", "Maximiliano")
        await seen.sees("Waiting for Maximiliano Paz")
        code = server.lobby.tournaments[0].code
        await maxi.does(requests.AskPartner(code, "ana"), requests.Say("vamos", code))
        await seen.sees("Paz: vamos")
        for person in others:
            await person.does(requests.SignUp(code))
        await tap(seen, "Organise", "Draw the partners")
        await seen.until(lambda: "in the draw" not in seen.text)
        await tap(seen, "Begin", "Settle a pairing")
        winner = server.lobby.tournaments[0].entrants[1][0]
        await tap(seen, f"{winner}/")
        await seen.sees("Who wins it?")
        await tap(seen, f"{winner}/")
        await seen.sees("Your game is ready")
        seen.app.clear_notifications()
        await tap(seen, "Play")
        await reaches(seen, WaitingRoom)
        final = lobby.tables.get(server.table.state.code)
        for person in people:
            await person.does(requests.Join(final.terms.code))
        await reaches(seen, SharedScreen)
        rival = next(each for each in people if final.seat_of(each.account) == 1)
        await rival.does(requests.Say("suerte"))
        await seen.sees("Chat (1)")
        assert "Chat" in "".join(seen.lines[-3:])
        await rival.does(requests.Play(1, 0, "resign"))
        await reaches(seen, Celebration)
        await seen.sees("Maximiliano Paz and ana")
        await tap(seen, "OK", "Tournament", "Replay")
        await reaches(seen, ReplayScreen)
        await tap(seen, "Back", "Back", "The club")
        await reaches(seen, MembersScreen)
        await tap(seen, "3. ")  # in the season, the beaten finalists
        await seen.sees("Against ")
        await tap(seen, "Back")


async def test_seats_are_swapped_and_a_game_is_claimed():
    async with online(size=UPRIGHT, limits={"grace_seconds": 0}) as (lobby, seen):
        seen.app.tapping, server = True, seen.app.session.connection
        server.ask_for_table(requests.Open("truco", {"players": 4}, "easy"))
        await reaches(seen, WaitingRoom)
        [beto] = await arrive(lobby, "beto")
        await beto.does(requests.Join(server.table.state.code))
        await tap(seen, "Swap seats", "2. beto", "4. free")
        await seen.sees("4 beto")
        await tap(seen, "Start with")
        await seen.until(lambda: beto.heard(news.Seen))
        await beto.drop()
        await tap(seen, "Claim the game")
        await seen.sees("beto has kept you waiting")
