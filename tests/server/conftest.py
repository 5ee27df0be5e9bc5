from contextlib import ExitStack

import pytest

from tapete.saves.club.accounts import ServerFolder
from tests.host import Host
from tests.server.time_travel import TimeTravel


@pytest.fixture
def serve(tmp_path):
    """Starts a server of this test's own, with any flags."""
    with ExitStack() as stack:
        yield lambda *flags, **popen: stack.enter_context(Host(tmp_path, *flags, **popen))


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """One for a whole module: its tests tell their people apart by name."""
    with Host(tmp_path_factory.mktemp("host")) as running:
        yield running


@pytest.fixture
async def clock(monkeypatch):
    return TimeTravel(monkeypatch)


@pytest.fixture
def folder(tmp_path):
    return ServerFolder(tmp_path / "server")
