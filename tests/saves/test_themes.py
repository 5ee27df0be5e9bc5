import os

import pytest

from tapete.core.refusal import Refusal
from tapete.saves.home import Home
from tapete.saves.themes import own_themes, read_own_theme


@pytest.fixture
def folder(home):
    (home / "themes").mkdir(parents=True)
    return home / "themes"


def test_only_toml_files_are_themes(home, folder):
    for name in ("wine.toml", "SKY.TOML", "wine.toml~", ".hidden.toml", "notes.txt"):
        (folder / name).touch()
    assert list(own_themes(Home(home))) == ["SKY.TOML", "wine.toml"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["wine", "wine.toml"])
def test_a_theme_is_read_however_an_editor_saved_it(home, folder, name, encoding):
    (folder / "wine.toml").write_text('title = "Borgoña"\r\n', encoding)
    assert read_own_theme(Home(home), name) == {"title": "Borgoña"}


def test_a_name_is_never_a_path(home, folder):
    (home / "outside.toml").touch()
    for name in ("../outside", "../outside.toml", str(home / "outside.toml"), "", "\0"):
        with pytest.raises(Refusal, match="no such theme"):
            read_own_theme(Home(home), name)


@pytest.mark.parametrize(("make", "cause"), [(os.mkdir, "a folder"), (os.mkfifo, "a pipe")])
def test_what_is_not_a_file_is_refused_without_a_path(home, folder, make, cause):
    make(folder / "odd.toml")
    with pytest.raises(Refusal, match=cause) as refusal:
        read_own_theme(Home(home), "odd")
    assert str(home) not in str(refusal.value)
