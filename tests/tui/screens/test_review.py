"""The review, from an ending to a problem that is put right."""

import json
import re

import pytest

from tapete.cli import main
from tapete.client.games.poker.hand_files import HandInFile, read_hand_file
from tapete.client.i18n import _
from tapete.client.review.reviewed import Subject
from tapete.core.poker.phh.export import export_hand
from tapete.core.record import Seat
from tapete.core.replay import Replay
from tapete.saves.files import write_toml
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history import pages as history
from tapete.saves.history.reviews import load_reviews
from tapete.saves.home import Home
from tapete.tui.screens.review.screen import ReviewScreen
from tests.client.games.poker.test_hand_files import HANDS
from tests.core.poker.tables import deal, holdem
from tests.fit import UPRIGHT, assert_fits, every_window
from tests.games import played
from tests.pilot import window

SEATS = (Seat(), Seat(bot="easy"))


def three_best_cards():
    """At 14 all, with a hand that can't lose. The mazo gives the match away."""
    return played("truco", "1e 1b 7e 4c 5o 6b", scores=[14, 14])


async def blunder_and_review(seen):
    await seen.press("m")
    await seen.until(lambda: seen.screen.widget.scene.over)
    await seen.press("w")
    await seen.until(lambda: seen.screen.report and seen.screen.report.selected, seconds=120)


async def test_a_blunder_is_named_shown_tried_again_and_comes_back_as_a_problem():
    async with window(three_best_cards(), SEATS) as seen:
        await blunder_and_review(seen)
        await seen.sees("1 blunder")
        await seen.sees("Blunder: Mazo")
        # A short game's values are many columns wide, but one blunder gets one mark.
        await seen.until(lambda: seen.text.partition("1 blunder")[0].count("?") == 1)
        assert [entry.assisted for entry in history.newest_first(Home.find())] == [False]

        await seen.press("enter")
        await seen.sees("Truco replay")
        assert "4 copas" not in seen.text
        await seen.press("c")
        await seen.sees("had 4 copas 5 oros 6 bastos")

        await seen.press("escape", "a", "y")
        await seen.sees("assisted")
        [save] = load_unfinished(Home.find()).saves
        assert (save.record.moves, save.record.seats) == ((), SEATS)

        await seen.press("escape", "y")
        await seen.click("1 blunder to put right")
        await seen.sees("Find the best move")
        await seen.press("d", "q")
        await seen.sees("There is no call to answer.")
        assert "Say" not in seen.text
        await seen.press("m")
        await seen.sees("Not quite")
        await seen.sees("wins the envido")
        [blunder] = load_reviews(Home.find())[0].blunders
        key = seen.app.screen_stack[-2].widget.scene.moves[blunder.best]
        await seen.press("enter", key, "enter")
        await seen.sees("1 blunder to put right")  # the second try doesn't count
        await seen.press("enter", key)
        await seen.sees("Right!")
        await seen.press("enter")
        await seen.until(lambda: "Today" in seen.text and "put right" not in seen.text)


async def test_in_spanish_the_review_calls_a_hand_what_the_table_calls_it():
    async with window(three_best_cards(), SEATS, language="es") as seen:
        await seen.sees("ronda 1")
        await blunder_and_review(seen)
        await seen.sees("· ronda 1")
        assert "mano 1" not in seen.text


@every_window
async def test_the_review_fits(language, size):
    async with window(three_best_cards(), SEATS, size=size, language=language) as seen:
        await blunder_and_review(seen)
        await assert_fits(seen)
        await seen.sees("→ Mazo")  # the worst of eight moves
        await seen.sees(f"a {_('Retry')}")


def folded_aces():
    """On the button, with no raise to answer."""
    game = holdem([500, 500, 500], "2 fold", "0 fold", deals=deal("7c 2d", "9s 4h", "As Ah"))
    hand = HandInFile(None, export_hand(game.view(2), ["Ana", "Bo", "Cy"]))
    return lambda app: app.push_screen(ReviewScreen(Subject.of_replay(hand.seen_by(2))))


async def test_a_finger_reaches_the_reasons_the_grid_the_replay_and_practice():
    async with window(opening=folded_aces(), size=UPRIGHT) as seen:
        await seen.sees("1 of 1 graded")
        await seen.tap("Fold -")
        assert isinstance(seen.screen, ReviewScreen)  # a tap on a line only chooses it
        await seen.tap("Why, and the grid")
        await seen.sees("A [+] +")
        await seen.tap("OK")
        await seen.tap("See it")
        await seen.sees("← Step →")
        step = seen.screen.table.step
        await seen.tap("p →")
        await seen.until(lambda: seen.screen.table.step == step + 1)
        await seen.tap("← S")
        await seen.until(lambda: seen.screen.table.step == step)
        assert not re.search("Enter|Esc|Space", seen.text)
        await seen.tap("Back")
        await seen.tap("Practise")
        await seen.sees("Find the best move")


async def test_practice_opens_from_a_review_that_found_no_mistake():
    game = played("truco", "1e 1b 7e 4c 5o 6b", "0 truco", "1 no_quiero", scores=[14, 14])
    subject = Subject.of_replay(Replay.of(game.record()))
    async with window(opening=lambda app: app.push_screen(ReviewScreen(subject))) as seen:
        await seen.sees("1 good")
        await seen.press("t")
        await seen.sees("Playing the wrong card")


async def test_a_window_made_wide_shows_the_chosen_decision_on_its_table():
    game = played("truco", "4c 5o 6b 1e 1b 7e", "0 4c", "1 1e", "1 1b", "0 mazo", scores=[0, 14])
    subject = Subject.of_replay(Replay.of(game.record()))
    async with window(opening=lambda app: app.push_screen(ReviewScreen(subject))) as seen:
        await seen.sees("Every decision")
        await seen.press("end")
        await seen.resize(200, 55)
        shown = seen.screen.query_one("GameTable").scene.view
        assert [str(play.card) for play in shown.table] == ["1b"]


async def test_a_window_made_small_keeps_the_chosen_decision_in_sight():
    moves = "0 envido", "1 no_quiero", "0 4c", "1 1e", "1 truco", "0 quiero", "1 1b", "0 mazo"
    subject = Subject.of_replay(
        Replay.of(played("truco", "4c 5o 6b 1e 1b 7e", *moves, scores=[0, 13]).record())
    )
    async with window(opening=lambda app: app.push_screen(ReviewScreen(subject))) as seen:
        await seen.sees("Every decision")
        await seen.press("end")
        await seen.resize(44, 20)
        choices = seen.screen.report.list
        await seen.until(lambda: choices.scroll_y == choices.max_scroll_y > 0)


async def test_a_poker_hand_is_told_by_how_it_ended():
    deals = deal("7c 2d", "As Ah", "Ks Kh", then="3c 8d 9h Jc 4s")
    game = holdem([100, 500, 500], "2 call", "0 call", "1 check", deals=deals)
    game.play(0, "raise 80")
    for seat, move in (1, "call"), (2, "fold"):
        game.play(seat, move)
    subject = Subject.of_replay(Replay.of(game.record()))
    async with window(opening=lambda app: app.push_screen(ReviewScreen(subject))) as seen:
        await seen.sees("1 of 2 graded")
        await seen.sees("Hand 1: -5.0 BB · pot 11.0 BB")
        await seen.press("down")
        await seen.sees("A pair of aces beats jack high.")
        await seen.sees("You lost 5.0 big blinds.")


async def test_a_poker_review_with_nothing_to_grade_says_why():
    game = holdem([500, 500], "1 raise 60", "0 raise 200", "1 fold")
    hand = HandInFile(None, export_hand(game.view(1), ["Ana", "Bo"]))
    subject = Subject.of_replay(hand.seen_by(0))
    async with window(
        opening=lambda app: app.push_screen(ReviewScreen(subject)), size=(44, 20)
    ) as seen:
        await seen.sees("Nothing was clear enough")
        await seen.sees("Hand 1: +3.0 BB")
        await seen.sees("You won 3.0 big blinds.")
        await assert_fits(seen)


async def test_a_file_of_hands_lists_its_leaks_and_shows_each_hand_at_its_own_table():
    hands = read_hand_file(HANDS / "stars.txt")[::-1]
    subject = Subject.of_replay(Replay.joined([hand.seen_by(None) for hand in hands]))
    async with window(opening=lambda app: app.push_screen(ReviewScreen(subject))) as seen:
        await seen.sees("(1): Calling without")
        await seen.press("enter")
        await seen.sees("Blunder: Call")
        await seen.sees("late")


async def test_an_exchange_and_its_cost_fit_on_a_line_in_spanish():
    deals = deal("As Ah 9d 5c 2s", "Qs Jh 8d 4c 3s")
    game = played("poker", deals, "1 call", "0 check", "0 discard As", variant="draw")
    subject = Subject.of_replay(Replay.of(game.record()))
    async with window(
        opening=lambda app: app.push_screen(ReviewScreen(subject)), size=(44, 20), language="es"
    ) as seen:
        await seen.sees("Las más caras")
        assert re.search(r"Guardo A♥ 9♦ 5♣ 2♠ -\d,\d CG · mano 1", seen.text)


def review_json(capsys, *arguments):
    status = main(["review", *map(str, arguments), "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_command_grades_one_seat_of_an_unfinished_record(tmp_path, capsys):
    record = played(
        "truco", "4c 5o 6b 1e 1b 7e", "0 truco", "1 no_quiero", scores=[13, 13]
    ).record()
    write_toml(file := tmp_path / "game.toml", record.to_table())
    status, [answer] = review_json(capsys, file, "--seat", "1")
    [decision] = answer.pop("decisions")
    assert (status, answer.pop("ungraded")) == (0, 0)
    assert answer == {"file": str(file), "game": "truco", "seat": 1, "unit": "match"}
    moves, _reasons = decision.pop("moves"), decision.pop("reasons")
    assert (moves[0]["move"], set(moves[0])) == (decision["best"], {"move", "value", "share"})
    best, *others = (round(1000 * one["value"]) for one in moves)
    assert others == sorted(others, reverse=True)
    # Within half a point, the move that the strategy prefers comes first.
    assert best >= others[0] or (others[0] - best <= 5 and moves[0]["share"] > moves[1]["share"])
    assert decision.pop("best") in {"quiero", "retruco", "envido", "real_envido", "falta_envido"}
    assert 0.3 < decision.pop("loss") <= 1
    assert decision == {"move": 2, "played": "no_quiero", "grade": "blunder"}


@pytest.mark.parametrize(
    ("game", "seat", "error"),
    [("snake", 0, "snake has no review"), ("truco", 2, "there is no seat 2")],
)
def test_the_command_says_what_it_cannot_review(tmp_path, capsys, game, seat, error):
    write_toml(file := tmp_path / "game.toml", {"game": game})
    assert review_json(capsys, file, "--seat", seat) == (1, [{"file": str(file), "error": error}])
