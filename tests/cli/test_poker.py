import json
import tomllib

import pytest
import tomli_w

from tapete.cli import main
from tapete.client.games.poker.hand_names import why
from tapete.core.poker.showdown import judge
from tests.core.poker.tables import holdem, ranked
from tests.core.poker.test_phh import UNSEEN, hand
from tests.pilot import window

FLUSH, KINGS = "As 9s 7s 4s 2s", "Kh Kd 8c 5d 3c"


@pytest.fixture
def tapete(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.mark.parametrize(
    "hands",
    [
        [KINGS, FLUSH],
        [f"{KINGS} {FLUSH}"],
        [KINGS, "|", FLUSH],
        f"{KINGS} {FLUSH}".split(),
        ["13,Hearts,13,Diamond,8,Clubs,5,Diamond,3,Clubs", "1♠9♠7♠4♠2♠"],
    ],
)
def test_compare_takes_hands_however_the_shell_splits_them(tapete, hands):
    status, printed = tapete("poker", "compare", *hands, "--json")
    answer = json.loads(printed)
    assert (status, answer["categories"], answer["winners"]) == (0, ["pair", "flush"], [1])


def test_compare_says_who_wins_and_why(tapete):
    _, printed = tapete("poker", "compare", KINGS, FLUSH)
    assert printed.endswith("Hand 2 wins.\nA flush (ace high) beats a pair of kings.\n")


@pytest.mark.parametrize("hands", [["Ah 8h", "As Qc"], ["Ah8h|AsQc"], ["Ah", "8h", "As", "Qc"]])
def test_hands_may_share_a_board(tapete, hands):
    status, printed = tapete("poker", "compare", "--board", "Jd 7h Jc Kd Ks", *hands)
    assert status == 0
    assert printed.endswith("with two pair (kings and jacks) and the same kicker (ace).\n")


@pytest.mark.parametrize(
    ("board", "hand", "reason"),
    [
        ("Jd 7h", "Ah 8h", "the board needs three to five cards, not 2"),
        ("Jd 7h 2c", "Ah 8h 3c", "hand 1 needs two cards, not 3"),
        ("Jd 7h 2c", "Ah Jd", "appears twice"),
    ],
)
def test_a_faulty_board_or_hand_is_named(tapete, board, hand, reason):
    status, printed = tapete("poker", "compare", "--board", board, hand, "As Qc", "--json")
    assert status == 1
    assert reason in json.loads(printed)["error"]


def test_a_file_of_several_hands_gets_a_line_for_each(tapete, tmp_path):
    good = hand(*UNSEEN, "p3 f", "p1 f")
    file = tmp_path / "night.PHHS"
    file.write_text(tomli_w.dumps({"1": good, "2": hand(variant="PO"), "7": good}), "utf-8-sig")
    status, printed = tapete("replay", file, "--json")
    first, second, third = map(json.loads, printed.splitlines())
    assert (status, first["stacks"], third["hand"]) == (1, [199, 201, 200], 7)
    assert (second["hand"], "“PO”" in second["error"]) == (2, True)
    assert "night.PHHS [2]: the variant" in tapete("replay", file)[1]


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("hh.txt", "Hand #1: Hold'em\nSeat 1: ana ($2 in chips)\n", "convert it to PHH first"),
        ("hh.phh", "Hand #1: Hold'em\nSeat 1: ana ($2 in chips)\n", "convert it to PHH first"),
        ("hh.xml", '<session sessioncode="1">\n', "convert it to PHH first"),
        ("hh.phh", "variant = 'NT'\nantes: 0\n", "line 2 is not written as PHH requires"),
        ("hh.phh", "variant =\xa0'NT'\n", "U+00A0 NO-BREAK SPACE"),
        ("hh.phh", "actions = ['p1 f',", "not a whole hand history"),
        ("hh.phh", "", "it is empty"),
    ],
)
def test_other_formats_are_refused_in_plain_words(tapete, tmp_path, name, text, reason):
    (tmp_path / name).write_text(text)
    assert reason in tapete("replay", tmp_path / name)[1]


def test_a_short_hand_does_not_borrow_from_the_next(tapete):
    status, printed = tapete("poker", "compare", "Kh Kd 8c 5d", f"3c {FLUSH}")
    assert (status, printed) == (1, "tapete: hand 1 needs five to seven cards, not 4\n")


def test_a_bad_line_is_named_and_the_others_go_on(tapete, tmp_path):
    file = tmp_path / "hands.txt"
    file.write_text(f"{KINGS} {FLUSH}\r\n\r\n8h 8c 8c 2c Td\r\n{FLUSH} | {KINGS}", "utf-16")
    status, printed = tapete("poker", "compare", "--file", file, "--json")
    first, second, third = map(json.loads, printed.splitlines())
    assert (status, first["winners"], third["winners"]) == (1, [1], [0])
    assert second["error"].startswith("line 3: 8")


def test_a_spreadsheets_quotes_and_empty_cells_change_nothing(tapete, tmp_path):
    clean, saved = tmp_path / "clean.txt", tmp_path / "saved.csv"
    clean.write_text(f"{KINGS} | {FLUSH}")
    saved.write_text(f'"{KINGS}"|"{FLUSH}"|\n,,,\n||\n"{KINGS}","{FLUSH}",')
    _status, printed = tapete("poker", "compare", "--file", clean, "--json")
    assert tapete("poker", "compare", "--file", saved, "--json") == (0, printed * 2)


def test_a_missing_file_is_named(tapete, tmp_path):
    status, printed = tapete("poker", "compare", "--file", tmp_path / "none.txt")
    assert status == 1
    assert "none.txt: there is no such file" in printed


@pytest.mark.parametrize(
    ("winner", "loser", "words"),
    [
        ("Ks Kc 2d 4d 9h", "Qs Qc Ad 4h 9s", "A pair of kings beats a pair of queens."),
        ("Ks Kc Ad 4d 9h", "Kh Kd Qd 4h 9s", "pair of kings: the ace kicker beats the queen."),
        ("Ks Kc 9d 9h 2h", "Kh Kd 4d 4h As", "so the other decides: nines beat fours."),
        ("Ks Kc Kd 9h 9d", "Ks Kc Kd 4h 4d", "so the pair decides: nines beat fours."),
        ("As Ks 9s 5s 3s", "Ah Kh 9h 5h 2h", "further down, the three beats the two."),
        ("As Kd 9s 5s 3s", "Ah Qd 9h 5h 2h", "ace high: the king kicker beats the queen."),
        ("2s 3d 4s 5s 6s", "Ah 2d 3h 4h 5h", "(six high) beats a straight (five high)."),
        ("As Kd 9s 5s 3s", "Ah Kc 9h 5h 3h", "the same kickers (king, nine, five, three)."),
        ("As Kd Qs Js Ts", "Ah Kc Qh Jh Th", "(ace high). Suits never break a tie."),
    ],
)
def test_a_sentence_says_why_a_hand_won(winner, loser, words):
    assert why(judge({0: ranked(loser), 1: ranked(winner)})).endswith(words)


def test_a_hand_exported_from_a_record_replays(tapete, tmp_path):
    record, file = tmp_path / "game.toml", tmp_path / "hand.phh"
    record.write_text(tomli_w.dumps(holdem([500, 500], "1 fold").record().to_table()))
    file.write_text(tapete("poker", "export", record)[1])
    assert json.loads(tapete("replay", file, "--json")[1])["stacks"] == [510, 490]


async def test_export_finds_the_latest_game_saved_or_finished(tapete):
    assert tapete("poker", "export") == (1, "tapete: you have played no hold'em yet\n")
    for stack, moves in (500, ""), (700, "gy"):
        async with window(holdem([stack] * 2, "1 fold")) as seen:
            await seen.sees("Your turn")
            await seen.press(*moves)
        hand = tomllib.loads(tapete("poker", "export", "--hand", 1)[1])
        assert (hand["starting_stacks"], hand["players"]) == ([stack] * 2, ["Player 1", "Zorro"])
        assert hand["actions"][1] == "d dh p2 ????"


def test_equity_is_printed_for_each_hand_or_range(tapete):
    spot = "poker", "equity", "Ah Kh", "QsQd", "--board", "Qh 7h 2c 3d"
    assert tapete(*spot) == (0, "Ah Kh   15.9%\nQsQd    84.1%\n")
    assert json.loads(tapete(*spot, "--json")[1])["equities"] == pytest.approx(
        [7 / 44, 37 / 44], 1e-5
    )
    assert "Estimated from 250,000" in tapete("poker", "equity", "AsKs", "QQ+,AKs")[1]


def test_equity_names_what_it_cannot_read(tapete):
    status, printed = tapete("poker", "equity", "QQ+,AKx", "22", "--json")
    assert (status, json.loads(printed)["error"][:5]) == (1, "“AKx”")
