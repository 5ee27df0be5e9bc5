import gc
import os
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tapete.client.i18n import use_language
from tapete.core import shuffle
from tapete.core.solitaire import deals

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """With every test's imports in one process, collecting garbage took an eighth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own, and the same plain terminal and language."""
    for name in list(os.environ):
        if name.startswith(("LC_", "TEXTUAL")) or name in {"NO_COLOR", "LANGUAGE", "COLORTERM"}:
            monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("TAPETE_HOME", str(tmp_path / "home"))
    use_language("auto")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_fresh_deals(request, monkeypatch):
    """In this process, a test is dealt the same fresh games on every run."""
    chance = Random(request.node.nodeid)
    seeded = SimpleNamespace(
        token_hex=lambda length: chance.randbytes(length).hex(), randbelow=chance.randrange
    )
    for module in (shuffle, deals):
        monkeypatch.setattr(module, "secrets", seeded)
