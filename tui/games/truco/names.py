"""What each player and each team is called."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapete.client.i18n import N_, _, plain
from tapete.core.bots import bot_characters
from tapete.core.record import Seat
from tapete.core.truco.teams import members, team_of
from tapete.tui.widgets.game_table import Seating

# By level, and then by seat.
NICKNAMES = {
    "easy": ("Colo", "Pibe", "Nena", "Tito", "Chiqui", "Lalo"),
    "normal": ("Ruso", "Tana", "Flaco", "Gringa", "Vasco", "Pocha"),
    "hard": ("Mago", "Zorro", "Viuda", "Tordo", "Lince", "Turca"),
}
COMPASS = (N_("South"), N_("East"), N_("North"), N_("West"))


def unnamed(seat: int, seats: int) -> str:
    """For a person who gave no name."""
    if seats > len(COMPASS):
        return _("Seat {number}").format(number=seat + 1)
    return _(COMPASS[seat * len(COMPASS) // seats])


@dataclass(frozen=True)
class Names:
    seats: Sequence[Seat]
    you: int | None  # nobody, for a spectator or at a shared keyboard

    @classmethod
    def of(cls, seating: Seating, seat: int | None) -> "Names":
        return cls(seating.seats, None if len(seating.mine) > 1 else seat)

    def player(self, seat: int) -> str:
        if seat == self.you:
            return _("You")
        name, bot = self.seats[seat].name, self.seats[seat].bot
        if name:
            return plain(name)
        if not bot:
            return unnamed(seat, len(self.seats))
        # A character who fills several seats has only the first, and friends in the others.
        if bot not in NICKNAMES and all(other.bot != bot for other in self.seats[:seat]):
            character = bot_characters("truco").get(bot)
            return character.name if character else plain(bot)
        return NICKNAMES.get(bot, NICKNAMES["normal"])[seat]

    def is_yours(self, team: int) -> bool:
        return self.you is not None and team_of(self.you) == team

    def side(self, team: int) -> str:
        """A team, in one short word."""
        if len(self.seats) == 2 or self.you is None:
            return self.player(team)
        return _("Us") if self.is_yours(team) else _("Them")

    def team(self, team: int) -> str:
        """All of a team's players."""
        *others, last = map(self.player, members(team, range(len(self.seats))))
        return _("{one} and {other}").format(one=", ".join(others), other=last) if others else last
