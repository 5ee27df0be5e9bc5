"""Answering each request: the page, a newcomer's answers, or the socket of a session."""

import asyncio
import re
from functools import partial

import msgspec
from aiohttp import web

from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.server.log import log, logger
from tapete.server.players.context import browser_environment
from tapete.server.sessions.channel import Opening
from tapete.server.sessions.opening import open_session
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.services import Services
from tapete.server.web.channel import PARTING_SECONDS, Cells, PageQuestion, WebChannel, send
from tapete.server.web.entrance import Answers, next_question, take_answers
from tapete.server.web.pages import HEADERS, Pages
from tapete.server.web.site import Site
from tapete.server.web.visitor import Visitor, language_of

MAX_FRAME = 2**18  # bytes
MAX_ANSWERS = 2**12
# A page's path is the words that would follow the host in an ssh command.
_PAGE = re.compile(r"(?P<plain>/plain)?(/lobby|/(join|resume)/[\w-]{1,64})?/?")


class SocketQuery(msgspec.Struct):
    command: str = ""
    columns: Cells | None = None  # plain play has no window
    rows: Cells = 24
    zone: str = ""
    touch: bool = False


class Routes:
    def __init__(self, services: Services, site: Site, ssh_address: tuple[str, int]) -> None:
        self.channels: dict[web.RequestHandler, WebChannel] = {}
        self._services = services
        self._site = site
        self._ssh_address = ssh_address
        self._pages = Pages(services.club.name)

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            response = await self._route(request, Visitor.of(request, self._site))
        except Refusal as refusal:
            log("refused", request.remote, "a browser:", refusal)
            response = web.Response(status=403, text=self._translate(request, refusal.message))
        except (msgspec.DecodeError, UnicodeError, ConnectionError, web.HTTPException):
            response = web.Response(status=400)
        except Exception:
            logger.exception("error in a browser's request")
            response = web.Response(status=500)
        if not response.prepared:
            response.headers.update(HEADERS)
            response.headers.setdefault("Cache-Control", "no-store")
            response.force_close()  # so that an idle browser holds none of the server's files
        return response

    async def _route(self, request: web.BaseRequest, visitor: Visitor) -> web.StreamResponse:
        match request.method, request.path.split("/")[1:]:
            case "GET", ["socket"]:
                return await self._socket(request, self._peer(visitor))
            case "POST", ["answers"]:
                return await self._answers(request, self._peer(visitor))
            case "GET" | "HEAD", ["static", name] if name in self._pages.assets:
                return self._pages.assets[name].response(request)
            case "GET" | "HEAD", ["manifest.json"]:
                return self._pages.manifest()
            case "GET" | "HEAD", _ if path := _PAGE.fullmatch(request.path):
                question = await next_question(self._services, self._peer(visitor))
                way = "plain" if path["plain"] else "table"
                page = self._pages.page(way, question, partial(self._translate, request))
                visitor.set_cookie(page)
                return page
        words = self._translate(request, Message("there is no such page here; check the link"))
        return web.Response(status=404, text=words)

    def _peer(self, visitor: Visitor) -> Peer:
        club = self._services.club
        return Peer(
            address=visitor.address,
            ssh_command=f"ssh -t {club.ssh_address(*self._ssh_address)}",
            newcomer_address=club.ssh_address(*self._ssh_address, newcomer=True),
            device=visitor.device,
        )

    def _translate(self, request: web.BaseRequest, words: Message) -> str:
        return self._services.frontend.translate(words, {"LANGUAGE": language_of(request)})

    async def _answers(self, request: web.BaseRequest, peer: Peer) -> web.Response:
        body = await request.clone(client_max_size=MAX_ANSWERS).read()
        answers = msgspec.json.decode(body, type=Answers)
        try:
            words = await take_answers(self._services, peer, answers)
            question = "confirmation" if words else await next_question(self._services, peer)
        except Refusal as refusal:
            words, question = refusal.message, await next_question(self._services, peer)
            peer.log("refused", refusal)
        said = self._translate(request, words) if words else ""
        return web.json_response({"question": question, "words": said})

    async def _socket(self, request: web.BaseRequest, peer: Peer) -> web.WebSocketResponse:
        services, transport = self._services, request.transport
        query = msgspec.convert(dict(request.query), SocketQuery, strict=False)
        # With compression, a little input could inflate to a great deal.
        socket = web.WebSocketResponse(compress=False, max_msg_size=MAX_FRAME)
        await socket.prepare(request)
        if question := await next_question(services, peer):
            await send(socket, PageQuestion(question))
            return socket
        await self._replace_other_tabs(peer.device)
        opening = Opening(
            command=query.command,
            environment=browser_environment(language_of(request), query.zone, query.touch),
            window=(query.columns, query.rows) if query.columns else None,
        )
        peer = services.admission.identify(peer)
        channel = WebChannel(socket, partial(self._should_reconnect, peer))
        self.channels[request.protocol] = channel
        try:
            session = open_session(services, peer, channel, opening)
            await channel.carry(session, services.limits.stall_seconds)
        finally:
            del self.channels[request.protocol]
            if transport:  # closing would wait for ever on a browser that isn't reading
                asyncio.get_running_loop().call_later(PARTING_SECONDS, transport.abort)
        return socket

    async def _replace_other_tabs(self, device: str) -> None:
        """After a cut, the other one is this same tab's, dead but not yet timed out."""
        for other in list(self.channels.values()):
            if other.session and other.session.peer.device == device:
                other.session.end(Message("you connected again from another window"))
                await other.closed.wait()

    def _should_reconnect(self, peer: Peer) -> bool:
        """The server may be restarting, or the browser may have just joined another account."""
        services = self._services
        return services.sessions.closing or peer.account in services.store.members.merged
