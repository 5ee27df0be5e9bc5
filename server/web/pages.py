"""The page, in a visitor's language, and the files that it loads."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from aiohttp import web

from tapete.core.message import Message
from tapete.server.web.entrance import Question

FOLDER = Path(__file__).parent
TYPES = {".js": "text/javascript", ".css": "text/css", ".png": "image/png"}
HEADERS = {
    # xterm.js makes its own style elements.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}
# textual-serve's bundle exports nothing. This hands over xterm.js, and drops its page and style.
BUNDLE_STYLE = b"t()(u.A,f),"
BUNDLE_START = b"window.onload="
BUNDLE_EXPORTS = (
    b"window.xterm={Terminal:v.Terminal,CanvasAddon:m.CanvasAddon,Unicode11Addon:C.Unicode11Addon};"
)

LANGUAGE_CODE = Message("en")  # each catalogue gives its own
SENTENCES = {
    "about": Message("play Truco, poker, solitaire and Snake with us"),
    "needs_script": Message("this page needs JavaScript"),
    "left": Message("see you soon; your games are saved"),
    "nickname_hint": Message("the others will see you by this name"),
    "code_hint": Message("type your invitation, a code from your other device, or a recovery code"),
    "private": Message("this club is private"),
    "unreachable": Message("the club doesn't answer; try again in a while"),
}
LABELS = {
    "to_plain": Message("Play in plain text, for screen readers"),
    "to_table": Message("Play with pictures"),
    "connecting": Message("Connecting…"),
    "reconnecting": Message("The connection was lost. Connecting again…"),
    "again": Message("Connect again"),
    "nickname": Message("Your nickname"),
    "code": Message("Your code"),
    "play": Message("Play"),
    "confirm": Message("Move my games"),
    "have_account": Message("I already play here"),
    "cancel": Message("Cancel"),
    "log": Message("Log"),
    "line": Message("Your move or command"),
    "send": Message("Send"),
}


@dataclass(frozen=True)
class Asset:
    content_type: str
    packed: bytes

    def response(self, request: web.BaseRequest) -> web.Response:
        tag = f'W/"{sha256(self.packed).hexdigest()[:16]}"'
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self.packed, "gzip"
        else:
            body = gzip.decompress(self.packed)
        return web.Response(body=body, content_type=self.content_type, headers=headers)


class Pages:
    def __init__(self, club_name: str) -> None:
        self._name = club_name or "Tapete"
        self._page = Template((FOLDER / "page.html").read_text(encoding="utf-8"))
        borrowed = files("textual_serve") / "static"
        bundle = (borrowed / "js/textual.js").read_bytes()
        found = {file.name: file.read_bytes() for file in (FOLDER / "static").iterdir()}
        found["xterm.js"] = bundle.replace(BUNDLE_START, BUNDLE_EXPORTS).replace(BUNDLE_STYLE, b"")
        found["xterm.css"] = (borrowed / "css/xterm.css").read_bytes()
        self.assets = {
            name: Asset(kind, gzip.compress(data, mtime=0))
            for name, data in found.items()
            if (kind := TYPES.get(Path(name).suffix))
        }

    def page(
        self, way: str, question: Question, translate: Callable[[Message], str]
    ) -> web.Response:
        """`way` is "table" or "plain"."""
        words = {name: translate(message) for name, message in SENTENCES.items()}
        words |= {name: translate(message).removesuffix(".") for name, message in LABELS.items()}
        words["language"] = translate(LANGUAGE_CODE).strip(".").lower()
        words |= {"club": self._name, "way": way, "question": question}
        text = self._page.substitute({name: escape(value) for name, value in words.items()})
        return web.Response(text=text, content_type="text/html")

    def manifest(self) -> web.Response:
        """It lets the page be put on a home screen."""
        icon = {"src": "/static/icon.png", "sizes": "512x512", "purpose": "any maskable"}
        manifest = {
            "name": self._name,
            "start_url": "/",
            "display": "standalone",
            "background_color": "#005f00",
            "icons": [icon],
        }
        return web.json_response(manifest, content_type="application/manifest+json")
