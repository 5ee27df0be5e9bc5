"""A player on a server."""

import socket
from contextlib import suppress

from msgspec.structs import replace

from tapete.client.club.time_zone import use_time_zone
from tapete.client.player import Player, disk_failure
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.club.accounts import GUEST, is_guest, suggested_nickname
from tapete.saves.games.unfinished import Save
from tapete.saves.history.pages import Entry
from tapete.server.ipc import PlayerEnd
from tapete.server.players.context import PlayerContext
from tapete.server.protocol.requests import Hello, Recall


class OnlinePlayer(Player):
    remote = True

    def __init__(self, context: PlayerContext, link: socket.socket) -> None:
        super().__init__(context.folder.home_of(context.account))
        self.context = context
        self.link = PlayerEnd(link)
        self.guest = is_guest(context.account)
        # With a full disk they still get to play, under a passing name.
        self._passing_name, name = f"{GUEST}-{context.account[-4:]}", None
        with suppress(OSError, Refusal):
            self.home.path.mkdir(parents=True, exist_ok=True)
            name = context.folder.nickname(context.account)
        self.unnamed = not (name or self.guest)  # the club knows nothing of them until they answer
        if self.unnamed:
            name = suggested_nickname(context.login)
        self.settings = replace(self.settings, name=self._passing_name if name is None else name)
        use_time_zone(self.settings.time_zone)

    def rename(self, name: str) -> None:
        if self.guest:
            raise Refusal("a guest can't choose a name; connect with an SSH key to keep one")
        try:
            name = self.context.folder.rename(self.context.account, name)
        except OSError as error:
            raise Refusal("the name can't be saved: {cause}", cause=disk_failure(error)) from None
        self._go_by(name)

    def take_any_name(self) -> None:
        """For a newcomer who won't be asked, or didn't answer: their login's, if it will do."""
        name = self._passing_name
        with suppress(OSError, Refusal):
            name = self.context.folder.register(self.context.account, self.context.login)
        self._go_by(name)

    def _go_by(self, name: str) -> None:
        self.settings, self.unnamed = replace(self.settings, name=name), False
        self.link.send_from_thread(Hello(name))

    def is_begun(self, save: Save) -> bool:
        """Results here are ranked, so cards that have been seen can't be dealt again for free."""
        return save.begun or (
            not save.game.spec.clocked and any(seat.bot for seat in save.record.seats)
        )

    def replay(self, entry: Entry) -> Replay:
        if not entry.shared:
            return super().replay(entry)
        return self.link.ask_from_thread(Recall(entry.id), Replay)

    def check_room_for_a_game(self) -> None:
        self.queue_disk_job(self.flush).result()
        self.context.folder.check_storage(self.context.account, self.context.limits.max_storage_mb)
        most = self.context.limits.max_saves
        if len(self.home.files("saves")) >= most:
            raise Refusal(
                "this server keeps {most} unfinished games for you; finish or delete one first",
                most=most,
            )
