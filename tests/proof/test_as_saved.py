"""Files as people really save them read the same as clean ones."""

import re
import shutil

import pytest

from tapete.cli import main
from tapete.client.games.snake.maze_files import load_mazes
from tapete.core.game import Game
from tapete.saves.games.unfinished import read_record
from tapete.saves.home import Home
from tapete.saves.settings import load_settings
from tapete.tui.look import load_theme
from tests.machine import tapete
from tests.proof.folder_contents import FOLDER

RECORD = """game = "truco"
seed = 7
deals = ["1e 7e 4c 3c 2c 5o"]
moves = ["0 envido", "1 quiero", "0 1e"]
[options]
falta = "simple"
"""
MAZE = "name = Año\nheading = left\nstart\n######\n#.@..#\n#.....\n######\nend\n"
THEME = 'title = "Año"\n[colours]\ntable = "#5f0000"\nback = "blue"\n'
SETTINGS = 'name = "Iñaki"\npace = "fast"\n[keys]\ntruco.envido = "w"\n'
HANDS = "As Kd Qh Jc Ts | 2♣ 2♦ 5h 7s 9c\n"


def record(file, printed):
    game = Game(read_record(file))
    return game.summary()["scores"], game.record().moves, game.record().options["falta"]


def maze(file, printed):
    found = load_mazes(Home.find()).mazes["own"]
    return found.name, found.heading, found.width, found.height, len(found.walls)


def theme(file, printed):
    found = load_theme(Home.find(), "own")
    return found.title, found.colours["table"], found.colours["back"]


def settings(file, printed):
    found = load_settings(Home.find())
    return found.name, found.pace, found.keys


def hands(file, printed):
    main(["poker", "compare", "--json", "--file", str(file)])
    return printed().out.partition(', "why"')[0]


FILES = {
    "game.toml": (RECORD, record, ([2, 0], ("0 envido", "1 quiero", "0 1e"), "simple")),
    "mazes/own.txt": (MAZE, maze, ("Año", "left", 6, 4, 15)),
    "themes/own.toml": (THEME, theme, ("Año", "#5f0000", "blue")),
    "settings.toml": (SETTINGS, settings, ("Iñaki", "fast", {"truco.envido": "w"})),
    "hands.txt": (HANDS, hands, '{"categories": ["straight", "pair"], "winners": [0]'),
}


def in_capitals(text):
    """All but names and the keys of the keyboard, whose case means something."""
    return re.sub(r'Año|Iñaki|"w"|([a-z]+)', lambda word: (word[1] or "").upper() or word[0], text)


def between_cards(gap):
    return lambda text: re.sub(r"(?<=\b\w[a-z♣♦]) (?=\w[a-z♣♦]\W)", gap, text).encode()


WAYS = {
    "clean": str.encode,
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last line end": lambda text: text.rstrip().encode(),
    "capitals": lambda text: in_capitals(text).encode(),
    "blank lines": lambda text: ("\n\n" + re.sub(r"\n(?![#e])", "\n \n", text) + "\n").encode(),
    "stray spaces": lambda text: text.replace("\n", "  \n").replace("=", " = ").encode(),
    "stray tabs": lambda text: text.replace("\n", "\t\n").encode(),
    "semicolons between cards": between_cards(";"),
    "tabs between cards": between_cards("\t"),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", FILES)
def test_a_file_reads_the_same_however_it_was_saved(home, capsys, name, way):
    text, read, expected = FILES[name]
    (home / name).parent.mkdir(parents=True)
    (home / name).write_bytes(WAYS[way](text))
    assert read(home / name, capsys.readouterr) == expected


def test_a_command_prints_in_an_encoding_that_lacks_its_characters(home):
    shutil.copytree(FOLDER, home)
    listed = tapete("saves", PYTHONIOENCODING="ascii")
    assert (listed.returncode, listed.stdout.count("\n")) == (0, 16)
