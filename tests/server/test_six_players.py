"""Six people at one Truco table, each through OpenSSH."""

import re

from tapete.core.game import Game
from tapete.core.truco.events import DuelBegan
from tapete.saves.club.tables import StoredTable
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import newest_first
from tests.host import together
from tests.server.test_tables import join
from tests.terminal import ENTER

NAMES = ("ana", "beto", "caro", "dani", "ema", "fede")


def test_six_connections_play_a_match_with_pica_pica_to_its_end(host):
    host.hurry("ana")
    with (host.home("ana").path / "settings.toml").open("a") as settings:
        settings.write("\n[games.truco_table]\nplayers = 6\n")
    first = host.ssh("ana", "lobby")
    code = host.open_table(first)
    clients = [first, *(join(host, name, code) for name in NAMES[1:])]
    first.sees("fede")
    first.send(ENTER)

    def play(client):
        """Duels are played with cards. Other hands are raised and given up, which is quick."""
        text = client.text
        if re.search(r"duel \d of 3", text) and re.search("Your turn|Your answer", text):
            client.send("q" if "Your answer" in text else "123")  # a late `t` may call in a duel
        elif re.search("Your turn|Your answer", text):
            client.send("t" if re.search(r" t (Truco|Quiero)", text) else "m")

    together(clients, lambda client: "Rematch" in client.text, play, seconds=200)

    def results():
        return [entry.won for name in NAMES for entry in newest_first(host.home(name))]

    first.until(lambda: len(results()) == len(NAMES))
    assert results() in ([True, False] * 3, [False, True] * 3)
    (entry,) = newest_first(host.home("ana"))
    stored = finished_file(host.room, entry.id)
    first.until(stored.exists)
    events = Game(StoredTable.read(stored).record).view(None).events
    assert sum(isinstance(event, DuelBegan) for event in events) >= 2
