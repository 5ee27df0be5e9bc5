"""One player's games at this keyboard: dealing them, and sitting down to them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from tapete.client.aids import Aids
from tapete.client.games.registry import game_client
from tapete.client.i18n import _
from tapete.client.player import Player, disk_failure
from tapete.client.setup import NewGame
from tapete.core.clocked_table import table_kind
from tapete.core.game import Game
from tapete.core.record import Seat, first_person
from tapete.core.table import seat_alone
from tapete.saves.games.autosave import Autosave, Trouble
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save

if TYPE_CHECKING:  # a local game starts without the protocol
    from tapete.client.connection import Connection


class Session:
    def __init__(self, player: Player, connection: "Connection | None" = None) -> None:
        self.player = player
        self.connection = connection
        self.aids: Aids | None = None  # of the game in play, whose table it holds

    @property
    def warning(self) -> str:
        """While moves are not reaching the disk, here or at a shared table."""
        if self.connection and self.connection.table and self.connection.table.state.unsaved:
            cause = _("the server's disk is failing")
        elif error := self.player.disk_trouble:
            cause = disk_failure(error)
        else:
            return ""
        return _("Not saved: {cause}").format(cause=cause)

    @property
    def unsaved_at_exit(self) -> str:
        """For the terminal, once the last try at saving has failed."""
        return f"tapete: {self.warning or _('the last moves could not be saved')}"

    def deal(self, new: NewGame) -> Ownership:
        """It may read files or search for a seed: keep it off the event loop."""
        player = self.player
        player.check_room_for_a_game()
        game = new.game if isinstance(new.game, Game) else self._shuffle(new.game, new)
        seats = new.rivals if isinstance(new.rivals, tuple) else seat_alone(game, new.rivals)
        own = first_person(seats)
        if player.settings.name and not seats[own].name:
            seats = (*seats[:own], Seat(player.settings.name), *seats[own + 1 :])
        return Ownership(player.home, Save.new(player.home, game, seats))

    def _shuffle(self, game: str, new: NewGame) -> Game:
        if deal := game_client(game).deal:
            return deal(self.player, new.seed, new.options)
        return Game.new(game, new.seed, new.options)

    async def start(self, new: NewGame) -> Ownership:
        """Deal a game in place of the one in play, if there is one."""
        if new.remember:
            name = new.game.name if isinstance(new.game, Game) else new.game
            self.player.remember(name, new.remember)
        if self.aids:
            self.aids.leave_for_a_new_game()
        ownership = await asyncio.to_thread(self.deal, new)
        self.player.drop_untouched_game()
        return ownership

    def sit(
        self,
        ownership: Ownership,
        report: Callable[[Autosave, Trouble | None], None],
        ready: Callable[[], Awaitable[None]] | None = None,
    ) -> Aids:
        """`report` hears from another thread how saving goes. Bots await `ready` to think."""
        self.leave()
        autosave = self.player.keep(ownership, report)
        game, seats = ownership.save.game, ownership.save.record.seats
        table = table_kind(game)(game, seats, lambda game: autosave.keep(), ready)
        table.save()
        self.aids = game_client(game.name).aids(table, self.player)
        if self.connection:
            self.connection.now_playing(game.name)
        return self.aids

    def leave(self) -> None:
        if self.aids and self.connection:
            self.connection.now_playing()
        self.aids = None
        self.player.leave_game()
