"""Random drops, returns, restarts, downtime and restored backups, against a plain tally of time."""

import shutil
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

import pytest

from tapete.saves.club.tournaments import load_tournaments
from tapete.server.protocol import requests
from tapete.server.tables.turn_game import IDLE_TURN_SECONDS
from tests.server.people import arrive, seat, serving, until
from tests.server.test_tournaments import begin, champions
from tests.server.time_travel import DAY, HOUR

GRACE, FORFEIT, TURN = 6000, 30_000, 3000  # long, so that a busy machine's seconds don't matter
SLACK = 100
SPANS = [GRACE // 2, GRACE + 200, FORFEIT - 1000, 1200, 9 * HOUR]
HOLDEM = {"game": "poker", "variant": "holdem", "players": 3}
TABLES = {
    "untimed": {},
    "timed": {"clock": TURN},
    "slow": {"days": 1},
    "hold'em": HOLDEM,
    "tournament": {},
    "timed tournament": {"clock": TURN},
    "slow tournament": {"days": 1},
}


class Story:
    def __init__(self, folder, clock, kind, random):
        self.folder, self.clock, self.kind, self.random = folder, clock, kind, random
        self.names = ["ana", "beto", "caro"][: TABLES[kind].get("players", 2)]
        self.backup = folder.path.with_name("backup")
        self.running = AsyncExitStack()
        # All in seconds for which the server was running.
        self.away, self.thinking = Counter(), Counter()
        self.since_start = self.since_met = self.apart = 0
        self.downtime = 0
        self.idle = set()  # at hold'em they let a turn run out, and have done nothing since
        self.met = True  # they have all been at the table at once since the server started

    async def open(self):
        await self.start()
        if "tournament" in self.kind:
            await begin(await arrive(self.lobby, *self.names), **TABLES[self.kind])
            await until(lambda: any(each.started for each in load_tournaments(self.folder)))
        else:
            _table, people = await seat(self.lobby, self.names, **TABLES[self.kind])
            self.here = dict(zip(self.names, people, strict=True))
        self.find_table()

    async def start(self):
        limits = {"grace_seconds": GRACE, "forfeit_seconds": FORFEIT}
        self.lobby = await self.running.enter_async_context(serving(self.folder, **limits))
        [self.onlooker] = await arrive(self.lobby, "eva")
        self.here = {}

    def find_table(self):
        [self.table] = self.lobby.tables
        self.known = len(self.table.game.record().moves)

    def name(self, seat):
        return self.table.seating.people[seat].name

    @property
    def movers(self):
        return [self.name(seat) for seat in self.table.game.to_move if self.table.playing]

    @property
    def over(self):
        return self.table.over or self.table not in self.lobby.tables

    # What may happen

    async def come_or_go(self, name=None):
        name = name or self.random.choice(self.names)
        if name in self.here:
            await self.here.pop(name).drop()
            return
        [self.here[name]] = await arrive(self.lobby, name)
        await self.here[name].does(requests.Join(self.table.terms.code))
        self.away[name] = 0
        self.idle.discard(name)
        if len(self.here) == len(self.names) and not self.met:
            self.met, self.since_met, self.apart = True, 0, 0

    async def gather(self):
        for name in self.names:
            if name not in self.here:
                await self.come_or_go(name)

    async def leave_in_turn(self):
        for name in self.random.sample(sorted(self.here), len(self.here)):
            if not self.over:
                await self.come_or_go(name)
                await self.wait(FORFEIT * 2 // 3)
                await self.check()

    async def move(self):
        for person in (self.here[name] for name in self.movers[:1] if name in self.here):
            await person.settled()
            quiet = (m for m in person.view.legal if m[0].isdigit() or m in {"call", "check"})
            person.play(next(quiet, person.view.legal[0]))
            self.known += 1
            self.idle.discard(person.name)
            self.thinking.clear()
            await person.settled()

    async def claim(self):
        for person in self.here.values():
            await person.does(requests.Claim())

    async def wait(self, seconds=None):
        seconds = seconds or self.random.choice(SPANS)
        self.away.update(dict.fromkeys(self.names - self.here.keys(), seconds))
        self.thinking.update(dict.fromkeys(self.movers, seconds))
        self.since_start += seconds
        self.since_met += seconds
        self.apart += 0 if self.met else seconds
        await self.clock.skip(seconds, self.onlooker)

    async def back_up(self):
        await until(lambda: not self.table.playing or self.folder.files("tables"))
        shutil.rmtree(self.backup, ignore_errors=True)
        shutil.copytree(self.folder.path, self.backup, ignore=shutil.ignore_patterns(".*"))

    async def restart(self, restoring=False):
        await self.running.aclose()
        self.downtime = self.random.choice([1, 2 * HOUR, 25 * HOUR, 9 * DAY])
        await self.clock.skip(self.downtime)
        if restoring and self.backup.exists():
            shutil.rmtree(self.folder.path)
            shutil.copytree(self.backup, self.folder.path)
            self.thinking.clear()
            self.apart = 0
        self.met, self.since_start = False, 0
        await self.start()
        self.find_table()

    async def restore(self):
        await self.restart(restoring=True)

    # The rule

    def used_their_time(self, name):
        table = TABLES[self.kind]
        if table.get("days") or not self.met:
            used = self.thinking[name] if table.get("days") else self.apart
            return used + SLACK >= DAY and self.since_start + SLACK >= min(self.downtime, DAY)
        away, thinking = (min(t[name], self.since_met) + SLACK for t in (self.away, self.thinking))
        grace = FORFEIT if "tournament" in self.kind else GRACE
        turn = IDLE_TURN_SECONDS + SLACK if name in self.idle else table.get("clock", FORFEIT)
        return away >= grace or thinking >= turn

    async def check(self):
        """Nobody has forfeited, nor had a move made for them, without using up their own time."""
        table, playing = self.table, self.table.playing
        await until(lambda: not (playing and playing.table._bots.keys() & table.game.to_move))
        await self.onlooker.settled()
        moves = [table.game.read_move(line) for line in table.game.record().moves[self.known :]]
        forfeits = playing.forfeits if playing else table.arrivals.absent
        for number in {*forfeits, *(mover for mover, _move in moves)}:
            assert self.used_their_time(self.name(number))
        if self.kind == "hold'em":
            assert not forfeits
            assert {move for _mover, move in moves} <= {"check", "fold"}
            self.idle.update(self.name(mover) for mover, _move in moves)
        if moves and not forfeits:
            self.known += len(moves)
            self.thinking.clear()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", TABLES)
async def test_nobody_forfeits_for_time_that_was_not_theirs(folder, clock, caplog, kind, seed):
    story = Story(folder, clock, kind, random := Random(f"{kind} {seed}"))
    steps = [story.come_or_go, story.wait] * 4 + [story.gather, story.move, story.claim] * 2
    steps += [story.leave_in_turn] * 2
    steps += [story.back_up, story.restart, story.restart, story.restore]
    async with story.running:
        await story.open()
        for step in random.choices(steps, k=25):
            if not story.over:
                await step()
                await story.check()

        # Nor can anyone hold a game up for ever, by staying away.
        for name in story.names:
            if not story.over and (name in story.here) != (name == "ana"):
                await story.come_or_go(name)
        for _ in range(6):
            for step in (story.move, lambda: story.wait(DAY), story.claim):
                if not story.over:
                    await step()
                    await story.check()
        if kind == "hold'em":
            assert story.table.playing.sitting_out == {1, 2}
        else:
            assert story.over
        if "tournament" in kind:
            await until(lambda: champions(story.lobby) is not None)
    assert "Traceback" not in caplog.text
