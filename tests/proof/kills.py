"""Killing the real program in the middle of play, again and again.

The seed fixes the games, the keys and the kills. Where a kill lands is up to the machine.
"""

import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from tapete.core.table import seat_alone
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save
from tapete.saves.history.finish import JOURNAL
from tapete.saves.home import Home
from tests.proof.audit import Audit, missing
from tests.proof.forked_app import ForkedApp
from tests.proof.view_log import RESULT, read_log, ready_processes
from tests.terminal import DOWN, ENTER, LEFT, RIGHT, UP, wait_for

# Short games, so that many kills fall near an ending.
GAMES = [
    ("truco", {"scores": [11, 11]}),
    ("poker", {"rounds": 3}),
    ("solitaire", {}),
    ("snake", {"speed": 30}),
    ("truco", {"players": 4, "flor": True, "scores": [11, 11]}),
    ("poker", {"variant": "holdem", "players": 6, "stack": 100}),
    ("solitaire", {"variant": "draw_three"}),
    ("snake", {"speed": 30, "wrap": True}),
    ("poker", {"variant": "draw", "players": 3, "stack": 100}),
    ("poker", {"variant": "holdem", "players": 4, "cash": True}),
]
KEYS = {
    "truco": [*"123123123qqta", ENTER],
    "poker": [*"xxxa", ENTER, ENTER],
    "solitaire": [*"     fa"],
    "snake": [UP, DOWN, LEFT, RIGHT, "a", ENTER],
}
GIVING_UP = 0.35  # how often the last move before the kill is this one
DIALOG_SECONDS = 0.25
KEY_SECONDS = 0.035  # a key held down repeats about this often
KILL_SECONDS = 0.04  # after the last key, at most: about as long as it takes to finish a game
SNAKE_SECONDS = 4  # it saves every three
# With no pauses, moves are shown as fast as they can ever be.
HURRIED = 'pace = "instant"\nmotion = false'


@dataclass
class Tally:
    kills: Counter = field(default_factory=Counter)
    views_shown: int = 0
    card_moves_lost: int = 0
    results_lost: int = 0
    lost_after_warning: int = 0  # the disk took too long, and the title bar said so
    most_ticks_lost: int = 0
    mid_write: int = 0
    results: int = 0

    def count(self, log, lost, clocked=False):
        """`lost` are the lines of the log that are ahead of the disk."""
        self.views_shown += len(log)
        self.lost_after_warning += sum(line["warned"] for line in lost)
        steps = {line["progress"] for line in lost if not line["warned"]}
        self.results_lost += RESULT in steps
        if clocked:
            self.most_ticks_lost = max(self.most_ticks_lost, len(steps - {RESULT}))
        else:
            self.card_moves_lost += len(steps - {RESULT})

    def check(self):
        assert self.views_shown, self
        assert self.card_moves_lost == self.results_lost == 0, self
        assert self.most_ticks_lost <= SNAKE_SECONDS * 30, self


def pass_time(terminals, seconds):
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        for terminal in terminals:
            terminal.read(min(left, 0.005))


def wait_until(terminals, condition):
    return wait_for(lambda: [terminal.read(0) for terminal in terminals] and condition(), 120)


def at_games(log, count=1):
    """The processes that show a game, once there are that many."""
    pids = ready_processes(log)
    return pids if len(pids) >= count else None


def play(terminals, name, chance):
    keys = chance.choices(KEYS[name], k=chance.randint(3, 16) * len(terminals))
    for key in keys:
        pass_time(terminals, KEY_SECONDS / len(terminals))
        chance.choice(terminals).send(key)
    if chance.random() < GIVING_UP:
        terminals[0].send("g")
        pass_time(terminals, DIALOG_SECONDS)
        terminals[0].send("y")
    pass_time(terminals, chance.uniform(0, KILL_SECONDS))


def save_game(home, game):
    """Make it the latest save."""
    ownership = Ownership(home, Save.new(home, game, seat_alone(game)))
    ownership.write(ownership.snapshot())
    return ownership


def lost_by(log, audit):
    played = {line["game"] for line in log}
    return [line for game in played for line in missing(log, game, audit.games.get(game))]


def kill_locally(folder, rounds, seed, tally):
    chance, audit, log = Random(seed), Audit(Home(folder / "home")), folder / "log"
    audit.home.path.mkdir(parents=True)
    (audit.home.path / "settings.toml").write_text(HURRIED)
    for number in range(rounds):
        name, options = GAMES[number % len(GAMES)]
        going = [id for id, game in audit.games.items() if game.name == name and not game.result(0)]
        if going and chance.random() < 0.6:
            command = ["resume", going[-1]]
        else:
            given = [f"--option={key}={str(value).lower()}" for key, value in options.items()]
            command = ["play", name, f"--seed={chance.random()}", *given]
        kill = chance.choices(["kill -9", "hang-up"], [3, 1])[0]
        log.unlink(missing_ok=True)
        drafts = set(audit.home.path.rglob(".draft"))
        with ForkedApp(command, audit.home.path, log) as app:
            wait_until([app], lambda: at_games(log))
            play([app], name, chance)
            app.process.kill() if kill == "kill -9" else app.hang_up()
            app.process.join(60)
            status, crashes = app.process.exitcode, audit.home.files("", "crash.log")
            facts = [kill, command, status, *(file.read_text() for file in crashes)]
            assert status == (-9 if kill == "kill -9" else 0), "\n".join(map(str, facts))
        tally.kills[kill] += 1
        left = {*audit.home.path.rglob(".draft"), *audit.home.files("", JOURNAL)}
        tally.mid_write += bool(left - drafts)
        audit.check()
        lost = lost_by(read_log(log), audit)
        assert kill == "kill -9" or not lost, "a hang-up lost play"
        tally.count(read_log(log), lost, clocked=name == "snake")
    tally.results += len(audit.results)
