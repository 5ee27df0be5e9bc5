"""`ssh HOST plain`, through OpenSSH."""

import re
from itertools import cycle

import pytest

from tapete.saves.history.pages import newest_first
from tests.host import Host, together
from tests.machine import saved_moves


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("host")) as running:
        yield running


def heard(client):
    return client.output.decode(errors="replace")


def hears(client, words):
    return client.until(lambda: re.search(words, heard(client)))


def results(host, name):
    return [entry.won for entry in newest_first(host.home(name))]


def answer_with_one(clients, done, others=lambda client: None):
    """Each list of choices gets one answer."""
    answered = {client: heard(client).count("\n1. ") - 1 for client in clients}

    def act(client):
        if heard(client).count("\n1. ") > answered[client] and not done(client):
            answered[client] = heard(client).count("\n1. ")
            client.send("1\r")
        others(client)

    together(clients, done, act)


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("truco --bot easy", b"1\n" * 90),
        ("poker --bot easy --option variant=holdem --option stack=500", b"1\n" * 150),
        ("solitaire --option variant=freecell", b"solve all\n1\n"),
    ],
)
def test_a_game_is_played_to_its_end_through_a_pipe(host, game, lines):
    name = game.split()[0] + "fan"
    done = host.run(name, "plain", "play", *game.split(), "--seed", "1", stdin=lines)
    assert (done.returncode, done.stderr) == (0, "")
    assert "1. Play again\n" in done.stdout
    assert not re.search("[\r\x1b]", done.stdout)
    assert results(host, name)


def test_a_game_stays_saved_when_input_ends_and_a_bad_command_is_explained(host):
    assert host.run("lia", "plain", "play", "truco", "--seed", "3", stdin=b"1").returncode == 0
    assert saved_moves(host.home("lia").path)[0] > 0
    assert "Trick 1: You, ten of batons" in host.run("lia", "plain", "resume").stdout
    for words, cause in (("dance", "invalid choice"), ("play snake", "needs the screens")):
        done = host.run("lia", "plain", words)
        assert (done.returncode, cause in done.stdout) == (1, True)


def test_truco_against_someone_on_the_screens_with_chat_that_spoils_no_line(host):
    host.hurry("ana")
    ana = host.ssh("ana", "lobby")
    beto = host.ssh("beto", "plain", "join", host.open_table(ana))
    hears(beto, "You have")
    beto.send("say [b]ho")
    hears(beto, r"say \[b\]ho")
    ana.sees("Chat")
    ana.send("c")
    ana.sees("Write a message")
    ana.send("7 de oros · #1\r")
    hears(beto, r"ana says: 7 de oros · #1\r\nsay \[b\]ho")
    beto.send("la\r")
    ana.sees("beto: [b]hola")
    keys = cycle("fqfq1fq2fq3")
    beto.send("\r")

    def ana_plays(client):
        ana.read(0.01)
        ana.send(next(keys))

    answer_with_one([beto], lambda client: re.search("You win!|You lose", heard(client)), ana_plays)
    hears(beto, "Rematch")
    beto.until(lambda: sorted(results(host, "ana") + results(host, "beto")) == [False, True])
    assert "\x1b" not in heard(beto)


def test_holdem_between_two_whose_lines_are_all_typed_ahead(host):
    host.hurry("hugo", '[games.poker_table]\nvariant = "holdem"\nplayers = 2\nstack = 500')
    hugo = host.ssh("hugo", "plain", "lobby")
    hugo.send("New table\rPoker\r1\r")
    ines = host.ssh("ines", "plain", "join", hears(hugo, r"join (\w{5})")[1])
    for client in (hugo, ines):
        hears(client, "You have")
        client.send("1\r" * 6)
    together([hugo, ines], lambda client: "Hand 2" in heard(client), seconds=20)
    assert "Type a number from" not in heard(hugo) + heard(ines)


def test_a_tournament_from_sign_up_to_its_champion(host):
    host.hurry("cata", '[games.poker_tournament]\nvariant = "duel"\nrounds = 1')
    cata, dani = (host.ssh(name, "plain", "lobby") for name in ("cata", "dani"))
    hears(dani, "Leaderboard")
    cata.send("Tournaments\rNew tournament\rPoker\r1\r")
    hears(cata, "Sign-up: 1 player")
    while "Sign-up: 1 player" not in heard(dani):  # the lobby's news comes a moment later
        asked = heard(dani).count("Leaderboard")
        dani.send("Tournaments\rback\r")
        dani.until(lambda asked=asked: heard(dani).count("Leaderboard") > asked)
    dani.send("Tournaments\r1\rSign up\r")
    hears(dani, "Sign-up: 2 players")
    cata.send("1\rBegin\r")
    for client in (cata, dani):
        hears(client, "Type join to go there")
        client.send("join\r")
    for client in (cata, dani):
        hears(client, "You have")
    answer_with_one([cata, dani], lambda client: re.search("You win!|You lose", heard(client)))
    hears(dani, "(?s)You (win|lose).*Champion: (cata|dani)!")


def test_a_challenge_is_accepted_and_a_line_typed_ahead_waits_for_its_turn(host):
    eva, fede = (host.ssh(name, "plain", "lobby") for name in ("eva", "fede"))
    hears(fede, "Leaderboard")
    hears(eva, "Leaderboard")
    eva.send("who\r")
    hears(eva, "Fede: free")
    eva.send("Challenge someone\rfede, free to play\rTruco\r1\r")
    hears(fede, "Eva challenges you to Truco")
    fede.send("join\r1\r")
    hears(fede, "1. Accept")
    for client in (eva, fede):
        hears(client, "You have")
    mano, other = (eva, fede) if "You are mano" in heard(eva) else (fede, eva)
    other.send("claim\r")  # it must not lie in wait
    hears(other, "Nobody has kept you waiting")
    other.send("1\r")
    hears(other, "when it is your turn")
    mano.send("1\r")
    hears(other, "You play the")

    eva.send("mute eva\rlobby\r")
    hears(eva, "someone else who is on")
    hears(fede, "Eva is away")
    eva.send(f"join {hears(eva, r'Table (.....)')[1]}\r")
    hears(fede, "Eva is back")
    eva.send("give up\r2\r")
    hears(fede, "eva gave up")


def test_it_can_be_the_usual_way_in_and_a_dumb_terminal_is_told_of_it(host):
    hears(host.ssh("gus", env={"TERM": "dumb"}), "write plain after the host")
    host.hurry("gus", "plain = true")
    hears(host.ssh("gus"), "1. Truco")


def test_a_newcomer_names_themself_swaps_seats_and_leaves_word_for_a_member_who_is_away(host):
    assert host.run("ivo", "plain", login="new").stdout.count("Playing as player") == 1
    host.hurry("juli", "[games.truco_table]\nplayers = 4")
    juli = host.ssh("juli", "plain", "lobby", login="new", new=True)
    hears(juli, "call you")
    juli.send("Julia\rMembers\rplayer, not connected\r")
    hears(juli, "No finished games")
    juli.send("Challenge someone\rplayer, not connected\rTruco\r1\r")
    code = hears(juli, r"Table (\w{5}), .* 1 day a move")[1]
    juli.send("say te espero\r")
    hears(juli, "Your line waits for player")
    ivo = host.ssh("ivo", "plain", "join", code)
    hears(ivo, "Julia challenges you")
    ivo.send("Accept\r")
    hears(ivo, "Julia says: te espero")
    hears(juli, "2. Swap seats")
    juli.send("2\r2\r2\r")
    hears(juli, "Seat 3: player, partner")
    ivo.send("withdraw\r")
    hears(juli, "Player has left")
