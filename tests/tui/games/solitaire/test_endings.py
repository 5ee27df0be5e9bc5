from msgspec.structs import replace

from tapete.client.setup import NewGame
from tapete.core.game import Game
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.tui.games.solitaire.celebration import BouncingCard
from tests.core.solitaire.deals import ALL_UP, DEAD_END, DRAW_ALL, IN_ORDER, OPENING, solitaire
from tests.pilot import window


def dead_game():
    return solitaire(DEAD_END, *DRAW_ALL, "12", "w1")


def losses():
    return load_statistics(Home.find())["solitaire"].lost


async def test_one_key_finishes_a_game_that_is_plainly_won():
    game = solitaire(IN_ORDER, *ALL_UP[:-9], *["sw"] * 4, "w1", "w2", "w3", "w4")
    async with window(game) as app:
        await app.sees("as good as won")
        await app.press("e")
        await app.sees("All 40 cards up in 79 moves.")
    assert game.result(0).won


async def test_the_celebration_ends_by_itself_and_holds_up_no_key():
    async with window(solitaire(IN_ORDER, *ALL_UP[:-1]), motion=True) as app:
        await app.press("f")
        await app.until(lambda: app.screen.query(BouncingCard))
        await app.press("o")
        await app.sees("This deal")
        await app.press("escape")
        await app.until(lambda: not app.screen.query(BouncingCard))
        await app.sees("All 40 cards up")


async def test_the_clock_goes_on_from_the_saved_time_and_ticks_after_a_move():
    game = Game(replace(solitaire(OPENING).record(), seconds=600))
    async with window(game) as app:
        await app.press("space")
        first = clock(app)
        await app.until(lambda: clock(app) != first)
        assert "10:00" <= first < clock(app) < "12:00"


def clock(app):
    return app.lines[-2].split()[0]


async def test_a_lost_game_says_so_and_offers_undo_restart_or_a_new_deal():
    async with window(dead_game()) as app:
        await app.sees("This game is lost")
        assert all(words in app.text for words in ("u Undo", "x Restart", "n New deal"))
        await app.press("u")
        await app.until(lambda: "This game is lost" not in app.text)
        await app.press("r")
        await app.click("New deal")
        await app.sees("Stock 35")
    assert losses() == 1


async def test_leaving_a_dead_game_through_the_form_is_a_loss_but_only_looking_is_not():
    game = dead_game()
    async with window(game) as app:
        await app.press("ctrl+n", "escape")
        assert game.outcome is None
        await app.press("ctrl+n", "enter")
        await app.sees("Stock 35")
    assert losses() == 1


async def test_a_numbered_deal_is_typed_and_is_the_seed_of_that_number():
    async with window(opening=lambda app: app.new_game("solitaire")) as app:
        await app.press("down", "right", "right", "down", "4", "0", "9", "backspace", "7", "enter")
        await app.sees("deal 407")
        assert app.screen.widget.view == Game.new("solitaire", "407").view(0)


async def test_the_daily_deal_is_named_for_its_day():
    async with window(opening=lambda app: app.new_game("solitaire")) as app:
        await app.press("right", "down", "right", "enter")
        await app.sees("daily deal of 2")
        assert "Two passes" in app.text


async def test_the_code_of_a_fresh_deal_gives_a_friend_the_same_cards():
    async with window(
        opening=lambda app: app.start(NewGame("solitaire", options={"variant": "klondike"}))
    ) as app:
        await app.sees("Stock 24")
        dealt = app.screen.table.record().deals
        await app.press("o", "c", "ctrl+n", "down", "left", "down", "x", "enter")
        await app.sees("is not a deal's code")
        await app.press("enter", "backspace", *app.app.clipboard, "enter")
        await app.sees("Stock 24")
        assert app.screen.table.record().deals == dealt


async def test_the_form_shows_the_variant_that_a_code_names_and_sets_its_safe_cards():
    async with window(opening=lambda app: app.new_game("solitaire")) as app:
        await app.press("down", "left", "down", *"freecell-1")
        await app.sees("By themselves")
        assert "Classic" not in app.text
        await app.press("down", "right", "enter")
        await app.sees("FreeCell · 0 moves")
        assert app.app.settings.games["solitaire"]["safe_up_freecell"] is False


async def test_four_suit_spider_offers_no_winnable_deals_and_says_why():
    async with window(opening=lambda app: app.new_game("solitaire")) as app:
        await app.sees("Winnable only")
        await app.press("left")
        await app.sees("too slow")
        assert "Winnable only" not in app.text


async def test_the_review_names_the_move_that_lost_and_play_goes_on_from_before_it():
    async with window(solitaire(DEAD_END, *DRAW_ALL, "12", "w1")) as app:
        await app.press("g", "y")
        await app.sees("Game over")
        await app.press("w")
        await app.sees("One move lost the game.")
        await app.sees("Blunder: draw from the stock")
        await app.press("a", "y", "v")
        await app.sees("Still winnable")


async def test_the_rules_are_under_the_question_mark():
    async with window(solitaire(OPENING)) as app:
        await app.press("question_mark")
        await app.sees("Send every card up to the foundations")
