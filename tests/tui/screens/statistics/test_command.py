import csv
import io
import json
import re

import pytest

from tapete.cli import main
from tapete.client.figures import clock, percent
from tapete.core.registry import GAMES
from tapete.saves.home import Home
from tests.results import result, write_history


def printed(capsys, *options):
    assert main(["stats", *options]) == 0
    return capsys.readouterr().out


def test_json_has_all_four_games_even_before_any_is_played(capsys):
    games = json.loads(printed(capsys, "--json"))
    assert list(games) == list(GAMES)
    assert {(game["played"], game["won"], game["lost"]) for game in games.values()} == {(0, 0, 0)}


def test_the_table_json_and_csv_agree(capsys):
    write_history(Home.find(), [result(beat=("ana",)), result(won=False), result(won=False)])
    truco = json.loads(printed(capsys, "--json"))["truco"]
    assert (truco["lost"], truco["win_rate"], truco["streak"]) == (2, 0.3333, -2)
    assert truco["people"] == {"played": {"ana": 1}, "won": {"ana": 1}}
    row = next(csv.DictReader(io.StringIO(printed(capsys, "--csv"))))
    assert row.pop("game") == "truco"
    assert row == {name: str(truco[name]) for name in row}
    heading, _rule, *rows = (
        re.split(r"\s{2,}", row.strip()) for row in printed(capsys).splitlines()
    )
    assert heading[0] == "Truco"
    assert [row[1] for row in rows[:6]] == ["3", "1", "2", "33%", "2 losses", "1"]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("+cmd", "'+cmd"),
        ("-2", "'-2"),
        ("\t=1", "?=1"),
        ("12e345", "'12e345"),
        ("007", "'007"),
        ('open, "speed" 7', 'open, "speed" 7'),
        ("1v1-15", "1v1-15"),
    ],
)
def test_text_stays_text_in_a_spreadsheet(capsys, text, cell):
    write_history(Home.find(), [result(variant=text)])
    [row] = csv.DictReader(io.StringIO(printed(capsys, "--csv", "--history")))
    assert (row["variant"], row["score"]) == (cell, "15")
    assert json.loads(printed(capsys, "--json", "--history"))["variant"] == text


def test_the_history_needs_a_format(capsys):
    assert main(["stats", "--history"]) == 1
    assert "--json or --csv" in capsys.readouterr().err


def test_rounding_never_makes_a_rate_all_or_nothing():
    rates = [percent(part, 1000) for part in (0, 1, 999, 1000)]
    assert (rates, percent(0, 0)) == (["0%", "1%", "99%", "100%"], "-")


def test_a_clock_shows_hours_only_when_there_are_some():
    assert (clock(59), clock(3599), clock(3661)) == ("0:59", "59:59", "1:01:01")
