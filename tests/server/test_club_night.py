"""Five pairs' knockout through OpenSSH: the organiser on the screens, the rest in plain lines."""

import json
import re

from tests.terminal import ENTER

PAIRS = [("ana", "beto"), ("caro", "dani"), ("eva", "fede"), ("gus", "hugo"), ("ines", "juan")]


class Listener:
    """Someone in plain lines, who hears each thing once."""

    def __init__(self, host, name, code):
        self._client, self._heard = host.ssh(name, "plain", "join", code), 0

    def answers(self, words, *lines):
        found = self._client.until(
            lambda: self._client.output.find(words.encode(), self._heard) + 1
        )
        self._heard = found + len(words.encode()) - 1
        self._client.send("".join(f"{line}\r" for line in lines))


def test_five_pairs_with_a_withdrawal_and_a_restart(serve):
    host = serve("--max-per-address", 30)
    host.hurry("ana", "[games.truco_tournament]\nplayers = 4")
    ana = host.ssh("ana", "lobby")
    ana.sees("Who is on")
    ana.send(f"nt{ENTER}")
    ana.sees("ana · in the draw")
    [tournament] = json.loads(host.run("ana", "tournaments", "--json").stdout)
    names, code = [name for pair in PAIRS for name in pair][1:], tournament["code"]
    people = {name: Listener(host, name, code) for name in names}
    for name in names:
        people[name].answers("Sign up")
    for asker, asked in [("beto", "ana"), *PAIRS[1:4]]:
        people[asker].answers("", "Ask a partner", asked)
        if asked == "ana":
            ana.sees("Play with beto")
            ana.send("y")
        else:
            people[asked].answers("asks to be your partner", "join", f"Play with {asker}")
        ana.until(lambda: {f"{asker}/{asked}", f"{asked}/{asker}"} & {*ana.text.split()})  # noqa: B023
    for name in PAIRS[4]:  # they come alone, and the draw pairs them
        people[name].answers("", "Sign up")
        ana.sees(f"{name} · in the draw")
    ana.send("b")
    ana.sees("Semi-finals")

    def play(winners, losers):
        """The losers give up at once."""
        players = [people[name] for name in (*winners, *losers) if name != "ana"]
        if "ana" in winners + losers:
            rival = (losers if "ana" in winners else winners)[0]
            ana.until(lambda: re.search(rf"Play · [\w/ –]*{rival}", ana.text))
            ana.send(ENTER)
        for person in players:
            person.answers("", f"join {code}", "1")
        for person in players:
            person.answers("You have ")
        people[losers[-1]].answers("", "give up", "2")
        for person in players:
            person.answers("You win!" if person in map(people.get, winners) else "You lose")

    play(PAIRS[4], PAIRS[3])
    people["dani"].answers("", f"join {code}", "Withdraw", "2")
    people["caro"].answers("has withdrawn your side")

    host.restart("--max-per-address", 30)
    ana = host.ssh("ana", "join", code)
    people = {name: Listener(host, name, code) for name in ("beto", *PAIRS[2], *PAIRS[4])}
    play(PAIRS[0], PAIRS[4])
    ana.sees("Esc Tournament")
    ana.click("Esc Tournament")
    play(PAIRS[2], PAIRS[0])
    ana.sees("given up")

    [tournament] = json.loads(host.run("ana", "tournaments", "--json").stdout)
    assert (len(tournament["entrants"]), sorted(tournament["champions"])) == (10, ["eva", "fede"])
    members = json.loads(host.run("caro", "members", "--json").stdout)
    assert members[2:5:2] == [
        {"name": "caro", "doing": None, "titles": 0},
        {"name": "eva", "doing": "playing", "titles": 1},
    ]
