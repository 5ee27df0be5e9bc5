import gc
import os
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import settings
from textual.css import stylesheet

from tapete.client.i18n import use_language
from tapete.core import shuffle
from tapete.core.solitaire import deals

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `tapete` does; idle threads would spin


@pytest.fixture(autouse=True, scope="session")
def css_parsed_once():
    """Each of some hundreds of apps would parse the same stylesheets."""
    parse, parsed = stylesheet.parse, {}

    def parse_once(*source, variable_tokens, **options):
        variables = tuple((name, *tokens) for name, tokens in variable_tokens.items())
        rules = parsed.setdefault(variables, {})
        if (key := (*source, *options.values())) not in rules:
            rules[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return rules[key]

    with patch.object(stylesheet, "parse", parse_once):
        yield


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
