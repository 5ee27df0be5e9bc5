"""What a game adds to its table in local play: undo, a coach, the odds."""

from typing import NamedTuple

from tapete.client.player import Player
from tapete.client.setup import NewGame
from tapete.core.table import LocalTable


class Consent(NamedTuple):
    """What a player is asked before the first help that marks their game as assisted."""

    title: str
    text: str
    yes: str


class Aids:
    """A shared table and a replay have none. A game overrides what it needs."""

    def __init__(self, table: LocalTable, player: Player) -> None:
        self.table = table
        self.player = player

    @property
    def details(self) -> str:
        """For the title, after the scene's own."""
        return ""

    async def run(self) -> None:
        """Bring in the rivals' moves, until cancelled."""
        await self.table.run()

    def again(self) -> NewGame:
        """Another game like this one."""
        return NewGame(self.table.name, self.table.seats, self.table.record().options)

    def leave_for_a_new_game(self) -> None:
        """The player has been dealt another game in this one's place."""
