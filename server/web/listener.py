"""Accepting browsers' connections, within limits, and closing them."""

import asyncio
import logging
from collections import Counter

from aiohttp import web

from tapete.server.log import log
from tapete.server.sessions.services import Services
from tapete.server.web.routes import Routes
from tapete.server.web.site import Site

MAX_LOADING = 200  # connections with no session, of which a page that is loading has about six
# aiohttp would quote a bad request, cookie and all.
_UNHEARD = logging.Logger("aiohttp", logging.CRITICAL)


class WebListener(web.Server):
    def __init__(self, services: Services, site: Site, ssh_address: tuple[str, int]) -> None:
        self._routes = Routes(services, site, ssh_address)
        super().__init__(
            self._routes.answer, logger=_UNHEARD, access_log=None, auto_decompress=False
        )
        self._site = site
        self._login_seconds = services.limits.login_seconds
        self._open: dict[web.RequestHandler, tuple[str, asyncio.TimerHandle]] = {}

    async def listen(self) -> None:
        site = self._site
        self._acceptor = await asyncio.get_running_loop().create_server(
            self,
            sock=site.socket,
            ssl=site.tls,
            ssl_handshake_timeout=self._login_seconds if site.tls else None,
        )
        log("browsers", f"come to port {site.socket.getsockname()[1]}, by the link {site.url}")

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address = (transport.get_extra_info("peername") or "?")[0]
        sessions = self._routes.channels
        loading = Counter(where for each, (where, _) in self._open.items() if each not in sessions)
        shared = self._site.has_proxy and address in {"127.0.0.1", "::1"}
        if loading.total() >= MAX_LOADING or (loading[address] >= MAX_LOADING // 2 and not shared):
            log("refused", address, "too many connections")
            transport.abort()
            return

        def drop_unless_playing() -> None:
            if handler not in sessions:
                transport.abort()

        timer = asyncio.get_running_loop().call_later(self._login_seconds, drop_unless_playing)
        self._open[handler] = address, timer

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        if handler in self._open:
            self._open.pop(handler)[1].cancel()

    async def close_connections(self) -> None:
        """Browsers get a moment to be told why their sessions ended."""
        self._acceptor.close()
        self.pre_shutdown()
        await self.shutdown(timeout=1)
