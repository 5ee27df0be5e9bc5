"""A data folder that release 0.2 wrote, with every kind of file and field that it stores.

Neither the folder nor its JSON may be changed to make these pass.
"""

import json
import shutil
from pathlib import Path

import pytest

from tapete.saves.home import Home
from tapete.saves.repairs import take_repairs
from tests.proof.folder_contents import contents, kinds, later_contents, like
from tests.saves.finished_games import import_text

FOLDER = Path(__file__).parents[1] / "fixtures" / "release-0.2"
EXPECTED = json.loads(FOLDER.with_name("release-0.2.json").read_text(encoding="utf-8"))


@pytest.fixture
def old(home):
    return Path(shutil.copytree(FOLDER, home))


def test_every_file_opens_whole_and_none_is_set_aside(old):
    assert like(contents(old) | later_contents(old), EXPECTED) == EXPECTED
    assert kinds(old / "set-aside") == kinds(FOLDER / "set-aside")
    [repair] = take_repairs(Home(old))
    assert repair.facts["file"] == "set-aside/settings (1).toml"


def test_its_export_can_be_imported_and_only_once(old, tmp_path):
    export = (old / "export.toml").read_text(encoding="utf-8")
    assert import_text(Home(tmp_path / "new"), export) == (5, 0)
    assert import_text(Home(old), export) == (0, 5)
