"""Choosing a match."""

from collections.abc import Mapping, Sequence
from typing import Any

from tapete.client.fields import AnyField, Choice, Field, TextField
from tapete.client.games.truco.guide import GUIDED_SEATS, guided_match
from tapete.client.games.truco.names import unnamed
from tapete.client.i18n import _
from tapete.client.setup import NewGame, Setup
from tapete.core.record import Seat
from tapete.core.table import USUAL_LEVEL
from tapete.core.truco.options import PICA_PICA_PLAYERS, SHORT_MATCH

BOTS, HOT_SEAT, GUIDED = "bots", "hot_seat", "guided"
NAME_KEYS = ("first_name", "second_name")
LONGEST_NAME = 16


class TrucoSetup(Setup):
    def fields(self, chosen: Mapping[str, Any]) -> Sequence[AnyField]:
        if self.shared:
            return [*_team_fields(chosen), *_rule_fields(chosen), self.bot_field()]
        mode = _mode_field()
        if mode.value(chosen) == GUIDED:
            return [mode]
        if mode.value(chosen) == HOT_SEAT:
            return [mode, *_name_fields(), *_rule_fields(chosen)]
        return [mode, self.bot_field(), *_team_fields(chosen), *_rule_fields(chosen)]

    def choose(self, values: Mapping[str, Any]) -> NewGame:
        if self.shared:
            return super().choose(values)
        options = {k: v for k, v in values.items() if k not in ("mode", "bot", *NAME_KEYS)}
        if values["mode"] == GUIDED:
            # The lessons are for once, so the form opens on an ordinary match next time.
            return NewGame(guided_match(), GUIDED_SEATS, remember={"mode": BOTS})
        if values["mode"] == HOT_SEAT:
            people = tuple(Seat(name=values[key].strip() or None) for key in NAME_KEYS)
            return NewGame(self.game, people, options, remember=values)
        # The easy bot and the gentler characters would make poor partners.
        partner = Seat(bot="hard" if values["bot"] == "hard" else USUAL_LEVEL)
        rival = Seat(bot=values["bot"])
        seats = (Seat(), rival, *(partner, rival) * (values["players"] // 2 - 1))
        return NewGame(self.game, seats, options, remember=values)


def _mode_field() -> Field:
    modes = [
        Choice(BOTS, _("Against bots"), _("New to Truco? Choose the guided first match here.")),
        Choice(GUIDED, _("Guided first match"), _("Learn as you play, one idea in each hand.")),
        Choice(
            HOT_SEAT,
            _("Two at one keyboard"),
            _("Cards hide as you swap. Your statistics take the first seat's result."),
        ),
    ]
    return Field("mode", _("Match"), modes)


def _name_fields() -> list[TextField]:
    labels, hint = (_("First player"), _("Second player")), _("Type a name, if you like.")
    return [
        TextField(key, label, hint, unnamed(seat, len(NAME_KEYS)), max_length=LONGEST_NAME)
        for seat, (key, label) in enumerate(zip(NAME_KEYS, labels, strict=True))
    ]


def _team_fields(chosen: Mapping[str, Any]) -> list[Field]:
    sides = [
        Choice(2, _("One on one"), _("You and one rival.")),
        Choice(4, _("Two against two"), _("With a partner, and señas and talk between you.")),
        Choice(
            6, _("Three against three"), _("With two partners, and señas and talk between you.")
        ),
    ]
    players = Field("players", _("Players"), sides)
    if players.value(chosen) != PICA_PICA_PLAYERS:
        return [players]
    duels = _("In the middle of the match, every other hand is three duels, one on one.")
    choices = [Choice(True, _("Yes")), Choice(False, _("No"))]
    return [players, Field("pica_pica", "Pica-pica", choices, hint=duels)]


def _rule_fields(chosen: Mapping[str, Any]) -> list[Field]:
    points, halves = _("{count} points"), _("Two halves of {count}: the malas, then the buenas.")
    targets = [
        Choice(SHORT_MATCH, points.format(count=SHORT_MATCH), _("A short match: about ten hands.")),
        *(Choice(to, points.format(count=to), halves.format(count=to // 2)) for to in (18, 24, 30)),
    ]
    chicos = [
        Choice(1, _("Just one"), _("A chico is one game to the target.")),
        Choice(3, _("Best of three"), _("The first side to reach the target twice wins.")),
    ]
    flor = [Choice(False, _("No")), Choice(True, _("Yes"))]
    bets = [
        Choice("full", _("All raises"), _("Envido, real envido and falta envido.")),
        Choice("basic", _("Plain only"), _("One envido for 2 points, which can't be raised.")),
    ]
    envido = [
        Choice("before_card", _("Your first card"), _("Once you have played, you can't open it.")),
        Choice(
            "first_trick",
            _("The second trick"),
            _("In the first trick you can answer a truco with it, even after your card."),
        ),
    ]
    falta = [
        Choice("match", _("Wins the match"), _("While both sides are in the malas.")),
        Choice("simple", _("What is lacking"), _("Always the points that the leader lacks.")),
    ]
    target = Field("target", _("Play to"), targets)
    return [
        target,
        Field("chicos", "Chicos", chicos),
        Field("flor", _("Flor"), flor, hint=_("Three cards of one suit score 3 points.")),
        Field("bets", _("Envido"), bets),
        Field("envido", _("Envido until"), envido),
        *([Field("falta", _("Falta envido"), falta)] if target.value(chosen) > SHORT_MATCH else []),
    ]
