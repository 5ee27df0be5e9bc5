"""Who a request is from, and whether it may be answered at all."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

from aiohttp import web

from tapete.core.refusal import Refusal
from tapete.server.web.site import Site, is_nearby

COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit starts it again
_SECRET = re.compile(r"[0-9a-f]{64}")


@dataclass(frozen=True)
class Visitor:
    address: str
    secure: bool  # all the way to the browser
    secret: str  # from its cookie, if it has one

    @classmethod
    def of(cls, request: web.BaseRequest, site: Site) -> Self:
        """Refuses one whom it isn't safe to serve."""
        try:
            address, secure = _source(request, site)
            name = urlsplit(f"//{request.host}").hostname or ""
        except ValueError:
            raise Refusal("the server couldn't do that") from None
        if not secure and not is_nearby(address):
            raise Refusal(
                "to be reached from outside its own network, this club needs HTTPS; "
                "its host can add a certificate or a proxy"
            )
        if not site.is_called(name):
            raise Refusal("this club doesn't go by that name; its host can set one with --web-url")
        reads_only = request.method in {"GET", "HEAD"} and "Upgrade" not in request.headers
        origins = {site.url, f"{'https' if secure else 'http'}://{request.host}"}
        if not reads_only and request.headers.get("Origin") not in origins:
            raise Refusal("only the club's own page may do that")
        secret = request.cookies.get(_cookie_name(secure), "")
        return cls(address, secure, secret if _SECRET.fullmatch(secret) else "")

    @property
    def device(self) -> str:
        """With the prefix, no secret has the hash of an SSH key, which is public."""
        return self.secret and sha256(f"browser {self.secret}".encode()).hexdigest()

    def set_cookie(self, response: web.StreamResponse) -> None:
        """A new secret is stored nowhere, and opens nothing until the visitor gives a nickname."""
        response.set_cookie(
            _cookie_name(self.secure),
            self.secret or secrets.token_hex(32),
            max_age=COOKIE_SECONDS,
            secure=self.secure,
            httponly=True,
            samesite="Lax",  # with Strict, a link from a chat would find a stranger
        )


def language_of(request: web.BaseRequest) -> str:
    """As the variable LANGUAGE lists them. Browsers put the most wanted first."""
    wanted = re.findall(r"(?:^|,)\s*([a-zA-Z]{2})\b", request.headers.get("Accept-Language", ""))
    return ":".join(wanted[:10])


def _source(request: web.BaseRequest, site: Site) -> tuple[str, bool]:
    address = ip_address(request.remote or "")
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    own_address = (request.get_extra_info("sockname") or [""])[0]
    on_this_machine = address.is_loopback or request.remote == own_address
    if not (site.has_proxy and on_this_machine and forwarded):
        return str(address), request.secure
    # The proxy adds the last one. Any before it are the visitor's own word.
    address = ip_address(forwarded.rpartition(",")[2].strip())
    scheme = request.headers.get("X-Forwarded-Proto", urlsplit(site.url).scheme)
    return str(getattr(address, "ipv4_mapped", None) or address), scheme == "https"


def _cookie_name(secure: bool) -> str:
    return "__Host-tapete" if secure else "tapete"  # no neighbouring site can set the first
