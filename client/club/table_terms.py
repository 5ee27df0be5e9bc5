"""What a shared table or a tournament adds to its game's form."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from tapete.client.club.narration import days_words
from tapete.client.club.player import OnlinePlayer
from tapete.client.club.tournament_words import SYSTEMS, day_words
from tapete.client.fields import AnyField, Choice, Field, TextField
from tapete.client.games.registry import game_client
from tapete.client.i18n import _
from tapete.client.setup import NewGame, Setup
from tapete.core.registry import SPECS
from tapete.core.table import USUAL_LEVEL
from tapete.server.protocol.requests import MAX_TOURNAMENT_NAME, Open, OpenTournament

CLOCKS = (15, 30, 60, 120)
DAYS = (1, 3, 7)
DAY = 24 * 60 * 60


@dataclass(frozen=True)
class TableTerms:
    game: str
    player: OnlinePlayer
    challenge: str = ""  # a name
    tournament: bool = False
    only_slow: bool = False  # for a challenge to someone who is not on

    @property
    def setup(self) -> Setup:
        return game_client(self.game).setup(self.game, self.player, True, self.tournament)

    @property
    def _key(self) -> str:
        return f"{self.game}_tournament" if self.tournament else f"{self.game}_table"

    @property
    def remembered(self) -> Mapping[str, Any]:
        return self.player.remembered(self._key)

    def fields(self, chosen: Mapping[str, Any]) -> list[AnyField]:
        fields: list[AnyField] = [] if self.challenge or self.tournament else [_privacy()]
        if not SPECS[self.game].clocked:
            slow = self.only_slow or not (self.player.guest or chosen.get("cash"))
            fields.append(_clock(quick=not self.only_slow, slow=slow))
        return [_system(), *fields, _name(), *_start(chosen)] if self.tournament else fields

    def request(self, new: NewGame, terms: Mapping[str, Any]) -> Open | OpenTournament:
        """The choices are remembered for the next time."""
        lasting = {key: value for key, value in terms.items() if key not in ("name", "day")}
        self.player.remember(self._key, {**new.remember, **lasting})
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
        if not self.tournament:
            return table
        starts = terms["day"] and datetime.fromisoformat(f"{terms['day']} {terms['time']}")
        return OpenTournament(
            table, terms["system"], terms["name"], starts.astimezone() if starts else None
        )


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


def _name() -> TextField:
    return TextField(
        "name", _("Name"), _("Type a name, if you like."), max_length=MAX_TOURNAMENT_NAME
    )


def _start(chosen: Mapping[str, Any]) -> list[Field]:
    """A day of the coming week, and then a half hour that is still to come."""
    midnight = datetime.combine(date.today(), time())
    moments = (midnight + timedelta(minutes=30 * step) for step in range(8 * 48))
    coming = [moment for moment in moments if moment > datetime.now()]
    days = [Choice(str(day), day_words(day)) for day in sorted({each.date() for each in coming})]
    hint = _("With a day and a time, it begins by itself.")
    day = Field("day", _("Begins"), [Choice("", _("When I say")), *days], hint=hint)
    times = [f"{each:%H:%M}" for each in coming if str(each.date()) == day.value(chosen)]
    hour = Field("time", _("At"), [Choice(each, each) for each in times], "21:00", hint)
    return [day, hour] if times else [day]


def _clock(quick: bool, slow: bool) -> Field:
    """Its values are seconds."""
    late = _("When it runs out, a bot makes that one move.")
    patient = _("A slow table: come and go as you like. No bot ever plays for you.")
    choices = [Choice(0, _("None"), _("Everyone may take their time."))]
    choices += [Choice(each, _("{count} seconds").format(count=each), late) for each in CLOCKS]
    choices *= quick
    choices += [Choice(days * DAY, days_words(days), patient) for days in DAYS if slow]
    return Field("clock", _("Turn clock"), choices)
