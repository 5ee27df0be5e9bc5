"""One player's session: it carries bytes to and from their process, within the limits."""

import asyncio
from dataclasses import replace
from functools import partial
from time import monotonic

from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import is_guest
from tapete.server.players.child import OUT_OF_MEMORY, OUT_OF_MEMORY_UNSAVED
from tapete.server.players.context import Destination, read_destination, read_plain
from tapete.server.players.process import PlayerProcess
from tapete.server.protocol.news import AccountChanged, Announcement, Silence
from tapete.server.rate_limit import RateLimit
from tapete.server.sessions.channel import Channel, Opening
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.services import Services

BURST_SECONDS = 4
RESIZE_COST = 40  # in bytes of input
CLEAR_LINE, END_OF_INPUT = b"\x15", b"\x04"
# Ends any half-sent sequence, then undoes all that the app turns on.
RESET_TERMINAL = (
    b"\x18\x1b[0m\x1b[?2026l\x1b[<u\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l"
    b"\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h\x1b[23;2t"
)


class PlaySession:
    def __init__(self, services: Services, peer: Peer, channel: Channel, opening: Opening) -> None:
        self.peer = peer
        self._services = services
        self._channel = channel
        self._opening = opening
        self._plain = read_plain(opening.command)
        self._limits = limits = services.limits
        self._process: PlayerProcess | None = None
        self._input = RateLimit(limits.input_rate, limits.input_rate * BURST_SECONDS)
        self._last_input = monotonic()
        self._stalled_since: float | None = None
        self._ending: Message | None = None
        self._oversize = False

    @property
    def playing(self) -> bool:
        return self._process is not None and self._ending is None

    def start(self) -> None:
        services, window = self._services, self._opening.window
        try:
            services.admission.admit(self.peer)
            destination = read_destination(self._opening.command) if self._plain is None else None
            if window is None and self._plain is None:
                raise Refusal("the games need a terminal: connect with ssh -t, or add “plain”")
            if not self.peer.may_have_terminal:
                raise Refusal("the host has not allowed this key a terminal")
            services.sessions.make_room(self.peer)
            self._process = PlayerProcess(self._channel.write)
        except OSError as error:
            self.peer.log("failed", error)
            self._exit(1, Message("the server is full; try again in a while"))
        except Refusal as refusal:
            self.peer.log("refused", refusal)
            self._exit(1, refusal.message)
        else:
            self.peer.log("connect", f"login {self.peer.login}")
            if window and self._plain is None:
                self._fit_window(*window)
            self.tell_account_news()
            services.sessions.start(self, self._play(self._process, destination))

    def tell_account_news(self) -> None:
        words = self._services.accounts.news_for(self.peer, Message("see Account, in Settings"))
        if self._process and words:
            self._process.link.send(AccountChanged(words))

    def end(self, reason: Message) -> None:
        """Hang up on the app, which saves and exits. The client is then told the reason."""
        if self._process and self._ending is None:
            self._ending = reason
            self._process.hang_up()

    async def _play(self, process: PlayerProcess, destination: Destination | None) -> bool:
        """Returns whether the player's games are all saved."""
        account, lobby = self.peer.account, self._services.lobby
        ask_account = partial(self._services.accounts.answer, self.peer)
        attending = asyncio.create_task(lobby.attend(account, process.link, ask_account))
        status = await self._run(process, destination)
        await attending
        saved = status in {0, OUT_OF_MEMORY} and await lobby.saved(account)
        if status in {OUT_OF_MEMORY, OUT_OF_MEMORY_UNSAVED}:
            size = self._limits.memory_mb
            self.end(Message("you reached this server's limit of {size} MB of memory", size=size))
        elif status not in {0, 1}:  # with 1, the app has put the terminal right and said why
            self.end(Message("your session stopped unexpectedly"))
        self._say_goodbye(status, saved)
        if is_guest(account):
            await asyncio.to_thread(self._services.folder.forget_guests, account)
        return saved or is_guest(account)

    async def _run(self, process: PlayerProcess, destination: Destination | None) -> int:
        context = self._services.player_context(self.peer, self._opening.environment, destination)
        has_terminal = self._opening.window is not None
        context = replace(context, plain=self._plain, has_terminal=has_terminal)
        silence = self._channel.watch_silence(lambda on: process.link.send(Silence(on)))
        watching = [asyncio.create_task(self._watch_the_time()), asyncio.create_task(silence)]
        try:
            return await process.run(self._services.frontend.main, context)
        except (OSError, EOFError) as error:
            self.peer.log("failed", f"the player's process can't start: {error!r}")
            self.end(Message("the server can't start your session; try again in a while"))
            return 0
        finally:
            for task in watching:
                task.cancel()

    async def _watch_the_time(self) -> None:
        idle, stall = self._limits.idle_seconds, self._limits.stall_seconds
        while True:
            await asyncio.sleep(min(1, idle / 4, stall / 4))
            now = monotonic()
            if self._services.lobby.is_waiting(self.peer.account):
                self._last_input = now
            if self._stalled_since is not None and now - self._stalled_since > stall:
                self.end(Message("your terminal took no output for {time} seconds", time=stall))
            elif now - self._last_input > idle:
                self.end(Message("you were idle for {time} seconds", time=idle))

    def _say_goodbye(self, status: int, saved: bool) -> None:
        trouble = "" if saved else f" (status {status}; the last moves may not be saved)"
        self.peer.log("leave", f"{self._ending or 'quit'}{trouble}")
        words = [self._ending] if self._ending else []
        if self._ending and self._plain is None:
            self._channel.write(RESET_TERMINAL)
        if is_guest(self.peer.account):
            pass
        elif saved and self._ending:
            words.append(Message("your games are saved"))
        elif not saved and (self._ending or status == 0):  # else the app has said so itself
            words.append(Message("your last moves may not have been saved"))
        self._exit(0 if status == 0 and not words else 1, *words)

    def _exit(self, status: int, *words: Message) -> None:
        translate = self._services.frontend.translate
        line = " ".join(translate(each, self._opening.environment) for each in words)
        self._process = None
        self._channel.close(status, line)

    # From the client

    def take_input(self, data: bytes) -> None:
        self._last_input = monotonic()
        if self._within_rate(len(data)) and self._process:
            self._process.type(data)

    def end_input(self) -> None:
        """In plain play, the lines that were typed ahead are still to be played."""
        if self._plain is not None and self._process:
            self._process.type(CLEAR_LINE + END_OF_INPUT if self._opening.window else END_OF_INPUT)
        else:
            self.end(Message("the connection closed"))

    def resize(self, columns: int, rows: int) -> None:
        if self._within_rate(RESIZE_COST) and self._process and self._plain is None:
            self._fit_window(columns, rows)

    def pause_output(self) -> None:
        self._stalled_since = monotonic()
        if self._process:
            self._process.pause()

    def resume_output(self) -> None:
        self._stalled_since = None
        if self._process:
            self._process.resume()

    def _within_rate(self, cost: int) -> bool:
        if self._input.spend(cost):
            return True
        rate = self._limits.input_rate
        self.end(
            Message("you sent more than {rate} bytes a second, this server's limit", rate=rate)
        )
        return False

    def _fit_window(self, width: int, height: int) -> None:
        assert self._process is not None
        columns, rows = self._limits.max_columns, self._limits.max_rows
        self._process.resize(min(width, columns), min(height, rows))
        if (width > columns or height > rows) and not self._oversize:
            self._oversize = True
            notice = Message(
                "This server draws at most {columns}x{rows}.", columns=columns, rows=rows
            )
            self._process.link.send(Announcement(notice))
