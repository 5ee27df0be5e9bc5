"""Poker's fullest positions, in every size of window."""

import re
from math import inf

import pytest

from tapete.client.games.poker.hand_files import HandInFile
from tapete.client.i18n import _
from tapete.core.record import Seat
from tapete.tui.games.poker.seat import RivalSeat
from tapete.tui.screens.replay import ReplayScreen
from tests.core.poker.tables import deal, holdem
from tests.fit import SIZES, UPRIGHT, WINDOWS, assert_fits
from tests.games import played
from tests.pilot import window

NAMES = ("Fausto", "Maximiliano", "Olga", "Pancho", "Vera", "Rayo", "Clara", "Bruno")
# The two pairs and the shared kicker make the longest explanation.
NINE_HANDS = deal(
    *("Kh 2d", "Ks 3d", "Qh 5d", "Jh 5c", "Th Tc", "8h 6d", "7h 3c", "7d 3h", "7c 3s"),
    then="9h 9d 4c 4s 2c",
)
FIVE_HANDS = deal(
    "2h 2d 9h 9d Th", "Ts Td Tc 4h 4d", "Ah Qh 8h 6h 3h", "Ks Kd 7c 7d 3c", "Js Jd 5c 5d 8c"
)
every_window = pytest.mark.parametrize(
    ("language", "size"), dict.fromkeys([*WINDOWS, ("es", UPRIGHT), ("es", (112, 34))]), ids=str
)


def seats(game):
    return (Seat(), *(Seat(name=name) for name in NAMES[: game.seats - 1]))


async def others_play(seen, *moves):
    for move in moves:
        seat, _, words = move.partition(" ")
        seen.screen.table.play(int(seat), words)
    await seen.settle()


async def offers_to_go_on(seen):
    """On the table itself, as a narrow key bar leaves it out."""
    rows = seen.screen.widget.region.bottom
    await seen.until(lambda: any(_("Continue") in line for line in seen.lines[:rows]))


def has_odds(seen):
    return "%" in seen.screen.widget.odds.summary


async def turn_on_the_odds(seen):
    await seen.press("o", "y")
    await seen.until(lambda: has_odds(seen))


@every_window
async def test_holdem_for_nine_from_a_raise_to_the_ending(language, size):
    stacks = [9000, 9000, 1000, 9000, 2000, 9000, 9000, 9000, 3000]
    raises = "2 raise 1000", "3 call", "4 raise 2000", "5 call", "6 fold", "7 call", "8 raise 3000"
    game = holdem(stacks, *raises, deals=NINE_HANDS)
    async with window(game, seats(game), size=size, language=language) as seen:
        await turn_on_the_odds(seen)
        assert all(name[:5] in seen.text for name in NAMES)
        assert not re.search(r"\d{6}|\dAll", seen.text), "two amounts have run together"
        await assert_fits(seen)
        await seen.press("r", "1", "2")
        await assert_fits(seen)
        await seen.press("escape", "t")
        await assert_fits(seen)
        await seen.press("t", "6", "6")
        await others_play(seen, "1 call", "3 fold", "5 fold", "7 fold")
        await assert_fits(seen)
        await offers_to_go_on(seen)
        await seen.press("enter", "g", "y")
        await seen.until(lambda: seen.screen.scene.over)
        await assert_fits(seen)


@every_window
async def test_draw_for_five_until_it_is_lost(language, size):
    opening = "2 call", "3 call", "4 raise 1200"
    game = played("poker", FIVE_HANDS, *opening, variant="draw", players=5, stack=5000)
    async with window(game, seats(game), size=size, language=language) as seen:
        await turn_on_the_odds(seen)
        await assert_fits(seen)
        await seen.press("6", "6")
        await others_play(seen, "1 call", "2 call", "3 fold", "4 fold")
        await seen.press("1", "2")
        await seen.until(lambda: has_odds(seen))
        await assert_fits(seen)
        await seen.press("escape", "x")
        await others_play(seen, "1 stand", "2 discard 3h")
        assert "T T T 4 4" in seen.text or "10♣" in "".join(seen.lines[:20]), "the winning hand"
        await assert_fits(seen)
        await offers_to_go_on(seen)
        await seen.press("enter")
        await seen.until(lambda: seen.screen.scene.over)
        await assert_fits(seen)


@every_window
async def test_a_duel_until_it_is_won(language, size):
    game = played("poker", deal("Ks Kh 9d 9c 2s", "Kd Kc 8d 8c 3s"), rounds=1)
    async with window(game, seats(game), size=size, language=language) as seen:
        await turn_on_the_odds(seen)
        await assert_fits(seen)
        await seen.press("x")
        await others_play(seen, "1 stand")
        await assert_fits(seen)
        await offers_to_go_on(seen)
        await seen.press("enter")
        await seen.until(lambda: seen.screen.scene.over)
        await assert_fits(seen)


@pytest.mark.parametrize("size", SIZES)
async def test_a_hand_history_of_ten_shows_every_seat_with_its_cents(size):
    table = {
        "variant": "NT",
        "antes": [0] * 10,
        "blinds_or_straddles": [0.1, 0.25] + [0] * 8,
        "min_bet": 0.25,
        "starting_stacks": [inf, 12_345_678, *[125.35] * 8],
        "actions": [f"d dh p{player} ????" for player in range(1, 11)] + ["p3 cbr 10.75"],
    }
    replay = HandInFile(None, table).replay()
    watch = lambda app: app.push_screen(ReplayScreen(replay, step=replay.last))  # noqa: E731
    async with window(opening=watch, size=size) as seen:
        await seen.sees("114.60")
        await assert_fits(seen)
        assert all(words in seen.text for words in ("p10", "12.3M", "10.75"))


@every_window
async def test_a_cash_game_of_nine_from_a_bust_to_the_ledger(language, size):
    folds = (f"{seat} fold" for seat in range(3, 9))
    moves = "2 raise 995", *folds, "0 call", "1 fold"
    game = holdem([1000] * 9, *moves, deals=NINE_HANDS, cash=True, ante=5)
    async with window(game, seats(game), size=size, language=language) as seen:
        await assert_fits(seen)
        await others_play(seen, "8 leave", "3 sit_out")
        assert len(seen.screen.query(RivalSeat)) == 7
        await seen.press("m")
        assert "+1055" in seen.text
        await assert_fits(seen)
        await seen.press("e", "y")
        await others_play(seen, *(f"{seat} fold" for seat in (4, 5, 6, 7, 0, 1)))
        await seen.until(lambda: _("Left with") in seen.text)
        assert all(name in seen.text for name in NAMES)
        await assert_fits(seen)
