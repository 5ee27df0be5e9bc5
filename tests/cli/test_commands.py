import json

import pytest

from tapete.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("flag", "words"), [("--help", "resume"), ("--version", "tapete 0.")])
def test_help_and_version(capsys, flag, words):
    with pytest.raises(SystemExit) as ended:
        main([flag])
    assert ended.value.code == 0
    assert words in capsys.readouterr().out


def test_replay_answers_each_file_and_a_refused_one_stops_no_other(run, tmp_path):
    bad, good = tmp_path / "bad.toml", tmp_path / "good.toml"
    bad.write_text('game = "truco"\nmoves = ["0 envido", "0 quiero"]')
    good.write_text(
        'game = "truco"\ndeals = ["1e 7e 4c 3c 2c 5o"]\nmoves = ["0 envido", "1 quiero"]'
    )
    status, out, _ = run("replay", bad, tmp_path / "missing", good, "--json")
    refused, missing, position = map(json.loads, out.splitlines())
    assert status == 1
    assert refused["error"].startswith("move 2, “0 quiero”: ")
    assert missing["error"] == "there is no such file"
    assert position == {
        "file": str(good),
        "game": "truco",
        "over": False,
        "winner": None,
        "to_move": [0],
        "legal": ["0 1e", "0 7e", "0 4c", "0 truco", "0 mazo"],
        "scores": [2, 0],
        "hand": 1,
        "declared": [[0, 28], [1, None]],
    }


def test_saves_lists_names_the_damaged_and_deletes(run, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "mine.toml").write_text('game = "solitaire"\nmoves = ["sw"]')
    (home / "saves" / "torn.toml").write_text("game = ")
    status, out, err = run("saves", "--json")
    file = str(home / "saves" / "mine.toml")
    assert (status, json.loads(out)) == (
        0,
        [{"id": "mine", "game": "solitaire", "file": file, "moves": 1}],
    )
    assert "torn.toml: it is not valid TOML" in err
    assert "Solitaire" in run("saves")[1]
    assert run("saves", "--delete", "mi")[0] == 0
    assert json.loads(run("stats", "--json")[1])["solitaire"]["lost"] == 1


def test_the_arena_counts_every_match_and_repeats_itself(run):
    command = ("arena", "truco", "normal", "easy", "--matches", 21, "--json")
    answer = json.loads(run(*command)[1])
    assert answer["matches"] == sum(answer["wins"]) == 21
    assert answer["wins"][0] > answer["wins"][1]
    assert json.loads(run(*command)[1]) == answer


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play chess", "there is no game “chess”"),
        ("play truco --option target=20", "it must be one of 15, 18, 24, 30"),
        ("play truco --option target", "KEY=VALUE"),
        ("play truco --option colour=red", "there is no “colour”"),
        ("play truco --bot wizard", "no “wizard” bot"),
        ("play truco --seed \udcff", "seed"),
        ("play truco", "needs a terminal"),
        ("resume", "no unfinished games"),
        ("arena solitaire easy easy", "without bots"),
        ("arena snake easy easy", "a match needs two"),
        ("arena truco easy easy --matches 0", "1 or more"),
    ],
)
def test_a_bad_command_gets_one_line_with_the_cause(run, command, cause):
    status, _, err = run(*command.split())
    assert status == 1
    assert cause in err
    assert err.count("\n") == 1
