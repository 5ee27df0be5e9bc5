"""The same kills under `tapete serve`, with OpenSSH as the client."""

import os
import re
import signal
import sys
from random import Random

from tapete.core.game import Game
from tests.host import Host
from tests.machine import alive
from tests.proof.audit import Audit, check_shared_results, missing, shared_games
from tests.proof.kills import GAMES, at_games, lost_by, play, save_game, wait_until
from tests.proof.view_log import VIEW_LOG, read_log, resume_file
from tests.terminal import ENTER, wait_for

# Each game, and what its form remembers.
TABLES = {
    "truco": ("truco", ""),
    "duel": ("poker", ""),
    "cash": ("poker", '[games.poker_table]\nvariant = "holdem"\ncash = true'),
}


class LoggingHost(Host):
    PROGRAM = [sys.executable, "-m", "tests.proof.view_log"]

    def start(self):
        self.view_log = self.folder / "views"
        os.environ[VIEW_LOG] = str(self.view_log)
        try:
            super().start()
        finally:
            del os.environ[VIEW_LOG]


class Served:
    """Ana and Beto on a server, through OpenSSH: at one table, or Ana by herself."""

    KILLS = ("kill -9 ssh", "hang up ssh", "kill -9 a player's process", "kill -9 the server")

    def __init__(self, host, seed, tally):
        self.host, self.chance, self.tally = host, Random(seed), tally
        self.audits = {name: Audit(host.home(name)) for name in ("ana", "beto")}
        self.table = None  # its code and its game's name, while it goes on
        for name in self.audits:
            host.hurry(name)

    def alone(self, kill):
        host, audit = self.host, self.audits["ana"]
        name, options = self.chance.choice(GAMES)
        ownership = save_game(audit.home, Game.new(name, str(self.chance.random()), options))
        resume_file(host.view_log).write_text(str(ownership.save.file))
        client = host.ssh("ana", "lobby")  # which doesn't stop to offer the seat at a table
        log = self._play_and_kill([client], name, kill)
        audit.check()
        resume_file(host.view_log).unlink()
        self.tally.count(log, lost_by(log, audit), clocked=name == "snake")

    def together(self, kill, kind=None):
        """At the table that is going on, or else at a new one of that kind."""
        host = self.host
        if self.table:
            code, name = self.table
            ana = host.ssh("ana", "join", code)
        else:
            name, form = TABLES[kind or self.chance.choice(list(TABLES))]
            host.hurry("ana", form)
            ana = host.ssh("ana", "lobby")
            ana.sees("Poker table", 120)
            ana.send(name[0])
            ana.sees("New table", 120)
            ana.send(ENTER)
            code = ana.until(lambda: re.search(r"join (\w{5})", ana.text), 120)[1]
        beto = host.ssh("beto", "join", code)
        if not self.table and "cash" in form:  # it has free seats, so it waits for its opener
            ana.sees("beto", 120)
            ana.send(ENTER)
        log = self._play_and_kill([ana, beto], name, kill)
        wait_for(self._results_are_in)
        tables = shared_games(host.room)
        for audit in self.audits.values():
            audit.check()
        check_shared_results(host.room, self.audits.values())
        _stored, game = tables.get(code, (None, None))
        seats = {line["seat"] for line in log if line["game"] == code}
        self.tally.count(log, [line for seat in seats for line in missing(log, code, game, seat)])
        self.table = (code, name) if game and not game.outcome else None

    def _results_are_in(self):
        finished = {file.stem for file in self.host.room.files("finished", "*/*.toml")}
        tables = shared_games(self.host.room).values()
        return all(stored.record.id in finished for stored, game in tables if game.outcome)

    def _play_and_kill(self, clients, name, kill):
        host = self.host
        pids = wait_until(clients, lambda: at_games(host.view_log, len(clients)))
        play(clients, name, self.chance)
        match kill:
            case "kill -9 ssh":
                clients[0].process.kill()
            case "hang up ssh":
                clients[0].hang_up()
            case "kill -9 a player's process":
                os.kill(self.chance.choice(pids), signal.SIGKILL)
            case "kill -9 the server":
                host.process.kill()
                host.process.wait()
        self.tally.kills[kill] += 1
        for client in clients:
            client.__exit__()
        wait_for(lambda: not alive(pids), 60)
        if host.process.poll() is not None:
            host.start()
        log = read_log(host.view_log)
        host.view_log.unlink()
        return log


def kill_under_serve(folder, kills, seed, tally):
    """Each kill is made twice: at a shared table, and in a game for one."""
    folder.mkdir(parents=True, exist_ok=True)
    with LoggingHost(folder) as host:
        served = Served(host, seed, tally)
        for kill in kills:
            served.together(kill)
            served.alone(kill)
        tally.results += sum(len(audit.results) for audit in served.audits.values())
