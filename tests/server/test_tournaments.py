import shutil
from datetime import timedelta
from pathlib import Path

from tapete.client.club import tournament_words
from tapete.core.replay import Replay
from tapete.saves.club.accounts import key_account
from tapete.saves.games.unfinished import now
from tapete.saves.history.pages import newest_first
from tapete.server.protocol import news, requests
from tapete.server.tournaments import directory
from tests.server.people import arrive, serving, until


async def begin(people, system="knockout", clock=0, days=0, **options):
    organiser, *others = people
    await organiser.does(
        requests.OpenTournament(
            requests.Open("truco", options, "easy", clock=clock, days=days), system
        )
    )
    code = organiser.lobby.tournaments[0].code
    for person in others:
        await person.does(requests.SignUp(code))
    assert await organiser.does(requests.StartTournament(code)) == ""


async def play_one(lobby, people):
    """At one of the open tables, the later name in the alphabet gives up."""
    table = next(table for table in lobby.tables if table.terms.tournament and not table.over)
    names = sorted(person.name for person in table.seating.people.values())
    players = [person for person in people if person.name in names]
    for person in players:
        await person.does(requests.Join(table.terms.code))
    await players[-1].settled()
    players[-1].play("resign")
    await until(lambda: table.rated is not None)
    return names


def champions(lobby):
    return lobby.tournaments.states()[0].champions


async def test_a_knockout_of_five_survives_a_restart_after_every_game(folder):
    names, games = ("ana", "beto", "caro", "dani", "eva"), []
    async with serving(folder) as lobby:
        await begin(people := await arrive(lobby, *names))
        assert [person.notices for person in people] == [[], *[["table_ready"]] * 4]
    for _ in range(4):
        async with serving(folder) as lobby:
            assert champions(lobby) is None
            games.append(await play_one(lobby, people := await arrive(lobby, *names)))
            await people[0].settled()
    assert sorted(games) == [["ana", "beto"], ["ana", "dani"], ["beto", "caro"], ["dani", "eva"]]
    assert (champions(lobby), people[0].notices[-1]) == (("ana",), "champion")


async def open_for_pairs(organiser, players=4, **terms):
    table = requests.Open("truco", {"players": players}, "easy", days=terms.pop("days", 0))
    assert await organiser.does(requests.OpenTournament(table, "knockout", **terms)) == ""
    return organiser.lobby.tournaments[0].code


def state(lobby):
    return lobby.tournaments.states()[0]


async def test_partners_ask_each_other_the_rest_are_drawn_and_a_bot_fills_the_odd_place(folder):
    async with serving(folder) as lobby:
        ana, beto, caro, dani, eva = await arrive(lobby, "ana", "beto", "caro", "dani", "eva")
        code = await open_for_pairs(ana, days=1)
        await ana.does(requests.AskPartner(code, "dani"))
        await dani.does(requests.AskPartner(code, "ana", wanted=False))
        await ana.does(requests.AskPartner(code, "caro"))
        assert (state(lobby).entrants, state(lobby).asks) == ((("ana",),), {"ana": "caro"})
        await caro.does(requests.AskPartner(code, "ana"))
        assert "no place for ana" in await beto.does(requests.AskPartner(code, "ana"))
        for person in (beto, dani, eva):
            await person.does(requests.SignUp(code))
        assert "a bot fills 1 place" in tournament_words.draw_words(state(lobby))
        await ana.does(requests.Seed(code, "caro", 9), requests.StartTournament(code))
        *drawn, chosen = state(lobby).entrants
        assert ({*chosen}, sorted(map(len, drawn))) == ({"ana", "caro"}, [1, 2])
        [table] = lobby.tables
        chairs = [chair.name for chair in table.state(None).chairs]
        assert ({*chairs[::2]} - {None}, {*chairs[1::2]}) == ({*drawn[1]}, {*chosen})


async def test_a_pair_takes_a_third_and_stays_when_one_leaves(folder):
    async with serving(folder) as lobby:
        ana, beto, caro = await arrive(lobby, "ana", "beto", "caro")
        code = await open_for_pairs(ana, players=6)
        for one, other in ((ana, beto), (beto, ana), (caro, beto), (beto, caro)):
            await one.does(requests.AskPartner(code, other.name))
        assert [sorted(side) for side in state(lobby).entrants] == [["ana", "beto", "caro"]]
        await beto.does(requests.SignUp(code, entering=False))
        assert [sorted(side) for side in state(lobby).entrants] == [["ana", "caro"]]


async def test_nobody_waits_for_someone_who_has_withdrawn(folder):
    async with serving(folder) as lobby:
        ana, beto, caro, *_ = people = await arrive(lobby, "ana", "beto", "caro", "dani", "eva")
        await begin(people)
        leave = requests.SignUp(state(lobby).code, entering=False)
        await ana.does(leave)  # her first rival is not yet known
        for person in (beto, caro):
            await person.does(requests.Join(lobby.tables.of(beto.account)[0].terms.code))
        await beto.does(leave)  # in the middle of his game
        await until(lambda: state(lobby).played)
        assert await play_one(lobby, people) == ["dani", "eva"]
        assert await play_one(lobby, people) == ["caro", "dani"]
        assert list(tournament_words.bracket_lines(state(lobby)))[-3:] == [
            "Semi-finals: dani beat ana, not played.",
            "Semi-finals: caro beat beto, 0–0, given up.",
            "Final: caro beat dani, 0–0, given up.",
        ]


async def test_the_organiser_settles_a_game_which_then_counts_for_nobody(folder):
    async with serving(folder) as lobby:
        await begin(people := await arrive(lobby, "ana", "beto"), days=1)
        settle = requests.Settle(state(lobby).code, 0, 1)
        assert "only whoever opened" in await people[1].does(settle)
        await people[0].does(settle)
    async with serving(folder) as lobby:
        assert (champions(lobby), state(lobby).settled, list(lobby.tables)) == (("beto",), {0}, [])
    assert not list(newest_first(folder.home_of(people[0].account)))


async def test_it_begins_by_itself_at_its_time_even_after_a_restart(folder, clock):
    async with serving(folder) as lobby:
        ana, *others = await arrive(lobby, "ana", "beto", "caro")
        code = await open_for_pairs(ana, name=" Copa\x1b ", starts=now() + timedelta(hours=1))
        for person in others:
            await person.does(requests.SignUp(code))
    async with serving(folder) as lobby:
        [ana] = await arrive(lobby, "ana")
        await clock.skip(3500, ana)
        assert not state(lobby).rounds
        await clock.skip(200, ana)
        assert (ana.notices, ana.lobby.tournaments[0].name) == (["table_ready"], "Copa?")


async def test_a_released_tournament_is_remembered_with_its_scores_games_and_titles(
    folder, monkeypatch
):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/club/server", folder.path)
    async with serving(folder) as lobby:
        await play_one(lobby, await arrive(lobby, "ana", "caro"))
    monkeypatch.setattr(directory, "now", lambda: now() + timedelta(days=400))
    folder.rename(key_account(b"ana"), "Anita")
    async with serving(folder) as lobby:
        [dani] = await arrive(lobby, "dani")
        club = await dani.link.ask(requests.GetClub(), news.ClubState)
        [past] = club.tournaments
        assert (dani.lobby.tournaments, past.champions) == ((), ("Anita",))
        members = [(each.name, bool(each.presence), each.titles) for each in club.members]
        assert members[::3] == [("Anita", False, 1), ("dani", True, 0)]
        season = [(1, "Anita", 1, 1, 1), (2, "caro", 0, 1, 2), (3, "beto", 0, 0, 1)]
        assert tournament_words.season([past], 2026) == season
        replay = await dani.link.ask(requests.Recall(past.played[1].game_id), Replay)
        assert (replay.views[replay.last].seat, past.played[1].scores) == (None, (0, 0))


async def test_someone_who_does_not_come_forfeits(folder):
    async with serving(folder, forfeit_seconds=1) as lobby:
        await begin(people := await arrive(lobby, "ana", "beto"))
        people[1].send(requests.Join(next(iter(lobby.tables)).terms.code))
        assert await until(lambda: champions(lobby)) == ("beto",)
        await people[0].settled()
        assert people[0].notices == ["table_ready", "forfeited", "champion"]


async def test_a_result_that_a_crash_kept_out_of_the_tournament_is_found(folder, tmp_path):
    async with serving(folder) as lobby:
        await begin(await arrive(lobby, "ana", "beto"))
    shutil.copytree(folder.path / "tournaments", tmp_path / "before")
    async with serving(folder) as lobby:
        await play_one(lobby, await arrive(lobby, "ana", "beto"))
    shutil.copytree(tmp_path / "before", folder.path / "tournaments", dirs_exist_ok=True)
    async with serving(folder) as lobby:
        assert (champions(lobby), list(lobby.tables)) == (("ana",), [])


async def test_what_a_tournament_refuses(folder):
    async with serving(folder) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        six = requests.Open("poker", {"variant": "holdem", "players": 6}, "easy")
        assert "two sides" in await ana.does(requests.OpenTournament(six, "knockout"))
        await ana.does(requests.OpenTournament(requests.Open("poker", {}, "easy"), "knockout"))
        code = ana.lobby.tournaments[0].code
        assert "at least two" in await ana.does(requests.StartTournament(code))
        for request in (requests.StartTournament(code), requests.CancelTournament(code)):
            assert "only whoever opened" in await beto.does(request)
        await ana.does(requests.CancelTournament(code))
        assert ana.lobby.tournaments == ()
    assert not folder.files("tournaments")
