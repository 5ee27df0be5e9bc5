"""A disk that really fills, one that is really read-only, and a clock that jumps."""

import errno
import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from tapete.cli import main
from tapete.client.setup import NewGame
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tests.games import played
from tests.pilot import window
from tests.proof.audit import Audit
from tests.proof.folder_contents import FOLDER
from tests.proof.kills import save_game

PAGE = os.sysconf("SC_PAGE_SIZE")


class Disk:
    """A small tmpfs, mounted where only one shell sees it, so that it goes when the shell does."""

    def __init__(self, shell, folder):
        self._shell, self._folder = shell, folder
        self.home = Home(Path(f"/proc/{shell.pid}/root{folder}/home"))
        self._filler = self.home.path.with_name("filler")

    def mount(self, options):
        with suppress(BrokenPipeError):
            command = f"mount -t tmpfs -o {options} tmpfs '{self._folder}'; echo $?\n"
            self._shell.stdin.write(command.encode())
        return self._shell.stdout.readline() == b"0\n"

    def fill(self, pages_left=0):
        with self._filler.open("ab", buffering=0) as file, suppress(OSError):
            while file.write(bytes(PAGE)):
                pass
        os.truncate(self._filler, self._filler.stat().st_size - pages_left * PAGE)

    def empty(self):
        self._filler.unlink()


@pytest.fixture
def disk(tmp_path, monkeypatch):
    if not shutil.which("unshare"):
        pytest.skip("it takes Linux to mount a disk of one's own")
    command = ["unshare", "--map-root-user", "--mount", "sh"]
    with subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:
        disk = Disk(shell, tmp_path)
        if not disk.mount(f"size={100 * PAGE}"):
            pytest.skip("this machine lets nobody mount a disk of their own")
        monkeypatch.setenv("TAPETE_HOME", str(disk.home.path))
        yield disk


def moves(home):
    return [len(save.record.moves) for save in load_unfinished(home).saves]


async def test_on_a_full_disk_play_goes_on_and_is_counted_once_there_is_room(disk):
    audit, game = Audit(disk.home), Game.new("solitaire", "7")
    async with window(game) as app:
        await app.press("space")
        await app.until(lambda: moves(disk.home) == [1])
        disk.fill()
        await app.press("space")
        await app.sees("Not saved: No space left on device")
        await app.press("space", "g", "y")
        await app.until(lambda: game.outcome)
        await app.press("escape")
        await app.sees("Not saved")
        assert moves(disk.home) == [1]
        disk.empty()
        await app.until(lambda: "Not saved" not in app.text)
    audit.check()
    assert [entry.moves for entry in audit.results] == [4]


def test_a_game_is_counted_once_wherever_in_its_finish_the_disk_fills(disk):
    audit = Audit(disk.home)
    for pages in count():
        ownership = save_game(disk.home, played("solitaire", (), "sw"))
        ownership.save.game.play(0, RESIGN)
        disk.fill(pages)
        try:
            ownership.write(ownership.snapshot())
        except OSError as error:
            failure = error.errno
        else:
            break
        assert failure == errno.ENOSPC
        assert load_unfinished(disk.home).damaged + load_statistics(disk.home).damaged == ()
        disk.empty()
        ownership.write(ownership.snapshot())
        audit.check()
        assert len(audit.results) == pages + 1
    assert pages >= 2


async def test_a_read_only_folder_opens_warns_and_catches_up(disk, capsys):
    shutil.copytree(FOLDER, disk.home.path, ignore=shutil.ignore_patterns("server", "settings.*"))
    file = save_game(disk.home, played("solitaire", (), "sw")).save.file
    assert disk.mount("remount,ro")
    assert (main(["stats"]), main(["saves", "--json"])) == (0, 0)
    assert json.loads(capsys.readouterr().out.splitlines()[-1])[0]["file"] == str(file)
    assert main(["saves", "--delete", file.stem]) == 1
    assert "Read-only file system" in capsys.readouterr().err
    async with window(opening=lambda app: app.resume(file)) as app:
        await app.sees("Not saved: Read-only file system")
        await app.press("space")
        assert disk.mount("remount,rw")
        await app.until(lambda: "Not saved" not in app.text and moves(disk.home)[0] == 2)


@pytest.fixture
def clock(monkeypatch):
    """Moves the wall clock, for every module of Tapete that reads it."""

    class Jumping(datetime):
        jump = timedelta()

        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + cls.jump

    def set_to(days):
        Jumping.jump = timedelta(days)
        for name, module in list(sys.modules.items()):
            if name.startswith("tapete") and hasattr(module, "datetime"):
                monkeypatch.setattr(module, "datetime", Jumping)

    return set_to


async def test_a_clock_that_jumps_changes_no_result_order_or_playing_time(clock):
    audit, jumps = Audit(Home.find()), [0, 36_500, -20_000, 1]
    async with window() as app:
        for draws, days in enumerate(jumps):
            game = played("solitaire", (), *["sw"] * draws)
            app.app.start(NewGame(game))
            await app.press("space")
            clock(days)
            await app.press("g", "y")
            await app.until(lambda game=game: game.outcome and app.app.player.flush())
        clock(-3)
        await app.press("escape", "s")
        await app.sees("Latest games")
        await app.press("right", "right", "right")
        await app.until(lambda: "Latest games" not in app.text)
    audit.check()
    assert [entry.moves for entry in audit.results] == [2, 3, 4, 5]
    assert all(entry.seconds < 240 for entry in audit.results)
    assert load_statistics(audit.home)["solitaire"].streak == -4


def test_the_game_last_played_is_the_latest_after_the_clock_is_put_back(clock):
    home = Home.find()
    save_game(home, Game.new("truco"))
    clock(-1)
    last = save_game(home, Game.new("poker"))
    assert load_unfinished(home).find(None).id == last.save.id
