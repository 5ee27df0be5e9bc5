"""The account and the time zone, in Settings."""

import time
from datetime import date

import pytest

from tapete.client.club.time_zone import use_time_zone
from tapete.tui.online.account import AccountScreen, LinkPrompt
from tapete.tui.online.time_zone import TimeZonePrompt
from tapete.tui.screens.settings.screen import SettingsScreen
from tapete.tui.widgets.dialog import Dialog
from tests.fit import assert_fits, every_window
from tests.tui.online.club import full_account, online, reaches


@pytest.fixture(autouse=True)
def servers_zone_afterwards():
    yield
    use_time_zone("")


@every_window
async def test_the_account_screens_fit(language, size):
    async with online(None, size, ask_account=full_account, language=language) as (_lobby, seen):
        seen.app.push_screen(AccountScreen(seen.app.session.connection))
        await seen.sees("SHA256:")
        await assert_fits(seen)
        for key in ("r", "l", "enter"):
            await seen.press(key)
            await reaches(seen, Dialog)
            await assert_fits(seen)
            await seen.press("escape")
        await seen.press("c", "x", "enter")
        await seen.sees("WWWW")
        await assert_fits(seen)
        await seen.press("y")
        await reaches(seen, LinkPrompt)
        await assert_fits(seen)


async def test_a_time_zone_is_chosen_by_its_city_and_moves_the_day():
    async with online(None, (44, 20)) as (_lobby, seen):
        seen.app.push_screen(SettingsScreen())
        await seen.sees("Time zone")
        await seen.click("The server's")
        await reaches(seen, TimeZonePrompt)
        await seen.press(*"kiriti")
        await assert_fits(seen)
        await seen.press("enter")
        await reaches(seen, SettingsScreen)
        await seen.sees("Kiritimati")
        assert seen.app.settings.time_zone == "Pacific/Kiritimati"
        ahead = date.today()
        use_time_zone("Pacific/Pago_Pago")
        assert ahead > date.today()


def test_a_zone_that_is_not_known_is_the_servers():
    before = time.localtime().tm_gmtoff
    use_time_zone("UTC-7")
    assert time.localtime().tm_gmtoff == before
