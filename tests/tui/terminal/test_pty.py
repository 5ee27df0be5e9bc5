"""The app on a real pty that misbehaves."""

import re
import resource
import signal
import sys

import pytest

from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.home import Home
from tapete.tui.terminal.depth import colour_depth
from tapete.tui.widgets import glide
from tests.games import played
from tests.proof.kills import save_game
from tests.terminal import ENTER, QUIT, RIGHT, TAPETE, Terminal
from tests.tui.terminal.test_parser import REPORTS

LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def menu(**options):
    terminal = Terminal(TAPETE, **options)
    terminal.sees("Statistics")
    return terminal


def solitaire(**options):
    terminal = Terminal(TAPETE, "play", "solitaire", "--seed", "7", **options)
    terminal.sees("Esc Menu")
    return terminal


def moves():
    return [len(save.record.moves) for save in load_unfinished(Home.find()).saves]


def draw(terminal):
    before = moves() or [0]
    terminal.send(" ")
    terminal.until(lambda: moves() == [before[0] + 1])


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_a_signal_saves_the_game_and_restores_the_terminal(number):
    with solitaire() as terminal:
        draw(terminal)
        terminal.process.send_signal(number)
        assert terminal.exit_status() == 0
        assert LEAVE_ALTERNATE_SCREEN in terminal.output
    assert moves() == [1]


@pytest.mark.parametrize("controlling", [True, False])
def test_it_exits_when_the_terminal_closes_with_or_without_a_hang_up(controlling):
    with solitaire(controlling=controlling) as terminal:
        draw(terminal)
        terminal.hang_up()
        assert terminal.exit_status() == 0
    assert moves() == [1]


def test_bytes_that_are_not_utf8_and_broken_sequences_are_survived():
    with solitaire() as terminal:
        terminal.send(b"\xe7\xff\x1b[M\xe8\xf0\xf1" + b"\x1b[99999999999u" + b"\x1b[48;;;;t")
        terminal.until(lambda: terminal.send(" ") or moves() > [0])
        terminal.send(QUIT)
        assert terminal.exit_status() == 0


def test_no_report_makes_a_move_in_truco():
    with Terminal(TAPETE, "play", "truco", "--seed", "7") as terminal:
        terminal.until(lambda: b"Envido" in terminal.output)
        terminal.send(b"".join(REPORTS) + QUIT.encode())
        assert terminal.exit_status() == 0
    assert moves() == [0]


@pytest.mark.parametrize("undo", ["U", "\x1b[117;65u", "г"])
def test_a_letter_works_under_caps_lock_or_another_layout(undo):
    with solitaire() as terminal:
        terminal.send("  " + undo + QUIT)
        assert terminal.exit_status() == 0
    assert moves() == [1]


def test_a_capital_that_a_setting_binds_keeps_its_own_action(home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text('[keys]\n"solitaire.undo" = "Z"')
    with solitaire() as terminal:
        terminal.send("   Zz" + QUIT)
        assert terminal.exit_status() == 0
    assert moves() == [2]


def test_ctrl_l_repaints_the_whole_screen():
    with menu() as terminal:
        terminal.until(lambda: not terminal.read(0.5))
        terminal.output += b"\x1b[2J"
        assert "Statistics" not in terminal.text
        terminal.send("\x0c")
        terminal.sees("Statistics")


@pytest.mark.parametrize(("key", "words"), [("g", "Give up?"), ("t", "Full house")])
def test_ctrl_l_repaints_a_dialog_and_leaves_it_open(key, words):
    with Terminal(TAPETE, "play", "poker", "--seed", "7") as terminal:
        terminal.sees("Menu")
        terminal.send(key)
        terminal.sees(words)
        terminal.until(lambda: not terminal.read(0.5))
        terminal.output += b"\x1b[2J"
        assert words not in terminal.text
        terminal.send("\x0c")
        terminal.sees(words)


def test_ctrl_z_suspends_to_the_shell_and_fg_comes_back():
    with Terminal("bash", "--norc", "-i", env={"HISTFILE": ""}) as terminal:
        terminal.send(f"{TAPETE} play solitaire --seed 7\n")
        terminal.sees("Solitaire")
        terminal.send("\x1a")
        terminal.until(lambda: b"Stopped" in terminal.output)
        assert LEAVE_ALTERNATE_SCREEN in terminal.output
        terminal.output += b"\x1b[2J"
        terminal.send("fg\n")
        terminal.sees("Solitaire")
        draw(terminal)
        terminal.send(QUIT)
        terminal.until(lambda: terminal.output.count(LEAVE_ALTERNATE_SCREEN) == 2)


def test_ctrl_z_with_no_shell_to_return_to_does_not_hang():
    with solitaire() as terminal:
        terminal.send("\x1a")
        terminal.until(lambda: terminal.output.count(b"\x1b[?1049h") == 2)
        draw(terminal)


@pytest.mark.parametrize("game", ["truco", "solitaire"])
def test_the_linux_console_gets_only_what_its_font_has(game):
    with Terminal(TAPETE, "play", game, env={"TERM": "linux"}) as terminal:
        terminal.sees("Menu")
        terminal.send("?")
        terminal.sees("How to play")
        drawn = set(terminal.output.decode(errors="ignore"))
    assert "┌" in drawn
    assert drawn <= {*bytes(range(256)).decode("cp437"), *"♥♦♣♠•○►◄▲▼↑↓→←↔↕"}


def test_keys_that_arrive_together_act_in_order_each_on_its_own_screen():
    with menu() as terminal:
        terminal.send("1" + RIGHT * 2 + "?")
        terminal.sees("How to play")
        terminal.send("?")
        terminal.sees("Two at one keyboard")


def test_a_key_sent_with_the_one_that_resumes_a_game_is_played_in_it():
    save_game(Home.find(), played("truco", (), "1 truco", mano=1))
    with menu() as terminal:
        terminal.sees("Continue")
        terminal.send(ENTER + "q")
        terminal.until(lambda: moves()[0] > 1)
    assert load_unfinished(Home.find()).saves[0].record.moves[1] == "0 quiero"


def test_a_click_is_not_overtaken_by_the_key_after_it():
    with menu() as terminal:
        terminal.click("Solitaire", then=ENTER)
        [save] = terminal.until(lambda: load_unfinished(Home.find()).saves)
    assert save.game.name == "solitaire"


def test_the_menu_tells_of_a_repair(home):
    file = save_game(Home.find(), played("solitaire")).save.file
    file.with_stem("conflict").write_bytes(file.read_bytes())
    with menu() as terminal:
        terminal.until(lambda: b"set-aside" in terminal.output)


def test_an_in_band_resize_to_no_pixels_then_a_click():
    with menu() as terminal:
        terminal.send("\x1b[48;24;80;0;0t")
        terminal.click("Truco")
        terminal.sees("New game")


def test_a_huge_window_is_clamped():
    with menu() as terminal:
        before = len(terminal.output)
        terminal.resize(2000, 1000)
        terminal.until(lambda: len(terminal.output) > before + 50_000)
        terminal.send(QUIT)
        assert terminal.exit_status() == 0
        assert len(terminal.output) < 600_000


def test_a_small_window_gets_a_notice_and_plays_no_move_blind():
    with solitaire() as terminal:
        terminal.resize(30, 8)
        terminal.sees("30x8")
        terminal.send(" " + QUIT)
        assert terminal.exit_status() == 0
    assert moves() == [0]


def test_a_crash_shows_one_plain_line_and_is_logged(home):
    program = (
        "import sys; from tapete.cli import main\n"
        "from tapete.tui.screens.menu.screen import Menu\n"
        "def fail(self, rival='the rival holds 1e'): raise RuntimeError(rival)\n"
        "Menu.action_open = fail; sys.exit(main([]))"
    )
    with Terminal(sys.executable, "-c", program) as terminal:
        terminal.sees("Statistics")
        terminal.send(ENTER)
        assert terminal.exit_status() == 1
        after = terminal.output.split(LEAVE_ALTERNATE_SCREEN)[-1].decode()
    assert "a fault of its own" in after
    assert after.count("\n") == 1
    assert b"rival holds" not in terminal.output
    assert "RuntimeError: the rival holds 1e" in (home / "crash.log").read_text()


def test_there_is_no_palette_to_write_files_with():
    with menu() as terminal:
        terminal.send("\x10" + ENTER)
        terminal.sees("New game")
        assert b"Screenshot" not in terminal.output


def colours(output):
    codes = {
        code for group in re.findall(rb"\x1b\[([\d;]+)m", output) for code in group.split(b";")
    }
    return {int(code) for code in codes if 30 <= int(code) <= 107} - {39, 49}


def test_no_color_sends_no_colour():
    with solitaire(env={"NO_COLOR": "1"}) as terminal:
        draw(terminal)
        terminal.listen(glide.SECONDS)
        terminal.send("?")
        terminal.sees("How to play")
        assert colours(terminal.output) == set()


def test_a_sixteen_colour_terminal_gets_only_its_own():
    with menu(env={"TERM": "linux"}) as terminal:
        assert colours(terminal.output)
        assert not colours(terminal.output) & {38, 48}


@pytest.mark.parametrize(
    ("term", "depth"),
    [
        *((term, "truecolor") for term in ("alacritty", "foot", "wezterm", "xterm-ghostty")),
        *((term, "256") for term in ("xterm", "putty", "screen-256color")),
        *((term, "16") for term in ("linux", "vt100", "xterm-16color", "")),
    ],
)
def test_colour_depth_comes_from_term_alone(term, depth):
    assert colour_depth({"TERM": term}) == depth


def test_a_full_disk_is_shown_while_play_goes_on():
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    with solitaire(prepare=no_room) as terminal:
        terminal.sees("Not saved")
        before = terminal.text
        terminal.send(" ")
        terminal.until(lambda: terminal.text != before)
        terminal.send(QUIT + "q")
        assert terminal.exit_status() == 1
        assert b"Traceback" not in terminal.output
