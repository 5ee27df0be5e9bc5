"""The guards of the way in by browser, as any HTTP client meets them."""

import asyncio
import json
import socket
import ssl
import subprocess
from contextlib import asynccontextmanager, closing, suppress
from http.client import HTTPConnection, HTTPSConnection
from types import SimpleNamespace

import aiohttp
import pytest

from tapete.server.web.channel import MAX_UNSENT, WebChannel
from tapete.server.web.site import home_address, is_nearby, read_url
from tests.host import Host
from tests.machine import tapete
from tests.server.people import until
from tests.terminal import wait_for

URL = "https://games.example.org"
OUTSIDER = {"X-Forwarded-For": "203.0.113.9"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    flags = "--web", 0, "--web-url", URL, "--max-connections", 1, "--login-seconds", 3
    with Host(tmp_path_factory.mktemp("host"), *flags) as running:
        yield running


def fetch(host, path="/", body=None, context=None, **headers):
    address = "127.0.0.1", host.web_port
    connection = HTTPSConnection(*address, context=context) if context else HTTPConnection(*address)
    connection.request("POST" if body else "GET", path, body, headers)
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    return response


def newcomer(host, nickname, **headers):
    cookie = fetch(host, **headers).headers["Set-Cookie"].partition(";")[0]
    headers |= {"Cookie": cookie, "Origin": URL}
    reply = fetch(host, "/answers", json.dumps({"nickname": nickname}), **headers)
    return headers, json.loads(reply.text)


@asynccontextmanager
async def playing(host, headers):
    url = f"{host.url}/socket?columns=80&rows=24"
    async with aiohttp.ClientSession() as client, client.ws_connect(url, headers=headers) as tab:
        yield tab


async def last_message(tab):
    return [frame.json() async for frame in tab if frame.type is aiohttp.WSMsgType.TEXT][-1]


def test_a_preview_makes_no_account_and_the_page_is_shut_to_other_sites(host):
    before = host.room.nicknames()
    page = fetch(host, "/join/BCDFG", **{"Accept-Language": "fr-FR,fr;q=0.9,pt-BR;q=0.8"})
    assert all(words in page.text for words in ('lang="pt"', "Seu apelido"))
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert all(word in page.headers["Set-Cookie"] for word in ("HttpOnly", "SameSite=Lax"))
    assert host.room.nicknames() == before
    assert fetch(host, "/static/../routes.py").status == 404
    assert fetch(host, Host="elsewhere.example").status == 403
    for origin in ({}, {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}):
        assert fetch(host, "/answers", '{"nickname": "eve"}', **origin).status == 403
        assert fetch(host, "/socket", Upgrade="websocket", **origin).status == 403


def test_bad_answers_are_refused_in_words(host):
    assert newcomer(host, "Caro")[1] == {"question": "", "words": ""}
    assert "already called" in newcomer(host, "caro")[1]["words"]
    assert "only letters" in newcomer(host, "<b>")[1]["words"]
    assert "cookies" in fetch(host, "/answers", '{"nickname": "x"}', Origin=host.url).text
    for body in ("{", '{"nickname": 1}', b'{"code": "\xff"}', " " * 5000 + "{}"):
        assert fetch(host, "/answers", body, Origin=host.url).status == 400


def test_plain_http_is_only_for_neighbours(host):
    refused = fetch(host, **OUTSIDER, **{"X-Forwarded-Proto": "http"})
    assert (refused.status, refused.headers["Set-Cookie"]) == (403, None)
    assert "needs HTTPS" in refused.text
    forged = {"X-Forwarded-For": "192.168.1.5, 203.0.113.9", "X-Forwarded-Proto": "http"}
    assert fetch(host, **forged).status == 403
    cookie = fetch(host, **OUTSIDER, **{"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]
    assert cookie.startswith("__Host-")
    assert "Secure" in cookie
    assert all(map(is_nearby, ("127.0.0.1", "10.1.2.3", "192.168.0.9", "fd00::1", "::1")))
    assert not any(map(is_nearby, ("203.0.113.9", "100.64.0.1", "172.32.0.1", "2001:db8::1")))


async def test_the_limits_hold_and_no_secret_is_logged_or_stored(host):
    ana, beto = newcomer(host, "ana", **OUTSIDER)[0], newcomer(host, "beto")[0]
    secret = ana["Cookie"].partition("=")[2]
    with socket.create_connection(("127.0.0.1", host.web_port), timeout=30) as mute:
        assert fetch(host, Cookie=ana["Cookie"] + "x" * 9000).status == 400
        async with playing(host, ana) as first, playing(host, beto) as second:
            assert "is full" in (await last_message(second))["words"]
            assert mute.recv(1) == b""
            await first.send_bytes(b"x" * 40_000)
            assert "bytes a second" in (await last_message(first))["words"]
    assert "connect 203.0.113.9" in host.log
    assert secret not in host.log
    assert not any(
        secret in str(f) or secret in f.read_text() for f in host.room.path.rglob("*.toml")
    )


async def test_a_browser_that_stops_reading_stops_its_process_being_read():
    reading, calls, frames = asyncio.Event(), [], []

    class Socket:
        async def send_bytes(self, data):
            frames.append(data)
            await reading.wait()

        async def __aiter__(self):
            yield await asyncio.Future()

    session = SimpleNamespace(
        pause_output=lambda: calls.append("pause"),
        resume_output=lambda: calls.append("resume"),
        end=lambda reason: None,
    )
    channel = WebChannel(Socket(), lambda: False)
    carrying = asyncio.create_task(channel.carry(session, 30))
    channel.write(b"x")
    await until(lambda: frames)
    channel.write(b"y" * (MAX_UNSENT + 1))
    await asyncio.sleep(0)
    assert calls == ["pause"]
    reading.set()
    await until(lambda: len(frames) == 2)
    assert calls == ["pause", "resume"]
    carrying.cancel()
    with suppress(asyncio.CancelledError):
        await carrying


def test_a_browser_that_never_reads_is_dropped(serve):
    host = serve("--web", 0, "--web-url", URL, "--stall-seconds", 1, "--login-seconds", 100)
    headers = newcomer(host, "deaf")[0] | {"Upgrade": "websocket", "Connection": "upgrade"}
    headers |= {"Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "A" * 22 + "=="}
    connection = HTTPConnection("127.0.0.1", host.web_port)
    connection.request("GET", "/socket?columns=250&rows=80", headers=headers)
    repaint = b"\x82\x81\0\0\0\0\x0c"  # Ctrl+L, in a frame
    with closing(connection), pytest.raises(ConnectionError):
        wait_for(lambda: connection.sock.sendall(repaint))


def test_with_its_own_certificate_it_believes_no_forwarded_address(serve, tmp_path):
    certificate, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=club -addext"
    files = "-out", certificate, "-keyout", key
    subprocess.run([*command.split(), "subjectAltName=IP:127.0.0.1", *files], check=True)
    host = serve("--web", 0, "--tls-cert", certificate, "--tls-key", key)
    context = ssl.create_default_context(cafile=certificate)
    page = fetch(host, context=context, **OUTSIDER, **{"X-Forwarded-Proto": "http"})
    assert page.status == 200
    assert "Secure" in page.headers["Set-Cookie"]
    assert f"https://127.0.0.1:{host.web_port}" in host.log


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--web-url https://example.org", "go with --web"),
        ("--web 0 --web-url example.org/games", "not an address"),
        ("--web 0 --tls-cert none.pem --tls-key none.pem", "none.pem"),
        ("--web 99999", "can't listen"),
    ],
)
def test_a_wrong_flag_is_refused(flags, cause):
    assert cause in tapete("serve", "--port", "0", *flags.split()).stderr


def test_the_address_in_links():
    assert read_url(" HTTPS://Games.Example.org:443/ ") == URL
    own = ["127.0.0.1", ("::1", 0, 0), "172.17.0.1", "192.168.1.20"]
    assert home_address(own) == "192.168.1.20"
