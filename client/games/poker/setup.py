"""The choices for a new game of poker."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tapete.client.fields import Choice, Field
from tapete.client.games.poker import VARIANTS
from tapete.client.i18n import N_, _
from tapete.client.setup import NewGame, Setup
from tapete.core.bots import bot_characters
from tapete.core.poker.options import MOST_PLAYERS, Options
from tapete.core.record import Seat

MIXED = "mixed"
USUAL_PLAYERS = 4
USUAL = Options()
VARIANT_HINTS = {
    "duel": N_("Five cards against five, with no chips. The better hand takes the round."),
    "draw": N_("Bet, change up to five cards, and bet again."),
    "holdem": N_("Two cards of your own and five on the table."),
}
FORMATS = {
    False: (N_("Tournament"), N_("The blinds rise, and the last one with chips wins.")),
    True: (N_("Cash game"), N_("Fixed blinds. Rebuy, and leave when you like. Chips are points.")),
}


def numbers(*values: int) -> list[Choice]:
    return [Choice(value, str(value)) for value in values]


class PokerSetup(Setup):
    def fields(self, chosen: Mapping[str, Any]) -> Sequence[Field]:
        variants = [Choice(key, _(name), _(VARIANT_HINTS[key])) for key, name in VARIANTS.items()]
        game = Field("variant", _("Game"), variants, "holdem")
        variant = game.value(chosen)
        if variant == "duel":
            return [game, self.bot_field(), *self._duel_fields()]
        counts = numbers(*range(2, (2 if self.tournament else MOST_PLAYERS[variant]) + 1))
        formats = [Choice(key, _(name), _(hint)) for key, (name, hint) in FORMATS.items()]
        kind = Field("cash", _("Format"), formats[:1] if self.tournament else formats)
        chips = self._chips_fields(kind.value(chosen))
        if self.shared and kind.value(chosen):
            hint = _("Two can start. Others take the free seats later, and no bot does.")
            return [game, kind, Field("seats", _("Seats"), counts, counts[-1].value, hint), *chips]
        usual = 2 if self.shared else USUAL_PLAYERS  # a challenge is between two
        players = Field("players", _("Players"), counts, usual, _("Counting you."))
        rivals = self._rival_fields(players.value(chosen), chosen)
        return [game, *([] if self.tournament else [kind]), players, *rivals, *chips]

    def choose(self, values: Mapping[str, Any]) -> NewGame:
        options = {key: values[key] for key in values if key in Options.__struct_fields__}
        if "seats" in values:
            options["players"] = values["seats"]
        if values.get("bot") != MIXED:
            return NewGame(self.game, values.get("bot"), options, remember=values)
        bots = (Seat(bot=values[f"seat{seat}"]) for seat in range(1, options["players"]))
        return NewGame(self.game, (Seat(), *bots), options, remember=values)

    def _rival_fields(self, players: int, chosen: Mapping[str, Any]) -> list[Field]:
        """One kind of bot for every seat, or else a row for each seat."""
        bot = self.bot_field()
        if self.shared or players == 2:
            return [bot]
        mixed = Choice(MIXED, _("Mixed table"), _("Choose a different rival for each seat."))
        rivals = replace(bot, choices=[*bot.choices, mixed])
        if rivals.value(chosen) != MIXED:
            return [rivals]
        usual = list(bot_characters(self.game))
        seats = [
            Field(f"seat{seat}", "  " + _("Rival {number}").format(number=seat), bot.choices, rival)
            for seat, rival in zip(range(1, players), usual, strict=False)
        ]
        return [rivals, *seats]

    def _duel_fields(self) -> list[Field]:
        exchange = [
            Choice(True, _("Yes"), _("Each player may change cards once.")),
            Choice(False, _("No"), _("The cards are compared as they were dealt.")),
        ]
        hint = _("The first to take this many rounds wins.")
        return [
            Field("draw", _("Exchange"), exchange),
            Field("rounds", _("Rounds to win"), numbers(1, 3, 5, 10), USUAL.rounds, hint),
        ]

    def _chips_fields(self, cash: bool) -> list[Field]:
        stacks = numbers(500, 1000, 2000, 3000, 5000)
        levels = [
            Choice(hands, _("Every {count} hands").format(count=hands), hint)
            for hands, hint in (
                (4, _("A short game.")),
                (8, _("A game of about 15 minutes.")),
                (16, _("A long game, with more room for skill.")),
            )
        ]
        blinds = _("For each player. The blinds start at 10 and 20.")
        ante = _("What each player puts in the pot before every hand.")
        rise = Field("hands_per_level", _("Blinds rise"), levels, USUAL.hands_per_level)
        return [
            Field("stack", _("Chips"), stacks, USUAL.stack, blinds),
            Field("ante", _("Ante"), numbers(0, 2, 5), hint=ante),
            *([] if cash else [rise]),
        ]
