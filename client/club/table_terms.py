"""What a shared table or a tournament adds to its game's form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tapete.client.club.narration import SYSTEMS, days_words
from tapete.client.club.player import OnlinePlayer
from tapete.client.fields import Choice, Field
from tapete.client.i18n import _
from tapete.client.setup import NewGame
from tapete.core.registry import SPECS
from tapete.core.table import USUAL_LEVEL
from tapete.server.protocol.requests import Open, OpenTournament

CLOCKS = (15, 30, 60, 120)
DAYS = (1, 3, 7)
DAY = 24 * 60 * 60


@dataclass(frozen=True)
class TableTerms:
    game: str
    player: OnlinePlayer
    challenge: str = ""  # a name
    tournament: bool = False

    @property
    def _key(self) -> str:
        return f"{self.game}_tournament" if self.tournament else f"{self.game}_table"

    @property
    def remembered(self) -> Mapping[str, Any]:
        return self.player.remembered(self._key)

    def fields(self, chosen: Mapping[str, Any]) -> list[Field]:
        first = [] if self.challenge else [_system() if self.tournament else _privacy()]
        if SPECS[self.game].clocked:
            return first
        return [*first, _clock(slow=not (self.player.guest or chosen.get("cash")))]

    def request(self, new: NewGame, terms: Mapping[str, Any]) -> Open | OpenTournament:
        """The choices are remembered for the next time."""
        self.player.remember(self._key, {**new.remember, **terms})
        days, clock = divmod(terms.get("clock", 0), DAY)
        table = Open(
            self.game,
            dict(new.options),
            new.rivals if isinstance(new.rivals, str) else USUAL_LEVEL,
            private=terms.get("private", False),
            clock=clock,
            days=days,
            challenge=self.challenge,
        )
        return OpenTournament(table, terms["system"]) if self.tournament else table


def _privacy() -> Field:
    choices = [
        Choice(False, _("Anyone"), _("It is listed in the lobby.")),
        Choice(True, _("By code only"), _("It is not listed: you pass its code on.")),
    ]
    return Field("private", _("Who may join"), choices)


def _system() -> Field:
    hints = {
        "knockout": _("Lose once and you are out. The best rated get the byes."),
        "round_robin": _("Everyone plays everyone, and the most wins take the title."),
    }
    return Field("system", _("Format"), [Choice(s, _(SYSTEMS[s]), hints[s]) for s in SYSTEMS])


def _clock(slow: bool) -> Field:
    """Its values are seconds."""
    late = _("When it runs out, a bot makes that one move.")
    patient = _("A slow table: come and go as you like. No bot ever plays for you.")
    choices = [Choice(0, _("None"), _("Everyone may take their time."))]
    choices += [Choice(each, _("{count} seconds").format(count=each), late) for each in CLOCKS]
    choices += [Choice(days * DAY, days_words(days), patient) for days in DAYS if slow]
    return Field("clock", _("Turn clock"), choices)
