"""Plain play, through real pipes and ptys."""

import re
import signal
import subprocess
import termios

import pytest

from tapete.core.game import Game
from tapete.core.solitaire.oracle import Oracle
from tapete.saves.history.pages import newest_first
from tapete.saves.home import Home
from tests.machine import saved_moves, tapete
from tests.terminal import TAPETE, Terminal

SPEAKABLE = re.compile(r"[\w\s.,:;!?¡¿'“”()%+/-]*")
ENDING = re.compile(r"1\. Play again")


def play(arguments, *lines):
    """All that is said. Nothing in it is for the eye alone."""
    command = [TAPETE, "--plain", *arguments.split()]
    typed = "".join(f"{line}\n" for line in lines)
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=100)
    assert (done.returncode, done.stderr) == (0, "")
    assert SPEAKABLE.fullmatch(done.stdout), set(SPEAKABLE.sub("", done.stdout))
    return done.stdout


def to_the_end(arguments):
    """Always the first choice, typed only when it is asked for."""
    command, said = [TAPETE, "--plain", *arguments.split()], []
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as game:
        for line in game.stdout:
            said.append(line)
            if ENDING.match(line):
                break
            if line.startswith("1. "):
                game.stdin.write("1\n")
        game.communicate("")
    assert game.returncode == 0
    assert SPEAKABLE.fullmatch("".join(said))
    return "".join(said)


def results(home):
    return list(newest_first(Home(home)))


@pytest.mark.parametrize(
    "game",
    [
        "truco",
        "truco --option players=4 --option flor=true",
        "truco --option players=6",
        "poker --option variant=duel",
        "poker --option variant=draw --option stack=500 --option hands_per_level=1",
        "poker --option variant=holdem --option players=3 --option stack=500",
    ],
)
def test_the_first_choice_plays_a_game_to_its_end_and_never_gives_up(home, game):
    said = to_the_end(f"play {game} --seed 1 --bot easy")
    [result] = results(home)
    assert result.reason != "resign"
    assert ("You win!" in said) == result.won


@pytest.mark.parametrize("variant", ["two_passes", "klondike", "freecell"])
def test_a_solitaire_is_won_with_moves_as_a_record_writes_them(home, variant):
    games = (Game.new("solitaire", str(seed), {"variant": variant}) for seed in range(1, 20))
    answers = ((game, Oracle().answer(game.record(), lambda: None)) for game in games)
    game, answer = next(found for found in answers if found[1].moves)
    said = play(
        f"play solitaire --option variant={variant} --seed {game.record().seed}", *answer.moves
    )
    assert "You win!" in said
    assert results(home)[0].won
    assert "Type a number from" not in said


def test_a_line_that_is_not_understood_says_what_would_be_and_changes_nothing(home):
    said = play("play truco --seed 3", "banana", "77", "9", "\x1b[2J", "é" * 9000)
    assert said.count("Type a number from 1 to 8, or help.") == 4
    assert saved_moves(home) == [0]


def test_a_game_is_kept_when_input_ends_and_resumes_where_it_stood(home):
    assert "You play the ten of batons." in play("play truco --seed 3", "10B")
    [moves] = saved_moves(home)
    assert "Trick 1: You, ten of batons" in play("resume")
    assert saved_moves(home) == [moves]


def test_a_solitaire_has_its_piles_undo_and_the_solver(home):
    said = play(
        "play solitaire --option variant=freecell --seed 1",
        *("pile 3", "needed", "1a", "undo", "redo", "solve", "1", "winnable", "pile x"),
    )
    assert "Pile 3: two of hearts, eight of diamonds," in said
    assert "Ace of clubs: pile 6, under 2." in said
    assert "That uncovers the six of diamonds." in said
    assert "Taken back: six of spades went to a cell." in said
    assert re.search(r"\d+ moves win\. First, .* Type \w+\.\nStill winnable\.", said)
    assert "The piles are 1, 2, 3, 4, 5, 6, 7, 8." in said


def test_cards_that_can_only_go_to_a_cell_are_never_listed_without_saying_so():
    said = play("play solitaire --option variant=freecell --seed 1", "1a")
    assert "That uncovers the six of diamonds.\nTo a cell.\n1. Six of diamonds" in said


def test_safe_cards_go_up_by_themselves():
    said = play("play solitaire --option variant=freecell --seed 1", "6a", "6b")
    assert "Ace of clubs went up." in said


def test_the_guided_match_gives_each_lesson_once_and_holds_the_player_to_it():
    said = play("", "1", "2", "2", "1", "1", "1", "mazo", "1", "1", "1")
    assert "Not yet: follow the guide" in said
    assert said.count("“Quiero” means") == 1


def test_a_partner_is_signalled_and_spoken_to():
    said = play("play truco --option players=4 --seed 2", "signal", "1", "talk", "1")
    assert "You signal a 2." in said
    assert "You: Got a tanto?" in said


def test_two_at_one_keyboard_hear_their_cards_only_once_it_is_handed_over():
    said = play("", "1", "2", "3", "1", "1", "1")
    first, second, last = said.split("Pass the keyboard to ")
    assert "You have" not in first + last
    assert second.count("You have") == 1


def test_a_game_that_was_given_up_is_counted_reviewed_and_heard_again(home):
    said = play(
        "play truco --seed 3",
        "1",
        "1",
        "give up",
        "1",
        "give up",
        "2",
        "2",
        "menu",
        "Statistics",
        "1",
    )
    assert "Going over your moves" in said
    assert "Played: 1. Won: 0. Lost: 1." in said
    [record] = home.glob("**/finished/**/*.toml")
    assert re.search(r"You play the ten of batons.*You lose", play(f"replay {record}"), re.S)
    assert "Every decision" in play(f"review {record}")


def test_settings_make_it_terse_spanish_and_the_usual_way_in():
    play("", "Settings", "2", "2", "3", "2", "4", "3", "1")
    assert "1. Truco. 2. Póker" in tapete().stdout
    assert "Tenés diez de bastos" in play("play truco --seed 3", "MANO").splitlines()[-1]
    assert "terminal" in tapete("--no-plain").stderr


def test_todays_problem_the_rules_and_what_needs_the_screens():
    said = play("", "4", "Today", "1", "rules", "1", "1", "2", "3")
    assert "Snake needs the screens" in said
    assert "Find the best move" in said
    assert "Which part of the rules?" in said
    assert re.search("Right!|is not the best move", said)
    assert "needs the screens" in tapete("play", "snake", "--plain").stderr


def test_practice_poses_one_problem_after_another_and_keeps_the_score():
    command, said = [TAPETE, "--plain"], []
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as game:
        game.stdin.write("Practice\n1\n1\n")
        number = 1
        for line in game.stdout:
            said.append(line)
            if "is not the best move" in line:
                number += 1
                game.stdin.write(f"{number}\n")
            if line == "1. Next\n":
                break
        rest, _errors = game.communicate("1\n")
    assert f"{int(number == 1)} of 1 right.\n" in said
    assert "Find the best move" in rest


def test_a_game_that_another_window_takes_is_let_go():
    with Terminal(TAPETE, "play", "truco", "--plain", "--seed", "3") as first:
        first.sees("8. Mazo")
        play("resume", "1")
        first.send("2\r")
        first.sees("opened in another window")
        assert "You play" not in first.text


def test_it_starts_without_textual():
    imported = tapete("play", "truco", "--plain", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "tapete.cli.plain.sitting" in imported
    assert not re.search(r"\| +(textual|rich)\b", imported)


def test_a_terminal_has_editing_and_history_and_is_left_as_it_was():
    with Terminal(TAPETE, "play", "truco", "--plain", "--seed", "3") as terminal:
        terminal.sees("8. Mazo")
        terminal.send("junk\x15scre\x1b[D\x1b[Do\x1b[Fx\x7f\r")
        terminal.until(lambda: "score" in [line.strip() for line in terminal.lines])
        terminal.send("\x1b[A\r")
        terminal.until(lambda: terminal.output.count(b"First to 15") == 3)
        terminal.process.send_signal(signal.SIGTERM)
        terminal.until(lambda: terminal.process.poll() is not None)
        assert termios.tcgetattr(terminal.fd)[3] & termios.ECHO
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize("window", [{"env": {"TERM": "dumb"}}, {"size": (30, 10)}])
def test_a_terminal_that_is_no_good_for_the_screens_is_told_of_it(window):
    with Terminal(TAPETE, **window) as terminal:
        terminal.until(lambda: b"tapete --plain" in terminal.output)


@pytest.mark.parametrize(
    ("language", "game", "line", "heard"),
    [
        ("en", "truco --seed 5", "seven of cups", "You don't hold the seven of cups"),
        ("es", "truco --seed 5", "7 de copas", "No tenés el siete de copas"),
        ("en", "poker --seed 4 --option variant=holdem", "all in", "all-in"),
        ("es", "poker --seed 4 --option variant=holdem", "Subo 120", "a 120"),
    ],
)
def test_a_move_may_be_typed_in_the_words_that_were_heard(monkeypatch, language, game, line, heard):
    monkeypatch.setenv("LANGUAGE", language)
    assert heard in play(f"play {game}", line)
