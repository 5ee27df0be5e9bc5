"""Starting the server, and closing it down."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.server.admin import listener as admin_socket
from tapete.server.admin.actions import AdminActions
from tapete.server.club import Club
from tapete.server.frontend import Frontend
from tapete.server.limits import Limits, fit_open_file_limit
from tapete.server.lobby import Lobby
from tapete.server.log import log
from tapete.server.member_store import MemberStore
from tapete.server.players import fork_server
from tapete.server.sessions.account_requests import AccountRequests
from tapete.server.sessions.admission import Admission
from tapete.server.sessions.registry import Sessions
from tapete.server.sessions.services import Services
from tapete.server.ssh.authorized_keys import AuthorizedKeys, named_list, remembered_list
from tapete.server.ssh.listener import SshListener
from tapete.server.web.site import Site

EVERY_ADDRESS = {"", "0.0.0.0", "::"}
SWITCH_SECONDS = 0.0005  # the longest that a key waits for a bot's thread


class Server:
    def __init__(
        self,
        folder: ServerFolder,
        limits: Limits,
        frontend: Frontend,
        club: Club,
        private: bool | None = None,
        authorized_keys: Path | None = None,
    ) -> None:
        """A list of keys makes the club private. With neither, it stays as its folder has it."""
        folder.nicknames()  # a damaged file is refused now, not at the first login
        limits = fit_open_file_limit(limits)
        store, sessions, lobby = MemberStore(folder), Sessions(limits), Lobby(folder, limits)
        key_list = _settle_privacy(store, private, authorized_keys)
        lobby.chat.silenced.update(store.members.muted)
        admission = Admission(store, sessions, limits, key_list)
        self.services = Services(
            folder=folder,
            limits=limits,
            frontend=frontend,
            lobby=lobby,
            sessions=sessions,
            club=replace(club, private=store.members.private),
            store=store,
            admission=admission,
            accounts=AccountRequests(store, admission, sessions, lobby, club),
        )
        self.listener = SshListener(self.services)
        self._stop = asyncio.Event()

    async def run(self, host: str, port: int, site: Site | None = None) -> None:
        """Until SIGTERM or Ctrl+C. Raises Refusal if it can't start, or leaves a game unsaved."""
        services = self.services
        services.folder.forget_guests()
        for number in fork_server.STOP_SIGNALS:
            under_nohup = number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN
            if not under_nohup:
                asyncio.get_running_loop().add_signal_handler(number, self._stop.set)
        async with fork_server.running(services.folder.path, services.frontend.preload):
            await services.lobby.open()
            acceptor = await self.listener.listen(host, port)
            name = socket.gethostname() if host in EVERY_ADDRESS else host
            ssh_address = name, acceptor.get_port()
            admin = await admin_socket.listen(AdminActions(services, ssh_address))
            browsers = None
            if site:
                from tapete.server.web.listener import WebListener  # aiohttp is slow to import

                browsers = WebListener(services, site, ssh_address)
                await browsers.listen()
            watching = asyncio.create_task(services.admission.watch_list())
            sys.setswitchinterval(SWITCH_SECONDS)
            gc.freeze()  # what start-up made is here to stay, so no collection need visit it
            log("listening", f"on {host} port {acceptor.get_port()}")
            await self._stop.wait()
            acceptor.close()
            await self._warn_players()
            admin.close()
            watching.cancel()
            sessions_saved = await services.sessions.close()
            await services.accounts.settled()
            tables_saved = await services.lobby.close()
            await self.listener.close_connections()
            if browsers:
                await browsers.close_connections()
        log("closed")
        if not (sessions_saved and tables_saved):
            raise Refusal("some games could not be saved; the log says which")

    async def _warn_players(self) -> None:
        """A second signal cuts the wait short."""
        services, seconds = self.services, self.services.limits.warning_seconds
        if services.sessions.playing():
            self._stop.clear()
            log("stopping", f"in {seconds} seconds; signal again to stop now")
            services.lobby.announce(
                Message("The server stops in {time} s. Your games will be saved.", time=seconds)
            )
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stop.wait(), seconds)


def _settle_privacy(
    store: MemberStore, private: bool | None, file: Path | None
) -> AuthorizedKeys | None:
    """Returns the list of keys that the club goes by, if it has one."""
    key_list = named_list(file) if file else None
    if file or private is not None:
        store.set_privacy(private is not False, file)
    if not store.members.private:
        log("the club is public")
        return None
    key_list = key_list or remembered_list(store.folder, store.members.key_list)
    listed = f"the keys in {key_list.path}, and " if key_list else ""
    log(f"the club is private: it admits {listed}those whom `tapete admin invite` lets in")
    return key_list
