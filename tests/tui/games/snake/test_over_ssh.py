import re
import tomllib

import pytest

from tests.host import Host
from tests.machine import ssh_command
from tests.relay import Relay
from tests.terminal import ENTER, Terminal, wait_for


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("host")) as running:
        yield running


def through(relay, host, name, *command):
    host.introduce(name, None)
    return Terminal(*ssh_command(relay.port, host.key(name), *command, user=name, flags=("-t",)))


def test_a_game_pauses_while_its_connection_is_silent(host):
    save = host.home("ana").path / "saves" / "run.toml"
    save.parent.mkdir(parents=True)
    save.write_text('game = "snake"\nticks = 1\n[options]\nwrap = true\nspeed = 10')
    with Relay(host.port) as relay, through(relay, host, "ana") as ana:
        ana.sees("Open field")
        ana.send(ENTER)
        ana.sees("Press Space to go on")
        ana.send(" ")
        ana.sees("Get ready")
        ana.until(lambda: "Get ready" not in ana.text)
        relay.go_silent()
        # A running game is saved every 30 ticks, so a save at any other tick is the pause's.
        ticks = wait_for(lambda: (tomllib.loads(save.read_text())["ticks"] - 1) % 30)
        relay.resume()
        ana.sees("Press Space to go on")
        assert tomllib.loads(save.read_text())["ticks"] == 1 + ticks


def test_two_people_race_at_a_shared_table_and_a_bot_steers_for_one_who_goes_silent(host):
    home = host.home("beto").path
    home.mkdir(parents=True)
    (home / "settings.toml").write_text("[games.snake_table]\nwrap = true\nrounds = 10")
    with Relay(host.port) as relay, through(relay, host, "beto", "lobby") as beto:
        beto.sees("Who is on")
        beto.send("s")
        beto.sees("New table")
        beto.send(ENTER)
        code = beto.until(lambda: re.search(r"join (\w{5})", beto.text))[1]
        caro = host.ssh("caro", "join", code)
        beto.sees("You are ██")
        caro.sees("██ beto: 0")
        beto.until(lambda: "Get ready" not in beto.text)
        relay.go_silent()
        caro.sees("a bot plays for beto")
        relay.resume()
        beto.sees("A bot steers for you")
        beto.send("w")
        caro.until(lambda: "a bot plays for beto" not in caro.text)
        caro.send("gy")
        beto.sees("Rematch")
