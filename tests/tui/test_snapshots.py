"""How each table looks. After a change that is meant, run `make snapshots` and read the diff."""

import os
from pathlib import Path

import pytest

from tapete.core.record import Seat
from tests.games import played
from tests.pilot import window

FOLDER = Path(__file__).with_name("snapshots")
SIZES = [(44, 20), (46, 41), (80, 24), (200, 55)]
SIX = "1e 7o 4b 6c 10c 3e 4o 6o 2b 5e 12o 11c 7b 6b 3c 1c 12c 2o"
HOLDEM = "2 call", "3 call", "0 call", "1 check"
# In each it is the player's turn, so no bot moves.
GAMES = {
    "truco": lambda: played("truco", "7o 5o 1e 4c 11b 6e", "0 5o", "1 truco"),
    "truco-six": lambda: played("truco", SIX, "3 5e", "4 7b", "5 2o", players=6, mano=3),
    "holdem": lambda: played("poker", (), *HOLDEM, seed="7", variant="holdem", players=4),
    "freecell": lambda: played("solitaire", (), "1a", seed="1", variant="freecell"),
    "snake": lambda: played("snake", seed="7"),
}


@pytest.mark.parametrize("name", GAMES)
async def test_a_table_looks_as_it_did(name):
    game, pictures = GAMES[name](), []
    assert game.view(0).legal
    async with window(game, (Seat(), *[Seat(bot="easy")] * (game.seats - 1))) as seen:
        for size in SIZES:
            await seen.resize(*size)
            pictures += ["{}x{}".format(*size), *(line.rstrip() for line in seen.lines), ""]
    file, text = FOLDER / f"{name}.txt", "\n".join(pictures)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
