"""Choosing a new game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tapete.client.fields import AnyField, Choice, Field
from tapete.client.i18n import _
from tapete.client.opponents import LEVEL_HINTS, opponent_name
from tapete.client.player import Player
from tapete.core.bots import bot_characters, bot_levels
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.table import USUAL_LEVEL


@dataclass(frozen=True)
class NewGame:
    """What a player has asked to play. Their session deals it."""

    game: str | Game  # its name, or one that is ready made
    rivals: tuple[Seat, ...] | str | None = None  # all the seats, or the bots' level
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: str | None = None
    remember: Mapping[str, Any] = field(default_factory=dict)  # for the form to open with next


@dataclass(frozen=True)
class Setup:
    """A game overrides `fields`, and `choose` if they are more than its options and a `bot`."""

    game: str
    player: Player
    shared: bool = False  # for a table on a server
    tournament: bool = False  # which needs a game of two sides, with a winner

    def fields(self, chosen: Mapping[str, Any]) -> Sequence[AnyField]:
        return ()

    def choose(self, values: Mapping[str, Any]) -> NewGame:
        """Or refuse, if something that was typed can't be read."""
        options = {key: value for key, value in values.items() if key != "bot"}
        return NewGame(self.game, values.get("bot"), options, remember=values)

    def bot_field(self) -> Field:
        """The levels, and then the named rivals."""
        choices = [
            Choice(level, opponent_name(self.game, level), _(LEVEL_HINTS[level]))
            for level in bot_levels(self.game)
        ]
        choices += [Choice(c.id, c.name, _(c.style)) for c in bot_characters(self.game).values()]
        if self.shared:
            hint = _("They take the seats that stay empty.")
            return Field("bot", _("Bots"), [c._replace(hint=hint) for c in choices], USUAL_LEVEL)
        return Field("bot", _("Opponent"), choices, USUAL_LEVEL)
