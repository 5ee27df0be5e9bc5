"""A data folder that the first release wrote. Every later one must open it whole.

Neither the folder nor format-1.json may be changed to make these pass. A new format gets a
folder of its own beside them.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

from tapete.core.bots import BotTurn
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.home import Home
from tests.pilot import window
from tests.proof.folder_contents import FOLDER, contents, kinds, like

ROOT = Path(__file__).parents[2]
EXPECTED = json.loads(FOLDER.with_suffix(".json").read_text(encoding="utf-8"))

# Each module that stores something, and the kinds of file that it writes.
WRITERS = {
    "saves/history/reviews.py": {"reviews/*.toml"},
    "saves/history/daily.py": {"daily/*.toml"},
    "saves/history/practice.py": {"practice.toml"},
    "saves/repairs.py": {"repairs.toml"},
    "saves/games/ownership.py": {"saves/*.toml"},
    "saves/history/finish.py": {"finishing.toml", "finished/*/*.toml"},
    "saves/history/pages.py": {"history/*.toml"},
    "saves/settings.py": {"settings.toml"},
    "client/games/snake/records.py": {"ghosts/*/*.toml", "ghosts/*/best.toml"},
    "saves/club/accounts.py": {"server/nicknames.toml"},
    "saves/club/members_file.py": {"server/members.toml"},
    "saves/transfer.py": {"finished/*/*.toml"},
    "saves/club/ratings.py": {"server/ratings.toml"},
    "saves/club/inbox.py": {"server/players/*/inbox.toml"},
    "saves/club/leaderboard.py": {"server/players/*/leaderboard.toml"},
    "saves/club/tournaments.py": {"server/tournaments/*.toml"},
    "saves/club/tables.py": {
        "server/invitations/*.toml",
        "server/tables/*.toml",
        "server/finished/*/*.toml",
        "server/players/*/finished/*/*.toml",
        "server/players/*/history/*.toml",
    },
}


@pytest.fixture
def old(home):
    return Path(shutil.copytree(FOLDER, home))


def test_every_file_opens_to_the_same_positions_and_figures(old):
    assert like(contents(old), EXPECTED) == EXPECTED


async def test_every_save_can_be_resumed_and_is_the_same_once_saved_again(old, monkeypatch):
    monkeypatch.setattr(BotTurn, "decide", lambda turn: None)  # or a bot would move
    async with window() as app:
        await app.sees("Continue")
        for save in load_unfinished(Home(old)).saves:
            app.app.go()
            app.app.resume(save.file)
            await app.until(lambda: len(app.app.screen_stack) > 1)
            resumed = app.app.player.autosave.ownership.save
            assert (resumed.id, resumed.record.moves) == (save.id, save.record.moves)
    saves = EXPECTED["player"]["saves"]
    assert like(contents(old)["player"]["saves"], saves) == saves


def test_every_kind_of_stored_file_has_a_fixture():
    writers = {
        str(file.relative_to(ROOT))
        for package in ("saves", "client", "tui")
        for file in (ROOT / package).rglob("*.py")
        if re.search(r"(?<!def )(write_toml|StoredKind)\(", file.read_text(encoding="utf-8"))
    }
    assert writers - {"saves/stored.py"} == set(WRITERS)
    samples = (kinds(folder) for folder in FOLDER.parent.iterdir() if folder.is_dir())
    assert set().union(*WRITERS.values()) <= set().union(*samples)


def test_no_fixture_is_a_key():
    assert not any(b"PRIVATE KEY" in file.read_bytes() for file in FOLDER.rglob("*.*"))
    assert all(kind.endswith((".toml", ".txt")) for kind in kinds(FOLDER))
