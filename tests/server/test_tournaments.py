import shutil

from tapete.server.protocol import requests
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
    table = next(table for table in lobby.tables if not table.over)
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


async def test_a_slow_round_robin_of_teams_has_bots_for_partners(folder):
    async with serving(folder) as lobby:
        people = await arrive(lobby, "ana", "beto", "caro")
        await begin(people, "round_robin", days=1, players=4)
        games = [await play_one(lobby, people) for _ in range(3)]
        assert sorted(games) == [["ana", "beto"], ["ana", "caro"], ["beto", "caro"]]
        assert champions(lobby) == ("ana",)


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
