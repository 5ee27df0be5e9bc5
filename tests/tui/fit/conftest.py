import pytest

from tests.proofreader import Proofreader


@pytest.fixture(params=["en", "es", "pt"])
def reader(request, monkeypatch, home):
    monkeypatch.setenv("LANGUAGE", request.param)
    monkeypatch.setenv("HOME", str(home.parent))  # which keeps the data folder's name short
    return Proofreader(monkeypatch)
