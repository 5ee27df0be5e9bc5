"""A cash table of nine through OpenSSH: its opener on the screens, and the others in lines."""

import re

from tapete.saves.history.pages import newest_first
from tests.cli.plain.test_served import heard, hears
from tests.host import Host

NAMES = ("ana", "beto", "cata", "dani", "eva", "fede", "gabi", "hugo", "ines")
FORM = '[games.poker_table]\nvariant = "holdem"\ncash = true\nstack = 1000\nante = 2'


def test_nine_with_a_late_arrival_a_drop_a_rebuy_and_a_restart(tmp_path):
    people = {}

    def arrive(*names):
        people.update({name: host.ssh(name, "plain", "join", code) for name in names})
        for name in names:
            hears(people[name], f"Table {code}")

    def fold_to(big_blind):
        """Lines that are typed ahead wait for their turn."""
        for name in set(NAMES[1:8]) - {big_blind}:
            people[name].send("fold\r")
        ana.sees("Your turn")
        ana.send("f")

    with Host(tmp_path) as host:
        host.hurry("ana", FORM)
        ana = host.ssh("ana", "lobby")
        ana.sees("Who is on")
        ana.send("p")
        ana.sees("Cash game")
        ana.send("\r")
        code = ana.until(lambda: re.search(r"join (\w{5})", ana.text))[1]
        for name in NAMES[1:4]:
            arrive(name)
        arrive(*NAMES[4:8])
        ana.until(lambda: all(name in ana.text for name in people))
        ana.send("\r")
        hears(people["hugo"], "You have")
        arrive("ines")
        hears(people["ines"], "You are dealt in at the big blind")
        people["ines"].send("close\r")
        hears(people["ines"], "Only whoever opened the table")
        people["eva"].send("rebuy\r")
        hears(people["beto"], "Eva rebuys")
        fold_to("beto")
        hears(people["ines"], "Hand 2")
        people["dani"].__exit__()
        hears(people["ines"], "Dani is away")

        host.restart()
        ana = host.ssh("ana", "join", code)
        arrive(*NAMES[1:])
        ana.sees("Ledger")
        ana.send("m")
        ana.sees("Close table")
        ana.send("ey")
        hears(people["ines"], "Ana closes the table")
        fold_to("cata")

        hears(people["ines"], "Even")
        ledger = re.findall(r"(\w+): bought (\d+), left with (\d+)", heard(people["ines"]))
        bought = {name.lower(): int(chips) for name, chips, _left in ledger}
        assert bought == dict.fromkeys(NAMES, 1000) | {"eva": 1002}
        assert sum(int(left) for *_, left in ledger) == 9002
        ana.sees("Left with")
        ana.until(lambda: all(list(newest_first(host.home(name))) for name in NAMES))
