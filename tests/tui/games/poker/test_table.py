import pytest
from textual.content import Content

from tapete.client.setup import NewGame
from tapete.core.record import Seat
from tapete.tui.games.poker import table
from tapete.tui.widgets.lists import MessageLog
from tests.core.poker.tables import deal, holdem
from tests.fit import UPRIGHT
from tests.games import played
from tests.pilot import window

KINGS_AND_QUEENS = deal("Ks Kh 9d 5c 2s", "Qs Qh 8d 4c 3s", then="Kd 6h 7c Tc Jd")
DRY = "3s 8c 9h Jd 4d"


def people(game):
    """Rivals who move only when the test says so."""
    return (Seat(), *(Seat(name=name) for name in ("Ana", "[/x]", "Cai")[: game.seats - 1]))


def last_move(game):
    return game.record().moves[-1]


async def test_a_duel_is_played_by_keys_to_its_end():
    game = played("poker", KINGS_AND_QUEENS, rounds=1)
    async with window(game) as seen:
        await seen.sees("A pair of kings")
        assert "Q♠" not in seen.text
        await seen.press("5", "left", "space")
        await seen.sees("Change 2 cards")
        await seen.press("enter")
        await seen.sees("Three of a kind (kings) beats a pair of queens.")
        assert game.record().moves[0] == "0 discard 5c 2s"
        assert seen.text.count("▲") == 5
        await seen.press("enter")
        await seen.sees("Rounds: 1 to 0.")
        assert "beats a pair of queens." in seen.text


@pytest.mark.parametrize(
    ("variant", "before", "first", "again", "move"),
    [
        ("holdem", "1 call", "6", "6", "0 raise 3000"),
        ("holdem", "1 call", "r 3 0 0 0 enter", "enter", "0 raise 3000"),
        ("holdem", "1 raise 3000", "x", "x", "0 call"),
    ],
)
async def test_all_in_is_asked_twice(variant, before, first, again, move):
    game = played("poker", KINGS_AND_QUEENS, before, variant=variant)
    async with window(game, people(game)) as seen:
        await seen.press(*first.split())
        await seen.sees("again to go all-in.")
        assert last_move(game) == before
        await seen.press(again)
        assert last_move(game) == move


async def test_the_odds_ask_before_they_mark_the_game_as_assisted():
    game = played("poker", KINGS_AND_QUEENS)
    async with window(game) as seen:
        await seen.press("o")
        await seen.sees("Show the odds?")
        await seen.press("enter")
        assert not game.assisted
        assert "To win" not in seen.text
        await seen.press("o", "y")
        await seen.sees("assisted")


async def test_a_hand_of_draw_is_played_by_taps_with_no_key_named():
    game = played("poker", KINGS_AND_QUEENS, "1 call", variant="draw")
    async with window(game, people(game), size=UPRIGHT) as seen:
        for words in "Raise…", "+200", "-10", "Raise to 230":
            await seen.tap(words)
        seen.screen.table.play(1, "call")
        await seen.sees("Keep all five")
        for words in "╭9♦", "╭2♠", "╭9♦", "Change 1 card":
            await seen.tap(words)
            assert "Enter" not in seen.text
        seen.screen.table.play(1, "stand")
        await seen.tap("All-in")
        await seen.sees("Tap again to go all-in.")
        await seen.tap("All-in")
        moves = game.record().moves
        assert [m for m in moves if m[0] == "0"] == ["0 raise 230", "0 discard 2s", "0 raise 2770"]


async def test_counting_in_big_blinds_is_remembered():
    game = holdem([500, 500], "1 raise 60")
    async with window(game, people(game)) as seen:
        await seen.click("Ana")
        await seen.sees("Call 2bb")
        seen.app.start(NewGame(holdem([700, 700], "1 call"), people(game)))
        await seen.sees("34bb")
        await seen.press("b")
        await seen.sees("680")


async def test_escape_drops_the_marks_before_it_leaves():
    async with window(played("poker", KINGS_AND_QUEENS)) as seen:
        await seen.press("1", "escape")
        await seen.sees("Keep all five")


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("f", "fold"),
        ("x", "call"),
        ("5", "raise 180"),
        ("6 6", "raise 500"),
        ("right enter", "call"),
        ("r 1 3 9 backspace 5 enter", "raise 135"),
        ("r up enter", "raise 120"),
        ("up right enter", "raise 120"),
    ],
)
async def test_each_bet_has_its_key(keys, move):
    game = holdem([500, 500], "1 raise 60")
    async with window(game, people(game)) as seen:
        await seen.sees("Ana raises to 60. Your turn.")
        await seen.press(*keys.split())
        assert game.record().moves[1] == f"0 {move}"


async def test_a_button_pointed_at_is_forgotten_when_the_next_turn_follows_at_once():
    game = holdem([500, 500], "1 call")
    async with window(game, people(game)) as seen:
        await seen.press("right", "enter")
        await seen.sees("The flop is dealt. Your turn.")
        await seen.press("enter")
        assert game.record().moves == ("1 call", "0 check")


async def test_an_impossible_amount_says_what_the_range_is():
    game = holdem([500, 500], "1 raise 60")
    async with window(game, people(game)) as seen:
        await seen.click("Raise…")
        await seen.press("7", "0", "enter")
        await seen.sees("The amount must be from 100 to 500.")
        await seen.press("escape")
        await seen.click("5 Pot")
        assert last_move(game) == "0 raise 180"


@pytest.mark.parametrize(
    ("variant", "before"), [("holdem", ["1 raise 60"]), ("holdem", ["1 call"]), ("duel", [])]
)
async def test_the_key_that_skips_a_pause_never_makes_a_move(variant, before):
    game = played("poker", KINGS_AND_QUEENS, *before, variant=variant)
    async with window(game, people(game)) as seen:
        await seen.press("enter", "enter", "enter")
        assert len(game.record().moves) == len(before)
        await seen.press("x")
        assert len(game.record().moves) == len(before) + 1


@pytest.mark.parametrize(
    ("keys", "rivals_move", "move"),
    [
        ("f", "raise 60", "0 fold"),
        ("f f", "raise 60", "1 raise 60"),
    ],
)
async def test_a_move_chosen_ahead_waits_for_the_turn_and_never_pays(keys, rivals_move, move):
    game = holdem([500, 500])
    async with window(game, people(game)) as seen:
        await seen.sees("f Check or fold")
        await seen.press(*keys.split())
        assert not game.record().moves
        seen.screen.table.play(1, rivals_move)
        await seen.settle()
        assert game.record().moves[:2][-1] == move


async def test_a_check_that_comes_just_after_a_bet_is_not_taken_for_a_call(monkeypatch):
    monkeypatch.setattr(table, "REACTION_SECONDS", 60)
    game = holdem([500, 500])
    async with window(game, people(game)) as seen:
        await seen.sees("Check in turn")
        seen.screen.table.play(1, "raise 400")
        await seen.press("x")
        await seen.sees("There is a bet now.")
        await seen.press("x")
        assert last_move(game) == "0 call"


async def test_a_showdown_between_others_goes_by_and_stays_in_the_last_hand():
    game = holdem([500] * 3, "2 call", "0 fold", deals=deal("2c 7d", "Ks Kh", "Qs Qh", then=DRY))
    async with window(game, people(game)) as seen:
        for seat in 1, *(1, 2) * 3:
            seen.screen.table.play(seat, "check")
        await seen.sees("Last hand")
        assert "hand 2" in seen.text
        for words in "Ana wins 50", "3♠ 8♣ 9♥ J♦ 4♦", "Q♠ Q♥ [/x]", "River 4♦":
            assert words in seen.text


async def test_a_showdown_marks_the_five_cards_that_play_and_says_why_for_each_pot():
    deals = deal("Ks Kh", "As Ah", "Qs Qh", then=DRY)
    game = holdem([300, 100, 300], "2 raise 300", "0 call", deals=deals)
    async with window(game, people(game)) as seen:
        seen.screen.table.play(1, "call")
        await seen.sees("Ana wins 300")
        assert "A pair of aces beats a pair of kings." in seen.text
        assert "[/x]" in seen.text
        assert seen.text.count("▲") == 5
        await seen.press("right")
        await seen.sees("You win 400")
        assert "A pair of kings beats a pair of queens." in seen.text


async def test_after_a_fold_the_rest_of_the_hand_can_be_skipped():
    game = holdem([500] * 3, "2 call")
    async with window(game, people(game), pace="slow") as seen:
        await seen.press("f")
        seen.screen.table.play(1, "check")
        for seat in (1, 2) * 3:
            seen.screen.table.play(seat, "check")
        await seen.sees("Skip hand")
        await seen.press("s")
        assert seen.screen.widget.scene.awards


async def test_the_help_shows_the_odds_and_marks_the_game():
    game = holdem([500, 500], "1 raise 60", deals=deal("As Ah", "2c 7d"))
    async with window(game, people(game)) as seen:
        assert not game.assisted
        await seen.press("o", "y")
        await seen.sees("To win: 8")
        assert "A pair of aces" in seen.text
        assert "33%" in seen.text
        assert game.assisted
        await seen.press("t")
        await seen.sees("Royal flush")
        await seen.press("f")  # any key only puts the chart away
        await seen.until(lambda: "Royal flush" not in seen.text)
        assert len(game.record().moves) == 1


async def test_busting_at_a_full_table_gives_the_place():
    deals = deal("2s 7h", "Ks Kh", "As Ah", then=DRY)
    game = holdem([100, 500, 500], "2 raise 100", "0 call", deals=deals)
    async with window(game, people(game)) as seen:
        seen.screen.table.play(1, "fold")
        await seen.sees("[/x] wins 220")
        await seen.press("enter")
        await seen.sees("[/x] 620 · Ana 480 · 3rd You")
        await seen.until(lambda: "Play again" in seen.lines[-1])


async def test_the_form_seats_a_mixed_table_of_named_rivals():
    async with window(opening=lambda app: app.new_game("poker")) as seen:
        await seen.sees("Blinds rise")
        await seen.press("down", "down", "down", "left", "left")
        await seen.sees("Rival 3")
        await seen.press("enter")
        await seen.sees("against a mixed table")
        assert [seat.bot for seat in seen.screen.table.seats] == [None, "pancho", "olga", "rayo"]
        assert "Pancho" in seen.text


async def test_the_scroll_bar_never_covers_the_end_of_a_line_in_the_log():
    game = played("poker", deal("Ks Kh Td 9c 2s", "Qs Qh 8d 4c 3s"), rounds=9)
    async with window(game) as seen:
        [log] = seen.screen.query(MessageLog)
        await seen.sees("── Round 1")
        log.write([Content("You K♠ K♥ 10♦ 9♣ 7♣")] * 2)
        await seen.until(lambda: seen.text.count("7♣") == 2)
        log.write([Content("and so on")] * 30)
        log.scroll_home(animate=False)
        await seen.until(lambda: log.show_vertical_scrollbar and not log.scroll_y)
        await seen.settle()
        assert seen.text.count("7♣") == 2
