"""For someone who taps."""

from itertools import combinations

from tapete.core.record import Seat
from tapete.tui.widgets.buttons import KeyButton
from tests.fit import UPRIGHT
from tests.games import played
from tests.pilot import window

SEATS = Seat(), Seat(bot="easy")


def truco_called():
    return played("truco", "7o 5o 1e 4c 11b 6e", "0 5o", "1 truco")


async def test_keys_are_named_for_a_mouse_and_a_keyboard_but_not_for_a_finger():
    async with window(truco_called(), SEATS, size=UPRIGHT) as seen:
        await seen.tap("Your answer?")
        assert "Quiero +2" in seen.text
        assert "q Quiero" not in seen.text
        await seen.until(lambda: "Esc" not in seen.text)
        await seen.tap("Log")
        assert "q Quiero" not in seen.text
        await seen.press("escape", "left")
        assert "q Quiero" in seen.text
        await seen.click("Your answer?")
        assert "q Quiero" in seen.text


async def test_a_finger_is_not_offered_the_arrows_that_move_the_focus():
    async with window(size=UPRIGHT) as seen:
        await seen.sees("←→↑↓ Choose")
        await seen.tap("1 Truco")
        await seen.sees("Opponent")
        await seen.until(lambda: not set("←→↑↓") & set(seen.text))
        await seen.press("escape", "left")
        await seen.sees("←→↑↓ Choose")


async def test_on_a_phone_buttons_are_three_rows_high_and_apart():
    async with window(truco_called(), SEATS, size=UPRIGHT) as seen:
        places = [button.region for button in seen.screen.query(KeyButton) if button.region]
    assert [place.height for place in places] == [3, 3, 3]
    assert not any(a.grow((1, 1, 1, 1)).overlaps(b) for a, b in combinations(places, 2))
