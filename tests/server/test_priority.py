"""A served player's thinking, as the system's scheduler sees it."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tapete.server.players.priority import NICENESS
from tests.host import Host
from tests.results import finish_game, watched

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a thread has no niceness")


def thinks_nicely(player):
    with suppress(ProcessLookupError):
        threads = [os.getpriority(os.PRIO_PROCESS, thread.id) for thread in player.threads()]
        return max(threads) > player.nice() and session_is(player, NICENESS)


def session_is(player, niceness):
    group = Path(f"/proc/{player.pid}/autogroup")
    return not group.exists() or group.read_text().endswith(f"nice {niceness}\n")


def test_a_review_gives_way_to_play_and_only_while_it_lasts(tmp_path):
    with Host(tmp_path) as host:
        finish_game(host.home("ana"), watched("poker", variant="holdem", players=3, stack=60)[0])
        client = host.ssh("ana")
        client.sees("Quit")
        server = psutil.Process(host.process.pid)
        [player] = [child for child in server.children(True) if os.getsid(child.pid) == child.pid]
        client.send("s")
        client.sees("History")
        client.send("\x1b[D")
        client.sees("Review")
        client.send("w")
        client.until(lambda: thinks_nicely(player))
        client.sees("See it", 120)
        client.until(lambda: session_is(player, 0))
        assert player.nice() == server.nice()
