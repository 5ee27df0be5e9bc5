"""People playing each other, each through OpenSSH."""

import re
import signal
import time
from itertools import cycle

from tapete.saves.club.table_results import FEWEST_MOVES
from tapete.saves.club.tables import StoredTable
from tapete.saves.files import read_record
from tapete.saves.history.pages import newest_first
from tests.host import together
from tests.terminal import ENTER, ESC, RIGHT, UP

FALTA = "fqfq1fq2fq3"  # a falta envido that is accepted ends the match in one hand
SHORT_HOLDEM = """
[games.poker_table]
variant = "holdem"
players = 3
stack = 500
hands_per_level = 4
bot = "easy"
"""


def invite(host, name, key, *choices, settings=""):
    host.hurry(name, settings)
    client = host.ssh(name, "lobby")
    client.sees("Who is on")
    client.send(key)
    client.sees("New table")
    client.send("".join(choices) + ENTER)
    invitation = client.until(
        lambda: re.search(r"ssh -t -p (\d+) localhost join (\w{5})", client.text)
    )
    assert int(invitation[1]) == host.port
    return client, invitation[2]


def join(host, name, code):
    host.hurry(name)
    client = host.ssh(name, "join", code)
    client.until(lambda: code in client.text or "Esc Lobby" in client.text)
    return client


def play_until(clients, keys, done):
    presses = {client: cycle(keys) for client in clients}
    together(clients, done, lambda client: client.send(next(presses[client])))


def play_to_the_end(clients, keys):
    play_until(clients, keys, lambda client: "Rematch" in client.text)


def stored_moves(host):
    return [StoredTable.read(file).record.moves for file in host.room.files("tables")]


def results(host, names):
    return [[entry.won for entry in newest_first(host.home(name))] for name in names]


def test_two_people_play_truco_chat_replay_it_and_ask_for_a_rematch(serve):
    host = serve()
    ana, code = invite(host, "ana", "t")
    beto = join(host, "beto", code)
    ana.send("c")
    ana.sees("Write a message")
    ana.send("[b]che[/x]" + ENTER)
    beto.sees("ana: [b]che[/x]")
    play_until([ana, beto], "123", lambda client: len(stored_moves(host)[0]) >= FEWEST_MOVES)
    play_to_the_end([ana, beto], FALTA)
    assert sorted(results(host, ["ana", "beto"])) == [[False], [True]]
    beto.send("a")
    ana.sees("beto wants a rematch")
    ana.send("a")
    together([ana, beto], lambda client: "ematch" not in client.text)

    again = host.ssh("ana")
    again.sees("Your seat is waiting")
    again.send(ESC)
    again.until(lambda: "Your seat is waiting" not in again.text)
    again.send("b")
    again.sees("1516")
    again.send(ESC)
    again.click("Statistics")
    again.click("History")
    again.sees("Replay")
    again.send(ENTER)
    again.sees("Truco replay")


def test_four_people_play_truco(host):
    names = ["caro", "dani", "eva", "fede"]
    first, code = invite(host, "caro", "t", RIGHT)
    clients = [first, *(join(host, name, code) for name in names[1:])]
    first.sees("fede")
    first.send(ENTER)
    play_to_the_end(clients, FALTA)
    first.until(lambda: sorted(results(host, names)) == [[False], [False], [True], [True]])
    assert results(host, names[::2]) in ([[True], [True]], [[False], [False]])


def test_people_and_bots_play_poker_while_someone_watches(host):
    gabi, code = invite(host, "gabi", "p", settings=SHORT_HOLDEM)
    hugo = join(host, "hugo", code)
    gabi.sees("hugo")
    gabi.send(ENTER)
    gabi.until(lambda: "Invite" not in gabi.text)
    spectator = join(host, "ines", code)
    spectator.sees("you are watching")
    play_to_the_end([gabi, hugo], ["44", "xx"])
    gabi.until(lambda: list(map(len, results(host, ["gabi", "hugo", "ines"]))) == [1, 1, 0])


def test_a_drop_and_a_killed_server_both_resume_at_the_same_move(serve):
    host = serve()
    ana, code = invite(host, "ana", "t", UP, RIGHT * 4)
    beto = join(host, "beto", code)
    ana.sees("Your turn")
    ana.send("t")
    beto.sees("No quiero")
    beto.process.kill()
    ana.sees("beto is away")
    beto = join(host, "beto", code)
    beto.sees("No quiero")
    assert stored_moves(host) == [("0 truco",)]

    host.process.kill()
    host.process.wait()
    host.start()
    beto = host.ssh("beto")
    beto.sees("Your seat is waiting")
    beto.send(ENTER)
    beto.sees("No quiero")
    beto.send("q")
    beto.until(lambda: stored_moves(host) == [("0 truco", "1 quiero")])


def test_a_slow_game_goes_on_across_two_restarts(serve):
    host = serve()

    def restart():
        host.process.terminate()
        assert host.process.wait(20) == 0
        host.start()

    def take_turn(name, sees, key):
        client = host.ssh(name)
        client.sees("Your turn · Truco")
        client.send("r")
        client.sees(sees)
        client.send(key)
        return client

    _ana, code = invite(host, "ana", "t", UP, RIGHT * 5)
    restart()
    join(host, "beto", code).sees("24 h left")
    take_turn("ana", "Envido", "t").until(lambda: stored_moves(host) == [("0 truco",)])
    restart()
    take_turn("beto", "No quiero", "q").until(
        lambda: stored_moves(host) == [("0 truco", "1 quiero")]
    )


def test_snake_pauses_when_its_client_stops_acknowledging(host):
    save = host.home("mudo").path / "saves" / "run.toml"
    save.parent.mkdir(parents=True)
    save.write_text('game = "snake"\nseed = "1"\noptions = { wrap = true, speed = 8 }')
    client = host.ssh("mudo")
    client.sees("Continue")
    client.send(ENTER)
    client.sees("Esc Menu")
    client.send(" ")
    client.until(lambda: read_record(save).ticks)
    client.process.send_signal(signal.SIGSTOP)
    time.sleep(4)  # the silence itself
    client.process.send_signal(signal.SIGCONT)
    client.sees("Press Space to go on")
