"""The server's side of shared tables, through the sockets that players' processes use."""

import asyncio
import dataclasses
import pickle
from random import Random

import pytest

from tapete.core.cards import FrenchCard, SpanishCard
from tapete.core.elo import Standing, rated
from tapete.core.poker.ledger import CashMove
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.club import table_results
from tapete.saves.club.ratings import load_ratings
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import newest_first
from tapete.server.protocol import news, requests
from tapete.server.tables import turn_game
from tests.server.people import Person, play_out, seat, serving, until


def cards_in(thing):
    if isinstance(thing, SpanishCard | FrenchCard):
        return {thing}
    if dataclasses.is_dataclass(thing):
        thing = [getattr(thing, field.name) for field in dataclasses.fields(thing)]
    elif isinstance(thing, dict):
        thing = [*thing.items()]
    return set().union(*map(cards_in, thing)) if isinstance(thing, tuple | list) else set()


@pytest.mark.parametrize(
    ("game", "options"),
    [("truco", {"players": 4}), ("poker", {"variant": "holdem", "players": 4}), ("poker", {})],
)
async def test_nothing_sent_to_a_seat_or_a_spectator_holds_a_card_hidden_from_it(
    folder, game, options
):
    async with serving(folder) as lobby:
        names = ["ana", "beto", "caro", "dani"][: options.get("players", 2)]
        table, people = await seat(lobby, names, game, **options)
        spectator = Person(lobby, "eva")
        spectator.send(requests.Join(table.terms.code))
        for _ in range(len(names) - 1):  # all but the last of the first round
            mover = people[table.game.to_move[0]]
            await mover.settled()
            mover.play(next(move for move in mover.view.legal if move not in {"fold", "discard"}))
            await mover.settled()
        hands = [set(table.game.view(number).cards) for number in range(len(names))]
        played = {line.split()[1] for line in table.game.record().moves}
        for number, person in [*enumerate(people), (None, spectator)]:
            await person.settled()
            own = set() if number is None else hands[number]
            assert {card for card in cards_in(person.news) if str(card) not in played} == own
        for person in people:
            person.play("resign")
            await person.settled()
        for person in (*people, spectator):
            assert table.game.record().seed.encode() not in pickle.dumps(person.news)


async def test_a_move_out_of_turn_for_another_seat_or_sent_twice_changes_nothing(folder):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"])
        spectator = Person(lobby, "eva")
        spectator.send(requests.Join(table.terms.code))
        turn = table.playing.turn
        beto.play("truco")
        for intruder in (beto, spectator):
            intruder.send(requests.Play(0, turn, "truco"))
            intruder.send(requests.Play(0, turn, "resign"))
            await intruder.settled()
        assert table.game.record().moves == ()
        assert (len(beto.heard(news.Refused)), len(spectator.heard(news.Refused))) == (3, 2)

        ana.play("mazo")
        await ana.settled()
        await beto.settled()
        beto.play("mazo")
        await beto.settled()
        ana.send(requests.Play(0, turn, "mazo"))  # legal again by now, but it is the old one
        await ana.settled()
        assert table.game.record().moves == ("0 mazo", "1 mazo")


async def test_two_partners_answering_at_once_give_one_answer(folder):
    async with serving(folder) as lobby:
        table, people = await seat(lobby, ["ana", "beto", "caro", "dani"], players=4)
        people[0].play("truco")
        await until(lambda: people[1].view.legal and people[3].view.legal)
        people[1].play("quiero")
        people[3].play("retruco")
        await asyncio.gather(people[1].settled(), people[3].settled())
        assert table.game.record().moves[1:] in {("1 quiero",), ("3 retruco",)}


async def test_a_sena_sends_nothing_at_all_to_the_rivals(folder):
    async with serving(folder) as lobby:
        _table, (ana, beto, caro, _) = await seat(lobby, ["ana", "beto", "caro", "dani"], players=4)
        seen = len(beto.heard(news.Seen))
        caro.play(f"sena {caro.view.senas[0]}")
        await until(lambda: ana.view.senas_of(2))
        await beto.settled()
        assert len(beto.heard(news.Seen)) == seen


async def test_whoever_takes_the_last_seat_of_two_is_sent_no_waiting_room(folder):
    async with serving(folder) as lobby:
        _table, (_ana, beto) = await seat(lobby, ["ana", "beto"])
        assert {state.stage for state in beto.heard(news.TableState)} == {"playing"}


async def test_a_private_table_is_not_listed_and_a_public_one_is(folder):
    async with serving(folder) as lobby:
        await seat(lobby, ["ana"], private=True)
        public, _ = await seat(lobby, ["beto"])
        eva = Person(lobby, "eva")
        eva.send(requests.Join("NOPE"))
        await eva.settled()
        assert [person.name for person in eva.lobby.people] == ["ana", "beto", "eva"]
        assert [state.code for state in eva.lobby.tables] == [public.terms.code]
        assert str(eva.heard(news.Refused)[0].refusal) == "there is no table NOPE"


async def test_chat_is_plain_short_and_slow(folder):
    async with serving(folder) as lobby:
        _, (ana, beto) = await seat(lobby, ["ana", "beto"])
        for _ in range(9):
            ana.send(requests.Say("\x1b[2J" + "a" * 500))
        await ana.settled()
        await beto.settled()
        said = beto.heard(news.ChatLine)
        assert said[0] == news.ChatLine("ana", "?[2J" + "a" * (requests.MAX_CHAT - 4))
        assert len(said) == 9 - len(ana.heard(news.Refused)) < 9


async def test_when_the_turn_clock_runs_out_a_bot_makes_that_one_move(folder, monkeypatch):
    monkeypatch.setattr(turn_game, "READING_SECONDS", 0)
    async with serving(folder) as lobby:
        table, (ana, _) = await seat(lobby, ["ana", "beto"], clock=1)
        assert ana.table.state.deadline is not None
        await until(lambda: table.game.record().moves)
        await ana.settled()
        assert len(table.game.record().moves) == 1
        assert ana.table.state.chairs[0].bot is None
        assert str(ana.heard(news.Noted)[0].remark) == "time ran out, and a bot moved for ana"


async def test_a_dropped_seat_is_kept_then_played_by_a_bot_then_handed_back(folder):
    async with serving(folder, grace_seconds=1) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"])
        await ana.drop()
        await until(lambda: beto.table.state.chairs[0].away)
        assert table.game.record().moves == ()
        await until(lambda: beto.view.legal)
        assert beto.table.state.chairs[0] == news.Chair(
            "ana", "normal", away=True, awaited=True, overdue=True
        )
        back = Person(lobby, "ana")
        back.send(requests.Join((await until(lambda: back.lobby)).tables[0].code))
        await until(lambda: back.view == table.game.view(0) and back.heard(news.Noted))
        await until(lambda: beto.table.state.chairs[0] == news.Chair("ana"))
        beto.play(beto.view.legal[0])
        await beto.settled()
        assert 0 not in table.playing.table._bots


async def test_a_second_window_takes_the_seat_from_the_first(folder):
    async with serving(folder) as lobby:
        table, (older, _) = await seat(lobby, ["ana", "beto"])
        newer = Person(lobby, "ana")
        newer.send(requests.Join(table.terms.code))
        await until(lambda: older.heard(news.Unseated) and newer.view)
        older.play("truco")
        await older.settled()
        assert table.game.record().moves == ()


async def test_a_result_goes_once_into_each_history_and_the_ratings_without_the_record(folder):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"])
        await play_out(table, [ana, beto])
        game_id = table.game.record().id
        await until(finished_file(folder, game_id).exists)
        eva = Person(lobby, "eva")
        with pytest.raises(Refusal, match="didn't play"):
            await eva.link.ask(requests.Recall(game_id), Replay)
        replay = await ana.link.ask(requests.Recall(game_id), Replay)
        await ana.settled()
        assert [view.seat for view in replay.views] == [0] * len(ana.heard(news.Seen))
        assert replay.views[replay.last] == ana.view
        seed = table.game.record().seed
        assert seed.encode() not in pickle.dumps(replay)

    winner, loser = (ana, beto) if table.game.outcome.winner == 0 else (beto, ana)
    [won], [lost] = (list(newest_first(folder.home_of(p.account))) for p in (winner, loser))
    assert (won.id, won.won, lost.id, lost.won) == (game_id, True, game_id, False)
    assert {*won.beat, *lost.lost_to} == {"ana", "beto"}
    assert load_ratings(folder).games["truco"] == {winner.account: 1516, loser.account: 1484}
    deal = table.game.record().deals[0]
    for file in (folder.path / "players").rglob("*.toml"):
        assert seed not in file.read_text()
        assert deal not in file.read_text()


@pytest.mark.parametrize("step", ["finish", "rate"])
async def test_a_finish_cut_short_is_completed_once_at_the_next_start(folder, monkeypatch, step):
    def then_fail(*arguments, real=getattr(table_results, step)):  # noqa: B008
        real(*arguments)
        raise OSError("cut short")

    with monkeypatch.context() as patch:
        patch.setattr(table_results, step, then_fail)
        async with serving(folder) as lobby:
            table, (ana, beto) = await seat(lobby, ["ana", "beto"])
            await play_out(table, [ana, beto], moves=table_results.FEWEST_MOVES)
            ana.play("resign")
            await until(lambda: ana.table.state.unsaved)
    assert folder.files("tables")
    async with serving(folder):
        await until(lambda: not folder.files("tables"))
    assert [len(list(newest_first(folder.home_of(p.account)))) for p in (ana, beto)] == [1, 1]
    assert load_ratings(folder).games["truco"][beto.account] == 1516


async def test_a_rematch_starts_when_everyone_has_asked(folder):
    async with serving(folder) as lobby:
        table, (ana, beto) = await seat(lobby, ["ana", "beto"], target=30)
        ana.play("resign")
        await ana.settled()
        beto.send(requests.Rematch())
        await until(lambda: ana.table.state.rematch == ("beto",))
        assert list(lobby.tables) == [table]  # no seat for a stranger to take
        ana.send(requests.Rematch())
        await until(lambda: ana.table.state.stage == "playing" and ana.view and beto.view)
        assert (ana.view.seat, ana.view.options.target) == (0, 30)
        assert [each.terms.code for each in lobby.tables] == [ana.table.state.code]


async def test_a_rematch_whose_rival_leaves_waits_for_someone_new(folder):
    async with serving(folder) as lobby:
        _, (ana, beto) = await seat(lobby, ["ana", "beto"])
        beto.play("resign")
        await beto.settled()
        beto.send(requests.Rematch())
        await beto.settled()
        await ana.drop()
        await until(lambda: beto.table.state.stage == "waiting")
        assert beto.table.state.chairs == (news.Chair(), news.Chair("beto"))


async def test_one_player_holds_only_so_many_tables(folder):
    async with serving(folder, max_tables=1) as lobby:
        _, (ana,) = await seat(lobby, ["ana"])
        ana.send(requests.Open("poker", {}, "easy"))
        await ana.settled()
        assert "this server's limit" in str(ana.heard(news.Refused)[0].refusal)


async def test_random_requests_never_break_the_lobby(folder, caplog):
    random = Random(3)
    async with serving(folder, max_tables=50) as lobby:
        people = [Person(lobby, name) for name in ("ana", "beto", "caro", "dani")]
        for _ in range(800):
            person = random.choice(people)
            moves = [*(person.view.legal if person.view else ()), "resign", ""]
            turn = person.table.turn if person.table else 0
            codes = [
                *(t.terms.code for t in lobby.tables),
                *(t.code for t in lobby.tournaments.states()),
                "X",
            ]
            name = random.choice(["ana", "beto", "nobody"])
            code, game = random.choice(codes), random.choice(["truco", "poker", "snake"])
            own_seat = person.view.seat or 0 if person.view else 0
            asked = [
                requests.Open(game, {"players": random.randint(1, 4)}, "easy"),
                requests.Open("truco", {}, "easy", days=random.randint(0, 1), challenge=name),
                requests.OpenTournament(requests.Open("truco", {}, "easy"), "knockout"),
                requests.OpenTournament(
                    requests.Open("truco", {"players": 4}, "easy"), "round_robin"
                ),
                requests.ChangeSeat(random.randint(-1, 4)),
                requests.SwapSeats(random.randint(-1, 4), 1),
                *(requests.AskPartner(code, name), requests.Seed(code, name, 1)),
                *(requests.DrawPartners(code), requests.SignUp(code, entering=False)),
                requests.Settle(code, random.randint(-1, 2), random.randint(-1, 2)),
                *[requests.Join(code)] * 2,
                *[requests.Play(own_seat, turn, random.choice(moves))] * 4,
                *(requests.Start(), requests.Rematch(), requests.Leave(), requests.Claim()),
                *(requests.Remove(name), requests.Mute(name), requests.Say("")),
                requests.Open("poker", {"variant": "holdem", "players": 3, "cash": True}, "easy"),
                requests.Play(own_seat, turn, random.choice(list(CashMove)).value),
                *(requests.Say("hola", code), requests.Say("hola", requests.LOBBY_ROOM)),
                *(requests.CancelTournament(code), requests.Doing(game)),
                requests.AskPartner(code, name, wanted=False),
                *(requests.Ask(-1, requests.GetClub()), requests.Ask(-1, requests.GetPeople())),
                requests.Ask(-1, requests.GetBoard(game, "all")),
                *(requests.Withdraw(code), requests.SignUp(code), requests.StartTournament(code)),
                requests.Ask(-1, requests.Recall("../x")),
                requests.Ask(-1, requests.GetProfile(name)),
            ]
            person.send(random.choice(asked))
            await person.settled()
    assert caplog.text == ""


def test_elo_rates_rivals_and_not_partners():
    assert rated({"a": 1900}, {"a": Standing(0, 2), "b": Standing(1, 1)}) == pytest.approx(
        {"a": 1900 - 32 * 10 / 11, "b": 1500 + 32 * 10 / 11}
    )
    assert rated({}, {"a": Standing(0, 1), "b": Standing(0, 1)}) == {}
    three = {name: Standing(place, place) for place, name in enumerate("abc", 1)}
    assert rated({}, three) == {"a": 1516, "b": 1500, "c": 1484}


async def test_table_talk_restarts_no_clock_and_makes_no_move_late(folder):
    async with serving(folder) as lobby:
        table, (ana, _, caro, _) = await seat(
            lobby, ["ana", "beto", "caro", "dani"], clock=60, players=4
        )
        turn, deadline = table.playing.turn, table.playing.deadline
        caro.play(f"charla {caro.view.talk[0]}")
        await caro.settled()
        assert table.playing.deadline == deadline
        await ana.does(requests.Play(0, turn, "truco"))
        assert len(table.game.record().moves) == 2
