"""Narrowing the statistics to some of the games."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from tapete.client.games.registry import game_title
from tapete.client.i18n import N_, _
from tapete.client.opponents import LEVELS
from tapete.client.statistics.labels import opponent_name, variant_name
from tapete.core.bots import bot_characters
from tapete.core.registry import GAMES
from tapete.saves.history.archive import Query
from tapete.saves.history.pages import PERSON
from tapete.saves.history.totals import Statistics

PERIODS = {
    None: N_("All time"),
    1: N_("Today"),
    7: N_("Last 7 days"),
    30: N_("Last 30 days"),
    365: N_("Last 365 days"),
}
HELP = {None: N_("With or without help"), False: N_("Without help"), True: N_("With help")}


class Filter(NamedTuple):
    name: str
    title: str
    choices: dict[Any, str]  # the first, None, lets every game through
    chosen: Any

    @property
    def label(self) -> str:
        """One that is in use says what it lets through."""
        return self.title if self.chosen is None else self.choices[self.chosen]


@dataclass
class Filters:
    """The player's choices. Each holds from page to page, wherever it makes sense."""

    everything: Statistics  # whose variants and opponents are the ones on offer
    chosen: dict[str, Any] = field(default_factory=dict)

    def offered(self, game: str | None, *, any_game: bool) -> dict[str, Filter]:
        """For one game's page, or for a page of all games, which may let one be chosen."""
        offers = {"period": self._offer("period", _("Period"), _translated(PERIODS))}
        if any_game:
            games = {None: _("All games")} | {name: game_title(name) for name in GAMES}
            offers["game"] = self._offer("game", _("Game"), games)
            game = offers["game"].chosen
        if game:
            variants = {None: _("All variants")} | {
                variant: variant_name(game, variant)
                for variant in sorted(self.everything[game].variants.played)
            }
            offers["variant"] = self._offer(f"{game} variant", _("Variant"), variants)
        if any(self.everything[name].opponents.played for name in ([game] if game else GAMES)):
            opponents: dict[str | None, str] = {None: _("All rivals")}
            for name in GAMES:
                for rival in _gentlest_first(name, self.everything[name].opponents.played):
                    if game in (None, name) or rival == self.chosen.get("opponent"):
                        opponents[rival] = opponent_name(name, rival)
            offers["opponent"] = self._offer("opponent", _("Rival"), opponents)
        offers["assisted"] = self._offer("assisted", _("Help used"), _translated(HELP))
        return offers

    def _offer(self, name: str, title: str, choices: dict[Any, str]) -> Filter:
        return Filter(name, title, choices, self.chosen.get(name))


def query_for(offers: dict[str, Filter], game: str | None, today: date) -> Query:
    chosen = {kind: offer.chosen for kind, offer in offers.items()}
    days = chosen.pop("period")
    if chosen.get("variant") is not None:
        chosen.setdefault("game", game)
    return Query(since=today - timedelta(days=days - 1) if days else None, **chosen)


def _translated(choices: Mapping[Any, str]) -> dict[Any, str]:
    return {value: _(label) for value, label in choices.items()}


def _gentlest_first(game: str, opponents: Collection[str]) -> list[str]:
    named = bot_characters(game) if set(opponents) - {*LEVELS, PERSON} else {}
    return [name for name in dict.fromkeys([*LEVELS, *named, *opponents]) if name in opponents]
