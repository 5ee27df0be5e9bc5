"""The two kinds of help at a local table."""

from tapete.client.games.truco import guide
from tapete.core.game import Game
from tests.games import played
from tests.pilot import window
from tests.tui.games.truco.matches import next_turn, truco


async def test_the_coach_asks_first_and_its_advice_is_never_played_by_enter():
    game = truco("2c 4b 11b 1e 3o 12e", "1 truco, 0 retruco, 1 quiero, 1 1e", mano=1)
    async with window(game) as seen:
        await seen.press("v")
        await seen.sees("strongest to weakest")
        assert seen.text.count("yours") == 3
        await seen.press("v", "i")
        await seen.sees("Turn on the coach?")
        assert not game.assisted
        await seen.press("y")
        await seen.sees("2: 4 de bastos")
        await seen.press("enter", "enter")
        assert (game.assisted, len(game.record().moves)) == (True, 4)


async def test_the_guide_offers_only_what_it_has_taught_and_hands_over_to_the_coach():
    async with window(opening=lambda app: app.new_game("truco")) as seen:
        await seen.sees("Against bots")
        await seen.press("right", "enter")
        await seen.sees("Lesson 1 of 7")
        assert "#1/14" in seen.text
        assert "nvido" not in seen.text
        await seen.press("f")
        await seen.sees("Not yet")
        table = seen.screen.widget
        assert seen.screen.table.record().moves == ()
        while (moves := await next_turn(seen)) and table.scene.view.hand <= len(guide.LESSONS):
            await seen.press(next(iter(moves.values())))
        await seen.sees("─ Coach")
        await seen.press("g", "y", "a")
        await seen.sees("Lesson 1 of 7")


async def test_a_guided_match_saved_off_the_script_can_go_on():
    deals = [lesson.deal for lesson in guide.LESSONS[:4]]
    moves = "0 mazo", "1 11e", "0 truco", "1 retruco"
    game = Game(played("truco", deals, *moves, seed=f"{guide.SEED_MARK}old").record())
    async with window(game, guide.GUIDED_SEATS) as seen:
        await seen.sees("Quiero +3")
        await seen.press("q")
        assert game.record().moves[4] == "0 quiero"
