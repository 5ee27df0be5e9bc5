"""People who come by a link, in a real browser."""

import json
import re
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from itertools import cycle
from threading import Thread

import pytest

from tapete.core.game import Game
from tapete.saves.files import read_record
from tapete.saves.history.pages import newest_first
from tests.browser import CHROMIUM, DESKTOP, PHONE, Tab, chromium
from tests.core.solitaire.deals import OPENING, solitaire
from tests.host import Host
from tests.proof.kills import save_game
from tests.relay import Relay
from tests.server.test_tables import invite

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the browser's tests need chromium on PATH")
CLUB = '<i>"Los Amigos"'


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("host"), "--web", 0, "--name", CLUB) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a link on a new device."""
    tabs = []

    def open_link(url, device=PHONE, **options):
        tabs.append(Tab(browser.new_context(**device, **options), url))
        return tabs[-1]

    yield open_link
    for tab in tabs:
        tab.page.context.close()
        assert not tab.errors
        assert all(url.startswith("http://127.0.0.1:") for url in tab.requests)


def home(host, nickname):
    [account] = [account for account, name in host.room.nicknames().items() if name == nickname]
    return host.room.home_of(account)


def keyboard_is_up(tab):
    return tab.page.get_attribute("textarea", "inputmode") == "text"


def test_a_phone_plays_truco_with_an_ssh_client_through_a_chat_and_a_cut(host, visit):
    ana, code = invite(host, "ana", "t")
    ana.sees(f"{host.url}/join/{code}")
    with Relay(host.web_port) as relay:
        phone = visit(f"http://127.0.0.1:{relay.port}/join/{code}").enter("Beto")
        phone.sees("Card order")  # the table's key bar, and not the waiting room's
        phone.until(lambda: re.search("Your turn|ana to play", phone.text))
        assert not keyboard_is_up(phone)
        phone.tap("Chat")
        phone.until(lambda: keyboard_is_up(phone))
        phone.page.keyboard.type("<b>hola\n")
        ana.sees("<b>hola")

        relay.go_silent()
        phone.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000 }")
        phone.says("The connection was lost")
        relay.resume()
        phone.sees("ana")
        assert phone.page.url.endswith(f"/join/{code}")

        keys = cycle("fqfq1fq2fq3")  # a falta envido that is accepted ends the match

        def play():
            ana.send(next(keys))
            lines = phone.lines
            choices = [
                (found.start() + 2, y)
                for y, line in enumerate(lines)
                if (found := re.search(r"  Quiero|oro|copa|basto|espada", line))
            ]
            if re.search("Your (turn|answer)", "".join(lines)):
                phone.stroke(choices[-1])
            return "Rematch" in "".join(lines)

        phone.until(play, 60)
    ana.until(
        lambda: list(newest_first(home(host, "Beto"))) and list(newest_first(host.home("ana")))
    )
    results = [entry.won for name in ("ana", "Beto") for entry in newest_first(home(host, name))]
    assert sorted(results) == [False, True]


def test_a_phone_drags_a_card_turns_on_its_side_goes_back_and_swipes(host, visit):
    phone = visit(host.url).enter("Caro")
    phone.sees("Playing as Caro")
    assert phone.page.title() == CLUB
    assert "plain text" in phone.page.locator("body > *").first.inner_text()
    assert phone.page.evaluate("document.cookie") == ""
    phone.tap("Don't lose your account")
    phone.tap("Recovery code")
    phone.sees(f"{host.url}/")
    phone.page.goto(host.url)
    phone.sees("Playing as Caro")
    assert "lose your account" not in "".join(phone.lines)
    save = save_game(home(host, "Caro"), solitaire(OPENING)).save
    phone.page.goto(f"{host.url}/resume/{save.id}")
    phone.stroke(phone.find("3 esp"), phone.find("4 cop"))
    phone.until(lambda: list(read_record(save.file).moves) == ["w2"])

    phone.page.set_viewport_size({"width": 640, "height": 300})
    phone.until(lambda: len(phone.lines) < 24 and "Solitaire" in phone.lines[0])
    assert len(phone.lines) >= 20
    phone.page.go_back()
    phone.sees("Leaderboard")

    save = save_game(home(host, "Caro"), Game.new("snake", options={"wrap": True})).save
    phone.page.set_viewport_size(PHONE["viewport"])
    phone.page.goto(f"{host.url}/resume/{save.id}")
    phone.sees("swipe")
    for end in ((20, 4), (10, 10), (20, 16)):
        phone.stroke((20, 10), end)
        frames = set()
        phone.until(lambda: frames.add(phone.text) or len(frames) > 3)  # noqa: B023
    phone.tap("Menu")
    turns = ["up", "left", "down"]
    phone.until(lambda: [move.split()[1] for move in read_record(save.file).moves] == turns)


def test_a_desktops_language_zone_alerts_and_other_tabs(host, visit, tmp_path):
    desk = visit(host.url, DESKTOP, locale="es-AR", timezone_id="Asia/Tokyo").enter("Dani")
    desk.sees("Dani")
    assert desk.page.evaluate("document.activeElement === document.body")
    desk.page.keyboard.press("o")
    desk.page.set_viewport_size({"width": 1200, "height": 800})
    desk.sees("La del navegador")
    desk.page.evaluate("() => { OscillatorNode.prototype.start = () => { window.rang = true } }")
    desk.page.evaluate("() => { OscillatorNode.prototype.stop = () => {} }")
    host.admin("say", "<b>Hola")
    desk.until(lambda: "<b>Hola" in desk.page.title() and desk.page.evaluate("window.rang"))

    Tab(desk.page.context, host.url).sees("Dani")
    desk.says("otra ventana")
    desk.page.click("#again")
    desk.until(lambda: desk.page.title() == CLUB)

    # Another port of the same machine is sent the cookie, so only its origin gives it away.
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as site:
        Thread(target=site.handle_request).start()
        foreign = desk.page.context.new_page()
        foreign.goto(f"http://127.0.0.1:{site.server_port}")
        opens = """url => new Promise(done => Object.assign(new WebSocket(url),
            { onopen: () => done(true), onerror: () => done(false) }))"""
        assert not foreign.evaluate(opens, f"ws://127.0.0.1:{host.web_port}/socket")
        host.logs("only the club's own page")


def test_a_screen_reader_follows_the_first_link_and_plays_in_lines(host, visit):
    desk = visit(host.url, DESKTOP).enter("Fede")
    desk.sees("Playing as Fede")
    desk.page.get_by_role("link").first.press("Enter")
    desk.says(f"{CLUB}\n\nPlaying as Fede.")
    save = save_game(home(host, "Fede"), solitaire(OPENING)).save
    desk.page.goto(f"{host.url}/plain/resume/{save.id}")
    desk.says("three of swords")
    desk.page.keyboard.type("w2\n")
    desk.until(lambda: list(read_record(save.file).moves) == ["w2"])
    assert "> w2" in desk.page.get_by_role("log").inner_text()
    desk.page.keyboard.type("menu\n")
    desk.until(lambda: desk.page.url == f"{host.url}/plain/")


def test_a_private_club_by_invitation_then_a_key_that_joins_and_removes_the_browser(serve, visit):
    host = serve("--web", 0, "--private")
    link = json.loads(host.admin("invite", "--json").stdout)["link"]
    preview = visit(link)
    preview.says("Your nickname")
    assert not host.room.nicknames()

    phone = visit(link).enter("Ema")
    phone.sees("Playing as Ema")
    assert "#" not in phone.page.url
    preview.enter("Eve").says("wrong, used or too old")
    assert list(host.room.nicknames().values()) == ["Ema"]

    phone.tap("Settings")
    phone.tap("Devices")
    phone.tap("Add a device")
    code = phone.until(lambda: re.search(r"\b\w{4}-\w{4}\b", phone.text))[0]
    assert "plays as Ema" in host.run("laptop", "link", code, login="new").stdout

    preview.page.goto(json.loads(host.run("laptop", "link", "--json").stdout)["link"])
    preview.page.wait_for_selector("#code:focus")
    preview.page.keyboard.press("Enter")
    preview.sees("Playing as Ema")

    [removed] = re.findall(r"connect \S+ (\S+)", host.log)[-1:]
    assert host.run("laptop", "unlink", removed).returncode == 0
    preview.says("This device was removed")
    preview.page.click("#again")
    preview.says("This club is private")
    assert code not in host.log
    assert link.partition("=")[2] not in host.log
