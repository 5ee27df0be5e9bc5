"""The lobby, challenges, invitations and slow tables."""

from datetime import timedelta

import pytest

from tapete.saves.club.accounts import key_account
from tapete.saves.games.unfinished import now
from tapete.server.protocol import news, requests
from tapete.server.tables import directory
from tests.server.people import Person, arrive, seat, serving, until

TRUCO = requests.Open("truco", {}, "easy")


async def test_the_lobby_shows_what_each_person_is_doing(folder):
    async with serving(folder) as lobby:
        table, _players = await seat(lobby, ["ana", "beto"])
        caro, dani, eva, fede = await arrive(lobby, "caro", "dani", "eva", "fede")
        await caro.does(requests.Join(table.terms.code))
        await dani.does(requests.Doing("snake"))
        await eva.does(requests.Open("poker", {}, "easy"))
        await fede.settled()
        assert [(p.doing, p.game) for p in fede.lobby.people] == [
            *[("playing", "truco")] * 2,
            ("watching", "truco"),
            ("alone", "snake"),
            ("waiting", "poker"),
            ("nothing", ""),
        ]
        assert caro.table.state.spectators == ("caro",)


async def test_lobby_chat_reaches_latecomers_but_not_someone_who_mutes_its_author(folder):
    async with serving(folder) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        await beto.does(requests.Mute("ana"))
        await beto.drop()
    async with serving(folder) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        await ana.does(
            requests.Hello("anita"),
            requests.Say("hola"),
            requests.Open("truco", {}, "easy", challenge="beto"),
        )
        [caro] = await arrive(lobby, "caro")
        await beto.settled()
        assert caro.heard(news.ChatLine) == [news.ChatLine("anita", "hola", requests.LOBBY_ROOM)]
        assert (beto.heard(news.ChatLine), beto.notices, beto.lobby.tables) == ([], [], ())


async def test_a_challenge_keeps_its_seat_for_one_person_who_may_decline(folder):
    async with serving(folder) as lobby:
        ana, beto, caro = await arrive(lobby, "ana", "beto", "caro")
        challenge = requests.Open("truco", {}, "easy", challenge="beto")
        await ana.does(challenge)
        await caro.does(requests.Join(code := ana.table.state.code))
        await beto.settled()
        assert (caro.table.state.seat, beto.lobby.tables[0].challenged) == (None, "beto")
        await beto.does(requests.Withdraw(code))
        assert "beto declined" in str(ana.heard(news.Unseated)[0].reason)
        assert not list(lobby.tables)
        await ana.does(challenge)
        await beto.settled()
        await beto.does(requests.Join(beto.lobby.tables[0].code))
        assert beto.table.state.stage == "playing"


async def test_an_invitation_outlives_its_opener_and_a_restart_but_not_a_week(folder, monkeypatch):
    async with serving(folder) as lobby:
        [ana] = await arrive(lobby, "ana")
        await ana.does(TRUCO, requests.Leave(), TRUCO)
        code = ana.table.state.code
    async with serving(folder) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        await beto.does(requests.Join(code))
        assert (beto.table.state.stage, ana.notices) == ("waiting", ["sat_down"])
        await ana.does(requests.Join(code))
        assert ana.view.seat == 0
    monkeypatch.setattr(directory, "now", lambda: now() + timedelta(days=8))
    async with serving(folder) as lobby:
        assert [table.terms.code for table in lobby.tables] == [code]
    assert not folder.files("invitations")


async def test_only_the_opener_removes_someone_and_they_stay_out(folder):
    async with serving(folder) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        await ana.does(requests.Open("truco", {"players": 4}, "easy"))
        await beto.does(join := requests.Join(ana.table.state.code))
        assert "only whoever opened" in await beto.does(requests.Remove("ana"))
        await ana.does(requests.Remove("beto"))
        assert ana.table.state.chairs[1] == news.Chair()
        assert "you were removed" in await beto.does(join)
        assert beto.heard(news.Unseated)


async def test_a_rival_cannot_be_removed_from_a_game(folder):
    async with serving(folder) as lobby:
        _table, (ana, _beto) = await seat(lobby, ["ana", "beto"])
        assert "only a spectator" in await ana.does(requests.Remove("beto"))


async def test_a_slow_table_starts_without_its_opener_and_tells_whose_turn_it_is(folder):
    async with serving(folder, grace_seconds=0) as lobby:
        ana, beto = await arrive(lobby, "ana", "beto")
        await ana.does(requests.Open("truco", {}, "easy", days=1))
        code = ana.table.state.code
        await ana.does(requests.Leave())
        await beto.does(requests.Join(code))
        assert ana.notices == ["sat_down", "your_turn"]
        assert ana.lobby.tables[0].awaits_me
        assert "nobody has kept you waiting" in await beto.does(requests.Claim())
        assert lobby.tables.get(code).game.record().moves == ()
        assert lobby.is_waiting(beto.account)
        guest = Person(lobby, "guest-1", "guest-1")
        assert "a guest can't" in await guest.does(requests.Open("truco", {}, "easy", days=1))


async def test_codes_can_be_guessed_only_so_fast(folder):
    async with serving(folder) as lobby:
        table, _people = await seat(lobby, ["ana"], private=True)
        [eva] = await arrive(lobby, "eva")
        guesses = [requests.Join(f"A{number}") for number in range(40)]
        await eva.does(*guesses, requests.Join(table.terms.code))
        refusals = [str(each.refusal) for each in eva.heard(news.Refused)]
        assert refusals[:20] == [f"there is no table A{number}" for number in range(20)]
        assert (refusals[-1], eva.table) == ("too many codes at once; wait a moment", None)


async def test_a_member_who_is_away_is_challenged_to_a_slow_game_and_its_chat_waits(folder):
    folder.register(key_account(b"beto"), "beto")
    async with serving(folder) as lobby:
        [ana] = await arrive(lobby, "ana")
        assert "not here" in await ana.does(requests.Open("truco", {}, "easy", challenge="beto"))
        await ana.does(requests.Open("truco", {}, "easy", days=1, challenge="beto"))
        await ana.does(requests.Say("¿te animás?"))
        assert str(ana.heard(news.Noted)[0].remark) == "your line waits for beto"
    for waiting in ([news.ChatLine("ana", "¿te animás?")], []):
        async with serving(folder) as lobby:
            [beto] = await arrive(lobby, "beto")
            await beto.does(requests.Join(beto.lobby.tables[0].code))
            assert (beto.heard(news.ChatLine), "wrote" in beto.notices) == (waiting, bool(waiting))
            await beto.does(requests.Say("dale"))
    async with serving(folder) as lobby:
        [beto] = await arrive(lobby, "beto")
        await beto.does(requests.Join(beto.lobby.tables[0].code), requests.Play(1, 0, "resign"))
        await until(lambda: beto.table.state.rated is not None)
        await beto.does(requests.Leave())
        [ana] = await arrive(lobby, "ana")
        assert str(ana.heard(news.Announcement)[0].words).endswith("beto: dale beto: dale")


@pytest.mark.parametrize("days", [0, 1])
async def test_the_opener_of_a_full_table_swaps_seats_and_a_latecomer_is_told(folder, days):
    async with serving(folder) as lobby:
        ana, beto, *others, eva = await arrive(lobby, "ana", "beto", "caro", "dani", "eva")
        await ana.does(requests.Open("truco", {"players": 4}, "easy", days=days))
        for person in (beto, *others):
            await person.does(join := requests.Join(ana.table.state.code))
        assert "only whoever opened" in await beto.does(requests.SwapSeats(1, 2))
        assert "from 1 to 4" in await ana.does(requests.SwapSeats(1, 4))
        await ana.does(requests.SwapSeats(1, 2), requests.Start())
        assert [chair.name for chair in ana.table.state.chairs] == ["ana", "caro", "beto", "dani"]
        await eva.does(join)
        assert "you are watching" in str(eva.heard(news.Noted)[0].remark)


async def test_a_cut_in_the_waiting_room_keeps_the_seat_until_the_game_starts(folder):
    async with serving(folder) as lobby:
        ana, beto, caro, dani = await arrive(lobby, "ana", "beto", "caro", "dani")
        await ana.does(requests.Open("truco", {"players": 4}, "easy"))
        join = requests.Join(ana.table.state.code)
        for person in (beto, caro):
            await person.does(join)
            await person.drop()
        await dani.does(join)
        await until(lambda: [c.away for c in ana.table.state.chairs] == [False, True, True, False])
        [caro] = await arrive(lobby, "caro")
        await caro.does(join)
        assert ana.table.state.starts_with_bots
        await ana.does(requests.Start())
        await until(lambda: ana.view)
        assert [chair.name for chair in ana.table.state.chairs] == ["ana", None, "caro", "dani"]
        assert not ana.table.state.paused
