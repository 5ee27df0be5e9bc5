"""The commands that need no terminal, through OpenSSH."""

import json

from tapete.saves.files import MAX_BYTES
from tapete.saves.history.pages import page_file
from tapete.server.players.context import COMMANDS
from tests.machine import tapete
from tests.saves.finished_games import finish_alone, leave_unfinished


def test_stats_prints_what_tapete_stats_prints(host):
    finish_alone(host.home("ana"), "1")
    for flags in ([], ["--csv"]):
        local = tapete("stats", *flags, TAPETE_HOME=str(host.home("ana").path))
        assert host.run("ana", "stats", *flags).stdout == local.stdout


def test_a_damaged_file_is_named_without_the_hosts_path(host):
    page = page_file(host.home("beto"), 1)
    page.parent.mkdir(parents=True)
    page.write_text("[")
    errors = host.run("beto", "stats").stderr
    assert "history/000001.toml" in errors
    assert str(host.folder) not in errors


def test_help_names_every_command_and_who_lists_those_who_are_on(host):
    words = host.run(None, "help").stdout.split()
    assert set(COMMANDS) - {"help"} <= set(words)
    host.ssh("caro").sees("Playing as caro")
    listed = json.loads(host.run("dani", "who", "--json").stdout)
    assert listed == [{"name": "caro", "doing": "nothing", "game": None}]


def test_an_export_moves_finished_games_which_never_reach_a_leaderboard(host):
    finish_alone(host.home("eva"), "finished-seed")
    leave_unfinished(host.home("eva"), "secret-seed")
    export = host.run("eva", "export").stdout
    assert ("finished-seed" in export, "secret-seed" in export) == (True, False)
    assert "added: 1" in host.run("fede", "import", stdin=export.encode()).stdout
    assert json.loads(host.run("fede", "stats", "--json").stdout)["solitaire"]["played"] == 1
    for name in ("eva", "fede"):
        host.room.register(host.account(name), name)
        host.run(name, "link")
        board = json.loads(host.run(name, "leaderboard", "solitaire", "--json").stdout)
    assert [leader["name"] for leader in board["solitaire"]] == ["eva"]


def test_an_export_larger_than_any_other_file_is_imported(host):
    game = '[[games]]\nrecord = {{game = "solitaire", seed = "{}", moves = ["resign"]}}\n'
    export = "".join(game.format(seed) + "#" * (MAX_BYTES // 2) + "\n" for seed in range(3))
    assert "added: 3" in host.run("ines", "import", stdin=export.encode()).stdout


def test_an_import_past_the_limit_is_refused(host):
    answer = host.run("gabi", "import", stdin=b"#" * (MAX_BYTES + 5))
    assert (answer.returncode, "larger than 8 MB" in answer.stderr) == (1, True)


def test_no_word_reaches_a_shell_names_a_file_or_asks_for_an_admin_action(host, tmp_path):
    host.room.register(host.account("hugo"), "hugo")
    made = tmp_path / "made"
    for command in (f"stats; touch {made}", f"export {made}", f"import {made}", "admin ban hugo"):
        assert host.run("gabi", command).returncode != 0
    assert not made.exists()
    assert host.run("hugo", "who").returncode == 0
