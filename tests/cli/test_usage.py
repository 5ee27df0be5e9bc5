import argparse

import pytest

from tapete.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setenv("LANG", "es_AR.UTF-8")

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("command", ["", "play", "poker", "poker compare", "admin ban"])
def test_help_is_in_the_players_language(run, command):
    status, text = run(f"{command} --help")
    assert status == 0
    assert text.startswith(f"uso: tapete {command}")
    assert "opciones:" in text
    assert "positional" not in text
    assert "show this" not in text


@pytest.mark.parametrize(
    ("line", "english", "named"),
    [
        ("dance", "invalid choice", "dance"),
        ("play", "required", "GAME"),
        ("play truco {x} 100%s", "unrecognized", "{x} 100%s"),
        ("arena truco --matches", "expected", "--matches"),
        ("arena truco --matches many", "invalid", "'many'"),
        ("saves --json=yes", "ignored", "'yes'"),
        ("saves --json --delete a", "not allowed", "--json"),
        ("serve --w 1", "ambiguous", "--welcome"),
    ],
)
def test_an_error_is_in_the_players_language(run, line, english, named):
    status, text = run(line)
    error = text.splitlines()[-1]
    assert status == 2
    assert named in error
    assert english not in error
    assert "argument " not in error


def test_other_parsers_are_left_alone(run):
    run("--help")
    assert argparse.ArgumentParser().format_usage().startswith("usage: ")
