"""The files in hands/ were written for these tests, in the forms that the sites use."""

import json
from pathlib import Path

import pytest

from tapete.cli import main
from tapete.client.games.poker.hand_files import read_hand_file
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay

HANDS = Path(__file__).parent / "hands"


def stacks(hand):
    position = hand.position()
    return dict(zip(position["players"], position["stacks"], strict=True))


def edited(tmp_path, name, old, new):
    text = (HANDS / name).read_text()
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new))
    return tmp_path / name


def reviewed(replay):
    return replay.review(lambda share: None)


@pytest.mark.parametrize(
    ("name", "place", "hero", "after"),
    [
        (
            "stars.txt",
            0,
            "me",
            {"ana": 50, "ana: folds": 61.25, "[b]Ñu (x)": 67.1, "me": 0, "late": 49.25},
        ),
        ("stars.txt", 1, "me", {"ana": 3975, "bo": 40, "me": 5220, "cy": 2775}),
        ("stars.txt", 2, "me", {"me": 99.5, "ana": 69.5}),
        ("gg.txt", 0, "Hero", {"a1": 19.9, "b2": 19.6, "Hero": 20.4, "d4": 9.8}),
        ("gg.txt", 1, "Hero", {"a1": 17900, "Hero": 33700, "d4": 11900}),
        ("pokernow.csv", 0, 'Bo "B"', {"Ana @ home": 9.85, 'Bo "B"': 14.15, "Cy": 0}),
        ("pokernow.csv", 1, 'Bo "B"', {"Ana @ home": 9.95, 'Bo "B"': 14.05}),
    ],
)
def test_a_hand_pays_what_its_site_paid_and_knows_its_hero(name, place, hero, after):
    hand = read_hand_file(HANDS / name)[place]
    assert stacks(hand) == after
    replay = hand.seen_by(None)
    assert replay.seats[replay.seat].name == hero
    assert reviewed(replay).decisions


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("stars.txt", "501:  Hold'em No", "501:  Omaha Pot", "not a hand of no-limit"),
        ("stars.txt", "501:  Hold'em", "501:  6+ Hold'em", "not a hand of no-limit"),
        ("stars.txt", "Total pot $117.25", "", "stops before its end"),
        ("stars.txt", "*** RIVER *** [Ks 8d 2c Jh] [3s]", "", "doesn't win it|stops before"),
        ("stars.txt", "late: checks", "", "line 16: it is the turn of late"),
        ("stars.txt", "me: calls $20\n", "me: calls $2\n", "bets of me don't add up"),
        ("stars.txt", "me: calls $20\n", "me: calls 20,00 €\n", "line 19: “me: calls 20,00 €”"),
        ("stars.txt", "collected $54 ", "collected $45 ", "doesn't match the pot"),
        ("stars.txt", "[Ac Kd]", "[Ac Qc]", "doesn't win it"),
        ("stars.txt", "[Ac Kd]", "[Ac Ks]", "twice"),
        ("stars.txt", "Seat 6: late ($50", "Seat 6: late ($" + "9" * 99, "line 8"),
        ("gg.txt", "Hero: calls $3.8", "Hero: checks", "bets of Hero don't add up"),
        ("pokernow.csv", "collected 8.15", "collected 8.00", "doesn't match the pot"),
        ("pokernow.csv", "a missed big blind", "a bet", "can't be followed"),
    ],
)
def test_a_hand_that_cannot_be_followed_is_named_and_the_rest_open(tmp_path, name, old, new, cause):
    first, *rest = read_hand_file(edited(tmp_path, name, old, new))
    with pytest.raises(Refusal, match=cause):
        first.position()
    assert [*map(stacks, rest)] == [*map(stacks, read_hand_file(HANDS / name)[1:])]


@pytest.mark.parametrize("name", ["stars.txt", "gg.txt", "pokernow.csv"])
def test_no_lost_line_or_other_encoding_changes_what_a_player_is_paid(tmp_path, name):
    whole = {hand.heading: stacks(hand) for hand in read_hand_file(HANDS / name)}
    lines = (HANDS / name).read_text().splitlines()
    for lost in range(1, len(lines)):
        (tmp_path / name).write_text("\r\n".join(lines[:lost] + lines[lost + 1 :]), "utf-16")
        for hand in read_hand_file(tmp_path / name):
            try:
                found = stacks(hand)
            except Refusal:
                continue
            assert found.items() <= whole[hand.heading].items(), lines[lost]


def test_a_damaged_heading_loses_no_hand(tmp_path):
    hands = read_hand_file(edited(tmp_path, "stars.txt", "PokerStars Hand #502", "rs Hand #502"))
    assert [*map(stacks, hands)] == [*map(stacks, read_hand_file(HANDS / "stars.txt"))]


def test_hands_saved_newest_first_are_read_oldest_first(tmp_path):
    hands = read_hand_file(edited(tmp_path, "gg.txt", "10:00:00", "12:00:00"))
    assert [hand.heading for hand in hands] == ["TM62", "HD61"]


def test_a_log_that_a_spreadsheet_sorted_and_saved_reads_the_same(tmp_path):
    heading, *rows = (HANDS / "pokernow.csv").read_text().splitlines()
    rounded = [row.rpartition(",")[0] + ",1.77767E+14" for row in reversed(rows)]
    (tmp_path / "log.csv").write_text("\n".join([heading, *rounded]))
    found, whole = map(read_hand_file, (tmp_path / "log.csv", HANDS / "pokernow.csv"))
    assert [*map(stacks, found)] == [*map(stacks, whole)]


def test_a_big_blind_after_a_dead_small_one_is_still_called_the_big_blind():
    first, *_ = reviewed(read_hand_file(HANDS / "gg.txt")[1].seen_by(None)).decisions
    assert "position is BB" in str(first.reasons[0])


def test_a_hand_that_was_run_twice_has_no_luck():
    assert reviewed(read_hand_file(HANDS / "stars.txt")[2].seen_by(None)).luck == 0


def test_a_log_that_never_shows_its_hero_asks_for_a_name(tmp_path, capsys):
    file = str(edited(tmp_path, "pokernow.csv", "Your hand is 10♠, 10♥", "Ante"))
    assert main(["review", file, "--json"]) == 1
    assert "add --player NAME" in capsys.readouterr().out
    assert main(["review", file, "--json", "--player", 'Bo "B"']) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[1])["decisions"][0]["played"] == "call"


def test_a_fault_that_every_hand_shares_is_told_once(capsys):
    assert main(["review", str(HANDS / "stars.txt"), "--summary", "--player", "Nobody"]) == 1
    assert capsys.readouterr().err.count("there is no player") == 1


def test_a_file_of_many_hands_gets_one_report(capsys):
    assert main(["review", str(HANDS / "stars.txt"), "--summary"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["hands"], report["graded"] + report["ungraded"]) == (3, 5)
    assert {(one["hand"], one["move"]) for one in report["costliest"]} == {(501, 19), (501, 23)}
    leaks = {leak["kind"]: leak["count"] for leak in report["leaks"]}
    assert leaks == {"Calling without the odds": 1, "Calling raises too loosely": 1}


def test_joined_hands_keep_each_decision_with_its_own_view():
    replay = Replay.joined([hand.seen_by(None) for hand in read_hand_file(HANDS / "stars.txt")])
    shares = []
    review = replay.review(shares.append)
    views = [replay.views[decision.turn.step] for decision in review.decisions]
    assert [view.number for view in views if view.legal] == [1, 1, 2, 3, 3]
    assert [won for _, won in review.graph] == pytest.approx([0, -96, -94.9, -95.15])
    assert len(set(shares)) == 3


@pytest.mark.parametrize(
    ("name", "piece", "count", "cause"),
    [
        ("hands.phhs", "[{}]\n", 700_000, "200000 sections"),
        ("hands.phhs", "[{}]\n", 1000, "is empty"),
        ("hands.txt", "Poker Hand #{}:\n", 60_000, "more than 50000 hands"),
    ],
)
def test_a_file_of_empty_hands_is_refused_as_a_whole(tmp_path, name, piece, count, cause):
    (tmp_path / name).write_text("".join(map(piece.format, range(count))))
    with pytest.raises(Refusal, match=cause):
        read_hand_file(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "start", "cause"),
    [("a.phh", "min_bet = ", "200 digits"), ("a.txt", "Poker Hand #1:\nSeat 1: a (", "line 2 is")],
)
def test_a_number_of_four_million_digits_is_refused_unread(tmp_path, name, start, cause):
    (tmp_path / name).write_text(start + "9" * 4_000_000)
    with pytest.raises(Refusal, match=cause):
        read_hand_file(tmp_path / name)
