import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.binding import Binding

from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.saves.home import Home
from tapete.saves.settings import load_settings
from tapete.tui.keymap import SPARE, rebind
from tapete.tui.screens.play import play_bindings
from tapete.tui.screens.settings.actions import Actions
from tests.pilot import window

STANDARD = [
    Binding("escape", "back", "Menu"),
    Binding("left", "move"),
    Binding("e", "envido", "Envido", id="envido"),
    Binding("t", "truco", "Truco", id="truco"),
    Binding("m", "mazo", "Mazo", id="mazo"),
    Binding("space", "pause", "Pause", id="pause"),
    Binding("space", "go", "Go", id="go"),
]


def keys(chosen):
    return {b.action: b.key for b in rebind(STANDARD, chosen).bindings}


async def open_common_keys(player):
    await player.press("o", "up", "enter")
    await player.sees("All games")
    await player.press("left")
    await player.sees("Give up")


def test_two_keys_can_be_swapped():
    assert keys({"envido": "t", "truco": "e"}) == keys({}) | {"envido": "t", "truco": "e"}


def test_actions_that_share_a_key_can_move_together():
    assert keys({"pause": "p", "go": "p"}) == keys({}) | {"pause": "p", "go": "p"}


def test_a_key_sent_home_turns_out_the_one_that_took_its_place():
    assert keys({"envido": "m", "truco": "e"}) == keys({})


@pytest.mark.parametrize(
    ("typed", "key"), [("/", "slash"), (",", "comma"), ("Ctrl+E", "ctrl+e"), ("X", "X"), ("ñ", "ñ")]
)
def test_a_key_is_its_character_or_its_name(typed, key):
    assert keys({"mazo": typed})["mazo"] == key


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("t", "t is already “Truco”"),
        ("left", "← is already in use"),
        ("escape", "Esc is kept as a way out"),
        ("ctrl+c", "Ctrl+C is kept as a way out"),
        ("ctrl+m", "“ctrl+m” is not a key that every terminal sends"),
    ],
)
def test_a_key_that_cannot_work_is_refused(typed, cause):
    assert str(rebind(STANDARD, {"mazo": typed}).refused["mazo"]) == cause


@given(
    st.dictionaries(
        st.sampled_from(["envido", "truco", "mazo", "pause", "other"]),
        st.sampled_from(["e", "t", "m", "x", "left", "escape", "space", "", ",,"]) | st.text(),
    )
)
def test_whatever_is_chosen_every_action_keeps_a_key_of_its_own(chosen):
    found = keys(chosen)
    assert found.keys() == keys({}).keys()
    assert (found["back"], found["move"]) == ("escape", "left")
    del found["go"]
    assert len(set(found.values())) == len(found)


def test_every_key_with_an_id_and_a_description_is_listed():
    actions = Actions.load()
    bindings = [binding for binding in actions.keymap({}).bindings if binding.id]
    listed = [name for names in actions.pages().values() for name in names]
    assert sorted(listed) == sorted({binding.id for binding in bindings if binding.description})
    piles = {f"solitaire.pile{pile}" for pile in "567890"}
    assert {b.id for b in bindings} - set(listed) == {"snake.confirm", "snake.again", *piles}


def test_a_key_that_gives_way_has_the_id_that_textual_needs_to_drop_it():
    assert all(b.id for b in Actions.load().keymap({}).bindings if b.group is SPARE)


def test_a_common_key_is_checked_against_every_game():
    with pytest.raises(Refusal, match="in Poker, x is already “Check, call or stand pat”"):
        Actions.load().change({}, "give_up", "x")


@pytest.mark.parametrize(("key", "holder"), [("5", "in use"), ("m", "“Best place”")])
def test_a_new_choice_cannot_take_a_key_that_would_give_way_to_a_stored_one(key, holder):
    with pytest.raises(Refusal, match=f"{key} is already {holder}"):
        Actions.load().change({}, "solitaire.hint", key)


async def test_a_stored_key_on_a_newer_pile_works_and_so_do_the_other_piles():
    game = Game.new("solitaire", "617", {"variant": "freecell"})
    async with window(game, keys={"solitaire.hint": "5"}) as player:
        await player.press("5")
        await player.sees("Ask the solver?")
        await player.press("y")
        await player.sees("Hint:")
        await player.press("6")
        await player.sees("Holding")


def test_a_key_cannot_be_restored_onto_another():
    with pytest.raises(Refusal, match="g is already “Help”"):
        Actions.load().change({"give_up": "f9", "help": "g"}, "give_up", None)


async def test_a_changed_key_is_saved_and_plays(home):
    async with window() as player:
        await open_common_keys(player)
        await player.click("Give up")
        await player.press("question_mark")
        await player.sees("? is already “Help”")
        await player.press("f9")
        await player.sees("You changed this key")
    assert load_settings(Home(home)).keys == {"give_up": "f9"}
    async with window(Game.new("truco", "7")) as player:
        await player.press("g")
        assert "Give up?" not in player.text
        await player.press("f9")
        await player.sees("Give up?")


async def test_the_new_key_does_nothing_else_and_esc_changes_nothing():
    async with window() as player:
        await open_common_keys(player)
        await player.press("enter", "escape")
        assert player.app.settings.keys == {}
        await player.press("down", "enter", "delete")
        assert player.app.settings.keys == {"give_up": "delete"}


async def test_one_key_or_all_can_be_restored():
    async with window(keys={"help": "f1", "again": "f2", "gone": "x"}) as player:
        await open_common_keys(player)
        await player.press("delete")
        assert player.app.settings.keys == {"again": "f2", "gone": "x"}
        await player.press("r", "y")
        assert player.app.settings.keys == {}


async def test_nonsense_in_the_file_is_left_out_and_explained(home):
    home.mkdir()
    (home / "settings.toml").write_text(
        '[keys]\nhelp = "escape"\ngive_up = ",,"\nagain = [1]\nnew_game = ""\ntruco.mazo = 0'
    )
    async with window(Game.new("truco", "7")) as player:
        assert player.app.settings.keys["truco.mazo"] == "0"
        await player.press("g")
        await player.sees("Give up?")
        await player.press("escape", "escape")
        await open_common_keys(player)
        await player.sees("Your key is not in use: Esc is kept")


@pytest.mark.parametrize("key", ["w", "d", "4", "8", "tab", "pageup"])
def test_a_stored_key_wins_over_a_standard_one_that_is_newer(key):
    keymap = rebind(play_bindings("truco"), {"truco.envido": key})
    assert [binding.id for binding in keymap.bindings if binding.key == key] == ["truco.envido"]
