"""A data folder with the games and fields that were added after the first release.

Neither the folder nor its JSON may be changed to make these pass. A new field gets a sample
in a new folder.
"""

import json
import pkgutil
import shutil
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from msgspec import Struct

from tapete import saves
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.core.registry import GAMES
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.leaderboard import count_figures
from tapete.saves.club.tables import finished_table
from tapete.saves.club.tournaments import StoredTournament, load_tournaments
from tapete.saves.history.pages import Entry, newest_first
from tapete.saves.home import Home
from tests.proof.folder_contents import contents, like
from tests.saves.finished_games import import_text

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1-additions"
EXPECTED = json.loads(FOLDER.with_suffix(".json").read_text(encoding="utf-8"))
# What these modules add up is kept in `.cache/`, which any release may throw away.
ONLY_CACHED = "cache", "totals", "game_totals", "trend"


@pytest.fixture
def old(home):
    return Path(shutil.copytree(FOLDER, home))


def test_every_file_opens_to_the_same_positions_and_figures(old):
    assert like(contents(old), EXPECTED) == EXPECTED


def test_results_keep_their_table_size_bots_and_seed(old):
    found = {(e.game, e.players, e.bots, e.seed) for e in newest_first(Home(old))}
    assert found == {
        ("poker", 3, ("pancho", "olga"), None),
        ("solitaire", None, (), "617"),
        ("solitaire", None, (), "9"),
        ("snake", None, (), "3"),
    }


def test_an_export_can_be_imported_and_only_once(old, tmp_path):
    export = (old / "export.toml").read_text()
    assert import_text(Home(tmp_path / "new"), export) == (1, 0)
    assert import_text(Home(old), export) == (0, 1)


def test_a_finished_tournament_opens_with_its_forfeit_and_its_leaderboard(old):
    room = ServerFolder(old / "server")
    [tournament] = load_tournaments(room)
    assert (tournament.system, tournament.finished.year) == ("round_robin", 2026)
    winner = room.home_of(key_account(b"ana"))
    [result] = newest_first(winner)
    table = finished_table(room, result.id)
    assert (table.forfeits, table.stand_in_moves) == ({1}, {0: 0, 1: 5})
    assert count_figures(winner).tallies["all"]["snake"].won == 1


def tables_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from tables_in(item)


def stored_structs():
    modules = {m.name for m in pkgutil.walk_packages(saves.__path__, f"{saves.__name__}.")}
    modules -= {f"{saves.__name__}.history.{name}" for name in ONLY_CACHED}
    found = {
        kind
        for module in map(import_module, modules)
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Struct) and kind.__module__ in modules
    }
    assert {Entry, StoredTournament} <= found
    return found | {Record, Seat, *(Game.new(game).engine.Options for game in GAMES)}


def test_every_stored_field_is_in_a_fixture():
    files = (tomllib.loads(file.read_text("utf-8")) for file in FOLDER.parent.rglob("*.toml"))
    tables = {frozenset(table) - {"seal"} for file in files for table in tables_in(file)}
    missing = {}
    for kind in stored_structs():
        fields = set(kind.__struct_fields__)
        if unseen := fields.difference(*(keys for keys in tables if keys <= fields)):
            missing[f"{kind.__module__}.{kind.__name__}"] = unseen
    assert missing == {}
