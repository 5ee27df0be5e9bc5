"""Where browsers reach the club: its listening socket, its certificate and its address in links."""

import socket
import ssl
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr

from tapete.core.refusal import Refusal, shorten

# Listed, since `is_private` also takes in ranges that are merely reserved. A home's comes first.
NEARBY = [
    ip_network(network)
    for network in (
        *("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16", "127.0.0.0/8"),
        *("fc00::/7", "fe80::/10", "::1"),
    )
]
USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, kw_only=True)
class Site:
    socket: socket.socket
    tls: ssl.SSLContext | None
    url: str  # as a browser writes an origin
    has_proxy: bool  # the host named the URL, so something on this machine may be forwarding

    def is_called(self, name: str) -> bool:
        """Any other name may be another site's, pointed here to pass for this one."""
        with suppress(ValueError):
            return bool(ip_address(name))
        machine = socket.gethostname().lower()
        return name in {"localhost", machine, f"{machine}.local", urlsplit(self.url).hostname}


def open_site(
    host: str, port: int, public_host: str | None, url: str | None, tls: ssl.SSLContext | None
) -> Site:
    named_url = read_url(url) if url else None
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        raise Refusal(
            "can't listen on {host} port {port}: {cause}", host=host, port=port, cause=cause
        ) from None
    address, port = listening.getsockname()[:2]
    if address == "::":
        address = socket.gethostname()
    elif address == "0.0.0.0":
        address = home_address([ip.ip for each in ifaddr.get_adapters() for ip in each.ips])
    own_url = _origin("https" if tls else "http", (public_host or address).lower(), port)
    return Site(socket=listening, tls=tls, url=named_url or own_url, has_proxy=bool(url))


def read_url(typed: str) -> str:
    with suppress(ValueError):
        url = urlsplit(typed.strip())
        if url.scheme in USUAL_PORTS and url.hostname and url.path in {"", "/"}:
            return _origin(url.scheme, url.hostname.encode("idna").decode(), url.port)
    raise Refusal(
        "“{text}” is not an address like https://games.example.org, with nothing after the name",
        text=shorten(typed),
    )


def load_certificate(certificate: Path, key: Path) -> ssl.SSLContext:
    for file in (certificate, key):
        try:
            file.read_bytes()
        except OSError as error:  # the ssl module would not say which
            raise Refusal("{file}: {cause}", file=file, cause=error.strerror) from None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise Refusal(
            "{file} and {key} are not a PEM certificate and its key, with no password",
            file=certificate,
            key=key,
        ) from None
    return context


def is_nearby(address: str) -> bool:
    return any(ip_address(address) in network for network in NEARBY)


def home_address(own: list[str | tuple[str, int, int]]) -> str:
    """Of this machine's IPv4 addresses, the one that a phone on its Wi-Fi is likeliest to reach."""
    addresses = [ip_address(address) for address in own if isinstance(address, str)]
    found = (str(each) for network in NEARBY[:3] for each in addresses if each in network)
    return next(found, socket.gethostname())


def _origin(scheme: str, name: str, port: int | None) -> str:
    name = f"[{name}]" if ":" in name else name
    return f"{scheme}://{name}" + ("" if port in {None, USUAL_PORTS[scheme]} else f":{port}")
