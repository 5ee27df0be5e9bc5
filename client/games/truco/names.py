"""What each player and each team is called."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tapete.client.i18n import N_, _
from tapete.client.opponents import seat_names
from tapete.client.scene import Seating
from tapete.core.record import Seat
from tapete.core.truco.teams import members, team_of

# By level, and then by seat. None is a character's name.
NICKNAMES = {
    "easy": ("Colo", "Pibe", "Nena", "Beto", "Chiqui", "Lalo"),
    "normal": ("Ruso", "Tana", "Flaco", "Gringa", "Vasco", "Pocha"),
    "hard": ("Mago", "Cuervo", "Viuda", "Tordo", "Lince", "Turca"),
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
        return _("You") if seat == self.you else self._all[seat]

    @cached_property
    def _all(self) -> tuple[str, ...]:
        return seat_names("truco", self.seats, self._nickname)

    def _nickname(self, seat: int) -> str:
        if not (bot := self.seats[seat].bot):
            return unnamed(seat, len(self.seats))
        # A character who fills several seats has only the first, and friends in the others.
        if bot not in NICKNAMES and all(other.bot != bot for other in self.seats[:seat]):
            return ""
        return NICKNAMES.get(bot, NICKNAMES["normal"])[seat]

    def character(self, seat: int) -> str | None:
        """The id of the named rival who sits there under their own name."""
        return None if self._nickname(seat) else self.seats[seat].bot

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
