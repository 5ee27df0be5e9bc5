"""Stopping, quitting and hanging up leave the terminal, and the games, as they should be."""

import asyncio
import os
import resource
import signal
import termios
import tty

import pytest

from tapete.core.replay import Replay
from tapete.tui.screens.help import HelpScreen
from tapete.tui.screens.new_game import NewGameScreen
from tapete.tui.screens.replay import ReplayScreen
from tapete.tui.screens.settings.screen import SettingsScreen
from tapete.tui.screens.statistics.screen import StatisticsScreen
from tapete.tui.screens.today.screen import TodayScreen
from tapete.tui.terminal.app import RESTORE_TITLE
from tapete.tui.widgets.dialog import Dialog
from tests.games import played
from tests.machine import descendants
from tests.pilot import window
from tests.terminal import ENTER, QUIT, TAPETE, Terminal
from tests.tui.terminal.test_pty import solitaire


def echoes(terminal):
    return bool(termios.tcgetattr(terminal.fd)[tty.LFLAG] & termios.ECHO)


@pytest.mark.parametrize("number", [signal.SIGSTOP, signal.SIGTSTP])
@pytest.mark.parametrize("back", ["fg", "bg; sleep 0.3; fg"])
def test_the_app_stopped_from_outside_comes_back_whole(number, back):
    # Unlike bash, sh leaves the terminal's modes as the program left them.
    with Terminal("sh", "-i", env={"HISTFILE": "", "ENV": ""}) as terminal:
        terminal.send(f"{TAPETE}\n")
        terminal.sees("Statistics")
        terminal.until(lambda: not terminal.read(1))
        [pid] = descendants(terminal.process.pid)
        os.kill(pid, number)
        terminal.until(lambda: b"Stopped" in terminal.output)
        terminal.output += b"\x1b[2J"
        terminal.send(f"{back}; echo status $?\n")
        terminal.sees("Statistics")
        terminal.click("Settings")
        terminal.sees("Theme")
        terminal.send(QUIT)
        terminal.until(lambda: b"status 0" in terminal.output)
        assert echoes(terminal)


@pytest.mark.parametrize("confirm", ["q", QUIT])
def test_quitting_with_moves_that_are_not_saved_asks_first(confirm):
    with solitaire(prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))) as terminal:
        terminal.sees("Not saved")
        terminal.send(QUIT)
        terminal.sees("Quit and lose them")
        terminal.send(ENTER)
        terminal.until(lambda: "Quit and lose them" not in terminal.text)
        assert terminal.process.poll() is None
        terminal.send(QUIT + confirm)
        assert terminal.exit_status() == 1


async def test_an_alerts_window_title_ends_with_the_app():
    async with window() as seen:
        written = seen.app._driver.written
        seen.app.show_in_window_title("Your turn")
    assert f"\x1b]2;\x1b\\{RESTORE_TITLE}" in "".join(written)


SCREENS = {
    "dialog": lambda app: Dialog("Title", "Words"),
    "form": lambda app: NewGameScreen("truco"),
    "help": lambda app: HelpScreen("truco", "Truco", app.screen),
    "replay": lambda app: ReplayScreen(Replay.of(played("truco", (), "1 truco", mano=1).record())),
    "statistics": lambda app: StatisticsScreen(),
    "today": lambda app: TodayScreen(),
    "settings": lambda app: SettingsScreen(),
}


@pytest.mark.parametrize("turns", [0, 1, 3])
@pytest.mark.parametrize("screen", SCREENS)
async def test_a_hang_up_while_a_screen_opens_is_no_crash(screen, turns):
    async with window() as seen:
        seen.app.push_screen(SCREENS[screen](seen.app))
        for _ in range(turns):
            await asyncio.sleep(0)
        seen.app.exit()
    assert seen.app.fault is None
