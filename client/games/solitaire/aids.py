"""What a player has beside the cards."""

from collections.abc import Callable

from tapete.client.aids import Aids
from tapete.client.games.solitaire import narration
from tapete.core.engine import RESIGN
from tapete.core.solitaire.deals import deal_of


class SolitaireAids(Aids):
    is_lost: Callable[[], bool] = bool

    @property
    def details(self) -> str:
        deal = deal_of(self.table.record())
        return narration.deal_name(deal) if deal else ""

    def leave_for_a_new_game(self) -> None:
        """To leave a dead game for a new deal is to lose it."""
        if self.is_lost():
            self.table.play(0, RESIGN)
