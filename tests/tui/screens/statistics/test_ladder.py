from tapete.saves.home import Home
from tapete.tui.screens.play import PlayScreen
from tests.pilot import window
from tests.results import result, write_history


async def playing(seen):
    await seen.until(lambda: isinstance(seen.screen, PlayScreen))
    save = seen.app.player.autosave.ownership.save
    return save.game.variant, [seat.bot for seat in save.record.seats]


async def test_enter_plays_the_gentlest_rival_who_is_not_beaten_without_help():
    wins = [result(opponent="tito"), result(opponent="ramon", assisted=True)]
    write_history(Home.find(), wins)
    async with window() as seen:
        await seen.press("v")
        await seen.sees("1 of 8 beaten")
        await seen.sees("Your rating: 1241")
        rows = [seen.find(words)[1] for words in ("1303  Don Ramón", "✓ 1302  Tito", "1241  You")]
        assert rows == sorted(rows)
        await seen.press("enter")
        assert await playing(seen) == ("1v1-15", [None, "ramon"])


async def test_a_newcomer_can_challenge_anyone_at_either_game():
    async with window() as seen:
        await seen.press("v")
        await seen.sees("Still learning")
        await seen.press("right")
        await seen.sees("Never bluff him")
        await seen.press("up", "enter")
        assert await playing(seen) == ("holdem", [None, "olga"])
