import pytest
from msgspec.structs import replace

from tapete.saves.home import Home
from tapete.saves.settings import change_settings, load_settings

TYPED = """# My settings
Pace = "FAST"  # as I like it
colours = 256

[keys]
# The left hand
truco.envido = "w"
"truco.mazo" = 0  # far away
help = "h"

[games.truco]
target = 30  # a long one
"""


@pytest.fixture
def change(home):
    home.mkdir()
    file = home / "settings.toml"

    def change(text=TYPED, **changes):
        file.write_text(text)
        expected = replace(load_settings(Home(home)), **changes)
        change_settings(Home(home), lambda settings: replace(settings, **changes))
        assert load_settings(Home(home)) == expected
        return file.read_text()

    return change


def test_a_number_of_colours_needs_no_quotes(change, home):
    assert change() == TYPED
    assert load_settings(Home(home)).colours == "256"


def test_a_change_rewrites_only_its_own_value(change):
    assert change(pace="slow") == TYPED.replace('"FAST"', '"slow"')
    keys = {"truco.envido": "v", "truco.mazo": "0", "help": "h"}
    assert change(keys=keys) == TYPED.replace('"w"', '"v"')


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "# My settings",
        '# My settings\ngames.truco.a = 1\ntheme = "felt"\ngames.poker.a = 1',
        '# My settings\nkeys.a = "h"\nkeys.b = "x"\ngames.snake.a = 1\ngames.snake.b = 1\n',
        '# My settings\nkeys = { help = "h" }\ngames = { truco = { target = 15 } }\nascii = true',
        '# My settings\nkeys.truco.envido = "w"\ngames.truco.target = 15\nkeys.help = "h"\n',
        '# My settings\n[games.truco]\na = 1\n[KEYS.truco]\nenvido = "w"\n[games.snake]\nb = 1',
    ],
)
@pytest.mark.parametrize(
    "changes",
    [
        {"name": "Iñaki", "ascii": None},
        {"keys": {}},
        {"keys": {"truco.flor": "f", "truco.envido": "e"}},
        {"games": {"truco": {"target": 15, "names": ["a"]}, "poker": {"stack": {"a": 1}}}},
    ],
)
def test_comments_survive_however_the_file_is_laid_out(change, text, changes):
    assert change(text, **changes).startswith("# My settings")


@pytest.mark.parametrize("exists", [True, False])
def test_settings_kept_elsewhere_stay_a_link(home, tmp_path, exists):
    kept = tmp_path / "dotfiles" / "tapete.toml"
    kept.parent.mkdir()
    kept.with_name(".draft").write_text("the player's own")
    if exists:
        kept.write_text(TYPED)
    home.mkdir()
    (home / "settings.toml").symlink_to(kept)
    change_settings(Home(home), lambda settings: replace(settings, pace="slow"))
    assert (home / "settings.toml").is_symlink()
    assert '"slow"' in kept.read_text()
    assert sorted(file.name for file in kept.parent.iterdir()) == [".draft", "tapete.toml"]
