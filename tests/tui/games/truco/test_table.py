"""The Truco table, as a player meets it."""

import re
from random import Random

import pytest

from tapete.client.games.truco.seats import seat_facts
from tapete.client.i18n import _
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.table import LocalTable
from tapete.tui.games.truco.hand import HandRow
from tapete.tui.games.truco.pickers import sayings_by_key, things_to_say
from tapete.tui.games.truco.plate import plate_rows
from tapete.tui.screens.game import GameScreen
from tests.client.games.truco.scenes import scene_of
from tests.pilot import window
from tests.tui.games.truco.matches import (
    DEAL,
    PEOPLE,
    SIX,
    against_easy,
    next_turn,
    play_to_the_end,
    truco,
)


@pytest.mark.parametrize(
    ("options", "seats", "size"),
    [
        ({"scores": [12, 12]}, None, (80, 24)),
        ({"players": 6, "scores": [9, 9], "flor": True}, None, (44, 20)),
        ({"scores": [12, 12]}, PEOPLE, (80, 24)),
    ],
    ids=["two", "six", "one keyboard"],
)
async def test_a_match_is_played_to_its_end_by_keys(options, seats, size):
    game = Game.new("truco", "keys", options)
    async with window(game, seats or against_easy(game), size=size) as seen:
        await play_to_the_end(seen, Random(1))
        await seen.sees("Play again")
        assert re.search(r"15–\d+|\d+–15", seen.text)


async def test_the_table_shows_the_score_the_mano_the_tanto_and_each_calls_worth():
    async with window(truco(DEAL, scores=[7, 3])) as seen:
        await seen.sees("Your turn: play a card, or call.")
        for words in ("Envido +2", "Real envido +3", "Falta envido +8", "Truco +2", "al mazo -2"):
            assert words in seen.text
        assert re.search("►You +mano", seen.text)
        assert "Tanto 32" in seen.text
        assert seen.text.count("●") + seen.text.count("╱") == 7 + 3


async def test_the_cards_stay_in_sight_while_answering_and_the_mazo_key_declines():
    game = truco(DEAL, "0 5o, 1 11b, 1 4c, 0 truco, 1 retruco")
    async with window(game) as seen:
        await seen.sees("Tana calls retruco")
        felt = "\n".join(line[:56] for line in seen.lines)
        for words in ("5 oro", "11 basto", "4 copa", "7 oro", "1 espada", "1st Tana"):
            assert words in felt
        for words in ("Quiero +3", "No quiero -2", "Quiero vale cuatro +4"):
            assert words in felt
        await seen.press("m")
        assert game.record().moves[5] == "0 no_quiero"


async def test_a_card_keeps_its_key_and_the_prompt_offers_no_call_when_none_is_left():
    game = truco(DEAL, "0 truco, 1 quiero, 0 7o, 1 4c")
    async with window(game) as seen:
        await seen.sees("Your turn: play a card.")
        await seen.press("1")
        await seen.sees("You have already played that card.")
        await seen.press("3")
        assert game.record().moves[4] == "0 1e"


async def test_with_no_delay_a_call_in_the_third_trick_neither_hangs_nor_plays_on():
    game = truco(["1e 4o 1b 5c 3c 4b", DEAL], "0 1e, 1 5c, 0 4o, 1 3c, 1 4b", scores=[12, 0])
    async with window(game) as seen:
        await seen.press("t")
        await seen.until(lambda: seen.screen.widget.scene.view.hand == 2 and game.view(0).legal)
        assert game.record().moves[5:7] == ("0 truco", "1 no_quiero")
        assert game.view(0).cards == game.view(0).dealt


async def test_a_finished_hand_stays_with_its_points_and_proof_until_a_key():
    async with window(truco("4c 11b 6e 7o 5o 1e", "0 envido, 1 quiero"), pace="slow") as seen:
        await seen.sees("Tengo 32")
        await seen.press("m")
        seen.screen.pacer.suspend()
        await seen.sees("The hand goes to Tana: +1.")
        assert "7 oros 5 oros" in seen.text
        assert "1 espada" not in seen.text
        await seen.press("enter")
        await seen.sees("hand #2")


@pytest.mark.parametrize("size", [(44, 20), (80, 24)])
async def test_the_ending_leaves_the_deciding_cards_in_sight(size):
    game = truco(DEAL, "0 5o, 1 11b, 1 6e, 0 7o, 0 1e", scores=[14, 9])
    async with window(game, against_easy(game), size=size) as seen:
        table = seen.screen.widget
        while not table.scene.over and await next_turn(seen):
            await seen.press("q")
        await seen.sees("You 15–9 Pibe")
        felt = "\n".join(line[:56] for line in seen.lines)
        assert "espada" in felt
        assert "copa" in felt


async def test_a_key_that_cannot_be_used_says_why():
    async with window(truco(DEAL, "0 truco, 1 quiero")) as seen:
        await seen.press("e")
        await seen.sees("There is no envido once a truco is accepted.")


async def test_arrows_and_clicks_play_but_a_stray_enter_does_not():
    game = truco(DEAL)
    async with window(game, PEOPLE) as seen:
        await seen.press("enter", "enter", "enter")
        assert game.record().moves == ()
        await seen.click("Envido +2")
        await seen.press("enter", "right", "right", "enter", "enter")
        await seen.click("5 oro")
        assert game.record().moves == ("0 envido", "1 no_quiero", "0 5o")


async def test_people_at_one_keyboard_are_named_and_their_cards_hidden_between_turns():
    async with window(opening=lambda app: app.new_game("truco"), name="Owner") as seen:
        await seen.sees("Against bots")
        await seen.press("left", "down", *"Ana", "down", *"[/b]", "enter")
        await seen.sees("Pass the keyboard to Ana")
        await seen.press("1")
        assert not re.search("oro|espada|copa|basto|Tanto", seen.text)
        await seen.press("enter")
        await seen.sees("Tanto")
        await seen.press("t")
        await seen.sees("Pass the keyboard to [/b]")
        assert not re.search("oro|espada|copa|basto|Tanto", seen.text)
        await seen.resize(44, 20)
        await seen.press("enter", "n")
        await seen.click("Enter Continue")
        await seen.sees("hand #2")


async def test_the_form_starts_six_players_with_house_rules():
    chosen = {"players": 6, "target": 24, "chicos": 3, "envido": "first_trick", "bot": "easy"}
    async with window(opening=lambda app: app.new_game("truco"), games={"truco": chosen}) as seen:
        await seen.sees("Pica-pica")
        await seen.press("enter")
        await seen.sees("To 24 · chico 1")
        table = seen.screen.table
        assert table.record().options["envido"] == "first_trick"
        assert [seat.bot for seat in table.seats] == [None, *["easy", "normal"] * 2, "easy"]


async def test_four_sit_round_the_table_with_the_trick_in_the_middle():
    game = truco(SIX, "1 3e, 2 4o, 3 11c", players=4, mano=1)
    async with window(game, against_easy(game)) as seen:
        await seen.sees("(only you)")
        felt = [line[:56] for line in seen.lines]

        def place(words):
            return next((row.index(words), y) for y, row in enumerate(felt) if words in row)

        right, partner, left, you = map(place, ("Pibe", "Nena", "Beto", "►You"))
        assert left[0] < partner[0] < right[0]
        assert partner[1] < left[1] == right[1] < you[1]
        rights, partners, lefts = map(place, ("3 espada", "4 oro", "11 copa"))
        assert left[0] < lefts[0] < partners[0] < rights[0] < right[0]
        assert partner[1] < partners[1] < lefts[1] == rights[1] <= left[1]


async def test_a_partner_who_asks_gets_your_senas_and_your_order():
    game = truco(SIX, "2 sena 2, 2 charla que_hago", players=4, mano=2)
    async with window(game) as seen:
        await seen.sees("Flaco asks you what to do.")
        assert "a 2, good envido" in seen.text
        await seen.press("s")
        await seen.sees("[x] 1 de espadas")
        await seen.press("enter")
        await seen.click("Vení: play low")
        mine = [move for move in game.record().moves if move.startswith("0")]
        assert mine == ["0 sena 1e", "0 sena 7o", "0 charla veni"]


def test_what_can_still_be_said_keeps_its_key():
    game = Game.new("truco", "talk", {"players": 4, "mano": 0})
    before = {thing.move: key for key, thing in sayings_by_key(game.view(0)).items()}
    game.play(0, "charla tenes_tanto")
    after = {thing.move: key for key, thing in sayings_by_key(game.view(0)).items()}
    assert (before["charla tenes_tanto"], "charla tenes_tanto" in after) == ("1", False)
    assert after["charla veni"] == before["charla veni"] == "4"
    assert list(sayings_by_key(game.view(2)))[:3] == ["a", "b", "c"]


@pytest.mark.parametrize(("language", "size"), [("es", (44, 20)), ("en", (80, 24))])
async def test_the_talk_and_the_senas_leave_your_cards_in_sight(language, size):
    game = truco(SIX, "2 charla que_tenes", players=4)
    async with window(game, size=size, language=language) as seen:
        await next_turn(seen)
        await seen.settle()
        top = seen.screen.query_one(HandRow).region.y
        hand = seen.lines[top:-1]
        for key, last in ("s", _("shuts both eyes")), ("d", _("Get on with it!")):
            await seen.press(key)
            await seen.sees(last)
            assert seen.lines[top:-1] == hand
            assert "…" not in seen.text
            await seen.press("escape")
        await seen.press("d", "z", "d", "down", "space")
        mine = [move for move in game.record().moves if move.startswith("0")]
        assert mine == ["0 frase dale", "0 charla tengo_algo"]


@pytest.mark.parametrize("players", [2, 6])
def test_everything_that_can_be_said_has_a_key_of_its_own(players):
    questions = "2 charla tenes_tanto, 4 charla que_tenes" if players > 2 else ""
    view = truco(SIX, questions, players=players).view(0)
    assert list(sayings_by_key(view).values()) == things_to_say(view)


@pytest.mark.parametrize(
    ("senas", "rows", "lines"),
    [
        ("2 7e", 2, ["7 de espadas,", "a 2"]),
        ("2 7e", 1, ["7 espada, a 2"]),
        ("1e 7o envido", 2, ["1 espada,", "7 oro, tanto"]),
        ("envido nada", 1, ["no good card"]),
        ("1e 7o envido", 1, ["1 esp, 7 oro"]),
    ],
)
def test_a_partners_senas_are_as_plain_as_a_narrow_seat_allows(senas, rows, lines):
    moves = ", ".join(f"2 sena {sena}" for sena in senas.split())
    partner = seat_facts(scene_of(truco(SIX, moves, players=4)), 2)._replace(speech=())
    assert [line.plain.strip() for line in plate_rows(partner, 14, 1 + rows)[1:]] == lines


async def test_a_bot_answers_a_phrase():
    game = truco(DEAL)
    async with window(game) as seen:
        await seen.press("d")
        await seen.click("You're lying.")
        await seen.until(lambda: re.search(r"Pay and see|Me\? Never", seen.text))
        assert game.record().moves == ("0 frase mentis",)


async def test_a_flor_is_sung_and_a_falta_looks_big():
    async with window(truco("7o 5o 1o 4c 11c 6c", "1 flor", mano=1, flor=True)) as seen:
        await seen.sees("y aquí les traigo una flor.")
    async with window(truco(DEAL, "1 falta_envido", mano=1), size=(44, 20)) as seen:
        await seen.until(lambda: seen.text.count("¡Falta envido!") == 2)


async def test_a_spectator_sees_names_and_no_hidden_card():
    game = truco(SIX, "0 1e, 1 6c, 2 sena 2, 2 truco", players=4)
    table = LocalTable(game, [Seat(name=name) for name in ("Ana", "[/x]", "Maximiliano", "Zoe")])
    async with window(opening=lambda app: app.go(GameScreen(table, None))) as seen:
        await seen.sees("¡Truco!")
        cards = re.findall(r"\d+ +(?:oro|copa|espada|basto)", seen.text)
        assert set(cards) == {"1 espada", "6 copa"}
        assert "[/x]" in seen.text
        assert "a 2" not in seen.text


async def test_one_enter_too_many_leaves_a_call_in_sight():
    game = truco(DEAL, "1 truco", mano=1)
    async with window(game, against_easy(game)) as seen:
        await seen.press("enter", "enter")
        assert "Pibe calls truco. Your answer?" in seen.text
        assert "Pibe: Truco" in seen.text


@pytest.mark.parametrize("language", ["es", "pt"])
async def test_the_narrowest_key_bar_offers_senas_and_talk(language):
    async with window(truco(SIX, players=4), size=(44, 20), language=language) as seen:
        await seen.sees(f"s {_('Señas')}  d {_('Say')}")
        assert re.search(r"\? +Esc Men[uú]", seen.lines[-1])


async def test_partners_are_marked_without_colour():
    game = truco(SIX, players=6)
    async with window(game, against_easy(game)) as seen:
        await seen.sees("Nena+")
        assert re.findall(r"(\w+)\+ ", seen.text) == ["Chiqui", "Nena"]


async def test_your_own_move_is_drawn_before_the_bot_answers():
    game = truco(DEAL)
    async with window(game, against_easy(game)) as seen:
        await seen.sees("Your turn")
        await seen.press("t")
        await seen.until(lambda: len(game.record().moves) > 1)
        assert "Pibe to answer…" in "".join(seen.app._driver.written)


async def test_true_senas_go_by_themselves_when_the_setting_says_so():
    game = truco(SIX, players=4)
    async with window(game, against_easy(game), senas=True) as seen:
        await seen.until(lambda: game.view(0).senas_of(0) == ("1e", "7o"))
